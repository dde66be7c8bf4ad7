package content

import (
	"crypto/sha256"
	"fmt"
	"io/fs"
	"slices"
	"testing/fstest"
)

// Snapshot returns the project with its kinds and scripts as they are now, whatever is
// edited later, and a digest of them all. Each goroutine needs a Fresh one of its own.
func (p *Project) Snapshot() (*Project, string) {
	held, sum := fstest.MapFS{}, sha256.New()
	for _, shelf := range Shelves {
		for _, entry := range p.List(shelf) {
			if shelf == Maps {
				continue
			}
			file, err := entry.Read()
			fmt.Fprintf(sum, "%s %q\n", shelf.Path(entry.Name), file.Text)
			if entry.OnDisk && err == nil {
				held[entry.path] = &fstest.MapFile{Data: []byte(file.Text)}
			} else if entry.OnDisk {
				held[entry.path] = &fstest.MapFile{Data: []byte{0}, Mode: fs.ModePerm} // which is no text either
			}
		}
	}
	frozen := p.Fresh()
	if frozen.layers = slices.Clone(p.layers); frozen.layers[0].onDisk {
		frozen.layers[0].files = held
	}
	return frozen, fmt.Sprintf("%.8x", sum.Sum(nil))
}
