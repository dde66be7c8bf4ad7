// Package scripts holds the built-in minds, games, actions, effects and Lua modules.
package scripts

import "embed"

// Files is the content of this folder.
//
//go:embed *.lua actions effects games lib
var Files embed.FS
