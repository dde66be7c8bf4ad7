package script_test

import (
	"cmp"
	"fmt"
	"strings"
	"testing"

	"golang.org/x/tools/txtar"

	"monsterm/engine"
	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/base/files"
	"monsterm/engine/internal/script"
	"monsterm/engine/internal/script/why"
	"monsterm/engine/internal/session"
)

// rulesCase is a small project. testdata/rules.txtar says how one is written.
type rulesCase struct {
	name  string
	parts map[string]string
}

func rulesCases(t *testing.T, paths ...string) (all []rulesCase) {
	var parts []txtar.File
	for _, path := range paths {
		parts = append(parts, cases(t, path)...)
	}
	for _, file := range parts {
		if name, starts := strings.CutPrefix(file.Name, "= "); starts {
			all = append(all, rulesCase{name, map[string]string{}})
		} else {
			all[len(all)-1].parts[file.Name] = string(file.Data)
		}
	}
	return all
}

// pathOf is where a part of a case goes in its project.
func pathOf(part string) string {
	switch sort, name, _ := strings.Cut(part, " "); sort {
	case "game":
		return "scripts/games/classic.lua"
	case "mind":
		return "scripts/imp.lua"
	case "action", "effect":
		return fmt.Sprintf("scripts/%ss/%s.lua", sort, name)
	case "race":
		return "races/" + name + ".toml"
	case "area":
		return "maps/" + name + ".map"
	case "item":
		return "races/items/" + name + ".toml"
	}
	return part
}

// play returns all that the case printed and said, which must be the same compiled and interpreted.
func (c rulesCase) play(t *testing.T) (output string, err error) {
	output, err = c.playOnce(t, script.Limits{})
	if want, wantErr := c.playOnce(t, script.Limits{Interpret: true}); output != want || !isSameError(err, wantErr) {
		t.Errorf("compiled:\n%s%v\ninterpreted:\n%s%v", output, err, want, wantErr)
	}
	return output, err
}

func (c rulesCase) playOnce(t *testing.T, limits script.Limits) (output string, err error) {
	project := map[string]string{
		"maps/m.map":      cmp.Or(c.parts["map"], "@i.."),
		"scripts/imp.lua": "function think() end",
		pathOf("game"):    "",
	}
	for part, text := range c.parts {
		project[pathOf(part)] = text
	}
	project["races/imp.toml"] = "char = 'i'\nai = 'imp'\nhp = 10\n" + c.parts["race imp"]
	var out strings.Builder
	setup, err := session.Load(session.Options{
		Disk: files.InMemory(project), File: "m", Limits: limits,
		Print: func(line string) { fmt.Fprintln(&out, line) },
	})
	if err != nil {
		return out.String(), err
	}
	options := session.RunOptions{History: session.DefaultHistory, Events: func(w *engine.World, e engine.Event) {
		if e.Kind == engine.EventMessage {
			said := w.Messages()[len(w.Messages())-1]
			fmt.Fprintln(&out, strings.TrimSpace("> "+said.Text+"  "+said.Color))
		}
	}}
	if _, traced := c.parts["why"]; traced {
		options.Traced = 2
		options.Why = func(d why.Decision) { fmt.Fprintln(&out, strings.Join(d.Lines(), "\n")) }
	}
	run, err := setup.Begin(1, options)
	if err != nil {
		return out.String(), err
	}
	keys, err := session.ParseKeys(cmp.Or(c.parts["keys"], "wait"))
	if err != nil {
		t.Fatal(err)
	}
	err = run.Follow(keys, 0, nil)
	return out.String(), err
}

func TestRules(t *testing.T) {
	t.Parallel()
	for _, c := range rulesCases(t, "testdata/rules.txtar", "testdata/areas.txtar") {
		t.Run(c.name, func(t *testing.T) {
			got, err := c.play(t)
			if got = strings.ReplaceAll(got, "\t", " "); got != c.parts["want"] || got == "" || err != nil {
				t.Errorf("got\n%s%v\nwant\n%s", got, err, c.parts["want"])
			}
		})
	}
}

// marked returns the line of a case that has a mark after "--" or "#", and the words that follow.
func (c rulesCase) marked(mark string) (place fault.Place, words string) {
	for part, text := range c.parts {
		text = strings.ReplaceAll(text, " #"+mark, " --"+mark)
		if before, after, found := strings.Cut(text, " --"+mark); found {
			words, _, _ = strings.Cut(after, "\n")
			line := 1 + strings.Count(before, "\n")
			if part == "race imp" {
				line += 3
			}
			return fault.Place{File: pathOf(part), Line: line}, strings.TrimSpace(words)
		}
	}
	return place, ""
}

func TestMistakesInRules(t *testing.T) {
	t.Parallel()
	for _, c := range rulesCases(t, "testdata/rule_mistakes.txtar", "testdata/area_mistakes.txtar") {
		t.Run(c.name, func(t *testing.T) {
			_, err := c.play(t)
			if err == nil {
				t.Fatal("there was no error")
			}
			e := fault.All(err)[0]
			place, words := c.marked("!")
			if e.Place.String() != place.String() || words == "" || !strings.HasPrefix(e.Message(), words) {
				t.Errorf("got\n%v\nwant %v: %s", err, place, words)
			}
			namesChoices := strings.Contains(e.Cause, `" or "`)
			if e.Remedy == "" && !namesChoices || len(e.Notes) > 12 {
				t.Errorf("it has no remedy, or too many notes:\n%v", err)
			}
			if asker, _ := c.marked("?"); asker.Line != 0 && !strings.Contains(fmt.Sprint(e.Notes), asker.String()) {
				t.Errorf("it does not name %v:\n%v", asker, err)
			}
		})
	}
}
