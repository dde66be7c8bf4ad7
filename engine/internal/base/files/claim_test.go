package files

import (
	"os"
	"strings"
	"testing"
)

func refused(t *testing.T, want string, outputs ...Output) {
	t.Helper()
	_, err := Disk{}.Claim(outputs...)
	if err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("the error is %v, which lacks %q", err, want)
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestAClaimedFileIsLockedUntilItsRelease(t *testing.T) {
	t.Chdir(t.TempDir())
	first, err := Disk{}.Claim(Output{Path: "a.csv"})
	must(t, err)
	must(t, Disk{}.Replace("a.csv", []byte("rows")))
	refused(t, "another monsterm is writing", Output{Path: "b.csv"}, Output{Path: "./a.csv"})
	first.Release()
	second, err := Disk{}.Claim(Output{Path: "b.csv"}, Output{Path: "a.csv"})
	must(t, err)
	second.Release()
	if left, _ := os.ReadDir("."); len(left) != 1 {
		t.Error("the folder has", left)
	}
}

func TestTwoNamesOfOneFileAreRefused(t *testing.T) {
	dir := t.TempDir()
	t.Chdir(dir)
	must(t, os.WriteFile("old.csv", nil, 0o666))
	must(t, os.Link("old.csv", "hard.csv"))
	must(t, os.Symlink("new.csv", "soft.csv"))
	must(t, os.Symlink(".", "here"))
	for _, names := range [][2]string{
		{"new.csv", dir + "/new.csv"}, {"new.csv", "soft.csv"}, {"new.csv", "here/new.csv"}, {"new.csv", "NEW.csv"},
		{"old.csv", "hard.csv"},
	} {
		refused(t, "--out and --series name the same file",
			Output{Option: "--out", Path: names[0]}, Output{Option: "--series", Path: names[1]})
	}
}

func TestOnlyAnEmptyFileOrOurOwnIsReplaced(t *testing.T) {
	t.Chdir(t.TempDir())
	log := Output{Path: "log", Sort: "log", Wrote: StartsWith(`^turn \d`)}
	for _, contents := range []string{"", "turn 1", "\ufeffturn 1"} {
		must(t, os.WriteFile("log", []byte(contents), 0o666))
		claims, err := Disk{}.Claim(log)
		must(t, err)
		claims.Release()
	}
	must(t, os.WriteFile("log", []byte("my turn 1"), 0o666))
	refused(t, "is there already, and is no log", log)
	refused(t, "cannot be written", Output{Path: "missing/log"})
	refused(t, "cannot be written", Output{Path: ".", Streams: true})
}
