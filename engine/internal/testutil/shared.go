package testutil

import (
	"os"
	"path/filepath"
	"runtime"
	"testing"
)

// Shared returns the path of a file in the folder named shared beside the repository, which is read in place,
// or skips the test if there is no such folder.
func Shared(t testing.TB, name string) string {
	t.Helper()
	_, here, _, _ := runtime.Caller(0)
	root := filepath.Join(here, "../../../../../shared")
	if _, err := os.Stat(root); err != nil {
		t.Skip("the outside test data in ../shared is absent")
	}
	return filepath.Join(root, name)
}
