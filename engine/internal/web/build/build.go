// Package build finds the program's WebAssembly beside it, or else builds that from a clone.
package build

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"

	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/base/shell"
)

// Dir is the folder beside the program in which a release archive has these files.
const (
	Dir          = "web"
	wasmFile     = "monsterm.wasm.gz"
	loaderFile   = "wasm_exec.js"
	licencesFile = "licences.txt"
)

// mainPackage is the folder, in a clone, of what is built.
const mainPackage = "engine/internal/web/wasm"

// inlined are the packages that a turn spends its time in. The others are compiled without inlining, which makes the
// download smaller.
var inlined = []string{
	"runtime", "internal/...", "math/...", "sync/...", "github.com/yuin/gopher-lua",
	"monsterm/engine", "monsterm/engine/data", "monsterm/engine/internal/state", "monsterm/engine/internal/script",
	"monsterm/engine/internal/base/...", "monsterm/engine/internal/lua/...",
}

// Program is monsterm for a browser.
type Program struct {
	Wasm     []byte // gzipped
	Loader   []byte // Go's own script, which must be of the version that built the Wasm
	Licences []byte // of all the code that is in those, and of the font
}

func (p *Program) files() map[string]*[]byte {
	return map[string]*[]byte{wasmFile: &p.Wasm, loaderFile: &p.Loader, licencesFile: &p.Licences}
}

// Find calls building before it starts a build, which takes a while.
func Find(building func()) (*Program, error) {
	self, _ := os.Executable() // Without it, there is only a clone to try.
	self, _ = filepath.EvalSymlinks(self)
	beside := filepath.Join(filepath.Dir(self), Dir)
	if _, err := os.Stat(filepath.Join(beside, wasmFile)); err == nil && self != "" {
		return read(beside)
	}
	clone := findClone()
	if _, err := exec.LookPath("go"); clone == "" || err != nil {
		return nil, fault.Errorf("the WebAssembly is not in %s, and no clone with Go is here to build it", beside).
			Fix("Copy the folder '%s' there from the release archive. Or install Go, and in a clone run: %s",
				Dir, shell.Line("go", "run", "./engine/webbuild", beside))
	}
	building()
	return From(clone)
}

func read(dir string) (*Program, error) {
	p := &Program{}
	for name, contents := range p.files() {
		var err error
		if *contents, err = os.ReadFile(filepath.Join(dir, name)); err != nil {
			return nil, fault.Unreadable(filepath.Join(dir, name), err)
		}
	}
	return p, nil
}

// Write puts the program into a folder, as Find expects it.
func (p *Program) Write(dir string) error {
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return fault.Unwritable(dir, err)
	}
	for name, contents := range p.files() {
		if err := os.WriteFile(filepath.Join(dir, name), *contents, 0o666); err != nil {
			return fault.Unwritable(filepath.Join(dir, name), err)
		}
	}
	return nil
}

// findClone returns the one that this program was built in, or else the one that it is run in, or "".
func findClone() string {
	_, source, _, _ := runtime.Caller(0)
	here, _ := os.Getwd()
	for _, dir := range []string{source, here} {
		for ; filepath.IsAbs(dir) && dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
			if _, err := os.Stat(filepath.Join(dir, mainPackage)); err == nil {
				return dir
			}
		}
	}
	return ""
}

// From builds the program in a clone.
func From(clone string) (*Program, error) {
	scratch, err := os.MkdirTemp("", "monsterm-")
	if err != nil {
		return nil, fault.Unwritable(os.TempDir(), err)
	}
	defer os.RemoveAll(scratch)
	built := filepath.Join(scratch, "monsterm.wasm")
	// Without -trimpath, a site would show the names of its author's folders.
	args := []string{"build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w", "-gcflags=all=-l", "-o", built}
	for _, pattern := range inlined {
		args = append(args, "-gcflags="+pattern+"=")
	}
	if _, err := runGo(clone, append(args, "./"+mainPackage)...); err != nil {
		return nil, err
	}
	root, err := runGo(clone, "env", "GOROOT")
	if err != nil {
		return nil, err
	}
	p := &Program{}
	if p.Loader, err = os.ReadFile(filepath.Join(root, "lib", "wasm", loaderFile)); err != nil {
		return nil, fault.Unreadable(filepath.Join(root, "lib", "wasm", loaderFile), err)
	}
	if p.Licences, err = licences(clone, root); err != nil {
		return nil, err
	}
	wasm, err := os.ReadFile(built)
	p.Wasm = Gzip(wasm)
	return p, err
}

// Gzip packs some bytes for the page, which unpacks them itself, since not every host compresses what it serves.
func Gzip(raw []byte) []byte {
	var packed bytes.Buffer
	writer := gzip.NewWriter(&packed)
	_, _ = writer.Write(raw) // It writes to memory.
	_ = writer.Close()
	return packed.Bytes()
}

func runGo(clone string, args ...string) (string, error) {
	command := exec.Command("go", args...)
	command.Dir = clone
	command.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm", "GOWORK=off")
	var complaints bytes.Buffer
	command.Stderr = &complaints
	out, err := command.Output()
	if err != nil {
		return "", fault.Errorf("'go %s' has failed in %s: %v\n%s", args[0], clone, err, complaints.Bytes())
	}
	return strings.TrimSpace(string(out)), nil
}

var licenceName = regexp.MustCompile(`(?i)^(licen[cs]e|copying|notice)`)

// licences is one text with those of Go, of the font, and of each module that is linked.
func licences(clone, goRoot string) ([]byte, error) {
	linked, err := runGo(clone, "list", "-deps", "-f", "{{with .Module}}{{.Path}} {{.Dir}}{{end}}", "./"+mainPackage)
	if err != nil {
		return nil, err
	}
	font, err := runGo(clone, "list", "-f", "{{.Dir}}", "golang.org/x/image/font/gofont/gomono")
	if err != nil {
		return nil, err
	}
	var all bytes.Buffer
	add := func(name, path string) {
		if words, err := os.ReadFile(path); err == nil {
			fmt.Fprintf(&all, "── %s ──\n\n%s\n", name, words)
		}
	}
	modules := slices.Compact(slices.Sorted(strings.SplitSeq(linked, "\n")))
	for _, line := range append(modules, "Go "+goRoot) {
		module, dir, _ := strings.Cut(line, " ")
		entries, _ := os.ReadDir(dir) // The line of a package of Go's own is empty.
		for _, entry := range entries {
			if licenceName.MatchString(entry.Name()) {
				add(module, filepath.Join(dir, entry.Name()))
			}
		}
	}
	add("The font Go Mono", filepath.Join(font, "..", "ttfs", "README"))
	return all.Bytes(), nil
}
