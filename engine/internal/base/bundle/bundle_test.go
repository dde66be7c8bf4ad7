package bundle

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"monsterm/engine/internal/base/files"
)

func TestAZipComesBackAsItWent(t *testing.T) {
	want := Files{"maps/ørn.map": "@\r\n", "empty": "", "a/b/c.sav": "\x00\xff"}
	disk := files.InMemory(map[string]string{"Work.ZIP": string(want.Zip(time.Now()))})
	if got, err := Read(disk, "Work.ZIP"); err != nil || !maps.Equal(got, want) {
		t.Error(got, err)
	}
}

func TestWhatOtherToolsAddIsLeftOut(t *testing.T) {
	packed := Files{
		`work\a.lua`: "1", `work\maps\`: "", "./work/b.lua": "2", "__MACOSX/work/x": "", "work/.DS_Store": "",
	}
	got, err := Unzip("w.zip", packed.Zip(time.Now()))
	if err != nil || !maps.Equal(got.Under("work"), Files{"a.lua": "1", "b.lua": "2"}) || len(got) != 2 {
		t.Error(got, err)
	}
}

func TestABadZipIsRefused(t *testing.T) {
	many := Files{}
	for i := range maxFiles + 1 {
		many[fmt.Sprint(i)] = ""
	}
	for want, packed := range map[string]Files{
		`outside its folder: "../a"`:      {"../a": ""},
		`outside its folder: "a/../../b"`: {"a/../../b": ""},
		`outside its folder: "/a"`:        {"/a": ""},
		`outside its folder: "..\\a"`:     {`..\a`: ""},
		`outside its folder: "C:/a"`:      {"C:/a": ""},
		`"a" both as a file`:              {"a": "", "a/b": ""},
		"too large: the limit is 64 MB":   {"a": strings.Repeat("0", MaxBytes), "b": "0"},
		"in 10000 files":                  many,
	} {
		if _, err := Unzip("w.zip", packed.Zip(time.Now())); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("want %s, got %v", want, err)
		}
	}
	if _, err := Unzip("w.zip", []byte("text")); !strings.Contains(fmt.Sprint(err), "this is no zip") {
		t.Error(err)
	}
}

func TestALinkOutOfAFolderIsNotFollowed(t *testing.T) {
	dir := t.TempDir()
	for _, err := range []error{
		os.Mkdir(filepath.Join(dir, "ann"), 0o777),
		os.WriteFile(filepath.Join(dir, "other.lua"), []byte("theirs"), 0o666),
		os.WriteFile(filepath.Join(dir, "ann", "own.lua"), []byte("hers"), 0o666),
		os.Symlink("../other.lua", filepath.Join(dir, "ann", "out.lua")),
		os.Symlink("own.lua", filepath.Join(dir, "ann", "in.lua")),
	} {
		if err != nil {
			t.Fatal(err)
		}
	}
	got, err := Read(files.Disk{}, filepath.Join(dir, "ann"))
	if err != nil || !maps.Equal(got, Files{"own.lua": "hers", "in.lua": "hers"}) {
		t.Error(got, err)
	}
}
