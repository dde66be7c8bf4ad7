// Package scripts holds the built-in minds, games and Lua modules.
package scripts

import "embed"

// Files is the content of this folder.
//
//go:embed *.lua games lib
var Files embed.FS
