// Command webbuild builds monsterm's WebAssembly into a folder, for `monsterm publish` to find beside the program.
// It is run at the top of a clone:
//
//	go run ./engine/webbuild DIR
package main

import (
	"log"
	"os"

	"monsterm/engine/internal/web/build"
)

func main() {
	log.SetFlags(0)
	if len(os.Args) != 2 {
		log.Fatal("usage: go run ./engine/webbuild DIR")
	}
	program, err := build.From(".")
	if err == nil {
		err = program.Write(os.Args[1])
	}
	if err != nil {
		log.Fatal(err)
	}
}
