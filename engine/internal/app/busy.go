package app

import (
	"fmt"
	"time"

	"monsterm/engine/internal/script"
	"monsterm/engine/internal/ui/view"
)

const (
	// stoppableAfter keeps an Esc that was typed ahead from stopping a turn of ordinary length.
	stoppableAfter = 100 * time.Millisecond
	// busySignEvery is how soon the busy sign appears, and how often it is drawn again.
	busySignEvery = 300 * time.Millisecond
)

// busy is the work that has been going on since the screen was last drawn or read.
type busy struct {
	since, signed time.Time
	samples       map[script.Callback]int // how often each function was found running
	total         int
}

// poll is called all through the scripts' work. It shows the busy sign, and reports whether the user wants to stop.
func (a *App) poll(running script.Callback) (stop bool) {
	b, now := &a.busy, time.Now()
	if b.since.IsZero() {
		*b = busy{since: now, signed: now, samples: map[script.Callback]int{}}
	}
	if running != (script.Callback{}) {
		b.samples[running]++
		b.total++
	}
	if a.screen == nil || now.Sub(b.since) < stoppableAfter {
		return false
	}
	if now.Sub(b.signed) > busySignEvery && !a.plain() {
		b.signed = now
		sign := a.shown.Clone()
		view.DrawBusy(sign, fmt.Sprintf("Busy %.0f s. Esc stops. %s", now.Sub(b.since).Seconds(), b.slowest()))
		a.screen.Show(sign)
	}
	return a.screen.Stopping()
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

// stopped comes after the user has stopped a turn, and the game has gone back to the last whole one.
func (a *App) stopped() {
	a.game.pause()
	a.words, a.game.chosen.stop = nil, nil
	a.notify("Stopped. " + a.busy.slowest())
}
