package tutor

import (
	"strings"
	"testing"

	"golang.org/x/tools/txtar"
)

func TestAnotherReadersGamePassesEveryChapter(t *testing.T) {
	archive, err := txtar.ParseFile("testdata/other-roguelike.txtar")
	must(t, err)
	const scout = "scripts/scout.lua"
	chapters := course(t, "roguelike").Chapters
	texts := map[string]string{scout: chapters[len(chapters)-1].starter[scout]}
	for _, file := range archive.Files {
		texts[file.Name] = string(file.Data)
	}
	eachChapterOf(t, "roguelike", func(t *testing.T, ch *Chapter) {
		if v := ch.inMemory(texts).judge(ch); !v.Passed {
			t.Error(v.Headline(), v.Detail())
		}
	})
}

func TestAFailedCheckShowsOnlyWhatHelpsAndFitsTheScreen(t *testing.T) {
	chapters := course(t, "roguelike").Chapters
	detail := func(ch *Chapter, texts map[string]string) string { return ch.inMemory(texts).judge(ch).Detail() }
	if words := detail(chapters[0], nil); strings.Contains(words, "@") {
		t.Errorf("a check of the files has shown a map:\n%s", words)
	}
	wide := detail(chapters[0], map[string]string{"maps/a.map": "@" + strings.Repeat(".", 100)})
	if !strings.Contains(wide, "\nturn 0\n@"+strings.Repeat(".", 76)+"\n") {
		t.Error(wide)
	}

	balance := chapters[12]
	untested := balance.Checkpoint()
	delete(untested, "tests/balance_test.lua")
	if words := detail(balance, untested); !strings.Contains(words, "no test yet") {
		t.Error(words)
	}
}
