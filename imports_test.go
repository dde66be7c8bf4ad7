package main

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// groups lists the code from the ground up. A package may import only its own group, and those before it.
// The names are folders of engine/internal, of engine, or of the repository.
var groups = [][]string{
	{"races", "scripts", "maps", "tutorials", "examples", "docs", "testutil"},
	{"base"},
	{"data"},
	{"lua"},
	{"state"},
	{"engine"},
	{"content"},
	{"script"},
	{"store"},
	{"session"},
	{"ui"},
	{"lab"},
	{"edit"},
	{"learn"},
	{"app"},
	{"web"},
	{"cli"},
	{"release"},
	{".", "bench", "compare", "webbuild"},
}

// owners are the only packages and groups that may import each of these, or anything below it.
var owners = map[string][]string{
	"github.com/yuin/gopher-lua": {"lua", "script"},
	"github.com/nsf/termbox-go":  {"ui/term"},
	"github.com/spf13/afero":     {"base/files"},
	"os": {
		"base/files", "base/shell", "ui/term", "ui/line", "web/build", "cli",
		"release", "bench", "compare", "webbuild", "testutil",
	},
	"syscall/js": {"ui/browser"},
	"testing":    {"testutil"},
}

// unrepeatable are the packages that would make a run depend on more than its content, its seed and its keys.
var unrepeatable = []string{"time", "math/rand", "math/rand/v2"}

// barred is what a package or a group must not import, beyond that.
var barred = map[string][]string{
	"engine":     unrepeatable,
	"base/grid":  unrepeatable,
	"script":     unrepeatable,
	"script/api": {"github.com/yuin/gopher-lua", "monsterm/engine/internal/lua/sandbox"},
	"lua":        {"math/rand", "math/rand/v2"}, // gopher-lua's context needs the type of a time
	"ui":         {"monsterm/engine/internal/session"},
}

// shortName is a package's folder without engine/internal/ or engine/, such as "ui/term".
func shortName(dir string) string {
	return strings.TrimPrefix(strings.TrimPrefix(dir, "engine/"), "internal/")
}

func within(name, outer string) bool { return name == outer || strings.HasPrefix(name, outer+"/") }

func withinAny(name string, outers []string) bool {
	return slices.ContainsFunc(outers, func(outer string) bool { return within(name, outer) })
}

// height is the place of a package's group, or -1.
func height(pkg string) int {
	return slices.IndexFunc(groups, func(group []string) bool { return withinAny(pkg, group) })
}

func TestImportRules(t *testing.T) {
	files := 0
	err := filepath.WalkDir(".", func(name string, _ fs.DirEntry, err error) error {
		if name == filepath.Join("examples", "owngame") { // a module of its own
			return fs.SkipDir
		}
		if err != nil || !strings.HasSuffix(name, ".go") || strings.HasSuffix(name, "_test.go") {
			return err
		}
		files++
		file, err := parser.ParseFile(token.NewFileSet(), name, nil, 0)
		if err == nil {
			checkImports(t, filepath.ToSlash(name), file)
		}
		return err
	})
	if err != nil || files < 50 {
		t.Fatal(files, "files were read:", err)
	}
}

func checkImports(t *testing.T, name string, file *ast.File) {
	pkg := shortName(path.Dir(name))
	if height(pkg) < 0 {
		t.Errorf("%s is in no group", pkg)
	}
	for _, spec := range file.Imports {
		imported := strings.Trim(spec.Path.Value, `"`)
		if dir, ours := strings.CutPrefix(imported, "monsterm/"); ours && height(shortName(dir)) > height(pkg) {
			t.Errorf("%s imports %s, which is above it", name, imported)
		}
		for outer, imports := range barred {
			if within(pkg, outer) && slices.Contains(imports, imported) {
				t.Errorf("%s must not import %s", name, imported)
			}
		}
		for library, allowed := range owners {
			if within(imported, library) && !withinAny(pkg, allowed) {
				t.Errorf("%s imports %s, which only %v may", name, imported, allowed)
			}
		}
	}
	ast.Inspect(file, func(n ast.Node) bool {
		_, starts := n.(*ast.GoStmt)
		if starts && height(pkg) <= height("session") {
			t.Errorf("%s starts a goroutine", name)
		}
		return true
	})
}
