package session

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/content"
	"monsterm/engine/internal/content/mapfile"
	"monsterm/engine/internal/script"
)

// Each target wants no panic, no hang, and no error without a place. What they have found is in testdata/fuzz.

var tight = script.Limits{Steps: 200_000, Alloc: 4 << 20, Mem: 1 << 20}

// huge would be within the limits, and only slow.
var huge = regexp.MustCompile(`[0-9_]{3,}|\d[eE]|0[xob]`)

func placed(t *testing.T, err error) {
	for _, e := range fault.All(err) {
		if e.File == "" || strings.Contains(e.Cause, "runtime error") {
			t.Errorf("this is no proper error: %v", e)
		}
	}
}

// exercise plays a little, and wants a save of that to be the same world.
func exercise(t *testing.T, setup *Setup, err error) {
	var run *Run
	if err == nil {
		run, err = setup.Begin(1, RunOptions{History: DefaultHistory})
	}
	keys, _ := ParseKeys("right p down undo wait")
	if err == nil {
		err = run.Follow(keys, 0, nil)
	}
	placed(t, err)
	if err != nil {
		return
	}
	path := filepath.Join(t.TempDir(), "again.sav")
	must(t, run.Save(path))
	if begin(t, Options{File: path, Dir: setup.Project.Dir}, 0, RunOptions{}).World.Hash() != run.World.Hash() {
		t.Error("its save is another world")
	}
}

func fuzzMaps(f *testing.F, name string, samples ...string) {
	for _, sample := range samples {
		f.Add(sample)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if huge.MatchString(text) {
			return
		}
		file := content.File{Name: name, Text: text}
		setup, err := LoadMap(content.Embedded(), file, Options{Limits: tight, Level: len(mapfile.Levels(file))})
		exercise(t, setup, err)
	})
}

func FuzzMap(f *testing.F) {
	fuzzMaps(f, "fuzz.map", "#@.b\n.C.R", "4 2\n@. c\n#", "type octile\nheight 1\nwidth 3\nmap\n.@T",
		"+++\ngame = 'rogue'\nmoves = '4'\nlegend.x = 'web'\nspawn = {bat = 2, cake = 1}\n[race.bat]\npasses = ['web']\nparam.a = [1, {b = 2}]\n[terrain.wall]\nchar = 'b'\n+++\n@.x..#.",
		"+++\ngenerate = 'caves'\nwidth = 9\nheight = 7\n+++")
}

func FuzzSokoban(f *testing.F) {
	fuzzMaps(f, "fuzz.sok", "; 1\n#####\n#@$.#\n#####\nTitle: One\nSolution\n1R", "Two\n6#|#+2$.#|3(##)", " ####\n-#pB#*\n_####\n\n\t###\n\t#P#")
}

// fuzzStored takes the checksums off, or no change would get past them.
func fuzzStored(f *testing.F, open func(*testing.T, string), extensions ...string) {
	checksum := regexp.MustCompile(`,\n"checksum": "\w+"|(?m:^end \w+$)`)
	dir := f.TempDir()
	write(f, dir, "tiny.map", "+++\ngame = 'rogue'\n+++\n@Cj.#t")
	run := begin(f, Options{File: filepath.Join(dir, "tiny.map")}, 1, full)
	press(f, run, "right p")
	for i, extension := range extensions {
		path, store := filepath.Join(dir, "sample"+extension), run.Save
		if extension == ".rec" {
			store = run.Record
		}
		must(f, store(path))
		text, _ := os.ReadFile(path)
		text = regexp.MustCompile(`(?m)^(- sort="\w+" name="|  \{"sort":"\w+","name":")(a|b|d|g|h|k|m|r|s|w[aeo][rbtl][^l]).*\n`).ReplaceAll(text, nil)
		f.Add(uint8(i), checksum.ReplaceAllStringFunc(string(text), func(s string) string { return map[bool]string{true: "end unchecked"}[s[0] == 'e'] }))
	}
	f.Fuzz(func(t *testing.T, which uint8, text string) {
		dir, name := t.TempDir(), "fuzz"+extensions[int(which)%len(extensions)]
		write(t, dir, name, text)
		open(t, filepath.Join(dir, name))
	})
}

func FuzzSave(f *testing.F) {
	fuzzStored(f, func(t *testing.T, path string) {
		setup, err := Load(Options{File: path, Dir: filepath.Dir(path), Limits: tight})
		exercise(t, setup, err)
	}, ".sav", ".json")
}

func FuzzRecording(f *testing.F) {
	fuzzStored(f, func(t *testing.T, path string) {
		_, err := Verify(Options{File: path})
		placed(t, err)
		if run, err := Replay(Options{File: path}, full); err == nil {
			placed(t, run.Finish(nil))
			placed(t, run.GoTo(0))
		}
	}, ".rec")
}

func FuzzScript(f *testing.F) {
	for _, name := range []string{"chase", "jackal", "ghost", "guard"} {
		file, _ := content.Embedded().Read(content.Minds, name)
		f.Add(file.Text)
	}
	f.Add("local t = setmetatable({1, a = 2, [3] = ...}, {})\nfunction think(me) local a, b = me.x, 2 ^ me.y a, b = b, a % 3\nrepeat a = a - 1 until sgn(a) < 0\nme.mem[#t .. 'x'] = {('%d'):format(b):find('%d+'), pcall(error)} end")
	f.Fuzz(func(t *testing.T, source string) {
		setup, err := LoadMap(content.FromFiles(map[string]string{"scripts/chase.lua": source}), content.File{Name: "fuzz.map", Text: "@..b.b"}, Options{Limits: tight})
		if err != nil && strings.Contains(err.Error(), "compiler failed") {
			t.Error(err)
		}
		exercise(t, setup, err)
	})
}
