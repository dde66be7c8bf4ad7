package mapfile

import (
	"flag"
	"fmt"
	"math"
	"os"
	"strings"
	"testing"

	"monsterm/engine"
	"monsterm/engine/internal/base/files"
	"monsterm/engine/internal/content"
	"monsterm/engine/internal/testutil"
)

var everyScenario = flag.Bool("all-scenarios", false, "check every Moving AI scenario, and not one in 97")

func TestMovingAIsPublishedLengths(t *testing.T) {
	for _, name := range []string{"arena", "den312d", "brc202d", "maze512-1-0"} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			path := testutil.Shared(t, "data/movingai/"+name+".map")
			file, err := content.ReadFile(files.Disk{}, path)
			scenarios, scenarioErr := os.ReadFile(path + ".scen")
			if err != nil || scenarioErr != nil {
				t.Fatal(err, scenarioErr)
			}
			w := mustBuild(t, file.Text)
			walker := engine.NewRace("walker")
			checked := 0
			for i, line := range strings.Split(string(scenarios), "\n")[1:] {
				if strings.TrimSpace(line) == "" || i%97 != 0 && !*everyScenario {
					continue
				}
				var from, to engine.Point
				var want float64
				numbers := strings.Join(strings.Fields(line)[4:], " ")
				if _, err := fmt.Sscan(numbers, &from.X, &from.Y, &to.X, &to.Y, &want); err != nil {
					t.Fatal(line, err)
				}
				corner := engine.Point{X: 1, Y: 1}
				_, got, why := w.Path(walker, from.Add(corner), to.Add(corner), math.Sqrt2)
				if why.Refused() || math.Abs(got-want) > 1e-5*want {
					t.Errorf("%s: got %v (%v)", line, got, why)
				}
				checked++
			}
			t.Log(checked, "lengths were checked")
			if checked == 0 || w.Player() != nil {
				t.Error("there were no scenarios, or there is a player")
			}
		})
	}
}
