package script_test

import (
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"

	"monsterm/engine/internal/base/fault"
)

func TestMistakes(t *testing.T) { expectErrors(t, "testdata/mistakes.txtar", (*stage).play) }

// Compiled code takes fewer steps, so the two ways need not run out of the same budget first.
func TestRunaways(t *testing.T) {
	for _, interpret := range []bool{false, true} {
		expectErrors(t, "testdata/runaways.txtar", func(s *stage, t testing.TB, turns int) (string, error) {
			s.interpret = interpret
			return s.playOnce(t, turns)
		})
	}
}

func cases(t testing.TB, path string) []txtar.File {
	archive, err := txtar.ParseFile(path)
	if err != nil || len(archive.Files) == 0 {
		t.Fatal(path, err)
	}
	return archive.Files
}

// stageFor returns a case's stage, and the line and the words of its error.
func stageFor(file txtar.File) (s *stage, line int, words string) {
	before, after, _ := strings.Cut(string(file.Data), " --! ")
	words, rest, _ := strings.Cut(after, "\n")
	s = &stage{mind: before + "\n" + rest, alone: strings.HasPrefix(file.Name, "alone")}
	if strings.HasPrefix(file.Name, "game") {
		s.game = s.mind
		s.mind = ""
	}
	return s, 1 + strings.Count(before, "\n"), words
}

func expectErrors(t *testing.T, path string, play func(*stage, testing.TB, int) (string, error)) {
	for _, file := range cases(t, path) {
		t.Run(file.Name, func(t *testing.T) {
			s, line, words := stageFor(file)
			_, err := play(s, t, 5000)
			if err == nil {
				t.Fatal("there was no error")
			}
			e := fault.Of(err)
			if e.Line != line || !strings.HasPrefix(e.Message(), words) || !e.Script || e.Source == "" {
				t.Errorf("got\n%v\nwant line %d: %s", err, line, words)
			}
		})
	}
}

// BenchmarkRunaways shows how long each one takes to be stopped.
func BenchmarkRunaways(b *testing.B) {
	for _, file := range cases(b, "testdata/runaways.txtar") {
		b.Run(file.Name, func(b *testing.B) {
			for b.Loop() {
				s, _, _ := stageFor(file)
				if _, err := s.playOnce(b, 5000); err == nil {
					b.Fatal("there was no error")
				}
			}
		})
	}
}

func TestNestingAndSizeAreLimited(t *testing.T) {
	nested := func(opening, closing string, depth int) string {
		return strings.Repeat(opening, depth) + strings.Repeat(closing, depth)
	}
	for source, want := range map[string]string{
		"local t = " + nested("{", "}", 100_000):              "nested more than 200 deep",
		"local x = 1 x = x" + strings.Repeat(" + x", 30_000):  "nested more than 200 deep",
		nested("do ", "end ", 250):                            "nested more than 200 deep",
		strings.Repeat("-- padding\n", 30_000):                "larger than the limit of 256 KB",
		nested("do ", "end ", 199) + "error('that was fine')": "that was fine",
	} {
		if _, err := (&stage{mind: source}).play(t, 1); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.30s...: got %.200v, want %q", source, err, want)
		}
	}
}
