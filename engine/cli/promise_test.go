package cli

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/alecthomas/kong"
	"golang.org/x/tools/go/packages"

	"monsterm/engine/internal/content"
	"monsterm/engine/internal/script"
)

// What has been released must keep working. Each listing in api/ may gain lines, and must never lose or change one.
func TestThePromisedInterfacesStand(t *testing.T) {
	for name, list := range map[string]func(*testing.T) []string{"go": goAPI, "lua": luaAPI, "commands": commandLine, "json": jsonKeys, "content": builtIn} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			path, now := filepath.Join("../../api", name+".txt"), slices.Compact(slices.Sorted(slices.Values(list(t))))
			listing, _ := os.ReadFile(path)
			promised := strings.FieldsFunc(string(listing), func(r rune) bool { return r == '\n' || r == '\r' })
			for _, line := range promised {
				if !slices.Contains(now, line) {
					t.Errorf("this has gone or changed, and others rely on it: %s", line)
				}
			}
			if !t.Failed() && len(now) > len(promised) && (!*update || os.WriteFile(path, []byte(strings.Join(now, "\n")+"\n"), 0o666) != nil) {
				t.Error("there are new entries. If they are to be promised for ever: go test ./engine/cli -run Promised -update")
			}
		})
	}
}

func goAPI(t *testing.T) (lines []string) {
	all, err := packages.Load(&packages.Config{Mode: packages.NeedTypes | packages.NeedName}, "monsterm/engine", "monsterm/engine/data", "monsterm/engine/cli")
	if err != nil || packages.PrintErrors(all) > 0 {
		t.Fatal(err)
	}
	short := func(p *types.Package) string { return p.Name() }
	for _, p := range all {
		for _, name := range p.Types.Scope().Names() {
			switch o := p.Types.Scope().Lookup(name).(type) {
			case *types.TypeName:
				if o.Exported() {
					lines = append(lines, members(p.Name+"."+name, o.Type(), short)...)
				}
			case *types.Const:
				if o.Exported() && strings.HasSuffix(name, "Version") {
					lines = append(lines, types.ObjectString(o, short))
				} else if o.Exported() {
					lines = append(lines, fmt.Sprint(types.ObjectString(o, short), " = ", o.Val()))
				}
			default:
				if o.Exported() {
					lines = append(lines, types.ObjectString(o, short))
				}
			}
		}
	}
	return lines
}

// members has an interface on one line, since a new method there would break those who implement it.
func members(name string, of types.Type, short types.Qualifier) []string {
	fields, isStruct := of.Underlying().(*types.Struct)
	lines := []string{"type " + name + " " + types.TypeString(of.Underlying(), short)}
	if isStruct {
		lines[0] = "type " + name + " struct"
		for f := range fields.Fields() {
			if f.Exported() {
				lines = append(lines, fmt.Sprintf("field %s.%s %s", name, f.Name(), types.TypeString(f.Type(), short)))
			}
		}
	}
	for m := range types.NewMethodSet(types.NewPointer(of)).Methods() {
		if m.Obj().Exported() {
			lines = append(lines, fmt.Sprintf("method %s.%s%s", name, m.Obj().Name(), strings.TrimPrefix(types.TypeString(m.Obj().Type(), short), "func")))
		}
	}
	return lines
}

func luaAPI(*testing.T) []string { return script.Listing() }

func commandLine(*testing.T) (lines []string) {
	for _, command := range newParser(&commands{}).Model.Leaves(true) {
		lines = append(lines, command.Name)
		for i, argument := range command.Positional {
			lines = append(lines, fmt.Sprintf("%s argument %d <%s>", command.Name, i+1, argument.Name))
		}
		for _, f := range command.Flags {
			lines = append(lines, flagLines(command.Name, f)...)
		}
	}
	return lines
}

func flagLines(command string, f *kong.Flag) []string {
	line := command + " --" + f.Name
	lines := []string{line}
	if f.Default != "" && !strings.HasPrefix(f.Name, "max-") {
		lines[0] += " (by default " + f.Default + ")"
	}
	for value := range strings.FieldsFuncSeq(f.Enum, func(r rune) bool { return r == ',' }) {
		lines = append(lines, line+" "+value)
	}
	return lines
}

var jsonTag = regexp.MustCompile(`json:"(\w+)(,string)?`)

// jsonKeys has those of all output and of all stored files, each under its package, with its sort of value.
func jsonKeys(t *testing.T) (lines []string) {
	err := filepath.WalkDir("..", func(path string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") || strings.Contains(path, "bench") {
			return err
		}
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, 0)
		owner := ""
		for node := range ast.Preorder(file) {
			if spec, ok := node.(*ast.TypeSpec); ok {
				owner = spec.Name.Name
			} else if f, ok := node.(*ast.Field); ok && f.Tag != nil && jsonTag.MatchString(f.Tag.Value) {
				m := jsonTag.FindStringSubmatch(f.Tag.Value)
				sort, _, _ := strings.Cut(types.ExprString(f.Type), "{")
				lines = append(lines, fmt.Sprintf("%s.%s %q %s%s", file.Name, owner, m[1], sort, m[2]))
			}
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return lines
}

// builtIn has the names that users' maps and commands may lean on, and the keys of their files.
func builtIn(*testing.T) (lines []string) {
	project := content.Offline()
	for _, shelf := range content.Shelves {
		for _, name := range project.Names(shelf) {
			lines = append(lines, shelf.Sort+" "+name)
		}
	}
	for _, kind := range project.Registry().All() {
		lines = append(lines, fmt.Sprintf("%s %s is %q", kind.Shelf.Sort, kind.Name, kind.Char()))
	}
	return append(lines, content.KeyListing()...)
}
