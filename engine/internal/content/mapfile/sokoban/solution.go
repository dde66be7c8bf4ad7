package sokoban

import (
	"regexp"
	"strings"

	"monsterm/engine/internal/base/grid"
)

// maxMoves bounds a solution once its counts are written out.
const maxMoves = 200_000

var (
	solutionKey = regexp.MustCompile(`(?i)^(best )?solution\b[^:]*:?\s*(.*)`)
	// A long solution may be wrapped anywhere, so its last line may be no more than a bracket.
	moveLine = regexp.MustCompile(`^([\d()lurdLURD]*[lurdLURD][\d()lurdLURD]*|\)+)$`)
)

var lurdSteps = map[rune]grid.Point{'l': {X: -1}, 'u': {Y: -1}, 'r': {X: 1}, 'd': {Y: 1}}

// Solution returns the level's solution in LURD, with counts but no groups, or "". It is the first that the
// file calls a solution. Failing that it is the first list of moves that solves the board, since
// such a list may also be an unfinished game, or a title such as "Lulu".
func (l Level) Solution(board []string) string {
	lines := withoutBlanks(l.notes)
	for i, line := range lines {
		key := solutionKey.FindStringSubmatch(line)
		if key == nil {
			continue
		}
		onSameLine, _ := leadingMoves([]string{key[2]})
		below, _ := leadingMoves(lines[i+1:])
		if lurd := withoutGroups(onSameLine + below); lurd != "" {
			return lurd
		}
	}
	for rest := l.notes; len(rest) > 0; {
		lurd, length := leadingMoves(rest)
		if lurd != "" && solves(board, lurd) {
			return withoutGroups(lurd)
		}
		rest = rest[max(1, length):]
	}
	return ""
}

// leadingMoves joins the lines of moves that come first, and counts them.
func leadingMoves(lines []string) (lurd string, length int) {
	for length < len(lines) && moveLine.MatchString(lines[length]) {
		length++
	}
	return strings.Join(lines[:length], ""), length
}

// withoutGroups writes out a solution that has groups, such as r3(Ru). It returns "" if the brackets do not pair.
func withoutGroups(lurd string) string {
	if strings.ContainsAny(lurd, "()") {
		lurd, _ = expand(lurd, maxMoves)
	}
	return lurd
}

// solves reports whether every move is allowed, and leaves each box within the walls on a goal.
func solves(board []string, lurd string) bool {
	var player grid.Point
	boxes := map[grid.Point]bool{}
	for y, row := range board {
		for x, symbol := range row {
			switch symbol {
			case '@', '+':
				player = grid.Point{X: x, Y: y}
			case '$', '*':
				boxes[grid.Point{X: x, Y: y}] = true
			}
		}
	}
	moves, _ := expand(strings.ToLower(lurd), maxMoves)
	for _, letter := range moves {
		player = player.Add(lurdSteps[letter])
		if board[player.Y][player.X] == '#' {
			return false
		}
		if boxes[player] {
			beyond := player.Add(lurdSteps[letter])
			if boxes[beyond] || board[beyond.Y][beyond.X] == '#' {
				return false
			}
			boxes[player], boxes[beyond] = false, true
		}
	}
	inside, _ := floodFill(board, player)
	for _, p := range inside {
		if boxes[p] && !strings.ContainsRune(".*+", rune(board[p.Y][p.X])) {
			return false
		}
	}
	return moves != ""
}
