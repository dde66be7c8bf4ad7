package script_test

import (
	"cmp"
	"fmt"
	"io/fs"
	"strings"
	"testing"
	"testing/fstest"

	"monsterm/engine/internal/script"
	"monsterm/engine/internal/script/why"
	"monsterm/engine/internal/session"
)

// stage is a small project in which the bat, or the game, runs the script under test.
type stage struct {
	mind, game string
	files      map[string]string
	alone      bool // without the player
	traced     bool // the bat's reasons are printed too
	interpret  bool
	dir        string
	printed    []string
	hash       uint64 // of the world at the end
}

const stageKeys = `
[race.dragon]
ai = "still"
[race.moth]
ai = "still"
[race.bat]
ai = "tested"
`

func (s *stage) start(t testing.TB) (*session.Run, error) {
	level := strings.Replace(script.ExampleMap, "\n+++", stageKeys+"+++", 1)
	if s.alone {
		level = strings.Replace(level, "@", ".", 1)
	}
	files := fstest.MapFS{}
	for name, text := range map[string]string{
		"maps/stage.map": level, "scripts/still.lua": "function think() end",
		"scripts/tested.lua": "function think() end", "scripts/games/classic.lua": s.game,
	} {
		files[name] = &fstest.MapFile{Data: []byte(text)}
	}
	if s.mind != "" {
		files["scripts/tested.lua"].Data = []byte(s.mind)
	}
	for name, text := range s.files {
		files[name] = &fstest.MapFile{Data: []byte(text)}
	}
	setup, err := session.Load(session.Options{
		File: "stage", Dir: cmp.Or(s.dir, t.TempDir()), Embedded: []fs.FS{files},
		Limits: script.Limits{Interpret: s.interpret},
		Print:  func(line string) { s.printed = append(s.printed, line) },
	})
	if err != nil {
		return nil, err
	}
	run, err := setup.Start(1)
	if err != nil || !s.traced {
		return run, err
	}
	runOptions := session.RunOptions{Why: func(d why.Decision) {
		s.printed = append(s.printed, d.Place.String())
		s.printed = append(s.printed, d.Lines()...)
	}}
	for m := range run.World.Monsters() {
		if m.Race().Name == "bat" {
			runOptions.Traced = m.ID()
		}
	}
	return setup.Begin(1, runOptions)
}

// play returns what was printed in so many turns. That and any error must be the same compiled and interpreted.
func (s *stage) play(t testing.TB, turns int) (string, error) {
	t.Helper()
	s.dir = t.TempDir()
	reference := *s
	reference.interpret = true
	got, err := s.playOnce(t, turns)
	want, wantErr := reference.playOnce(t, turns)
	if got != want || !isSameError(err, wantErr) || s.hash != reference.hash {
		t.Errorf("%s%s\ncompiled:\n%s\n%v\ninterpreted:\n%s\n%v", s.mind, s.game, got, err, want, wantErr)
	}
	return got, err
}

// isSameError overlooks the flag in the command that an error offers.
func isSameError(compiled, interpreted error) bool {
	return fmt.Sprint(compiled) == strings.ReplaceAll(fmt.Sprint(interpreted), " --interpret", "")
}

func (s *stage) playOnce(t testing.TB, turns int) (string, error) {
	run, err := s.start(t)
	if err == nil {
		err = run.Follow(nil, turns, nil)
	}
	if err == nil {
		s.hash = run.World.Hash()
		_, err = run.Draw()
	}
	return strings.Join(s.printed, "\n"), err
}
