// Package maps holds the built-in maps.
package maps

import "embed"

// Files is the content of this folder.
//
//go:embed *.map *.xsb
var Files embed.FS
