// Package tutorials holds the course.
package tutorials

import "embed"

// Files is the content of this folder.
//
//go:embed manifest.toml [0-9][0-9]-*
var Files embed.FS
