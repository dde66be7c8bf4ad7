package app

import (
	"fmt"
	"time"

	"monsterm/engine/internal/script"
)

const (
	// stoppableAfter keeps an Esc that was typed ahead from stopping a turn of ordinary length.
	stoppableAfter = 100 * time.Millisecond
	// busySignEvery is how soon the busy sign appears, and how often it is drawn again.
	busySignEvery = 300 * time.Millisecond
)

// busy is the work that has been going on since the screen was last drawn or read.
type busy struct {
	since    time.Time
	lastSign time.Time
	samples  map[script.Callback]int // how often each function was found running
	total    int
}

func (b *busy) reset() { *b = busy{} }

// sample notes which function is running, and reports whether the work has gone on long enough to be stopped.
func (b *busy) sample(running script.Callback) (stoppable bool) {
	now := time.Now()
	if b.since.IsZero() {
		*b = busy{since: now, lastSign: now, samples: map[script.Callback]int{}}
	}
	if running != (script.Callback{}) {
		b.samples[running]++
		b.total++
	}
	return now.Sub(b.since) >= stoppableAfter
}

// nextSign returns the words of the busy sign, if it is time to show it again.
func (b *busy) nextSign() (sign string, due bool) {
	now := time.Now()
	if now.Sub(b.lastSign) <= busySignEvery {
		return "", false
	}
	b.lastSign = now
	return fmt.Sprintf("Busy %.0f s. Esc stops. %s", now.Sub(b.since).Seconds(), b.slowest()), true
}

// slowest names the function that has done most of the work, or is "" if none has run.
func (b *busy) slowest() string {
	var worst script.Callback
	for running, count := range b.samples {
		if count > b.samples[worst] {
			worst = running
		}
	}
	if b.total == 0 {
		return ""
	}
	return fmt.Sprintf("Slowest: %s in %s (%d%%).", worst.Function, worst.File, 100*b.samples[worst]/b.total)
}
