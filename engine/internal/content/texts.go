package content

import (
	"fmt"
	"io/fs"
	"maps"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/base/text"
)

// textPrefix tells a text file from a script, among the files that a recording carries.
const textPrefix = "text:"

// Permit lets games read the files that these overrides name, wherever they are.
// Only those of the command line may be passed, since the user typed them.
func (p *Project) Permit(overrides []string) {
	for _, override := range overrides {
		_, value, _ := strings.Cut(override, "=")
		p.permitted = append(p.permitted, strings.Trim(strings.TrimSpace(value), `"'`))
	}
}

// Seal gives games these text files in place of those in the project's folder.
// It is for a game that came inside a save or a recording, which may be a stranger's.
func (p *Project) Seal(texts map[string]string) {
	p.sealed = true
	maps.Copy(p.texts, texts)
}

// Texts returns the text files that have been read, by the names that games used.
func (p *Project) Texts() map[string]string {
	if len(p.texts) == 0 {
		return nil
	}
	return maps.Clone(p.texts)
}

// Text returns a text file for a game: one that has been permitted, or else one in
// the project, by its path from the project's folder or from scripts/games.
func (p *Project) Text(name string) (string, error) {
	if text, ok := p.knownText(name); ok {
		return text, nil
	}
	file, err := p.readTextOnce(name)
	if err == nil {
		p.texts[name] = file.Text
	}
	return file.Text, err
}

// knownText returns a text file that has been read, by this name or by another spelling of its path.
// Keeping each file once bounds the memory that they take, however many calls read them.
func (p *Project) knownText(name string) (string, bool) {
	if text, ok := p.texts[name]; ok {
		return text, true
	}
	inside, ok := insidePath(name)
	if !ok || slices.Contains(p.permitted, name) {
		return "", false
	}
	for _, known := range slices.Sorted(maps.Keys(p.texts)) {
		other, ok := insidePath(known)
		if ok && other == inside && !slices.Contains(p.permitted, known) {
			return p.texts[known], true
		}
	}
	return "", false
}

// insidePath is the shortest spelling of a path. It reports false for one that is hidden or leads out of the project.
func insidePath(name string) (string, bool) {
	inside := path.Clean(filepath.ToSlash(name))
	return inside, filepath.IsLocal(name) && !strings.Contains("/"+inside, "/.")
}

func (p *Project) readText(name string) (File, error) {
	permitted := slices.Contains(p.permitted, name)
	if permitted && p.Disk.IsFile(name) {
		return ReadFile(p.Disk, name)
	}
	inside, ok := insidePath(name)
	if !ok {
		if permitted {
			return ReadFile(p.Disk, name)
		}
		return File{}, fault.Errorf("%.200q is hidden or outside the project, so a game may not read it", name).
			Fix("Copy it into the project, or name it on the command line with --set param.NAME=FILE.")
	}
	return p.searchLayers(name, inside)
}

// searchLayers reads a text file from the first layer that has it. inside is the insidePath of name.
func (p *Project) searchLayers(name, inside string) (File, error) {
	for _, l := range p.layers {
		files := l.files
		if l.guest != "" || l.onDisk && p.sealed {
			continue
		}
		if l.onDisk {
			confined, done, err := p.Disk.Confined(p.Dir)
			if err != nil {
				continue
			}
			defer done()
			files = confined
		}
		for _, full := range []string{inside, path.Join(Games.Dir, inside)} {
			within, ok := strings.CutPrefix(full, l.prefix)
			if info, err := fs.Stat(files, within); ok && err == nil && info.Mode().IsRegular() {
				return Entry{File: filepath.Join(p.Dir, full), files: files, path: within}.Read()
			}
		}
	}
	if p.sealed {
		return File{}, fault.Place{File: name}.
			Errorf("a game that came inside a save or a recording may read only the files that came with it").
			Fix("If the game is yours, name its script with --game FILE.lua.")
	}
	return File{}, fault.Place{File: name}.Errorf("there is no such file in the project").Fix("Check the name.")
}

// TextsDigest changes with any text file that has been read.
func (p *Project) TextsDigest() string {
	return text.Digest(fmt.Sprint(p.texts))
}

// Used returns the text of each script and text file that has been read, for FromFiles.
func (p *Project) Used() map[string]string {
	used := map[string]string{}
	for name, script := range p.scripts {
		used[name] = script.Text
	}
	for name, text := range p.texts {
		used[textPrefix+name] = text
	}
	return used
}
