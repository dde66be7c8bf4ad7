package fault

import "testing"

func TestTheReportHasPlaceCauseRemedySourceAndNotes(t *testing.T) {
	err := In("scripts/wolf.lua", "\n  return toward(playr) --\x1b[2J\n", 2).
		Errorf("'playr' is not defined").Fix("Did you mean 'player'?")
	err.Notes = []string{"wolf #12 at (31,9), turn 48"}
	want := `scripts/wolf.lua:2: 'playr' is not defined. Did you mean 'player'?
    2 |   return toward(playr) --?[2J
  wolf #12 at (31,9), turn 48`
	if err.Error() != want {
		t.Errorf("got\n%s\nwant\n%s", err, want)
	}
}

func TestNearest(t *testing.T) {
	known := []string{"player", "can_move", "sgn", "x", "y", "speed", "step", "bat"}
	for word, want := range map[string]string{
		"playr": "player", "CanMove": "can_move", "SGN": "sgn", "X": "x", "setp": "step", "sped": "speed",
		"bta": "bat", "z": "", "zombie": "", "step": "",
	} {
		if got := Nearest(word, known); got != want {
			t.Errorf("Nearest(%q) = %q, want %q", word, got, want)
		}
	}
}
