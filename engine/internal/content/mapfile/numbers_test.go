package mapfile

import (
	"strings"
	"testing"

	"monsterm/engine/data"
	"monsterm/engine/internal/content"
)

const paramsMap = `+++
[param]
number = 1
text = "a"
flag = true
inner.number = 1
[race.bat.param]
number = 1
+++
@b`

func asJSON(t *testing.T, table data.Table) string {
	t.Helper()
	encoded, err := table.MarshalJSON()
	if err != nil {
		t.Fatal(err)
	}
	return string(encoded)
}

func TestASettingTakesNumbersAsPeopleTypeThem(t *testing.T) {
	for setting, want := range map[string]string{
		"number=.5":        `"number":0.5`,
		"number=-.5":       `"number":-0.5`,
		"number=+.5":       `"number":0.5`,
		"number=−5":        `"number":-5`,
		"number=5.":        `"number":5`,
		"number=.5e1":      `"number":5`,
		"number=010":       `"number":10`,
		"number=1,5":       `"number":1.5`,
		"number=0,125":     `"number":0.125`,
		"number=none":      `"number":"none"`,
		`number=".5"`:      `"number":".5"`,
		"inner.number=007": `"inner":{"number":7}`,
		"text=.5":          `"text":".5"`,
		"flag=False":       `"flag":false`,
		"new=.5":           `"new":0.5`,
		"new=007":          `"new":"007"`,
		"new=3,4":          `"new":"3,4"`,
		"new=.":            `"new":"."`,
		`new=[.5,".5",2.]`: `"new":[0.5,".5",2]`,
		"new={p=.5}":       `"new":{"p":0.5}`,
	} {
		level, _, err := buildText(t, paramsMap, "param."+setting)
		if err != nil {
			t.Errorf("%s: %v", setting, err)
		} else if got := asJSON(t, level.Param); !strings.Contains(got, want) {
			t.Errorf("%s gives %s, want %s", setting, got, want)
		}
	}
}

func TestAKindKeepsATypedNumberForReloads(t *testing.T) {
	level, _, err := buildText(t, paramsMap, "race.bat.param.number=0,5", "race.bat.speed=050")
	if err != nil {
		t.Fatal(err)
	}
	reloaded, err := Reopen(content.Embedded(), level.Rulebook(), ReopenOptions{FilesWin: true})
	if err != nil {
		t.Fatal(err)
	}
	for _, m := range []*Map{level, reloaded} {
		bat := m.Kinds.Engine().Race("bat")
		if got := asJSON(t, bat.Param); got != `{"number":0.5}` || bat.Speed != 50 {
			t.Errorf("the bat has the speed %d, and the parameters %s", bat.Speed, got)
		}
	}
}

func TestAnUnclearNumberIsRefused(t *testing.T) {
	for typed, want := range map[string]string{
		"1,500": "Write 1500 or 1.500",
		"50%":   "Write a plain number",
		"1/2":   "Write a plain number",
		"1 000": "Write a plain number",
	} {
		_, _, err := buildText(t, paramsMap, "param.number="+typed)
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", typed, err, want)
		}
	}
}

func TestAMisspeltNumberInTOMLIsShownItsSpelling(t *testing.T) {
	for typed, want := range map[string]string{
		".5":        "courage = 0.5\n",
		"+.5":       "courage = 0.5\n",
		"-.5 # low": "courage = -0.5\n",
		"5.":        "courage = 5\n",
		"007":       "courage = 7\n",
		"1,5":       "courage = 1.5\n",
		"[.5, 1]":   "courage = [0.5, 1]\n",
		"1,500":     "Write 1500 or 1.500",
		"50%":       "Write a plain number",
		"high":      `courage = "high"`,
	} {
		_, _, err := buildText(t, "+++\n[param]\ncourage = "+typed+"\n+++\n@")
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", typed, err, want)
		}
	}
}
