package session

import (
	"testing"

	"monsterm/engine/internal/base/pool"
)

// TestMain gives the heap the ballast that the program has. Loading makes much garbage, and with a small heap
// the tests would spend their time collecting it.
func TestMain(m *testing.M) {
	pool.GrowBallast(2)
	m.Run()
}
