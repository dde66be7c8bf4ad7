package tutor

import (
	"embed"
	"io/fs"
	"path"
)

//go:embed template
var template embed.FS

// Template is a short course for a teacher to start from, as texts by their paths.
func Template() map[string]string {
	folder, _ := fs.Sub(template, "template") // It is embedded.
	texts, _ := (&Course{files: folder}).readFolder(".")
	return texts
}

// Files is the whole course, as texts by their paths.
func (c *Course) Files() map[string]string {
	texts := map[string]string{}
	for _, name := range []string{manifestFile, commonFile} {
		if text, _ := c.readOptional(name); text != "" { // It has been read before.
			texts[name] = text
		}
	}
	for _, ch := range c.Chapters {
		for _, name := range []string{textFile, hintsFile, checksSource} {
			if text, _ := c.readOptional(ch.Folder, name); text != "" {
				texts[path.Join(ch.Folder, name)] = text
			}
		}
		for part, files := range map[string]map[string]string{starterDir: ch.given, solutionDir: ch.solution} {
			for name, text := range files {
				texts[path.Join(ch.Folder, part, name)] = text
			}
		}
	}
	return texts
}
