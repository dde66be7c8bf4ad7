package term

import (
	"os/exec"
	"slices"
	"strings"
	"sync"
	"syscall"
	"time"
	"unsafe"

	"github.com/mattn/go-runewidth"
	"github.com/nsf/termbox-go"
	"golang.org/x/sys/windows"
	"golang.org/x/text/encoding/unicode"

	"monsterm/engine/internal/ui/screen"
)

// termbox draws the screen, but this file reads the console's input itself; console.go says why.

const (
	// lentWait is how often poll looks whether the console is ours again, while another program has it.
	lentWait = 20 * time.Millisecond
	// parkWait bounds the wait for termbox's reader to take parkingKey.
	parkWait = time.Second
)

var (
	kernel32          = windows.NewLazySystemDLL("kernel32.dll")
	peekConsoleInput  = kernel32.NewProc("PeekConsoleInputW")
	readConsoleInput  = kernel32.NewProc("ReadConsoleInputW")
	writeConsoleInput = kernel32.NewProc("WriteConsoleInputW")

	// consoleInput stays open for the life of the process, as poll does.
	consoleInput = sync.OnceValues(func() (windows.Handle, error) { return windows.Open("CONIN$", windows.O_RDWR, 0) })

	// parkingKey stops the reader that termbox.Init starts. That reader blocks with its first event until PollEvent
	// or Close is called, so it leaves the rest to us. U+FFFF is no character, and consoleDecoder would drop it.
	parkingKey = newRecord(keyRecord, keyInput{Down: 1, Repeats: 1, Char: 0xffff})
)

func initTermbox() error {
	// Under an East Asian code page the library calls box characters wide, and termbox would write each one twice.
	runewidth.DefaultCondition.EastAsianWidth = false

	typedAhead, err := queuedRecords(readConsoleInput)
	if err != nil {
		return err
	}
	if _, err := transfer(writeConsoleInput, append([]inputRecord{parkingKey}, typedAhead...)); err != nil {
		return err
	}
	if err := termbox.Init(); err != nil {
		return err
	}
	awaitParking()
	return nil
}

// awaitParking returns when termbox's reader has taken parkingKey, so that poll cannot take it first.
func awaitParking() {
	for start := time.Now(); time.Since(start) < parkWait; time.Sleep(time.Millisecond) {
		queued, _ := queuedRecords(peekConsoleInput) // poll notices a console that has gone
		if !slices.Contains(queued, parkingKey) {
			return
		}
	}
}

// queuedRecords reads or peeks at all the input that is waiting. It does not block.
func queuedRecords(readOrPeek *windows.LazyProc) ([]inputRecord, error) {
	console, err := consoleInput()
	if err != nil {
		return nil, err
	}
	var count uint32
	if err := windows.GetNumberOfConsoleInputEvents(console, &count); err != nil || count == 0 {
		return nil, err
	}
	return transfer(readOrPeek, make([]inputRecord, count))
}

// transfer calls one of the three functions that move input records, and returns those that it moved.
func transfer(function *windows.LazyProc, records []inputRecord) ([]inputRecord, error) {
	console, err := consoleInput()
	if err != nil {
		return nil, err
	}
	var moved uint32
	ok, _, err := function.Call(
		uintptr(console), uintptr(unsafe.Pointer(&records[0])), uintptr(len(records)), uintptr(unsafe.Pointer(&moved)))
	if ok == 0 {
		return nil, err
	}
	return records[:moved], nil
}

func (t *Terminal) poll() {
	var keys consoleDecoder
	for {
		records, err := t.nextRecords()
		if err != nil {
			t.end(syscall.SIGHUP)
			return
		}
		var events []screen.Event
		for _, record := range records {
			events = append(events, keys.feed(record)...)
		}
		if t.typing.Load() {
			events = asPaste(events)
		}
		for _, event := range events {
			t.send(event)
		}
	}
}

// nextRecords waits for input. It takes none while the terminal is lent or closed, since that is another program's.
func (t *Terminal) nextRecords() ([]inputRecord, error) {
	console, err := consoleInput()
	if err != nil {
		return nil, err
	}
	if _, err := windows.WaitForSingleObject(console, windows.INFINITE); err != nil {
		return nil, err
	}
	t.lock.Lock()
	if !t.open {
		t.lock.Unlock()
		time.Sleep(lentWait)
		return nil, nil
	}
	defer t.lock.Unlock()
	return queuedRecords(readConsoleInput)
}

// suspend does nothing: Windows has no job control.
func (t *Terminal) suspend() {}

// bracketPastes does nothing: a console sends a paste as keys, which asPaste joins.
func bracketPastes(bool) {}

// setClipboard uses the program that Windows has for that. If it fails, the editor still has its own clipboard.
func setClipboard(text string) {
	encoded, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text)
	clip := exec.Command("clip")
	clip.Stdin = strings.NewReader(encoded)
	go clip.Run()
}
