package script

import (
	lua "github.com/yuin/gopher-lua"

	"monsterm/engine/internal/lua/sandbox"
	"monsterm/engine/internal/script/api"
)

// Getter looks the name up once, for the usual case of a living monster.
func (s *script) Getter(name string) func(*lua.LUserData) sandbox.Value {
	f, other := api.MonsterClass.Lookup(name), s.otherGetter(name)
	if f == nil {
		return other
	}
	if whole, isWhole := f.Get.(func(*api.Context, *api.Thing) int); isWhole {
		return func(object *lua.LUserData) sandbox.Value {
			if h := livingMonster(object); h != nil {
				return sandbox.Number(float64(whole(&s.ctx, &h.thing)))
			}
			return other(object)
		}
	}
	isMemory := f.Type == api.MemoryResult.Type
	return func(object *lua.LUserData) sandbox.Value {
		switch h := livingMonster(object); {
		case h == nil:
			return other(object)
		case isMemory:
			return h.memoryField(f)
		default:
			return s.fieldValue(f, &h.thing)
		}
	}
}

// livingMonster returns nil unless the object is the handle of one.
func livingMonster(object *lua.LUserData) *handle {
	if h, isHandle := object.Value.(*handle); isHandle && h.thing.Monster != nil && h.thing.Monster.Alive() {
		return h
	}
	return nil
}

// otherGetter is Getter for all else. It looks the name up once for an item and for game.
//
//go:noinline
func (s *script) otherGetter(name string) func(*lua.LUserData) sandbox.Value {
	ofItem, ofGame := api.ItemClass.Lookup(name), api.GameClass.Lookup(name)
	return func(object *lua.LUserData) sandbox.Value {
		switch o := object.Value.(type) {
		case *handle:
			if ofItem != nil && o.thing.Item != nil && o.thing.Item.Exists() {
				return s.fieldValue(ofItem, &o.thing)
			}
		case *singleton:
			if ofGame != nil && o.class == api.GameClass {
				return s.fieldValue(ofGame, nil)
			}
		}
		return s.vm.Field(object, name)
	}
}
