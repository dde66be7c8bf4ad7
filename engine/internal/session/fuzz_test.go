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

// Each target wants no panic, no hang, and no error without a place.

var smallLimits = script.Limits{Steps: 200_000, Alloc: 4 << 20, Mem: 1 << 20}

// largeNumber finds the maps that would be within the limits, and only slow.
var largeNumber = regexp.MustCompile(`[0-9_]{3,}|\d[eE]|0[xob]`)

// wantProperErrors fails for an error that names no file, or that is a panic of Go's.
func wantProperErrors(t *testing.T, err error) {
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
	wantProperErrors(t, err)
	if err != nil {
		return
	}
	path := filepath.Join(t.TempDir(), "again.sav")
	must(t, run.Save(path))
	loaded := begin(t, Options{File: path, Dir: setup.Project.Dir}, 0, RunOptions{})
	if loaded.World.Hash() != run.World.Hash() {
		t.Error("its save is another world")
	}
}

func fuzzMaps(f *testing.F, name string, samples ...string) {
	for _, sample := range samples {
		f.Add(sample)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if largeNumber.MatchString(text) {
			return
		}
		file := content.File{Name: name, Text: text}
		o := Options{Limits: smallLimits, Level: len(mapfile.Levels(file))}
		setup, err := LoadMap(content.Embedded(), file, o)
		exercise(t, setup, err)
	})
}

func FuzzMap(f *testing.F) {
	fuzzMaps(f, "fuzz.map",
		"#@.b\n.C.R",
		"4 2\n@. c\n#",
		"type octile\nheight 1\nwidth 3\nmap\n.@T",
		"+++\ngame = 'rogue'\nmoves = '4'\nlegend.x = 'web'\nspawn = {bat = 2, cake = 1}\n"+
			"[race.bat]\npasses = ['web']\nparam.a = [1, {b = 2}]\n[terrain.wall]\nchar = 'b'\n+++\n@.x..#.",
		"+++\ngenerate = 'caves'\nwidth = 9\nheight = 7\n+++")
}

func FuzzSokoban(f *testing.F) {
	fuzzMaps(f, "fuzz.sok",
		"; 1\n#####\n#@$.#\n#####\nTitle: One\nSolution\n1R",
		"Two\n6#|#+2$.#|3(##)",
		" ####\n-#pB#*\n_####\n\n\t###\n\t#P#")
}

var (
	checksumKey  = regexp.MustCompile(`,\n"checksum": "\w+"`)
	checksumLine = regexp.MustCompile(`(?m)^end \w+$`)
	// unusedKind matches the lines of most kinds that the sample does not use, which would only make it long.
	unusedKind = regexp.MustCompile(
		`(?m)^(- sort="\w+" name="|  \{"sort":"\w+","name":")(a|b|d|g|h|k|m|r|s|w[aeo][rbtl][^l]).*\n`)
)

// fuzzStored takes the checksums off, or no change would get past them.
func fuzzStored(f *testing.F, open func(*testing.T, string), extensions ...string) {
	dir := f.TempDir()
	write(f, dir, "tiny.map", "+++\ngame = 'rogue'\n+++\n@Cj.#t")
	run := begin(f, Options{File: filepath.Join(dir, "tiny.map")}, 1, undoAndRecord)
	press(f, run, "right p")
	for i, extension := range extensions {
		path := filepath.Join(dir, "sample"+extension)
		store := run.Save
		if extension == ".rec" {
			store = run.Record
		}
		must(f, store(path))
		text, _ := os.ReadFile(path)
		text = unusedKind.ReplaceAll(text, nil)
		text = checksumKey.ReplaceAll(text, nil)
		f.Add(uint8(i), checksumLine.ReplaceAllString(string(text), "end unchecked"))
	}
	f.Fuzz(func(t *testing.T, which uint8, text string) {
		dir := t.TempDir()
		name := "fuzz" + extensions[int(which)%len(extensions)]
		write(t, dir, name, text)
		open(t, filepath.Join(dir, name))
	})
}

func FuzzSave(f *testing.F) {
	fuzzStored(f, func(t *testing.T, path string) {
		setup, err := Load(Options{File: path, Dir: filepath.Dir(path), Limits: smallLimits})
		exercise(t, setup, err)
	}, ".sav", ".json")
}

func FuzzRecording(f *testing.F) {
	fuzzStored(f, func(t *testing.T, path string) {
		_, err := Verify(Options{File: path})
		wantProperErrors(t, err)
		if run, err := Replay(Options{File: path}, undoAndRecord); err == nil {
			wantProperErrors(t, run.Finish(nil))
			wantProperErrors(t, run.GoTo(0))
		}
	}, ".rec")
}

func FuzzScript(f *testing.F) {
	for _, name := range []string{"chase", "jackal", "ghost", "guard"} {
		file, _ := content.Embedded().Read(content.Minds, name)
		f.Add(file.Text)
	}
	f.Add("local t = setmetatable({1, a = 2, [3] = ...}, {})\n" +
		"function think(me) local a, b = me.x, 2 ^ me.y a, b = b, a % 3\n" +
		"repeat a = a - 1 until sgn(a) < 0\n" +
		"me.mem[#t .. 'x'] = {('%d'):format(b):find('%d+'), pcall(error)} end")
	f.Fuzz(func(t *testing.T, source string) {
		project := content.FromFiles(map[string]string{"scripts/chase.lua": source})
		setup, err := LoadMap(project, content.File{Name: "fuzz.map", Text: "@..b.b"}, Options{Limits: smallLimits})
		if err != nil && strings.Contains(err.Error(), "compiler failed") {
			t.Error(err)
		}
		exercise(t, setup, err)
	})
}
