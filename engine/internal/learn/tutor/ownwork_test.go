package tutor

import (
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"monsterm/engine/internal/content"
)

var aiLine = regexp.MustCompile(`(?m)^ai = "(\w+)"$`)

// racesWithTheReadersMind maps each race file of the starter whose mind the reader writes to that mind's name.
func racesWithTheReadersMind(ch *Chapter) map[string]string {
	races := map[string]string{}
	for name, text := range ch.given {
		m := aiLine.FindStringSubmatch(text)
		if m != nil && slices.Contains(ch.answerPaths(), content.Minds.Path(m[1])) {
			races[name] = m[1]
		}
	}
	return races
}

func put(t *testing.T, c *Work, ch *Chapter, name, text string) {
	t.Helper()
	write(t, filepath.Join(c.Project(ch), name), text)
}

func setAI(t *testing.T, c *Work, ch *Chapter, race, mind string) {
	t.Helper()
	put(t, c, ch, race, aiLine.ReplaceAllString(ch.given[race], `ai = "`+mind+`"`))
}

// projectFiles returns the text of each file in the reader's folder for a chapter, by its path.
func projectFiles(t *testing.T, c *Work, ch *Chapter) map[string]string {
	texts := map[string]string{}
	must(t, filepath.WalkDir(c.Project(ch), func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		text, err := os.ReadFile(name)
		texts[name] = string(text)
		return err
	}))
	return texts
}

func builtIn(t *testing.T, folder content.Folder, name string) string {
	file, err := content.Embedded().Read(folder, name)
	must(t, err)
	return file.Text
}

func TestNoBuiltInMindStandsInForTheReaders(t *testing.T) {
	eachChapterWithAStarter(t, func(t *testing.T, ch *Chapter) {
		races := racesWithTheReadersMind(ch)
		asksForAMind := slices.ContainsFunc(ch.answerPaths(), func(name string) bool {
			return path.Dir(name) == content.Minds.Dir
		})
		if asksForAMind != (len(races) > 0) {
			t.Fatalf("these races have the reader's mind: %v", races)
		}
		for race := range races {
			c := solved(t, ch)
			for _, mind := range content.Embedded().Names(content.Minds) {
				setAI(t, c, ch, race, mind)
				line := 1 + strings.Count(ch.given[race][:aiLine.FindStringIndex(ch.given[race])[0]], "\n")
				want := filepath.Base(race) + ":" + strconv.Itoa(line) + ": '" + mind + "' is a built-in mind"
				if passed, words := judge(t, c, ch); passed || !strings.Contains(words, want) {
					t.Errorf("it should fail with %q:\n%s", want, words)
				}
			}
		}
	})
}

func TestNoBuiltInGameOnTheMapPassesAStarter(t *testing.T) {
	eachChapterWithAStarter(t, func(t *testing.T, ch *Chapter) {
		c := untouched(t, ch)
		for _, game := range content.Embedded().Names(content.Games) {
			put(t, c, ch, content.Maps.Path(Map), "+++\ngame = \""+game+"\"\n+++\n@.\n")
			if passed, _ := judge(t, c, ch); passed {
				t.Errorf("it passes with the game %s", game)
			}
		}
	})
}

func TestNothingShowsThroughADeletedAnswer(t *testing.T) {
	eachChapterWithAStarter(t, func(t *testing.T, ch *Chapter) {
		for _, name := range ch.answerPaths() {
			c := solved(t, ch)
			must(t, os.Remove(filepath.Join(c.Project(ch), name)))
			if v := c.judge(ch); v.Passed {
				t.Errorf("without %s: %+v", name, v)
			}
		}
	})
}

func TestNoOtherFileStandsInForAnAnswer(t *testing.T) {
	const movesTheHunter = `function tick()
		local it = monsters()[1]
		local x, y = it.x + sgn(player.x - it.x), it.y + sgn(player.y - it.y)
		if not reserved(x, y) then place(it, x, y) end
	end`
	const slowsTheSnail = `function think(me)
		if me.race ~= "snail" or turn % 4 == 0 then return toward(player) end
	end`
	cases := []struct {
		chapter string
		skipped string            // the answer that stays as the starter has it
		files   map[string]string // what does its work
	}{
		{"pursuit", "scripts/hunter.lua", map[string]string{
			"scripts/games/classic.lua": movesTheHunter,
			"races/hunter.toml":         `char = "H"`,
		}},
		{"races", "races/snail.toml", map[string]string{"scripts/chase.lua": slowsTheSnail}},
		{"exercises", "races/terrain/hedge.toml", map[string]string{
			"races/bat.toml": "char = \"b\"\nai = \"chase\"\nspeed = 25",
		}},
		{"balance", "races/troll.toml", map[string]string{
			"races/wolf.toml": "char = \"w\"\nai = \"chase\"\nhp = 6\nattack = 3\ndefence = 3\ndamage = 2",
		}},
	}
	for _, tc := range cases {
		t.Run(tc.chapter, func(t *testing.T) {
			t.Parallel()
			ch, err := course(t, DefaultCourse).Find(tc.chapter)
			must(t, err)
			c := solved(t, ch)
			put(t, c, ch, tc.skipped, ch.given[tc.skipped]+"\n")
			for name, text := range tc.files {
				put(t, c, ch, name, text)
			}
			passed, words := judge(t, c, ch)
			if passed || !strings.Contains(words, filepath.Base(tc.skipped)+", so another file does its work") {
				t.Fatalf("passed: %v\n%s", passed, words)
			}
			for name := range tc.files {
				if !strings.Contains(words, filepath.Base(name)) {
					t.Errorf("it does not name %s:\n%s", name, words)
				}
			}
		})
	}
}

func TestHonestWorkPassesHoweverItIsArranged(t *testing.T) {
	color := regexp.MustCompile(`(?m)^color = .*$`)
	arrangements := map[string]func(*testing.T, *Work, *Chapter){
		"other colours, for built-in races too": func(t *testing.T, c *Work, ch *Chapter) {
			for race := range racesWithTheReadersMind(ch) {
				put(t, c, ch, race, color.ReplaceAllString(ch.given[race], `color = "cyan"`))
			}
			for _, race := range []string{"wolf", "bat", "player"} {
				text := color.ReplaceAllString(builtIn(t, content.Races, race), `color = "cyan"`)
				put(t, c, ch, content.Races.Path(race), text)
			}
		},
		"all the code in modules": func(t *testing.T, c *Work, ch *Chapter) {
			callback := regexp.MustCompile(`(?m)^function (\w+)\(`)
			for _, name := range ch.answerPaths() {
				if dir := path.Dir(name); dir != content.Minds.Dir && dir != content.Games.Dir {
					continue
				}
				module := "my_" + strings.TrimSuffix(path.Base(name), ".lua")
				code := ch.solution[name]
				caller := "local own = require(\"" + module + "\")\n"
				for _, m := range callback.FindAllStringSubmatch(code, -1) {
					caller += "function " + m[1] + "(a, b) return own." + m[1] + "(a, b) end\n"
				}
				code = "local own = {}\n" + callback.ReplaceAllString(code, "function own.$1(") + "return own\n"
				put(t, c, ch, content.Modules.Path(module), code)
				put(t, c, ch, name, caller)
			}
		},
		"the reader's mind under a built-in one's name": func(t *testing.T, c *Work, ch *Chapter) {
			for race, mind := range racesWithTheReadersMind(ch) {
				name := content.Minds.Path(mind)
				put(t, c, ch, name, ch.given[name])
				put(t, c, ch, "scripts/thief.lua", ch.solution[name])
				setAI(t, c, ch, race, "thief")
			}
		},
	}
	eachChapterWithAStarter(t, func(t *testing.T, ch *Chapter) {
		for name, arrange := range arrangements {
			c := solved(t, ch)
			before := projectFiles(t, c, ch)
			arrange(t, c, ch)
			if maps.Equal(projectFiles(t, c, ch), before) {
				continue // This is the plain solution, which TestEachStarterFailsAndEachSolutionPasses judges.
			}
			if passed, words := judge(t, c, ch); !passed {
				t.Errorf("%s: %s", name, words)
			}
		}
	})
}
