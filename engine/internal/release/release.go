// Package release builds the released program from the repository's history, for the tools that hold this tree
// against it. Those tools run at the top of a full clone.
package release

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
)

// commit is the one that version 1 of every format comes from.
const commit = "87a6566"

// Programs are the release and this tree, built in the same way.
type Programs struct {
	Old, New  string // the paths of the binaries
	OldSource string // the folder of the released tree
}

// Build makes both programs in a folder.
func Build(dir string) (Programs, error) {
	p := Programs{
		Old:       filepath.Join(dir, "old.exe"),
		New:       filepath.Join(dir, "new.exe"),
		OldSource: filepath.Join(dir, "source"),
	}
	archive, err := exec.Command("git", "archive", "--format=zip", commit).Output()
	if err != nil {
		return p, fmt.Errorf("commit %s cannot be read (%w); run this at the top of a full clone", commit, err)
	}
	tree, err := zip.NewReader(bytes.NewReader(archive), int64(len(archive)))
	if err != nil {
		return p, err
	}
	if err := os.CopyFS(p.OldSource, tree); err != nil {
		return p, err
	}
	return p, errors.Join(build(p.OldSource, p.Old), build(".", p.New))
}

func build(dir, binary string) error {
	cmd := exec.Command("go", "build", "-trimpath", "-buildvcs=false", "-o", binary, ".")
	cmd.Dir = dir
	if out, err := cmd.CombinedOutput(); err != nil {
		return fmt.Errorf("building %s: %w\n%s", dir, err, out)
	}
	return nil
}
