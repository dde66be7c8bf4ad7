package main

import (
	"encoding/csv"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// withBot is a command in which delve's bot plays a whole game.
func withBot(command string, flags ...string) []string {
	return append([]string{command, "delve", "--set", "race.player.ai=bot", "--turns", "5000"}, flags...)
}

// seedsByStatus reads a sweep's rows.
func seedsByStatus(t *testing.T, file string) map[string][]string {
	text, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	rows, err := csv.NewReader(strings.NewReader(string(text))).ReadAll()
	if err != nil {
		t.Fatal(err)
	}
	seed, status := slices.Index(rows[0], "seed"), slices.Index(rows[0], "status")
	seeds := map[string][]string{}
	for _, row := range rows[1:] {
		seeds[row[status]] = append(seeds[row[status]], row[seed])
	}
	return seeds
}

// So few seeds catch only a large change. If this fails, measure the rate again as delve's README does.
func TestDelvesBotWinsSomeGames(t *testing.T) {
	t.Parallel()
	const games = 8
	rows := filepath.Join(t.TempDir(), "runs.csv")
	monsterm(t, withBot("sweep", "--seeds", "1..8", "--out", rows)...)
	seeds := seedsByStatus(t, rows)
	if len(seeds["won"])+len(seeds["lost"]) != games {
		t.Errorf("some games did not end: %v", seeds)
	}
	if rate := float64(len(seeds["won"])) / games; rate < 0.2 || rate > 0.6 {
		t.Fatalf("it won %.0f%%; want from 20 to 60%%: %v", 100*rate, seeds)
	}

	t.Run("and a whole win replays", func(t *testing.T) {
		recording := filepath.Join(t.TempDir(), "win.rec")
		played := monsterm(t, withBot("run", "--seed", seeds["won"][0], "--record", recording, "--format", "json")...)
		if !strings.Contains(played, `"status":"won"`) {
			t.Fatalf("the game was not won:\n%s", played)
		}
		if out := monsterm(t, "replay", recording, "--check"); !strings.Contains(out, "it plays the same") {
			t.Error(out)
		}
		if replayed := monsterm(t, "replay", recording, "--format", "json"); replayed != played {
			t.Errorf("the game ended as\n%s\nand its replay as\n%s", played, replayed)
		}
	})
}
