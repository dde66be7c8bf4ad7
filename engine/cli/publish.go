package cli

import (
	"errors"
	"fmt"
	"net"
	"net/http"
	"strconv"
	"strings"
	"time"

	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/base/text"
	"monsterm/engine/internal/web/build"
	"monsterm/engine/internal/web/site"
)

type publishCommand struct {
	File  string `completion-predictor:"map" arg:"" optional:"" help:"@publish_file"`
	Out   string `completion-predictor:"file" placeholder:"DIR|FILE.html" help:"@publish_out"`
	Serve bool   `help:"Show the site on this computer, until Ctrl-C."`
	Port  uint16 `default:"8437" placeholder:"N" help:"The port for --serve (${default})."`
}

func (publishCommand) Help() string {
	return `The site is the same program, for a browser. It needs no server of its own.

Examples:

  monsterm publish --out site
  monsterm publish mygame --out mygame.html
  monsterm publish bug.rec --serve`
}

// Validate is called by kong.
func (c publishCommand) Validate() error {
	if c.Out == "" && !c.Serve {
		return errors.New("give --out DIR for a site, --out NAME.html for one page, or --serve")
	}
	return nil
}

func (c publishCommand) Run(p program) error {
	contents, err := site.Gather(disk, c.File, p.embedded...)
	if err != nil {
		return err
	}
	wasm, err := c.write(contents)
	if err != nil || !c.Serve {
		return err
	}
	return c.serve(site.Handler(contents.Site(wasm)))
}

func findWasm() (*build.Program, error) {
	return build.Find(func() { printToStderr("Building the WebAssembly. The first time, that takes a minute or two.") })
}

// write writes --out, if that is given, and says what it holds.
func (c publishCommand) write(contents site.Contents) (*build.Program, error) {
	if c.Out == "" {
		return findWasm()
	}
	claims, err := site.Claim(disk, c.Out)
	if err != nil {
		return nil, err
	}
	defer claims.Release()
	wasm, err := findWasm()
	if err != nil {
		return nil, err
	}
	size, err := contents.Write(disk, c.Out, wasm)
	if err != nil {
		return nil, err
	}
	var words strings.Builder
	for _, path := range contents.Files.Paths() {
		fmt.Fprintln(&words, "added", path)
	}
	fmt.Fprintf(&words, "%s (%.1f MB) opens %s.\n", c.Out, float64(size)/1e6, contents.Opening)
	if site.IsPage(c.Out) {
		words.WriteString("Send it to a friend: it opens from the disk, in a browser.\n")
	} else if !c.Serve {
		words.WriteString("Put the folder on any static host. With --serve, you can see it here.\n")
	}
	_, err = fmt.Print(text.Safe(words.String()))
	return wasm, writeFault(err)
}

// serve listens only to this computer. The port is fixed, since a browser keeps the work by a site's address.
func (c publishCommand) serve(handler http.Handler) error {
	listener, err := net.Listen("tcp", net.JoinHostPort("127.0.0.1", strconv.Itoa(int(c.Port))))
	if err != nil {
		return fault.Errorf("the site cannot be served: %v", err).Fix("Choose another port with --port.")
	}
	ctx, stop := interruptible()
	defer stop()
	server := &http.Server{Handler: handler, ReadHeaderTimeout: time.Minute}
	go func() {
		<-ctx.Done()
		server.Close()
	}()
	fmt.Printf("Open http://%s/ in a browser. Ctrl-C stops.\n", listener.Addr())
	if err := server.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
		return fault.Errorf("the site is no longer served: %v", err)
	}
	return nil
}
