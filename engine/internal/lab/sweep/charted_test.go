package sweep

import (
	"fmt"
	"testing"

	"monsterm/engine/internal/lab/vary"
)

func TestChartsKeepTheEndsOfEachList(t *testing.T) {
	grid, err := vary.Read([]string{"a=1..9", "b=0..600", "c=x,y"})
	const want = "[{a [1 9]} {b [0 100 200 300 400 500 600]} {c [x y]}]"
	if got := fmt.Sprint(Charted(grid, MostLines)); err != nil || got != want || len(grid[0].Values) != 9 {
		t.Error(got, err)
	}
}
