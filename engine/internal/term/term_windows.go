package term

import (
	"syscall"

	"github.com/nsf/termbox-go"

	"monsterm/engine/internal/play"
)

var consoleKeys = map[termbox.Key]string{
	termbox.KeyArrowUp: "up", termbox.KeyArrowDown: "down", termbox.KeyArrowLeft: "left", termbox.KeyArrowRight: "right",
	termbox.KeyHome: "home", termbox.KeyEnd: "end", termbox.KeyPgup: "pgup", termbox.KeyPgdn: "pgdn", termbox.KeyDelete: "delete",
	termbox.KeyF1: "f1", termbox.KeyF2: "f2", termbox.KeyF3: "f3", termbox.KeyF4: "f4", termbox.KeyF5: "f5",
	termbox.KeyF6: "f6", termbox.KeyF7: "f7", termbox.KeyF8: "f8", termbox.KeyF9: "f9", termbox.KeyF10: "f10",
}

func initTermbox() error { return termbox.Init() }

// poll takes whole keys, which is how the console gives them.
func (t *Terminal) poll() {
	var keys decoder
	for {
		switch event := termbox.PollEvent(); {
		case event.Type == termbox.EventError:
			t.end(syscall.SIGHUP)
			return
		case event.Type == termbox.EventMouse && event.Key == termbox.MouseLeft:
			t.send(mouse(0, event.MouseX+1, event.MouseY+1))
		case event.Type != termbox.EventKey:
			t.send(play.Event{Key: play.Resized})
		case event.Ch == 0 && consoleKeys[event.Key] != "":
			t.send(play.Event{Key: consoleKeys[event.Key]})
		default:
			for _, key := range append(keys.feed([]byte(string(max(event.Ch, rune(event.Key&0x7f))))), keys.flush()...) {
				t.send(key)
			}
		}
	}
}

// suspend does nothing: Windows has no job control.
func (t *Terminal) suspend() {}
