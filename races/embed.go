// Package races holds the built-in races, and in its folders the other kinds.
package races

import "embed"

// Files is the content of this folder.
//
//go:embed *.toml items terrain
var Files embed.FS
