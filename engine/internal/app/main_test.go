package app

import (
	"testing"
	"time"

	"github.com/dlclark/regexp2/v2"
)

// TestMain starts the one goroutine that times the highlighter's patterns, and has it outlast the tests. Otherwise it
// would start in the synctest bubble of whichever test came first, and that test could not end.
func TestMain(m *testing.M) {
	pattern := regexp2.MustCompile("a")
	pattern.MatchTimeout = 24 * time.Hour
	pattern.MatchString("a")
	m.Run()
}
