package document

import (
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"monsterm/engine/internal/base/buffer"
	"monsterm/engine/internal/base/files"
	"monsterm/engine/internal/base/text"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func written(t *testing.T, raw string) (path string) {
	path = filepath.Join(t.TempDir(), "a.lua")
	must(t, os.WriteFile(path, []byte(raw), 0o600))
	return path
}

func opened(t *testing.T, path string) *Document {
	t.Helper()
	d, err := Open(files.Disk{}, path, "")
	must(t, err)
	return d
}

func mustHave(t *testing.T, path, want string) {
	t.Helper()
	if got, _ := os.ReadFile(path); string(got) != want {
		t.Errorf("the file has %q, and not %q", got, want)
	}
}

func TestWhatWasNotEditedKeepsItsBytes(t *testing.T) {
	for before, after := range map[string]string{
		"":                                 "é\n",
		"a \t\r\n\tb\nc\r":                 "a \té\r\n\r\n\tb\nc\r",
		"\ufeffa\rb":                       "\ufeffaé\r\rb",
		"\x81\xfc\r\n\x1a":                 "\x81\xfc\xe9\r\n\r\n\x1a",
		"e\u0301\n":                        "e\u0301é\n\n",
		"\xff\xfea\x00\r\x00\n\x00":        "\xff\xfea\x00\xe9\x00\r\x00\n\x00\r\x00\n\x00",
		"\xfe\xff\x00a\x00\n\xd8=\xde\x00": "\xfe\xff\x00a\x00\xe9\x00\n\x00\n\xd8=\xde\x00",
	} {
		path := written(t, before)
		d := opened(t, path)
		d.Move(buffer.LineEnd, false)
		d.Insert("é\n")
		must(t, d.Save())
		mustHave(t, path, after)
		if d.Modified() || !d.Undo() || !d.Modified() {
			t.Errorf("%q: saving and undo do not tell whether it is modified", before)
		}
		must(t, d.Save())
		mustHave(t, path, before)
	}
}

func TestACharacterThatTheEncodingLacksIsNotLost(t *testing.T) {
	path := written(t, "\xe9")
	d := opened(t, path)
	d.Insert("界")
	if err := d.Save(); !errors.Is(err, ErrEncoding) {
		t.Fatal(err)
	}
	mustHave(t, path, "\xe9")
	d.Encoding = text.Encoding{}
	must(t, d.Save())
	mustHave(t, path, "界é")
}

func TestPermissionsAndLinksStay(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows has neither")
	}
	path := written(t, "a")
	link := filepath.Join(filepath.Dir(path), "link.lua")
	must(t, errors.Join(os.Chmod(path, 0o767), os.Symlink(path, link)))
	d := opened(t, link)
	d.Insert("b")
	must(t, d.Save())
	mustHave(t, path, "ba")
	if info, _ := os.Stat(path); info.Mode().Perm() != 0o767 {
		t.Errorf("the mode is %v", info.Mode())
	}
	must(t, os.Chmod(path, 0o444))
	if d = opened(t, path); !d.ReadOnly || d.Save() == nil {
		t.Error("a read-only file can be saved")
	}
}

func TestFilesThatAreRefused(t *testing.T) {
	for path, want := range map[string]string{
		written(t, "\x89PNG\x00\x00\x00"):           "not a text file",
		written(t, "\xff\xfea\x00\x00\xd8"):         "damaged UTF-16",
		written(t, strings.Repeat("a", MaxBytes+1)): "at most 4",
		t.TempDir(): "no ordinary file",
	} {
		if _, err := Open(files.Disk{}, path, ""); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestAFileThatAppearsOrGoesIsNoticed(t *testing.T) {
	path := written(t, "a")
	d := opened(t, path)
	must(t, os.Remove(path))
	if d.ChangedOnDisk() || !d.Modified() {
		t.Error("the text of a removed file counts as saved")
	}
	must(t, os.WriteFile(path, nil, 0o600))
	if err := d.Save(); !errors.Is(err, ErrChangedOnDisk) {
		t.Errorf("saving over a new file gives %v", err)
	}
}

func TestADraftOfAnEarlierFileIsNotSavedOverTheNewOneUnasked(t *testing.T) {
	for now, want := range map[string]error{"old": nil, "new": ErrChangedOnDisk} {
		disk := files.InMemory(map[string]string{"a.lua": "old"})
		first, _ := Open(disk, "a.lua", "")
		first.Insert("my ")
		drafts := &Drafts{Disk: disk, Dir: "drafts"}
		if err := errors.Join(disk.Replace("a.lua", []byte(now)), drafts.Keep(first)); err != nil {
			t.Fatal(err)
		}
		drafts.Release()

		second, _ := Open(disk, "a.lua", "")
		if err := errors.Join(drafts.Take(drafts.Left()[0], second), second.Save()); !errors.Is(err, want) {
			t.Errorf("over %q: %v", now, err)
		}
		if err := errors.Join(second.SaveAnyway(), second.Save()); err != nil {
			t.Error(err)
		}
	}
}

func TestADraftOfVersion1Opens(t *testing.T) {
	disk := files.InMemory(map[string]string{
		"drafts/a.draft": `{"format":"monsterm draft","version":1,"path":"/a.lua",` +
			`"written":"2026-01-02T03:04:05Z","text":"x\r\n","base":"00"}`,
		"drafts/damaged.draft": `{"format":"monsterm dr`,
	})
	left := (&Drafts{Disk: disk, Dir: "drafts"}).Left()
	if len(left) != 1 || left[0].Text != "x\r\n" || left[0].Path != "/a.lua" || left[0].Written.Day() != 2 {
		t.Errorf("got %+v", left)
	}
}
