package starter

import (
	"testing"
	"testing/fstest"

	"monsterm/engine"
	"monsterm/engine/internal/base/files"
	"monsterm/engine/internal/content"
	"monsterm/engine/internal/session"
)

// A file that a copy lacked would still be found among the built-in ones, so this looks at where each came from.
func TestACopyHasEveryFileThatItsGameReads(t *testing.T) {
	builtIn := content.Embedded()
	for _, name := range append(builtIn.Names(content.Maps), builtIn.Names(content.Games)...) {
		t.Run(name, func(t *testing.T) {
			template, err := Copy(name)
			if err != nil {
				t.Fatal(err)
			}
			setup, err := session.Load(session.Options{Disk: files.InMemory(template.texts), File: template.Map})
			if err != nil {
				t.Fatal(err)
			}
			run, err := setup.Start(1)
			for turn := 0; err == nil && turn < 10; turn++ {
				_, err = run.Press(engine.KeyWait)
			}
			if err != nil {
				t.Fatal(err)
			}
			for path, script := range setup.Project.Scripts() {
				if !script.OnDisk {
					t.Errorf("it lacks %s", path)
				}
			}
			for _, kind := range setup.Map.Placed() {
				if kind.BuiltIn {
					t.Errorf("it lacks the kind %s", kind.Name)
				}
			}
			for file := range setup.Project.Texts() {
				if template.texts[file] == "" && template.texts[content.Games.Dir+"/"+file] == "" {
					t.Errorf("it lacks %s", file)
				}
			}
		})
	}
}

func TestACopyHasNoLinkToAPicture(t *testing.T) {
	example := fstest.MapFS{readme: {Data: []byte("# Fire\n\n![A forest](fire.png)\n\nIt burns.\n")}}
	template, err := copyExample(content.Examples()[0], example)
	if got := template.texts[readme]; err != nil || got != "# Fire\n\nIt burns.\n" {
		t.Errorf("%q, %v", got, err)
	}
}
