package api_test

import (
	"reflect"
	"testing"

	"monsterm/engine/internal/script/api"
)

func TestAnEntryShowsItsTypes(t *testing.T) {
	toward := api.FunctionNamed("toward")
	target, who := toward.Params[0], toward.Params[1]
	if target.Type != api.TargetArg.Type || who.Type != api.ActorArg.Type || toward.Result != api.TacticResult.Type {
		t.Errorf("the signature is %v", toward.Signature)
	}
	if target.Required != 1 || who.Required != 0 || !toward.Proposes() {
		t.Errorf("the parameters are %+v", toward.Params)
	}
}

func TestEveryEntryIsWellFormed(t *testing.T) {
	for _, f := range api.Functions() {
		if api.FunctionNamed(f.Name) != f || api.GlobalNamed(f.Name) != nil {
			t.Errorf("the name %s is used twice", f.Name)
		}
		if takes := reflect.TypeOf(f.Func).NumIn(); takes != 1+len(f.Params) {
			t.Errorf("%s declares %d parameters, and its Go function takes %d", f.Name, len(f.Params), takes)
		}
		for _, p := range f.Params {
			if len(p.Names) != len(p.Type.LuaLS) {
				t.Errorf("%s has the names %v for the type %v", f.Name, p.Names, p.Type)
			}
		}
		if f.Traced() && f.Result == nil {
			t.Errorf("%s is traced, and has no result to show", f.Name)
		}
	}
}
