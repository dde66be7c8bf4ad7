// Package shared is for tests alone. It finds the outside test data, which is
// read in place from a folder named shared beside the repository.
package shared

import (
	"os"
	"path/filepath"
	"runtime"
	"testing"
)

// Path returns the path of a file in that folder, or skips the test if there is no such folder.
func Path(t testing.TB, name string) string {
	t.Helper()
	_, here, _, _ := runtime.Caller(0)
	root := filepath.Join(here, "../../../../../shared")
	if _, err := os.Stat(root); err != nil {
		t.Skip("the outside test data in ../shared is absent")
	}
	return filepath.Join(root, name)
}
