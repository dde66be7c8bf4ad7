// Package docs holds the manual, for the editor to show.
package docs

import "embed"

// Files is the pages of this folder.
//
//go:embed *.md
var Files embed.FS
