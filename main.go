// Command monsterm is a text-mode monster simulation engine, with minds written in Lua.
package main

import "monsterm/engine/cli"

func main() { cli.Main() }
