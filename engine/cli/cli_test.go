package cli

import (
	"errors"
	"io/fs"
	"os"
	"os/exec"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/rogpeppe/go-internal/testscript"
)

// panickingFS is a file system that panics once a file named boom exists.
type panickingFS struct{}

func (panickingFS) Open(string) (fs.File, error) {
	if _, err := os.Stat("boom"); err == nil {
		panic("boom")
	}
	return nil, fs.ErrNotExist
}

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){
		"monsterm":  func() { Main() },
		"panicking": func() { Main(panickingFS{}) },
		"owngame": func() {
			Main(fstest.MapFS{
				"maps/own.map":   {Data: []byte("@.b")},
				"races/bat.toml": {Data: []byte("char = 'b'\nhp = 77")},
			})
		},
	})
}

func TestCommands(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir:           "testdata",
		UpdateScripts: *update,
		Cmds:          map[string]func(*testscript.TestScript, bool, []string){"exits": exits, "hashed": hashed},
	})
}

// exits CODE COMMAND... runs a command that must end with that code, and without a Go stack trace.
func exits(ts *testscript.TestScript, _ bool, args []string) {
	code := 0
	if err := ts.Exec(args[1], args[2:]...); err != nil {
		exit, ok := errors.AsType[*exec.ExitError](err)
		if !ok {
			ts.Fatalf("%v", err)
		}
		code = exit.ExitCode()
	}
	if strconv.Itoa(code) != args[0] || strings.Contains(ts.ReadFile("stderr"), "goroutine ") {
		ts.Fatalf("the exit code is %d", code)
	}
}

// hashed FILE wants the hash that the last command printed to be in the file.
func hashed(ts *testscript.TestScript, _ bool, args []string) {
	hash := regexp.MustCompile(`"hash":"(\w{16})"`).FindStringSubmatch(ts.ReadFile("stdout"))
	if hash == nil || !strings.Contains(ts.ReadFile(args[0]), hash[1]) {
		ts.Fatalf("%s does not have the hash %v", args[0], hash)
	}
}
