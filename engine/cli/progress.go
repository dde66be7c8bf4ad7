package cli

import (
	"fmt"
	"os"
	"time"
	"unicode/utf8"

	"github.com/schollz/progressbar/v3"

	"monsterm/engine/internal/ui/term"
)

// progress is a bar with the time left, on a terminal only.
type progress struct {
	bar    *progressbar.ProgressBar
	shown  bool
	from   int // the runs that were done before the bar began
	widest int // the longest that the bar has been, in cells
}

func newProgress() *progress { return &progress{shown: term.IsTerminal(os.Stderr)} }

// set counts from where it is first called, so that a resumed sweep's time left is true.
func (p *progress) set(done, total int) {
	if p.bar == nil && p.shown {
		p.from = done - 1
		p.bar = progressbar.NewOptions(total-p.from,
			progressbar.OptionSetWriter(os.Stderr),
			progressbar.OptionThrottle(time.Second/10),
			progressbar.OptionShowCount(),
			progressbar.OptionSetPredictTime(true),
			progressbar.OptionSetWidth(30),
			progressbar.OptionClearOnFinish())
	}
	if p.bar != nil {
		_ = p.bar.Set(done - p.from)
		p.widest = max(p.widest, utf8.RuneCountInString(p.bar.String()))
	}
}

// describe shows a spinner and some words, for work whose total is not known.
func (p *progress) describe(work string) {
	if p.bar == nil && p.shown {
		p.bar = progressbar.NewOptions(-1,
			progressbar.OptionSetWriter(os.Stderr),
			progressbar.OptionThrottle(time.Second/10),
			progressbar.OptionSetSpinnerChangeInterval(0)) // Otherwise a goroutine goes on drawing it.
	}
	if p.bar != nil {
		p.bar.Describe(work)
		p.widest = max(p.widest, utf8.RuneCountInString(p.bar.String()))
	}
}

func (p *progress) clear() {
	if p.bar != nil {
		// On Windows the library's own Clear only moves the cursor back, and leaves the text.
		const echoed = len("^C") // which the terminal may have put after the bar
		fmt.Fprintf(os.Stderr, "\r%*s\r", p.widest+echoed, "")
	}
}
