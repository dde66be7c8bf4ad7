package app

import (
	"strings"
	"testing"
	"testing/synctest"

	"monsterm/engine/internal/session"
	"monsterm/engine/internal/ui/screen"
)

// point sends an event of the mouse to some columns right of the first place where these words are on the screen.
func (u *user) point(key, words string, columns int) *user {
	u.t.Helper()
	for y, line := range strings.Split(u.text(), "\n") {
		if before, _, found := strings.Cut(line, words); found {
			u.events <- screen.Event{Key: key, X: len([]rune(before)) + 1 + columns, Y: y + 1}
			synctest.Wait()
			return u
		}
	}
	u.t.Fatalf("%q is not on the screen:\n%s", words, u.text())
	return u
}

func TestAChangeReachesATopLevelLocalAndIsUndoneSavedAndRecorded(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		o := tankOptions("")
		o.Record = "tank.rec"
		u := startUser(t, o).press("G", "s", "A", "down", "right", "right", "s").sees("*inflow 12", "l level 22")
		u.press("z", "z").sees("*inflow 11", "Turn 1 ").press("s").sees("l level 21")
		u.press("S").enter("eleven").press("delete", "s").sees(" inflow 10", "l level 31").quit()
		verdict, err := session.Verify(session.Options{Disk: o.Disk, File: "tank.rec"})
		if err != nil || verdict != (session.Verdict{Turns: 3}) {
			t.Error(verdict, err)
		}
		o.File, o.Record = "eleven.sav", ""
		startUser(t, o).press("s", "G").sees("l level 32").quit()
	})
}

func TestThePanelWorksWhileTheGameRuns(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		u := startUser(t, tankOptions("")).press("A", "f5").sees("Turn 3 ")
		u.press("down", "pgup").sees("*inflow 20", "Turn 9 ", "Running", "<F5=Pause>").quit()
	})
}

func TestADragIsOneStep(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		u := startUser(t, tankOptions("")).press("A")
		bar := strings.Repeat("▒", 10) + "█" + strings.Repeat("░", 30)
		u.sees(" leak   0.25     0 "+bar+" 1").point("click", bar, 20).sees("*leak   0.5 ")
		u.point("drag", " lid", 45).point("drag", " lid", 79).sees("*leak   1 ")
		u.press("z").sees(" leak   0.25 ").press("z").sees("nothing to undo")
		u.point("click", "false", 0).sees("*lid    true").quit()
	})
}

func TestABadValueIsRefused(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		u := startUser(t, tankOptions("")).press("G", "A", "down")
		u.press("enter").enter("lots").sees("'inflow' must be a finite number", " inflow 10")
		u.press("enter").enter("60").sees("tank.lua:2: it would burst", " inflow 10")
		u.press("s").sees("l level 10")
		u.press("enter").enter("-2,5").press("s").sees("*inflow -2.5", "l level 7.5")
		u.press("up", "up", "enter").enter(`very "calm"`).sees(`*mood   "very \"calm\""`).quit()
	})
}

func TestARestartKeepsTheChangesUntilTheMapHasOthers(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		u := startUser(t, tankOptions("")).press("G", "A", "right", "down", "right", "R", "s")
		u.sees("*first  1", "*inflow 11", "l level 12")
		u.write("maps/tank.map", strings.Replace(u.read("maps/tank.map"), "first = 0", "first = 100", 1))
		u.sees("The map has changed").press("R").sees("This round keeps inflow = 11.")
		u.press("s").sees(" first  100", "l level 111").quit()
	})
}

func TestAModelThatHasStoppedOffersItsGraphAndItsParameters(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		u := startUser(t, tankOptions("local fill = tick function tick() fill() stop('Full.') end"))
		u.press("s").sees("Adjust the map's parameters").press("G").sees("l level 10")
		u.press("A", "right", "R", "s").sees("Stopped").lacks("Adjust the").press("esc").sees("l level 11").quit()
	})
}

func TestAPlayerCannotChangeTheParameters(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		u := startUser(t, tankOptions("game.debug = false")).press("A").lacks("Parameters").lacks("Adjust")
		u.press("param.inflow=1").sees("cannot be changed").press("f1").lacks("parameters").press("esc").quit()
	})
}

func TestASliderSuitsItsFirstValue(t *testing.T) {
	for first, want := range map[float64]slider{
		0: {0, 10, 1}, 3: {0, 10, 1}, 16: {0, 50, 1}, 3000: {0, 10000, 100}, -4: {-10, 10, 1},
		0.593: {0, 1, 0.01}, 0.05: {0, 1, 0.01}, 0.002: {0, 0.01, 0.0001}, 2.5: {0, 5, 0.01},
	} {
		if got := sliderFor(first); got != want {
			t.Errorf("%v: %v", first, got)
		}
	}
	if s := sliderFor(0.1); s.moved(0.1, 20) != 0.3 || s.moved(0.07, -7) != 0 || s.moved(0.95, 10) != 1 {
		t.Error(s.moved(0.1, 20), s.moved(0.07, -7), s.moved(0.95, 10))
	}
}
