package content

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"slices"
	"sync"

	"monsterm/engine/internal/base/files"
)

// Snapshot returns the project with its kinds and scripts as they are now, whatever is
// edited later, and a digest of them all. Each goroutine needs a Fresh one of its own.
// A text file stays as it was when the first of them read it. The maps are kept too if a script may name them;
// looseGame is the text of one more script to ask that of.
func (p *Project) Snapshot(looseGame string) (*Project, string) {
	onDisk := map[string]string{}
	sum := sha256.New()
	keep := func(folder Folder, entry Entry) (text string) {
		file, err := entry.Read()
		fmt.Fprintf(sum, "%s %q\n", folder.Path(entry.Name), file.Text)
		if entry.OnDisk && err == nil {
			onDisk[entry.path] = cmp.Or(file.legacyBytes, file.Text)
		} else if entry.OnDisk {
			onDisk[entry.path] = "\x00" // This is not text, so the copy cannot be read either.
		}
		return file.Text
	}
	needsMaps := MayNameMaps(looseGame)
	for _, folder := range Folders {
		for _, entry := range p.List(folder) {
			if folder != Maps {
				needsMaps = MayNameMaps(keep(folder, entry)) || needsMaps
			}
		}
	}
	if needsMaps {
		for _, entry := range p.AreaMaps() {
			keep(Maps, entry)
		}
	}
	frozen := p.Fresh()
	frozen.shared = &sharedTexts{files: map[textRequest]File{}}
	frozen.layers = slices.Clone(p.layers)
	if frozen.layers[0].onDisk {
		frozen.layers[0].files = files.InMemory(onDisk).Sub(".")
	}
	return frozen, fmt.Sprintf("%.8x", sum.Sum(nil))
}

// sharedTexts are the text files that the copies of one snapshot have read. They cannot be read
// beforehand, since a game makes up their names as it runs.
type sharedTexts struct {
	lock  sync.Mutex
	files map[textRequest]File
}

// textRequest is all that decides which file a game gets.
type textRequest struct {
	name      string
	permitted bool
}

// readTextOnce is readText, but gives every copy of a snapshot the same text.
func (p *Project) readTextOnce(name string) (File, error) {
	if p.shared == nil {
		return p.readText(name)
	}
	p.shared.lock.Lock()
	defer p.shared.lock.Unlock()
	request := textRequest{name, slices.Contains(p.permitted, name)}
	if file, ok := p.shared.files[request]; ok {
		return file, nil
	}
	file, err := p.readText(name)
	if err == nil {
		p.shared.files[request] = file
	}
	return file, err
}
