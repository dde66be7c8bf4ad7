package site

import (
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/go-rod/rod/lib/input"
	"github.com/go-rod/rod/lib/proto"

	"monsterm/engine/internal/base/bundle"
	"monsterm/engine/internal/base/files"
	"monsterm/engine/internal/base/text"
	"monsterm/engine/internal/learn/class"
	"monsterm/engine/internal/learn/tutor"
	"monsterm/engine/internal/session"
	"monsterm/tutorials"
)

// yard is a project in which an imp has one mind or another.
func yard(mind string) map[string]string {
	return map[string]string{
		"maps/yard.map":   "@......i",
		"races/imp.toml":  "char = 'i'\nai = 'imp'",
		"scripts/imp.lua": mind,
	}
}

const standsStill = "function think() end"

func TestAGameIsPlayedByKeysAndClicksAndOutlivesAReload(t *testing.T) {
	v := visit(t, yard(standsStill), ".").sees("@......i")
	v.press(input.ArrowRight, 'l').sees("..@....i")
	v.click("F1=Help").sees("Save").press(input.Escape)
	v.hasStored("autosaves/", "..@....i").reload()
	v.click("Continue").sees("..@....i")
}

func TestAChapterIsPassedKeptAndHandedIn(t *testing.T) {
	const mind = "01-screen/scripts/games/lesson.lua"
	solution, err := fs.ReadFile(tutorials.Files, "01-screen/solution/scripts/games/lesson.lua")
	must(t, err)
	v := visit(t, nil, "").sees("Learn Lua").shoot("start")
	v.click("Tutorial").sees("16 chapters").shoot("courses").press(input.Enter).sees("Not yet").shoot("lesson")
	v.click("e=Edit").sees("Line 1").pressWith(input.ControlLeft, 'a').paste(string(solution))
	v.MustInsertText("--") // This is how a dead key, AltGr or a phone types.
	v.MustInsertText("é@ж")
	v.sees("--é@ж")
	v.shoot("editor").click("F5=Run").sees("Passed")
	v.hasStored("tutorial/progress.json", `"passed": true`).reload()
	v.click("Tutorial").sees("You have passed 1").press(input.Enter).sees("Passed")

	zip := v.download("#download")
	work, err := bundle.Unzip("work.zip", zip)
	if must(t, err); !strings.HasSuffix(work["tutorial/"+mind], "--é@ж") {
		t.Errorf("the zip has %v", work.Paths())
	}
	course, err := tutor.Load(files.Disk{}, "")
	must(t, err)
	disk := files.InMemory(map[string]string{"ann.zip": string(zip)})
	plan := class.Plan{Course: course, Disk: disk, Dirs: []string{"ann.zip"}, Jobs: 1, TimeLimit: patience}
	if result, err := class.Judge(t.Context(), plan); err != nil || result.Pupils[0].Passed != 1 {
		t.Error(result, err)
	}

	elsewhere := visit(t, nil, "monsters").sees("Not yet")
	elsewhere.drop("bad.zip", bundle.Files{"../x": ""}.Zip(time.Now())).isTold("a path outside its folder")
	elsewhere.drop("zeros.zip", make([]byte, 1<<10)).isTold("this is no zip")
	elsewhere.drop("work.zip", zip).isTold("is in backup-1").sees("Passed")
	elsewhere.hasStored("backup-1/tutorial/"+mind, "function")
}

func TestANativeRecordingEndsOnTheSameHashInOnePageFromTheDisk(t *testing.T) {
	profile, wasm := newProfile(t)
	dir := t.TempDir()
	recording, page := filepath.Join(dir, "run.rec"), filepath.Join(dir, "run.html")
	setup, err := session.Load(session.Options{File: "warren"})
	must(t, err)
	run, err := setup.Begin(7, session.RunOptions{Recording: true})
	must(t, err)
	must(t, run.Follow(nil, 12, nil))
	must(t, run.Record(recording))
	contents, err := Gather(files.Disk{}, recording)
	must(t, err)
	must(t, os.WriteFile(page, contents.Page(wasm), 0o666))

	v := newTab(t, profile)
	v.MustNavigate("file://" + filepath.ToSlash(page))
	v.sees("Hash " + text.Hash(run.World.Hash())).shoot("replay")
	v.drop("hall.map", []byte("@..#..")).sees("@..#..").hasStored("maps/hall.map", "@")
}

func TestEscStopsALongTurnAndThenThePageIsIdle(t *testing.T) {
	project := yard("function think() for i = 1, 100000 do end end")
	project["maps/yard.map"] = "@" + strings.Repeat(strings.Repeat("i", 200)+"\n", 200)
	v := visit(t, project, ".").sees("@iii")
	v.press(input.Space).sees("Esc stops").press(input.Escape).sees("Turn 0")
	v.waitFor("the key bar", func() bool { return !strings.Contains(v.textOf("text"), "Esc stops") })

	v.MustEval(`() => {
		window.lastDrawn = Date.now();
		new MutationObserver(() => lastDrawn = Date.now()).observe(byId("text"), {childList: true});
	}`)
	v.waitFor("a rest", func() bool { return v.MustEval(`() => Date.now() - lastDrawn > 1500`).Bool() })
}

func TestTwoTabsKeepEachOthersWork(t *testing.T) {
	edit := func(v *visitor) *visitor { return v.sees("@......i").press('E').sees("Line 1") }
	save := func(v *visitor, words string) *visitor {
		v.MustActivate()
		return v.paste(words).sees(words).pressWith(input.ControlLeft, 's')
	}
	project := yard(standsStill)
	project["maps/yard.map"] = "+++\ngame = 'own'\n+++\n@......i"
	project["scripts/games/own.lua"] = "\n"
	first := edit(visit(t, project, "."))
	second := edit(first.anotherTab())
	save(second, "--one").hasStored("scripts/", "--one")
	first.MustActivate()
	first.sees("--one")

	// A tab that has missed the news still overwrites nothing.
	second.MustEval(`() => { BroadcastChannel.prototype.postMessage = () => {} }`)
	save(second, "two").hasStored("scripts/", "two")
	save(first, "three").isTold("Another tab had changed the same file")
	first.hasStored("scripts/", "three").hasStored("other-tab-", "two")
}

func TestWhenStorageFailsTheDownloadIsOffered(t *testing.T) {
	for told, sabotage := range map[string]string{
		"will not keep": `indexedDB.open = () => { throw new DOMException("", "SecurityError") }`,
		"has no more room": `IDBObjectStore.prototype.put = function () {
			Object.defineProperty(this.transaction, "error", {value: new DOMException("", "QuotaExceededError")});
			this.transaction.abort();
		}`,
	} {
		profile, wasm := newProfile(t)
		v := newTab(t, profile)
		v.MustEvalOnNewDocument(sabotage)
		v.MustNavigate(host(t, gathered(t, yard(standsStill), ".").Site(wasm)))
		v.sees("@......i").press(input.ArrowRight).sees(".@.....i").isTold(told)
		work, err := bundle.Unzip("work.zip", v.download("#notice-download"))
		if err != nil || len(work.Under("autosaves")) != 1 {
			t.Error(work.Paths(), err)
		}
	}
}

func TestOnAPhoneButtonsMoveAndAProjectsTextStaysText(t *testing.T) {
	const markup = `</title></script><img src=x onerror=alert(1)>`
	project := yard(standsStill)
	project["maps/yard.map"] = "+++\ntitle = '" + markup + "'\n+++\n@......i\n........"
	profile, wasm := newProfile(t)
	v := newTab(t, profile)
	v.MustSetViewport(390, 740, 3, true)
	must(t, proto.EmulationSetTouchEmulationEnabled{Enabled: true}.Call(v))
	v.MustNavigate(host(t, gathered(t, project, ".").Site(wasm)))
	v.sees("@......i").MustElement(`[data-key="pgdn"]`).MustTap()
	v.sees(".@......").drop("<img src=x>.exe", nil).isTold("<img src=x>.exe: this is no zip")
	if title := v.MustInfo().Title; v.MustHas("img") || !strings.Contains(title, "onerror=alert(1)") {
		t.Error(title)
	}
	if columns := v.MustEval(`() => Number(byId("grid").dataset.columns)`).Int(); columns < 80 {
		t.Errorf("%d columns would cut a game's screen off", columns)
	}
	v.MustElement("#notice-close").MustTap()
	v.shoot("phone")
}

func TestTheSiteIsUnderSixMegabytes(t *testing.T) {
	_, wasm := newProfile(t)
	size := 0
	for _, contents := range gathered(t, nil, "").Site(wasm) {
		size += len(contents)
	}
	if size > 6e6 {
		t.Error(size)
	}
}
