package cli

import (
	"cmp"
	"fmt"
	"go/types"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/alecthomas/kong"
	"golang.org/x/tools/go/packages"

	"monsterm/engine"
	"monsterm/engine/internal/content"
	"monsterm/engine/internal/content/kinds"
	"monsterm/engine/internal/content/mapfile"
	"monsterm/engine/internal/lab/sweep"
	"monsterm/engine/internal/script"
	"monsterm/engine/internal/session"
	"monsterm/engine/internal/state"
)

// What has been released must keep working. Each listing in api/ may gain lines, and must never lose or change one.
func TestThePromisedInterfacesStand(t *testing.T) {
	lists := map[string]func(*testing.T) []string{
		"go": goAPI, "lua": luaAPI, "commands": commandLine, "json": jsonKeys, "content": builtIn,
	}
	for name, list := range lists {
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
			if t.Failed() || len(now) <= len(promised) {
				return
			}
			if !*update {
				t.Fatal("there are new entries. To promise them for ever: go test ./engine/cli -run Promised -update")
			}
			if err := os.WriteFile(path, []byte(strings.Join(now, "\n")+"\n"), 0o666); err != nil {
				t.Fatal(err)
			}
		})
	}
}

func goAPI(t *testing.T) (lines []string) {
	config := &packages.Config{Mode: packages.NeedTypes | packages.NeedName}
	all, err := packages.Load(config, "monsterm/engine", "monsterm/engine/data", "monsterm/engine/cli")
	if err != nil || packages.PrintErrors(all) > 0 {
		t.Fatal(err)
	}
	short := func(p *types.Package) string { return p.Name() }
	for _, p := range all {
		for _, name := range p.Types.Scope().Names() {
			if name == "Restore" || name == "Kinds" { // like Inside, they take what no other program can make
				continue
			}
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

// internalMethods take what no other program can make.
var internalMethods = []string{"Inside", "Spell"}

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
		if m.Obj().Exported() && !slices.Contains(internalMethods, m.Obj().Name()) {
			signature := strings.TrimPrefix(types.TypeString(m.Obj().Type(), short), "func")
			lines = append(lines, fmt.Sprintf("method %s.%s%s", name, m.Obj().Name(), signature))
		}
	}
	return lines
}

func luaAPI(*testing.T) []string { return script.Listing() }

func commandLine(*testing.T) []string {
	lines := []string{"--version"}
	for _, verb := range learnVerbs {
		lines = append(lines, "learn "+verb)
	}
	for _, key := range session.KeyNames() {
		lines = append(lines, "--keys "+key)
	}
	for _, kind := range new(engine.World).Inside(state.Access).EventKinds() {
		lines = append(lines, "--events has "+kind.String())
	}
	for _, column := range sweep.Columns() {
		lines = append(lines, "sweep has the column "+column)
	}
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

// documents are the JSON that is printed or stored, each with the package and the name of its type.
var documents = map[string]string{
	"run":            "view.endState",
	"events":         "why.Event",
	"replay --check": "cli.checked",
	"check":          "cli.findings",
	"list":           "lint.Catalog",
	"arena":          "arena.Result",
	"report":         "report.Report",
	"tune":           "tune.Result",
	"test":           "scenario.Results",
	"learn":          "cli.learnResult",
	"learn class":    "class.Result",
	"learn list":     "cli.syllabus",
	"learn check":    "tutor.Verdict",
	"save":           "save.document",
	"text save":      "save.pictured",
	"recording":      "save.storedRecording",
	"sweep notes":    "sweep.Notes",
	"progress":       "tutor.progress",
}

// jsonKeys has each key's path and its sort of value, and no name of a Go type, since those may change.
func jsonKeys(t *testing.T) (lines []string) {
	all, err := packages.Load(&packages.Config{Mode: packages.LoadSyntax}, "monsterm/engine/...")
	if err != nil || packages.PrintErrors(all) > 0 {
		t.Fatal(err)
	}
	for document, name := range documents {
		pkg, name, _ := strings.Cut(name, ".")
		p := all[slices.IndexFunc(all, func(p *packages.Package) bool { return p.Name == pkg })]
		lines = append(lines, keyPaths(document+" ", p.Types.Scope().Lookup(name).Type(), nil)...)
	}
	return lines
}

func keyPaths(path string, of types.Type, within []types.Type) (lines []string) {
	if slices.Contains(within, of) {
		return []string{path + ": as above"}
	} else if types.NewMethodSet(of).Lookup(nil, "MarshalJSON") != nil {
		return []string{path + ": any"}
	} else if types.NewMethodSet(of).Lookup(nil, "MarshalText") != nil {
		return []string{path + ": string"}
	}
	switch shape := of.Underlying().(type) {
	case *types.Pointer:
		return keyPaths(path, shape.Elem(), within)
	case *types.Map:
		return keyPaths(path+".*", shape.Elem(), within)
	case interface{ Elem() types.Type }:
		return keyPaths(path+"[]", shape.Elem(), within)
	case *types.Struct:
		for i := range shape.NumFields() {
			f := shape.Field(i)
			switch key, options, _ := strings.Cut(reflect.StructTag(shape.Tag(i)).Get("json"), ","); {
			case f.Embedded() && key == "":
				lines = append(lines, keyPaths(path, f.Type(), within)...)
			case options == "string":
				lines = append(lines, path+"."+key+": string")
			case f.Exported() && key != "-":
				lines = append(lines, keyPaths(path+"."+cmp.Or(key, f.Name()), f.Type(), append(within, of))...)
			}
		}
		return lines
	case *types.Basic:
		if shape.Info()&types.IsNumeric != 0 {
			return []string{path + ": number"}
		}
	}
	return []string{path + ": " + of.Underlying().String()}
}

// builtIn has the names that users' maps and commands may lean on, and the keys of their files.
func builtIn(*testing.T) (lines []string) {
	project := content.Embedded()
	for _, folder := range content.Folders {
		for _, name := range project.Names(folder) {
			lines = append(lines, folder.Sort+" "+name)
		}
	}
	for _, kind := range kinds.Read(project).All() {
		lines = append(lines, fmt.Sprintf("%s %s is %q", kind.Folder.Sort, kind.Name, kind.Char()))
	}
	return append(lines, mapfile.KeyListing()...)
}
