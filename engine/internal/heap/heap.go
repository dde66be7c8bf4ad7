// Package heap tunes the garbage collector for the whole program.
package heap

// ballast is never touched, so it takes no real memory.
var ballast []byte

// Loosen lets garbage gather for longer. Most worlds are so small that the
// collector would otherwise run hundreds of times a second, and hold up every core.
func Loosen() {
	if ballast == nil {
		ballast = make([]byte, 24<<20)
	}
}
