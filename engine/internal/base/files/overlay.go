package files

import (
	"io/fs"

	"github.com/spf13/afero"
)

// overlaySystem is a system with some files in memory laid over it.
type overlaySystem struct {
	System
	merged afero.Fs // takes absolute paths
}

// With returns the disk as it would be read if some files had these texts. Nothing is written.
func (d Disk) With(texts map[string]string) Disk {
	over := afero.NewMemMapFs()
	for path, text := range texts {
		_ = afero.WriteFile(over, d.Abs(path), []byte(text), 0o666) // It makes the folders too, and has room.
	}
	return Disk{overlaySystem{d.system(), afero.NewCopyOnWriteFs(d.system(), over)}}
}

func (o overlaySystem) Open(path string) (File, error) { return o.merged.Open(o.Abs(path)) }

func (o overlaySystem) Stat(path string) (fs.FileInfo, error) { return o.merged.Stat(o.Abs(path)) }

func (o overlaySystem) Sub(dir string) fs.FS {
	return memoryFolder{afero.NewIOFS(afero.NewBasePathFs(o.merged, o.Abs(dir)))}
}
