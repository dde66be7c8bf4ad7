//go:build unix

package cli

import (
	"fmt"
	"image/color"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/charmbracelet/x/vt"
	"github.com/creack/pty"
	xterm "golang.org/x/term"
)

// The bytes of some keys.
const (
	up, down, right, left = "\x1b[A", "\x1b[B", "\x1b[C", "\x1b[D"
	esc, enter, ctrlC     = "\x1b", "\r", "\x03"
	f1, f2, f5, f8        = "\x1bOP", "\x1bOQ", "\x1b[15~", "\x1b[19~"
)

// console is the real program in a pseudo-terminal, with an emulator to read its screen.
type console struct {
	t      *testing.T
	dir    string
	env    []string
	size   pty.Winsize
	cmd    *exec.Cmd
	pty    *os.File
	tty    *os.File
	before xterm.State // the terminal's modes, which the program must restore
	ended  chan struct{}

	lock   sync.Mutex
	screen *vt.Emulator
	raw    strings.Builder
}

// newConsole makes a folder with the files, which are pairs of a name and a text.
func newConsole(t *testing.T, files ...string) *console {
	t.Parallel()
	c := &console{t: t, dir: t.TempDir(), size: pty.Winsize{Cols: 80, Rows: 24}}
	c.env = []string{"TERM=xterm-256color", "COLORTERM=truecolor"}
	for i := 0; i < len(files); i += 2 {
		c.write(files[i], files[i+1])
	}
	return c
}

// another is a second terminal in the same folder.
func (c *console) another() *console { return &console{t: c.t, dir: c.dir, size: c.size, env: c.env} }

func (c *console) must(err error) {
	c.t.Helper()
	if err != nil {
		c.t.Fatal(err)
	}
}

func (c *console) write(name, text string) {
	path := filepath.Join(c.dir, name)
	c.must(os.MkdirAll(filepath.Dir(path), 0o777))
	c.must(os.WriteFile(path, []byte(text), 0o666))
}

func (c *console) start(line string) *console {
	var err error
	c.pty, c.tty, err = pty.Open()
	c.must(err)
	c.must(pty.Setsize(c.pty, &c.size))
	state, err := xterm.GetState(int(c.tty.Fd()))
	c.must(err)
	c.before = *state
	c.screen = vt.NewEmulator(max(80, int(c.size.Cols)), max(24, int(c.size.Rows)))
	c.ended = make(chan struct{})

	words := strings.Fields(line)
	c.cmd = exec.Command(words[0], words[1:]...)
	c.cmd.Dir = c.dir
	c.cmd.Env = append(c.env, "PATH="+os.Getenv("PATH"), "HOME="+c.dir)
	c.cmd.Stdin, c.cmd.Stdout, c.cmd.Stderr = c.tty, c.tty, c.tty
	c.cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true, Setctty: true}
	c.must(c.cmd.Start())
	go func() {
		c.cmd.Wait()
		close(c.ended)
	}()
	go io.Copy(io.Discard, c.screen) // the emulator blocks until its replies are read
	go io.Copy(c, c.pty)
	c.t.Cleanup(func() {
		c.cmd.Process.Kill()
		<-c.ended
		c.tty.Close()
		c.pty.Close()
		c.screen.InputPipe().(io.Closer).Close()
	})
	return c
}

func (c *console) Write(output []byte) (int, error) {
	c.lock.Lock()
	defer c.lock.Unlock()
	c.raw.Write(output)
	return c.screen.Write(output)
}

func (c *console) press(keys ...string) *console {
	_, err := c.pty.WriteString(strings.Join(keys, ""))
	c.must(err)
	return c
}

func (c *console) text() string {
	c.lock.Lock()
	defer c.lock.Unlock()
	return c.screen.String()
}

func (c *console) output() string {
	c.lock.Lock()
	defer c.lock.Unlock()
	return c.raw.String()
}

func (c *console) row(y int) string {
	return strings.Split(c.text()+strings.Repeat("\n", y), "\n")[y-1]
}

// cell is a character and its two colours: "b #aa5500 on #000000".
func (c *console) cell(x, y int) string {
	c.lock.Lock()
	defer c.lock.Unlock()
	hex := func(ink color.Color) string {
		if ink == nil {
			return "default"
		}
		r, g, b, _ := ink.RGBA()
		return fmt.Sprintf("#%02x%02x%02x", r>>8, g>>8, b>>8)
	}
	cell := c.screen.CellAt(x-1, y-1)
	return fmt.Sprintf("%s %s on %s", cell.Content, hex(cell.Style.Fg), hex(cell.Style.Bg))
}

// until waits for a condition. The limit only keeps a failing test from hanging.
func (c *console) until(what string, holds func() bool) *console {
	c.t.Helper()
	for limit := time.Now().Add(30 * time.Second); !holds(); time.Sleep(2 * time.Millisecond) {
		if time.Now().After(limit) {
			c.t.Fatalf("waited in vain for %s; the screen is\n%s", what, c.text())
		}
	}
	return c
}

func (c *console) sees(words ...string) *console {
	c.t.Helper()
	for _, word := range words {
		c.until(word, func() bool { return strings.Contains(c.text(), word) })
	}
	return c
}

func (c *console) lacks(word string) *console {
	c.t.Helper()
	return c.until("no "+word, func() bool { return !strings.Contains(c.text(), word) })
}

func (c *console) shows(x, y int, want string) *console {
	c.t.Helper()
	what := fmt.Sprintf("%s at (%d,%d), which has %s", want, x, y, c.cell(x, y))
	return c.until(what, func() bool { return strings.HasPrefix(c.cell(x, y), want) })
}

// exits waits for the program's end, and checks that it gave the terminal back.
func (c *console) exits(code int) {
	c.t.Helper()
	c.until("the end", func() bool {
		select {
		case <-c.ended:
			return true
		default:
			return false
		}
	})
	if got := c.cmd.ProcessState.ExitCode(); got != code {
		c.t.Errorf("the exit code is %d, not %d\n%s", got, code, c.text())
	}
	if after, err := xterm.GetState(int(c.pty.Fd())); err != nil || *after != c.before {
		c.t.Errorf("the terminal's modes were not restored (%v)", err)
	}
	c.until("the normal screen", func() bool {
		out := c.output()
		return strings.LastIndex(out, "\x1b[?1049l") >= strings.LastIndex(out, "\x1b[?1049h")
	})
}
