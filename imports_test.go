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

// layers lists the packages from the top down. Each may import only those in later layers.
var layers = [][]string{
	{".", "bench", "compare"},
	{"cli"},
	{"term", "line"},
	{"play"},
	{"report", "tutor"},
	{"starter", "lab", "arena", "sweep", "picture"},
	{"sim", "view"},
	{"script", "save", "history"},
	{"disk"},
	{"content", "sandbox", "why"},
	{"canvas"},
	{"engine", "rewrite"},
	{"fault", "state"},
	{"dungeon", "sokoban", "pool", "stats", "heap"},
	{"data", "grid", "text", "pattern", "portable", "races", "scripts", "maps", "tutorials", "seeded", "shared", "insider"},
}

// owners are the only packages that may import each of these.
var owners = map[string][]string{
	"github.com/yuin/gopher-lua": {"sandbox", "rewrite", "script"},
	"github.com/nsf/termbox-go":  {"term"},
}

// barred is what each package must not know, beyond that.
var barred = map[string][]string{
	"engine":  {"os", "time", "math/rand", "math/rand/v2"},
	"grid":    {"os", "time", "math/rand", "math/rand/v2"},
	"sandbox": {"os", "math/rand", "math/rand/v2", "monsterm/engine"},
	"script":  {"os", "time", "math/rand", "math/rand/v2"},
}

func layerOf(name string) int {
	return slices.IndexFunc(layers, func(layer []string) bool { return slices.Contains(layer, name) })
}

func TestImportRules(t *testing.T) {
	files := 0
	err := filepath.WalkDir(".", func(name string, _ fs.DirEntry, err error) error {
		if name == "examples" { // modules of their own
			return fs.SkipDir
		} else if err != nil || !strings.HasSuffix(name, ".go") || strings.HasSuffix(name, "_test.go") {
			return err
		}
		file, err := parser.ParseFile(token.NewFileSet(), name, nil, 0)
		if files++; err == nil {
			checkImports(t, name, file)
		}
		return err
	})
	if err != nil || files < 50 {
		t.Fatal(files, "files were read:", err)
	}
}

func checkImports(t *testing.T, name string, file *ast.File) {
	pkg := filepath.Base(filepath.Dir(name))
	if layerOf(pkg) < 0 {
		t.Errorf("%s is in no layer", pkg)
	}
	for _, spec := range file.Imports {
		imported := strings.Trim(spec.Path.Value, `"`)
		if strings.HasPrefix(imported, "monsterm/") && layerOf(path.Base(imported)) <= layerOf(pkg) || slices.Contains(barred[pkg], imported) {
			t.Errorf("%s must not import %s", name, imported)
		}
		for library, allowed := range owners {
			if strings.HasPrefix(imported, library) && !slices.Contains(allowed, pkg) {
				t.Errorf("%s imports %s, which only %v may", name, imported, allowed)
			}
		}
	}
	ast.Inspect(file, func(n ast.Node) bool {
		if _, starts := n.(*ast.GoStmt); starts && layerOf(pkg) >= layerOf("script") {
			t.Errorf("%s starts a goroutine", name)
		}
		return true
	})
}
