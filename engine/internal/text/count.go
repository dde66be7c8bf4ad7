package text

import "fmt"

// Count is a number with its noun: "1 file", "2 files".
func Count(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

// Hash spells a world's hash as every command and file does.
func Hash(hash uint64) string { return fmt.Sprintf("%016x", hash) }
