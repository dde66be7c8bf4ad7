package text

import (
	"crypto/sha256"
	"fmt"
)

// Hash spells a world's hash as every command and file does.
func Hash(hash uint64) string { return fmt.Sprintf("%016x", hash) }

// Digest is a short fingerprint of a text.
func Digest(s string) string { return fmt.Sprintf("%.8x", sha256.Sum256([]byte(s))) }
