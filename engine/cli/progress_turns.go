package cli

import (
	"os"
	"time"

	"monsterm/engine/internal/ui/term"
)

// turnProgress is the progress of one run. Most end at once, so it shows only after a second.
type turnProgress struct {
	progress
	began time.Time
}

func newTurnProgress(shown bool) *turnProgress {
	return &turnProgress{progress{shown: shown && term.IsTerminal(os.Stderr)}, time.Now()}
}

func (p *turnProgress) set(done, total int) {
	if p.shown && done < total && time.Since(p.began) > time.Second {
		p.progress.set(done, total)
	}
}

// print takes the bar away for a line that a script prints. The next turn brings it back.
func (p *turnProgress) print(line string) {
	p.clear()
	printToStderr(line)
}
