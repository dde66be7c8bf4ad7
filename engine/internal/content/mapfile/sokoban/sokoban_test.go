package sokoban

import (
	"strings"
	"testing"
)

// corridor is solved by rRRR.
const corridor = "########\n#@ $  .#\n########\n"

func mustRead(t *testing.T, text string) Collection {
	t.Helper()
	collection, flaw := Read(strings.ReplaceAll(text, "BOARD\n", corridor))
	if flaw != nil {
		t.Fatalf("%q: %v", text, flaw)
	}
	return collection
}

func titlesOf(collection Collection) string {
	var titles []string
	for _, level := range collection.Levels {
		titles = append(titles, level.Title)
	}
	return strings.Join(titles, "|")
}

func TestTitles(t *testing.T) {
	for text, want := range map[string]string{
		"Microban: the first\nBOARD\n\nMicroban: the second\n\nBOARD\n": "Microban: the first|Microban: the second",
		"BOARD\nTitle: Microban: the first\n":                           "Microban: the first",
		"BOARD\nAuthor: Ann\nA hard one\n\nBOARD\n":                     "Level 1|Level 2",
		"BOARD\nAuthor: Ann\nA hard one\n\nNext\nBOARD\n":               "Level 1|Next",
		"BOARD\nAuthor: Ann\n; Next\nBOARD\nAuthor: Bo\n7\nBOARD\n":     "Level 1|Next|Level 7",
		"Author: Ann\nMade in 2001\n\nBOARD\n":                          "Level 1",
		"Date of Last Change: 2001\n\nBOARD\n":                          "Level 1",
		"BOARD\nRating: 5\n\nBOARD\n":                                   "Level 1|Level 2",
		"BOARD\n\nr3(R)\n\nBOARD\n":                                     "Level 1|Level 2",
		"Time for tea: one\nBOARD\n":                                    "Time for tea: one",
	} {
		if got := titlesOf(mustRead(t, text)); got != want {
			t.Errorf("%q has the titles %s, want %s", text, got, want)
		}
	}
}

func TestSolutions(t *testing.T) {
	for notes, want := range map[string]string{
		"Solution: r3R":            "r3R",
		"Solution\nr3(R)":          "rRRR",
		"Solution\n2(rl)r3(R\n)":   "rlrlrRRR",
		"Solution\nr3(R":           "",
		"\nrRRR":                   "rRRR",
		"Author: Ann\n\nr3(\nR)":   "rRRR",
		"My best\nrrrr\n\nLulu":    "rrrr",
		"savegame\nrR\n\nrRRR":     "rRRR",
		"savegame\nrR":             "",
		"\nLulu":                   "",
		"\nrRRRR":                  "",
		"rRRR\n\nSolution\nrlrRRR": "rlrRRR",
	} {
		level := mustRead(t, "BOARD\n"+notes).Levels[0]
		board, flaw := level.Board(100)
		if got := level.Solution(board); flaw != nil || got != want {
			t.Errorf("%q gives %q and %v, want %q", notes, got, flaw, want)
		}
	}
}

const slc = `<?xml version="1.0" encoding="ISO-8859-1"?>
<SokobanLevels>
  <Title>Café & co</Title>
  <LevelCollection>
    <Level Id="Début"><L> #####</L><L>##@$.#</L><L> #####</L></Level>
    <Level Id="7">
      <L>#####</L>
      <!-- The next row is wrong. -->
      <L>#@$x#</L>
    </Level>
    <Level/>
  </LevelCollection>
</SokobanLevels>`

func TestXML(t *testing.T) {
	collection := mustRead(t, slc)
	if got := collection.About + "|" + titlesOf(collection); got != "Café & co|Début|Level 7|Level 3" {
		t.Fatal(got)
	}
	if rows, _ := collection.Levels[0].Board(100); strings.Join(rows, "/") != " #####/##@$.#/ #####" {
		t.Errorf("the first level is %q", rows)
	}
	for number, wantLine := range map[int]int{2: 9, 3: 11} {
		if _, flaw := collection.Levels[number-1].Board(100); flaw == nil || flaw.Line != wantLine {
			t.Errorf("level %d has the flaw %v, want one in line %d", number, flaw, wantLine)
		}
	}
	cutShort, _, _ := strings.Cut(slc, "<!--")
	if _, flaw := Read(cutShort); flaw == nil || flaw.Line != 8 {
		t.Errorf("a file that is cut short has the flaw %v", flaw)
	}
}
