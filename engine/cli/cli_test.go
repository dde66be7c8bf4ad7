package cli

import (
	"errors"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"testing"
	"testing/fstest"
	"time"

	"monsterm/engine/internal/base/bundle"
	"monsterm/engine/internal/web/build"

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

// withStandInWasm puts a few bytes where a release has its WebAssembly, which is beside the program. The tests of
// package site build the real one, and run it.
var withStandInWasm = sync.OnceFunc(func() {
	self, _ := exec.LookPath("monsterm")
	standIn := build.Program{Wasm: []byte("stand-in")}
	if err := standIn.Write(filepath.Join(filepath.Dir(self), build.Dir)); err != nil {
		panic(err)
	}
})

func TestCommands(t *testing.T) {
	withStandInWasm()
	testscript.Run(t, testscript.Params{
		Dir:           "testdata",
		UpdateScripts: *update,
		Cmds: map[string]func(*testscript.TestScript, bool, []string){
			"exits": exits, "hashed": hashed, "zip": pack,
		},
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

// pack writes a zip of all that is in a folder: zip FILE DIR.
func pack(ts *testscript.TestScript, _ bool, args []string) {
	inside, err := bundle.Read(disk, ts.MkAbs(args[1]))
	ts.Check(err)
	ts.Check(os.WriteFile(ts.MkAbs(args[0]), inside.Zip(time.Now()), 0o666))
}
