package site

import (
	"encoding/base64"
	"encoding/json"
	"flag"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/go-rod/rod"
	"github.com/go-rod/rod/lib/input"
	"github.com/go-rod/rod/lib/launcher"
	"github.com/go-rod/rod/lib/launcher/flags"
	"github.com/go-rod/rod/lib/proto"

	"monsterm/engine/internal/base/bundle"
	"monsterm/engine/internal/base/files"
	"monsterm/engine/internal/web/build"
)

var shots = flag.String("shots", "", "a folder for screenshots")

// patience is how long a test waits for something to show.
const patience = 90 * time.Second

var program = sync.OnceValues(func() (*build.Program, error) { return build.From("../../../..") })

var chromium struct {
	start    sync.Once
	launcher *launcher.Launcher
	*rod.Browser
}

func TestMain(m *testing.M) {
	m.Run()
	if chromium.Browser != nil {
		_ = chromium.Close()
		chromium.launcher.Cleanup()
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// newProfile returns a browser with nothing stored, and the program for it.
func newProfile(t *testing.T) (*rod.Browser, *build.Program) {
	path, err := exec.LookPath("chromium")
	if err != nil {
		t.Skip("chromium is not installed")
	}
	wasm, err := program()
	must(t, err)
	chromium.start.Do(func() {
		chromium.launcher = launcher.New().Bin(path).Leakless(false).NoSandbox(os.Geteuid() == 0)
		for _, name := range []flags.Flag{"disable-gpu", "disable-quic", "disable-component-update"} {
			chromium.launcher.Set(name)
		}
		chromium.Browser = rod.New().NoDefaultDevice().ControlURL(chromium.launcher.MustLaunch()).MustConnect()
	})
	profile := chromium.MustIncognito()
	t.Cleanup(func() { _ = profile.Close() })
	return profile, wasm
}

func gathered(t *testing.T, texts map[string]string, name string) Contents {
	t.Helper()
	contents, err := Gather(files.InMemory(texts), name)
	must(t, err)
	return contents
}

// host serves a site from a sub-folder, and returns its address.
func host(t *testing.T, site bundle.Files) string {
	server := httptest.NewServer(http.StripPrefix("/some/folder", Handler(site)))
	t.Cleanup(server.Close)
	return server.URL + "/some/folder/"
}

// visitor is somebody at one tab.
type visitor struct {
	t       *testing.T
	profile *rod.Browser
	*rod.Page
}

// newTab opens a blank one, of a laptop's size. The test fails if its page ever throws an error, breaks its content
// policy, or asks for anything outside its own folder.
func newTab(t *testing.T, profile *rod.Browser) *visitor {
	v := &visitor{t, profile, profile.MustPage().MustSetViewport(1366, 680, 1, false)}
	var lock sync.Mutex
	var faults []string
	note := func(isFault bool, words string) {
		lock.Lock()
		defer lock.Unlock()
		if isFault {
			faults = append(faults, words)
		}
	}
	go v.EachEvent(
		func(e *proto.RuntimeExceptionThrown) { note(true, e.ExceptionDetails.Exception.Description) },
		func(e *proto.LogEntryAdded) { note(e.Entry.Source == proto.LogLogEntrySourceSecurity, e.Entry.Text) },
		func(e *proto.NetworkRequestWillBeSent) {
			url := e.Request.URL
			note(strings.HasPrefix(url, "http") && !strings.Contains(url, "/some/folder/"), url)
		},
		func(*proto.PageJavascriptDialogOpening) { _ = proto.PageHandleJavaScriptDialog{Accept: true}.Call(v) },
	)()
	t.Cleanup(func() {
		lock.Lock()
		defer lock.Unlock()
		for _, words := range faults {
			t.Error("in the page:", words)
		}
	})
	return v
}

// visit publishes a file, and opens its site in a new profile.
func visit(t *testing.T, texts map[string]string, name string) *visitor {
	profile, wasm := newProfile(t)
	v := newTab(t, profile)
	v.MustNavigate(host(t, gathered(t, texts, name).Site(wasm)))
	return v
}

func (v *visitor) anotherTab() *visitor {
	other := newTab(v.t, v.profile)
	other.MustNavigate(v.MustInfo().URL)
	return other
}

func (v *visitor) textOf(id string) string {
	result, err := v.Eval(`(id) => document.getElementById(id)?.textContent ?? ""`, id)
	if err != nil {
		return "" // The page is being loaded.
	}
	return result.Value.Str()
}

func (v *visitor) waitFor(what string, isSo func() bool) *visitor {
	v.t.Helper()
	for start := time.Now(); !isSo(); time.Sleep(25 * time.Millisecond) {
		if time.Since(start) > patience {
			v.t.Fatalf("%s did not come:\n%s\n%s", what, v.textOf("notice-words"), v.textOf("text"))
		}
	}
	return v
}

// sees reads the screen as a screen reader does.
func (v *visitor) sees(words string) *visitor {
	v.t.Helper()
	return v.waitFor(words, func() bool { return strings.Contains(v.textOf("text"), words) })
}

func (v *visitor) isTold(words string) *visitor {
	v.t.Helper()
	return v.waitFor(words, func() bool { return strings.Contains(v.textOf("notice-words"), words) })
}

func (v *visitor) press(keys ...input.Key) *visitor {
	v.Keyboard.MustType(keys...)
	return v
}

func (v *visitor) pressWith(modifier, key input.Key) *visitor {
	v.KeyActions().Press(modifier).Type(key).MustDo()
	return v
}

func (v *visitor) paste(words string) *visitor {
	v.MustEval(`(words) => {
		const clipboardData = new DataTransfer();
		clipboardData.setData("text/plain", words);
		document.activeElement.dispatchEvent(new ClipboardEvent("paste", {clipboardData}));
	}`, words)
	return v
}

// click is on the first cell of some words on the screen.
func (v *visitor) click(words string) *visitor {
	v.t.Helper()
	v.sees(words)
	lines := strings.Split(v.textOf("text"), "\n")
	box := v.MustElement("#grid").MustShape().Box()
	columns := v.MustEval(`() => Number(document.getElementById("grid").dataset.columns)`).Num()
	for row, line := range lines {
		if before, _, found := strings.Cut(line, words); found {
			x := box.X + box.Width*(float64(len([]rune(before)))+0.5)/columns
			y := box.Y + box.Height*(float64(row)+0.5)/float64(len(lines))
			v.Mouse.MustMoveTo(x, y).MustClick(proto.InputMouseButtonLeft)
			break
		}
	}
	return v
}

func (v *visitor) drop(name string, raw []byte) *visitor {
	v.MustEval(`(name, encoded) => {
		const dataTransfer = new DataTransfer();
		dataTransfer.items.add(new File([Uint8Array.fromBase64(encoded)], name));
		document.body.dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true}));
	}`, name, base64.StdEncoding.EncodeToString(raw))
	return v
}

func (v *visitor) download(button string) []byte {
	v.t.Helper()
	dir := v.t.TempDir()
	wait := v.profile.Timeout(patience).WaitDownload(dir)
	v.MustElement(button).MustClick()
	raw, err := os.ReadFile(filepath.Join(dir, wait().GUID))
	must(v.t, err)
	return raw
}

// stored has the text of each file in the site's database.
func (v *visitor) stored() (texts map[string]string) {
	result := v.MustEval(`async () => {
		const store = new Store({changed() {}});
		const files = await store.open();
		store.tabs.close();
		return JSON.stringify(Object.fromEntries(files.map((f) => [f.path, new TextDecoder().decode(f.bytes)])));
	}`)
	must(v.t, json.Unmarshal([]byte(result.Str()), &texts))
	return texts
}

// hasStored waits for a file whose path starts with a prefix, and that has some words.
func (v *visitor) hasStored(prefix, words string) *visitor {
	v.t.Helper()
	return v.waitFor(fmt.Sprintf("%q in %s", words, prefix), func() bool {
		for path, text := range v.stored() {
			if strings.HasPrefix(path, prefix) && strings.Contains(text, words) {
				return true
			}
		}
		return false
	})
}

func (v *visitor) reload() *visitor {
	v.MustReload()
	return v
}

func (v *visitor) shoot(name string) *visitor {
	if *shots != "" {
		v.MustScreenshot(filepath.Join(*shots, name+".png"))
	}
	return v
}
