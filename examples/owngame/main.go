// Owngame is a game of one's own in one binary: monsterm, with these files laid over the built-in ones.
package main

import (
	"embed"
	"os"

	"monsterm/engine/cli"
)

//go:embed maps races scripts
var files embed.FS

func main() {
	if len(os.Args) == 1 {
		os.Args = append(os.Args, "play", "fireflies") // in place of the start screen
	}
	cli.Main(files)
}
