package workspace

import (
	"fmt"
	"maps"
	"strings"
	"testing"
	"time"

	"monsterm/engine/internal/base/bundle"
)

func TestADropReplacesFilesOnlyAfterABackup(t *testing.T) {
	published := Pack(bundle.Files{"maps/a.map": "old", "maps/b.map": "same", ".courses/c/manifest.toml": ""})
	disk := Open(published, nil).Disk
	packed := bundle.Files{"my game/maps/a.map": "new", "my game/maps/b.map": "same"}.Zip(time.Now())
	for _, file := range [][2]string{{"game.zip", string(packed)}, {"a.map", "newest"}} {
		dropped, err := ReadDrop(file[0], []byte(file[1]))
		if err == nil {
			_, err = dropped.Take(disk)
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	zip, _ := Download(disk)
	want := bundle.Files{
		"maps/a.map": "newest", "maps/b.map": "same", "backup-1/maps/a.map": "old", "backup-2/maps/a.map": "new",
	}
	if got, err := bundle.Unzip("", zip); err != nil || !maps.Equal(got, want) {
		t.Error(got, err)
	}
}

func TestTooLargeADropIsRefused(t *testing.T) {
	if _, err := ReadDrop("a.rec", make([]byte, bundle.MaxBytes+1)); !strings.Contains(fmt.Sprint(err), "too large") {
		t.Error(err)
	}
}

func TestANewVersionOfASiteKeepsTheVisitorsEdits(t *testing.T) {
	first := Open(Pack(bundle.Files{"edited": "1", "left": "1"}), nil)
	if err := first.Replace("edited", []byte("mine")); err != nil {
		t.Fatal(err)
	}
	stored := first.Changes()
	got, err := bundle.Read(Open(Pack(bundle.Files{"edited": "2", "left": "2"}), stored).Disk, ".")
	if err != nil || !maps.Equal(got, bundle.Files{"edited": "mine", "left": "2"}) {
		t.Error(got, err)
	}
}
