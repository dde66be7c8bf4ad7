package class

import (
	"path"
	"strings"
	"testing"
	"time"

	"monsterm/engine/internal/base/bundle"
	"monsterm/engine/internal/base/files"
	"monsterm/engine/internal/learn/tutor"
)

const (
	snail  = "01-first-step/scripts/snail.lua"
	crawls = "function think() return step(1, 0) end"
)

func judged(t *testing.T, limit time.Duration, texts map[string]string, dirs ...string) *Result {
	t.Helper()
	for name, text := range tutor.Template() {
		texts[path.Join("snails", name)] = text
	}
	disk := files.InMemory(texts)
	course, err := tutor.Read(disk, "snails")
	if err != nil {
		t.Fatal(err)
	}
	r, err := Judge(t.Context(), Plan{Course: course, Disk: disk, Dirs: dirs, Jobs: 2, TimeLimit: limit})
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func TestTheWorkIsFoundHoweverItWasHandedIn(t *testing.T) {
	packed := bundle.Files{"my work/tutorial/snails/" + snail: crawls}
	r := judged(t, time.Hour, map[string]string{
		"home/tutorial/snails/" + snail: crawls,
		"reader/snails/" + snail:        crawls,
		"course/" + snail:               crawls,
		"packed.zip":                    string(packed.Zip(time.Now())),
	}, "home", "reader", "course", "packed.zip")
	for _, p := range r.Pupils {
		if p.Passed != 1 {
			t.Errorf("%+v", p)
		}
	}
}

func TestEachPupilIsJudgedAfreshWhateverTheOthersHave(t *testing.T) {
	const claims = `{"format": "monsterm progress", "version": 1, "course": "snails",
		"chapters": {"first-step": {"passed": true, "hints": 2, "solution_seen": true}}}`
	r := judged(t, time.Hour, map[string]string{
		"claims/" + snail:                      "function think() end",
		"claims/progress.json":                 claims,
		"claims/01-first-step/checks_test.lua": "",
		"endless/" + snail:                     "while true do end",
		"damaged/" + snail:                     crawls,
		"damaged/progress.json":                "{",
		"idle/notes.txt":                       "",
	}, "claims", "endless", "damaged", "idle", "absent")
	text := strings.Join(strings.Fields(r.String()), " ")
	for _, want := range []string{
		"claims x2s 0 endless ! 0 damaged √ 1 idle · 0 absent · 0 passed 1",
		"endless, chapter 1: 01-first-step/scripts/snail.lua:1:",
		"damaged: the progress cannot be read",
		"absent: ",
	} {
		if !strings.Contains(text, want) {
			t.Errorf("%q is missing:\n%s", want, r)
		}
	}
	if !r.Failed() {
		t.Error("the missing folder is no failure")
	}
}

func TestSlowWorkIsStopped(t *testing.T) {
	r := judged(t, -time.Second, map[string]string{"slow/" + snail: crawls}, "slow")
	if a := r.Pupils[0].Chapters[0]; a.Passed || !strings.HasPrefix(a.Cause, "The checks were stopped") {
		t.Errorf("%+v", a)
	}
}

func TestPupilsTextStaysText(t *testing.T) {
	const name = "=1+1 <b>\x1b[2J"
	r := judged(t, time.Hour, map[string]string{name + "/" + snail: `error("<script>\27[2J")`}, name)
	var sheet, page strings.Builder
	if r.WriteCSV(&sheet) != nil || !strings.Contains(sheet.String(), "\n'=1+1") {
		t.Error(sheet.String())
	}
	if r.WritePage(&page) != nil || !strings.Contains(page.String(), "&lt;script&gt;") {
		t.Error(page.String())
	}
	if strings.Contains(page.String(), "<b>") || strings.Contains(r.String()+sheet.String(), "\x1b") {
		t.Error(page.String(), r)
	}
}
