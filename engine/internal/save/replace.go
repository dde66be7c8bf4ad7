package save

import (
	"cmp"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"

	"monsterm/engine/internal/content"
	"monsterm/engine/internal/fault"
)

// Replace writes a file beside the old one, and then renames it, so that the old is never half gone.
func Replace(path string, contents []byte) error {
	if len(contents) > content.MaxFileBytes {
		return fault.Place{File: path}.Errorf("the file would be larger than the limit of 256 MB, and could not be opened again").Fix("Keep a shorter run, or a smaller world.")
	}
	temporary, target, err := createBeside(path)
	if err != nil {
		return err
	}
	_, err = temporary.Write(contents)
	if err = cmp.Or(err, temporary.Sync(), temporary.Close()); err == nil {
		err = os.Rename(temporary.Name(), target)
	}
	if err != nil {
		os.Remove(temporary.Name())
		return fault.Unwritable(path, err)
	}
	return nil
}

// Writable tells before a long run whether Replace is likely to work after it.
func Writable(path string) error {
	temporary, _, err := createBeside(path)
	if err == nil {
		temporary.Close()
		os.Remove(temporary.Name())
	}
	return err
}

// opening is the first few bytes of an ordinary file, or "".
func opening(path string) string {
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() {
		return ""
	}
	file, err := os.Open(path)
	if err != nil {
		return ""
	}
	defer file.Close()
	start := make([]byte, 100)
	n, _ := file.Read(start)
	return string(start[:n])
}

// Spares refuses a path that has some other sort of file at it: one that does not open with the sign.
func Spares(path, sign, sort string) error {
	if start := opening(path); start != "" && !strings.Contains(start, sign) {
		return fault.Place{File: path}.Errorf("this file is there already, and is no %s", sort).Fix("Choose another name, or delete it first.")
	}
	return nil
}

// createBeside makes a hidden file with the permissions of the one that path leads to.
func createBeside(path string) (temporary *os.File, target string, err error) {
	if target, err = filepath.EvalSymlinks(path); err != nil {
		target = path
	}
	mode := os.FileMode(0o666)
	if info, err := os.Stat(target); err == nil {
		if mode = info.Mode().Perm(); !info.Mode().IsRegular() || mode&0o200 == 0 {
			return nil, "", fault.Unwritable(path, errors.New("it is read-only, or no ordinary file"))
		}
	}
	name := filepath.Join(filepath.Dir(target), fmt.Sprintf(".monsterm-%x.tmp", rand.Uint64()))
	if temporary, err = os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode); err != nil {
		return nil, "", fault.Unwritable(path, err)
	}
	return temporary, target, nil
}
