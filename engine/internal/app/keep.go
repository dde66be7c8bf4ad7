package app

import (
	"cmp"
	"fmt"
	"strings"

	"monsterm/engine/internal/lab/scenario"
)

// askToKeep turns the present moment into a scenario test.
func (a *App) askToKeep() {
	g := a.game
	if _, _, _, err := g.run.LeadUp(); err != nil {
		a.complain("There is nothing to keep", err)
		return
	}
	a.ask("Keep as a test", "The test will expect the last few turns to go as they just did. What is it called?",
		fmt.Sprintf("%s turn %d", g.stem(), g.run.World.Turn()), nil, func(name string) {
			stem := cmp.Or(strings.Trim(notInNames.ReplaceAllString(strings.ToLower(name), "_"), "_"), "kept")
			kept := scenario.CaptureIn(g.run.Project.Dir, stem)
			a.unlessTaken([]string{kept.Test, kept.Save}, func() {
				if err := kept.Write(g.run, name, g.chosen.id); err != nil {
					a.complain("The test was not kept", err)
				} else {
					a.notify("Kept as " + kept.Test + ". 'monsterm test' runs it.")
				}
			})
		})
}
