// Package examples holds whole projects that are built into the program. Each is a folder NAME with a maps/NAME.map.
package examples

import "embed"

// Files has a folder for each example, without the pictures that lie beside its README. The patterns pass over names
// that start with an o, since Go refuses one that matches owngame, which is another module.
//
//go:embed [^o]*/README.md [^o]*/maps [^o]*/races [^o]*/scripts [^o]*/tests
var Files embed.FS
