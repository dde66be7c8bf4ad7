// Package tutorials holds the courses.
package tutorials

import "embed"

// Files is the content of this folder. The course monsters lies at its top.
//
//go:embed manifest.toml [0-9][0-9]-* lua roguelike
var Files embed.FS
