package api

import (
	"monsterm/engine"
	"monsterm/engine/data"
	"monsterm/engine/internal/base/fault"
)

// Settings are what a game's top level declares. They are constants, so no save needs them.
type Settings struct {
	Rules   engine.Rules
	Keys    []KeyHint
	Prompt  string
	NoUndo  bool
	NoDebug bool
	Answers bool // The game has a game.on_answer.
}

// KeyHint is one of a game's own keys, and what it does.
type KeyHint struct{ Key, Label string }

// KeyHintsResult is a list of pairs of strings.
var KeyHintsResult = Output[[]KeyHint]{newType("string[][]"), Results.KeyHints}

func settingFields() []*Field {
	return []*Field{
		setting("combat", booleanSetting, "Whether attacks are allowed; by default they are.",
			func(s *Settings) bool { return !s.Rules.NoCombat },
			func(s *Settings, on bool) { s.Rules.NoCombat = !on }),
		setting("fog", booleanSetting, "Whether the player is shown only what they see; by default not.",
			func(s *Settings) bool { return s.Rules.Fog },
			func(s *Settings, on bool) { s.Rules.Fog = on }),
		setting("undo", booleanSetting, "Whether the player may take moves back; by default they may.",
			func(s *Settings) bool { return !s.NoUndo },
			func(s *Settings, on bool) { s.NoUndo = !on }),
		setting("debug", booleanSetting,
			"Whether `play` has the inspector and the other tools; by default it has. "+
				"Without them quitting saves, and the next start offers to continue.",
			func(s *Settings) bool { return !s.NoDebug },
			func(s *Settings, on bool) { s.NoDebug = !on }),
		setting("ticks", ticksSetting,
			"Makes it a real-time game of so many turns a second, from 1 to 1000; by default 0.",
			func(s *Settings) int { return s.Rules.Ticks },
			func(s *Settings, ticks int) { s.Rules.Ticks = ticks }),
		setting("prompt", stringSetting,
			"What line mode asks before each line. With one, `key` is also given the words that are no key or command.",
			func(s *Settings) string { return s.Prompt },
			func(s *Settings, prompt string) { s.Prompt = Sanitize(prompt) }),
		globalField("keys", KeyHintsResult,
			"The game's own keys, for the key bar and the help: `{{\"p\", \"Pick up\"}}`."+setAtTopLevel,
			func(c *Context) []KeyHint { return c.Settings.Keys }).assignedBy(setKeys),
	}
}

const setAtTopLevel = " Set it at the game's top level."

// settingType is a type of setting, which Go sees as a T.
type settingType[T any] struct {
	out     Output[T]
	want    string // words the values that convert accepts
	convert func(data.Value) (T, bool)
}

var (
	booleanSetting = settingType[bool]{BooleanResult, "true or false", func(v data.Value) (bool, bool) {
		return v.Bool(), v.Kind() == data.KindBool
	}}
	ticksSetting = settingType[int]{IntegerResult, "a whole number from 0 to 1000", func(v data.Value) (int, bool) {
		return int(v.Number()), isWholeBetween(v, 0, 1000)
	}}
	stringSetting = settingType[string]{NameResult, "a string", func(v data.Value) (string, bool) {
		return v.Text(), v.Kind() == data.KindString
	}}
)

func setting[T any](name string, t settingType[T], doc string, get func(*Settings) T, set func(*Settings, T)) *Field {
	field := globalField(name, t.out, doc+setAtTopLevel, func(c *Context) T { return get(&c.Settings) })
	return field.assignedBy(func(c *Context, _ *Thing, value Value) {
		c.needGameTopLevel(name)
		converted, ok := t.convert(value.Scalar())
		if !ok {
			panic(fault.Errorf("game.%s must be %s, not %s", name, t.want, value.Describe()))
		}
		set(&c.Settings, converted)
	})
}

func (c *Context) needGameTopLevel(setting string) {
	if c.Role != Game || !c.Loading() {
		panic(fault.Errorf("game.%s can be set only at the top level of a game", setting).
			Fix("Move this line there, outside any function."))
	}
}

func setKeys(c *Context, _ *Thing, value Value) {
	const most = 40
	c.needGameTopLevel("keys")
	wrong := fault.Errorf("game.keys must be a list of at most %d pairs of strings", most).
		Fix(`For example: game.keys = {{"p", "Pick up"}, {"d", "Drop"}}`)
	list := value.Table()
	if list == nil || list.Len() > most || list.Len() == 0 && len(list.Keys()) > 0 {
		panic(wrong)
	}
	c.Settings.Keys = nil
	for i := range list.Len() {
		pair := list.Index(i + 1).Table()
		if pair == nil {
			panic(wrong)
		}
		key, label := pair.Index(1).Scalar(), pair.Index(2).Scalar()
		if key.Kind() != data.KindString || label.Kind() != data.KindString {
			panic(wrong)
		}
		c.Settings.Keys = append(c.Settings.Keys, KeyHint{Sanitize(key.Text()), Sanitize(label.Text())})
	}
}
