package starter

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"slices"
	"testing"

	"monsterm/engine/internal/base/files"
)

func TestTheLanguageServerKnowsTheAPI(t *testing.T) {
	if _, err := exec.LookPath("lua-language-server"); err != nil {
		t.Skip("lua-language-server is not installed")
	}
	dir, scratch := t.TempDir(), t.TempDir()
	if _, err := Plain().Write(files.Disk{}, dir); err != nil {
		t.Fatal(err)
	}
	// The mistakes show that the types are understood, those of modules in folders too.
	for name, text := range map[string]string{
		"scripts/lib/ai/init.lua": "return {name = 'ai'}\n",
		"scripts/bad.lua":         "print(playr)\nprint(step(require('ai').name, 0))\n",
		"tests/bad_test.lua":      "print(rnd(drawn('x')[1].color))\nprint(utf8_upper(drawn('x')[1].color))\n",
	} {
		if _, err := create(files.Disk{}, filepath.Join(dir, name), text); err != nil {
			t.Fatal(err)
		}
	}
	report := filepath.Join(scratch, "report.json")
	server := exec.Command("lua-language-server", "--check", dir, "--checklevel", "Warning",
		"--check_format", "json", "--check_out_path", report, "--logpath", scratch, "--metapath", scratch)
	out, _ := server.CombinedOutput() // It fails when it finds a problem.
	raw, err := os.ReadFile(report)
	if err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	var problems map[string][]struct {
		Code  string
		Range struct{ Start struct{ Line int } }
	}
	if err := json.Unmarshal(raw, &problems); err != nil {
		t.Fatalf("%v\n%s", err, raw)
	}
	var got []string
	for file, found := range problems {
		for _, problem := range found {
			got = append(got, fmt.Sprintf("%s:%d %s", path.Base(file), problem.Range.Start.Line+1, problem.Code))
		}
	}
	slices.Sort(got)
	want := []string{
		"bad.lua:1 undefined-global",
		"bad.lua:2 param-type-mismatch",
		"bad_test.lua:2 param-type-mismatch",
	}
	if !slices.Equal(got, want) {
		t.Errorf("the problems are %q; want %q\n%s", got, want, raw)
	}
}
