package session

import (
	"fmt"
	"os"
	"strconv"
	"strings"
	"testing"

	"monsterm/engine"
	"monsterm/engine/data"
	"monsterm/engine/internal/base/grid"
	"monsterm/engine/internal/content"
	"monsterm/engine/internal/state"
	"monsterm/engine/internal/testutil"
)

func sokobanFile(t *testing.T, name string) string { return testutil.Shared(t, "data/sokoban/"+name) }

// readTSV returns the rows below the heading. Each gains an empty field, since the last may have been trimmed.
func readTSV(t *testing.T, name string) (rows [][]string) {
	raw, err := os.ReadFile(sokobanFile(t, name))
	must(t, err)
	for _, line := range strings.Split(strings.TrimSpace(string(raw)), "\n")[1:] {
		rows = append(rows, append(strings.Split(line, "\t"), ""))
	}
	return rows
}

func TestEveryMicrobanSolutionWins(t *testing.T) {
	t.Parallel()
	arrows := strings.NewReplacer("l", "left ", "u", "up ", "r", "right ", "d", "down ")
	solutions := readTSV(t, "microban.solutions.tsv")
	for _, file := range []string{"microban.xsb", "microban-latin1.sok", "microban-crlf.txt"} {
		t.Run(file, func(t *testing.T) {
			t.Parallel()
			for i, row := range solutions {
				run := begin(t, Options{File: sokobanFile(t, file), Level: i + 1}, 1, RunOptions{})
				moves, pushes, solution := row[1], row[2], row[3]
				press(t, run, arrows.Replace(strings.ToLower(solution)))
				w := run.World
				counts := fmt.Sprint(w.Turn(), w.GameMem().Get(data.String("pushes")).Number())
				if w.Status() != engine.Won || counts != moves+" "+pushes || w.Messages()[1].Text != solution {
					t.Errorf("level %d is %v, with the counts %s", i+1, w.Status(), counts)
				}
			}
		})
	}
	if len(solutions) != 155 {
		t.Errorf("there are %d solutions", len(solutions))
	}
}

func TestEveryOutsideLevelHasItsSizeAndBoxes(t *testing.T) {
	t.Parallel()
	for _, row := range readTSV(t, "levels.tsv") {
		level, _ := strconv.Atoi(row[1])
		setup, err := Load(Options{File: sokobanFile(t, row[0]), Level: level})
		if strings.Contains(row[5], "open") {
			if err == nil || !strings.Contains(err.Error(), "its walls have a gap, and it has 1 box and 0 goals") {
				t.Errorf("%v: %v", row, err)
			}
			continue
		}
		must(t, err)
		w, err := setup.Map.Build(1)
		must(t, err)
		got := fmt.Sprint(w.Width(), w.Height(), len(w.Inside(state.Access).State().Items))
		if got != strings.Join(row[2:5], " ") {
			t.Errorf("%v is read as %s", row, got)
		}
	}
}

func TestTitlesAndSolutionsInCollections(t *testing.T) {
	t.Parallel()
	for file, want := range map[string]string{
		"microban.xsb":        "Level 1|Level 2",
		"microban-latin1.sok": "Microban 1|Microban 2",
		"microban-crlf.txt":   "Level 1|Level 2",
		"sokevo.sok":          "Level 1|Level 2",
		"jsoko-parsing.sok":   "Level 1|level 2 (explicitly stated)",
	} {
		titles, err := Levels(Options{File: sokobanFile(t, file)})
		if err != nil || strings.Join(titles[:2], "|") != want {
			t.Errorf("%s has %q, %v", file, titles[:2], err)
		}
	}
	for _, level := range []int{1, 3, 7, 8} {
		run := begin(t, Options{File: sokobanFile(t, "jsoko-parsing.sok"), Level: level}, 1, RunOptions{})
		press(t, run, "! wait*300")
		if run.World.Status() != engine.Won {
			t.Errorf("the solution in level %d does not win", level)
		}
	}
}

func TestHangmanTakesALargeDictionary(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	write(t, dir, "big.txt", strings.Repeat("cat's\nI\nabba\nÉtude\n", 26_000))
	setup, err := Load(Options{File: "hangman", Dir: dir, Set: []string{"param.words=big.txt"}})
	must(t, err)
	for seed := range uint64(20) {
		run, err := setup.Start(seed)
		must(t, err)
		press(t, run, "b t u d")
		if run.World.Status() != engine.Won {
			t.Errorf("seed %d: %v", seed, run.World.Messages())
		}
	}
}

// mansionKey searches breadth first for the key that leads toward a sheep, or home with one,
// well clear of the ghosts.
func mansionKey(w *engine.World) engine.Key {
	me := w.Player()
	wanted := func(p engine.Point) bool {
		if me.Carrying() != nil {
			return p.X <= 5
		}
		return w.MonsterAt(p) != nil && w.MonsterAt(p).Race().Name == "sheep"
	}
	safe := func(p engine.Point) bool {
		for m := range w.Monsters() {
			ghostIsNear := m.Race().Name == "ghost" && m.Pos().Distance(p) <= 2 && w.CanMove(m.Race(), p)
			blocksTheWayHome := m.Pos() == p && me.Carrying() != nil
			if ghostIsNear || blocksTheWayHome {
				return false
			}
		}
		return w.CanMove(me.Race(), p)
	}
	first := map[engine.Point]engine.Key{me.Pos(): engine.KeyWait} // the first key on the way to each cell
	for pending := []engine.Point{me.Pos()}; len(pending) > 0; pending = pending[1:] {
		for i, by := range grid.Directions[:4] {
			p := pending[0].Add(by)
			if _, seen := first[p]; seen || !safe(p) {
				continue
			}
			pending = append(pending, p)
			first[p] = first[pending[0]]
			if pending[0] == me.Pos() {
				first[p] = engine.NamedKeys()[i]
			}
			if wanted(p) {
				return first[p]
			}
		}
	}
	return engine.KeyWait
}

func TestAScriptedPlayerScoresThreeInMansion(t *testing.T) {
	t.Parallel()
	const seeds = 6
	scored := 0
	for seed := range uint64(seeds) {
		run := begin(t, Options{File: "mansion", Dir: t.TempDir()}, seed, RunOptions{})
		for w := run.World; w.Status() == engine.Running && w.Score() < 3 && w.Turn() < 2000; {
			_, err := run.Press(mansionKey(w))
			must(t, err)
		}
		if run.World.Score() == 3 {
			scored++
		}
	}
	t.Logf("on %d seeds of %d", scored, seeds)
	if scored < seeds/2 {
		t.Fail()
	}
}

func TestTheGamesUseOnlyWhatUsersHave(t *testing.T) {
	t.Parallel()
	for _, name := range []string{"mansion", "sokoban", "hangman"} {
		script, err := content.Embedded().Read(content.Games, name)
		must(t, err)
		dir := t.TempDir()
		write(t, dir, "scripts/games/mine.lua", script.Text)
		own := begin(t, Options{File: name, Dir: dir, Game: "mine"}, 1, RunOptions{})
		builtIn := begin(t, Options{File: name, Dir: dir}, 1, RunOptions{})
		press(t, own, "right q right j v wait*9")
		press(t, builtIn, "right q right j v wait*9")
		if own.World.Hash() != builtIn.World.Hash() || own.World.Turn() < 2 {
			t.Errorf("a user's copy of %s plays otherwise", name)
		}
	}
}

func TestHangmanDrawsTheSameWordHoweverItsListIsWritten(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	drawn := func(list string) (words string) {
		write(t, dir, "list.txt", list)
		setup, err := Load(Options{File: "hangman", Dir: dir, Set: []string{"param.words=list.txt"}})
		must(t, err)
		for seed := range uint64(8) {
			run, err := setup.Start(seed)
			must(t, err)
			for _, letter := range run.World.GameMem().Get(data.String("word")).Table().All() {
				words += letter.Text()
			}
		}
		return words
	}
	want := drawn("kobold\nétude\ndragon\n")
	if !strings.Contains(want, "KOBOLD") || !strings.Contains(want, "ÉTUDE") {
		t.Fatalf("the plain list gives %s", want)
	}
	for _, list := range []string{
		"kobold étude dragon",
		"# Mine\nkobold, étude, dragon\n\n",
		`"kobold";"étude";"dragon"`,
		"kobold/MS\nétude\ndragon/SM\n",
		"kobold 120\nétude\t0.5\ndragon,7\n",
		"1. kobold\n2. étude\n3. dragon\n",
	} {
		if got := drawn(list); got != want {
			t.Errorf("%q gives %s, want %s", list, got, want)
		}
	}
	if got := drawn("ice cream\nkobold\n"); got != strings.Repeat("KOBOLD", 8) {
		t.Errorf("a list with a phrase gives %s", got)
	}
}
