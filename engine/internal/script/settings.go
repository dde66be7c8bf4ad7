package script

import (
	lua "github.com/yuin/gopher-lua"

	"monsterm/engine"
	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/lua/sandbox"
)

// settings are what a game's top level declares. They are constants, so no save needs them.
type settings struct {
	rules  engine.Rules
	keys   []KeyHint
	prompt string
	final  bool // there is no undo
}

// KeyHint is one of a game's own keys, and what it does.
type KeyHint struct{ Key, Label string }

func settingFields() []*field[*script] {
	switchField := func(name, doc string, inverted bool, of func(*settings) *bool) *field[*script] {
		return &field[*script]{name: name, luaType: "boolean", doc: doc + " Set it at the game's top level.",
			get: func(s *script) lua.LValue {
				return lua.LBool(*of(&s.settings) != inverted)
			},
			set: func(s *script, v lua.LValue) {
				on, ok := v.(lua.LBool)
				if s.mustBeDeclaring(name); !ok {
					panic(fault.Errorf("game.%s must be true or false, not %s", name, sandbox.Describe(v)))
				}
				*of(&s.settings) = bool(on) != inverted
			}}
	}
	return []*field[*script]{
		switchField("combat", "Whether attacks are allowed; by default they are.", true, func(s *settings) *bool { return &s.rules.NoCombat }),
		switchField("fog", "Whether the player is shown only what they see; by default not.", false, func(s *settings) *bool { return &s.rules.Fog }),
		switchField("undo", "Whether the player may take moves back; by default they may.", true, func(s *settings) *bool { return &s.final }),
		{name: "ticks", luaType: "integer", doc: "Makes it a real-time game of so many turns a second, from 1 to 1000; by default 0. Set it at the game's top level.",
			get: func(s *script) lua.LValue { return sandbox.Int(s.settings.rules.Ticks) },
			set: func(s *script, v lua.LValue) {
				ticks, ok := v.(lua.LNumber)
				if s.mustBeDeclaring("ticks"); !ok || !(ticks >= 0 && ticks <= 1000) || ticks != lua.LNumber(int(ticks)) {
					panic(fault.Errorf("game.ticks must be a whole number from 0 to 1000, not %s", sandbox.Describe(v)))
				}
				s.settings.rules.Ticks = int(ticks)
			}},
		{name: "prompt", luaType: "string", doc: "What line mode asks before each line. With one, `key` is also given the words that are no key or command. Set it at the game's top level.",
			get: func(s *script) lua.LValue { return lua.LString(s.settings.prompt) },
			set: func(s *script, v lua.LValue) {
				prompt, ok := v.(lua.LString)
				if s.mustBeDeclaring("prompt"); !ok {
					panic(fault.Errorf("game.prompt must be a string, not %s", sandbox.Describe(v)))
				}
				s.settings.prompt = sanitize(string(prompt))
			}},
		{name: "keys", luaType: "string[][]", doc: "The game's own keys, for the key bar and the help: `{{\"p\", \"Pick up\"}}`. Set it at the game's top level.",
			get: func(s *script) lua.LValue {
				return s.vm.List(len(s.settings.keys), func(i int) lua.LValue {
					return s.vm.List(2, func(half int) lua.LValue {
						return lua.LString([]string{s.settings.keys[i].Key, s.settings.keys[i].Label}[half])
					})
				})
			},
			set: setKeys},
	}
}

func (s *script) mustBeDeclaring(name string) {
	if s.role != asGame || !s.vm.Loading() {
		panic(fault.Errorf("game.%s can be set only at the top level of a game", name).Fix("Move this line there, outside any function."))
	}
}

func setKeys(s *script, v lua.LValue) {
	const most = 40
	s.mustBeDeclaring("keys")
	wrong := fault.Errorf("game.keys must be a list of at most %d pairs of strings", most).Fix(`For example: game.keys = {{"p", "Pick up"}, {"d", "Drop"}}`)
	list, ok := s.vm.AsTable(v)
	if !ok || list.Len() > most || list.Len() == 0 && len(s.vm.Keys(list)) > 0 {
		panic(wrong)
	}
	s.settings.keys = nil
	for i := range list.Len() {
		pair, ok := s.vm.AsTable(list.Get(sandbox.Int(i + 1)))
		if !ok {
			panic(wrong)
		}
		key, isKey := pair.Get(sandbox.Int(1)).(lua.LString)
		label, isLabel := pair.Get(sandbox.Int(2)).(lua.LString)
		if !isKey || !isLabel {
			panic(wrong)
		}
		s.settings.keys = append(s.settings.keys, KeyHint{sanitize(string(key)), sanitize(string(label))})
	}
}
