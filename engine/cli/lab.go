package cli

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"os/signal"
	"runtime"
	"syscall"
	"time"
	"unicode/utf8"

	"github.com/schollz/progressbar/v3"

	"monsterm/engine/internal/base/pool"
	"monsterm/engine/internal/ui/term"
)

// labFlags are shared by the commands that play many seeds.
type labFlags struct {
	Vary   []string `placeholder:"KEY=A,B,C" sep:"none" help:"${lab_vary}"`
	Jobs   count    `placeholder:"N" help:"The cores to use. By default, all."`
	Format string   `enum:"text,json" default:"text" placeholder:"text|json" help:"How to print the result (text)."`
}

// workers returns the number of runs to play at once. It also tunes the garbage collector for that many.
func (f labFlags) workers() int {
	const most = 1024
	workers := min(cmp.Or(int(f.Jobs), runtime.GOMAXPROCS(0)), most)
	pool.LoosenHeap(workers)
	return workers
}

// interruptible returns a context that a signal cancels. Its cause is then the exit code that a shell would give.
// A second signal ends the program at once.
func interruptible() (context.Context, func()) {
	ctx, cancel := context.WithCancelCause(context.Background())
	signals := make(chan os.Signal, 1)
	signal.Notify(signals, os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	go func() {
		select {
		case by := <-signals:
			cancel(exitCode(128 + by.(syscall.Signal)))
		case <-ctx.Done():
		}
		signal.Stop(signals)
	}()
	return ctx, func() { cancel(nil) }
}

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

func (p *progress) clear() {
	if p.bar != nil {
		// On Windows the library's own Clear only moves the cursor back, and leaves the text.
		fmt.Fprintf(os.Stderr, "\r%*s\r", p.widest, "")
	}
}
