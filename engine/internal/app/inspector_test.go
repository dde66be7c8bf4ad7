package app

import (
	"testing"
	"testing/synctest"
)

func TestEnterInAnEmptyMonsterTableDoesNothing(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		o := denOptions()
		o.File = "sokoban"
		u := startUser(t, o).press("right", "left", "t").sees("Moves 2")
		before := u.text()
		if after := u.press("enter", "enter").text(); after != before {
			t.Errorf("the screen went from\n%s\nto\n%s", before, after)
		}
		u.quit()
	})
}
