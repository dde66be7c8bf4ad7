package cli

import (
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
)

var cleanFiles = map[string]string{
	"maps/den.map": "+++\ntitle = \"Tanière\"\ngame = \"rogue\"\n[spawn]\ncarrot = 2\n+++\n" +
		"######\n#@..é#\n#....#\n######\n",
	"races/fox.toml":   "char = \"é\"\ncolor = \"red\"\nai = \"sly\"\n",
	"scripts/sly.lua":  "function think(me)\n  say(\"héhé\")\n  return path_to(player)\nend\n",
	"tests/a_test.lua": "test {name = \"é\", turns = 1, map = [[\n  @..é\n]], expect = [[\n  @.é.\n]]}\n",
	"keys.txt":         "down é\nright*2\n",
	"words.txt":        "été\nétudié\n",
	"levels.sok":       "Entrée\n######\n#@$ .#\n######\n",
	"game.sav":         "", // written from the clean ones
	"game.rec":         "",
}

// uses are commands that between them read all of cleanFiles.
var uses = []string{
	"run den --keys @keys.txt --format json",
	"test",
	"run hangman --set param.words=words.txt --keys t",
	"run levels.sok --keys right",
	"run game.sav --turns 2",
	"replay game.rec --check",
}

// newProject writes files into a new folder. It returns that folder, and a function that runs monsterm in it.
func newProject(t *testing.T, files map[string]string) (dir string, run func(line string) string) {
	dir = filepath.Join(t.TempDir(), "Mes Données")
	for name, text := range files {
		(&reader{t, dir}).write(name, text)
	}
	return dir, func(line string) string {
		cmd := exec.Command("monsterm", strings.Fields(line)...)
		cmd.Dir = dir
		out, err := cmd.CombinedOutput()
		if err != nil {
			t.Errorf("%s: %v\n%s", line, err, out)
		}
		return string(out)
	}
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	clean := maps.Clone(cleanFiles)
	dir, run := newProject(t, clean)
	run("run den --turns 1 --save game.sav --record game.rec")
	for _, name := range []string{"game.sav", "game.rec"} {
		text, _ := os.ReadFile(filepath.Join(dir, name))
		clean[name] = string(text)
	}
	want := map[string]string{}
	for _, line := range uses {
		want[line] = run(line)
	}
	crlf := func(s string) string { return strings.ReplaceAll(s, "\n", "\r\n") }
	key := regexp.MustCompile(`(?m)^(title|game|char|color|ai|carrot) =|"(red|rogue|sly)"|\[spawn]|down|right`)
	for name, change := range map[string]func(name, text string) (string, string){
		"CRLF":  func(n, s string) (string, string) { return n, crlf(s) },
		"a BOM": func(n, s string) (string, string) { return n, "\ufeff" + s },
		"UTF-16": func(n, s string) (string, string) {
			s, _ = unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(crlf(s))
			return n, s
		},
		"Windows-1252": func(n, s string) (string, string) {
			if narrow, err := charmap.Windows1252.NewEncoder().String(s); err == nil {
				s = narrow
			}
			return n, s
		},
		"no final newline": func(n, s string) (string, string) { return n, strings.TrimRight(s, "\n") },
		"trailing spaces":  func(n, s string) (string, string) { return n, strings.ReplaceAll(s, "\n", "  \n") },
		"blank lines":      func(n, s string) (string, string) { return n, "\n\n" + s + "\n\n" },
		"capitals": func(n, s string) (string, string) {
			if strings.Contains(n, "/") {
				n = strings.ToUpper(n)
			}
			if !strings.HasPrefix(n, "game.") {
				s = strings.Replace(key.ReplaceAllStringFunc(s, strings.ToUpper), "SLY", "Sly.lua", 1)
			}
			return n, s
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			files := map[string]string{ // Editors' scratch files and an unused broken one must make no difference.
				"races/.fox.toml.swp": "\x00",
				"races/fox.toml~":     "char = 'é'",
				"scripts/#sly.lua#":   "(",
				"races/unused.toml":   "char = [",
			}
			for file, text := range clean {
				file, text = change(file, text)
				files[file] = text
			}
			_, run := newProject(t, files)
			for _, line := range uses {
				if got := run(line); got != want[line] {
					t.Errorf("%s gave\n%s\nand not\n%s", line, got, want[line])
				}
			}
		})
	}
}
