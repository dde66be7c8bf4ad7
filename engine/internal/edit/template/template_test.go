package template

import (
	"testing"

	"monsterm/engine/internal/base/files"
	"monsterm/engine/internal/content"
	"monsterm/engine/internal/lab/check"
	"monsterm/engine/internal/script"
)

func TestEachTemplateIsSoundAsItIs(t *testing.T) {
	for _, sort := range Sorts {
		for _, name := range []string{"Cave Troll", "blob", "ørn", "界"} {
			made, err := sort.Files(content.Embedded(), name)
			if err != nil {
				t.Fatal(err)
			}
			texts := map[string]string{}
			for _, file := range made {
				texts[file.Path] = file.Text
			}
			found, err := check.Project(files.InMemory(texts), ".", script.Limits{})
			if err != nil || found.Files != len(made) || len(found.Faults)+len(found.Warnings) > 0 {
				t.Errorf("the %s %s: %+v, %v", sort.Name, name, found, err)
			}
		}
	}
}

func TestNames(t *testing.T) {
	for typed, want := range map[string]string{
		"Cave  Troll": "scripts/cave_troll.lua", "scripts/imp.lua": "scripts/imp.lua", "../imp": "", `a"b`: "", "": "",
	} {
		made, err := Monster.Files(content.Embedded(), typed)
		if (err != nil) != (want == "") || err == nil && made[0].Path != want {
			t.Errorf("%q gives %v, %v", typed, made, err)
		}
	}
}

func TestANewKindTakesNoOthersSymbol(t *testing.T) {
	if char := charFor(content.Embedded(), "blob"); char != 'l' { // The bat and the breeder have b and B.
		t.Errorf("the blob is %c", char)
	}
}
