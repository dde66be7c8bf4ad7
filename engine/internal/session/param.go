package session

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"monsterm/engine"
	"monsterm/engine/data"
	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/content/kinds"
	"monsterm/engine/internal/content/settings"
	"monsterm/engine/internal/state"
)

// Parameter is one value of a map's [param].
type Parameter struct {
	Name  string // such as "every", or "regrow.carrot" for a value in a table
	Value data.Value
}

const paramPrefix = "param."

// Parameters lists the values that a key can change, in order of name. A list counts as one value.
func Parameters(param data.Table) (all []Parameter) {
	for key, value := range param.All() {
		name := key.Text()
		if name == "" || strings.ContainsAny(name, ".=") || strings.ContainsFunc(name, unicode.IsSpace) {
			continue // --set could not name it either.
		}
		if table := value.Table(); table.Count() == table.Len() {
			all = append(all, Parameter{name, value})
			continue
		}
		for _, inner := range Parameters(value.Table()) {
			all = append(all, Parameter{name + "." + inner.Name, inner.Value})
		}
	}
	return all
}

// Key is the command that gives the parameter this value. It is also what --set takes for that.
func (p Parameter) Key() engine.Key {
	return engine.Key(paramPrefix + p.Name + "=" + strings.ReplaceAll(p.Text(), " ", `\u0020`))
}

// Text is the value in TOML, with no space outside its strings.
func (p Parameter) Text() string { return spellTOML(p.Value) }

func spellTOML(v data.Value) string {
	switch v.Kind() {
	case data.KindNumber:
		if size := math.Abs(v.Number()); size >= 1e-6 && size < 1e15 {
			return strconv.FormatFloat(v.Number(), 'f', -1, 64)
		}
		return strings.ToLower(strconv.FormatFloat(v.Number(), 'g', -1, 64))
	case data.KindBool:
		return strconv.FormatBool(v.Bool())
	case data.KindString:
		return quoteTOML(v.Text())
	}
	var values, entries []string
	for key, value := range v.Table().All() {
		values = append(values, spellTOML(value))
		entries = append(entries, quoteTOML(key.Text())+"="+spellTOML(value))
	}
	if v.Table().Count() == v.Table().Len() {
		return "[" + strings.Join(values, ",") + "]"
	}
	return "{" + strings.Join(entries, ",") + "}"
}

// quoteTOML escapes all white space but the space itself.
func quoteTOML(s string) string {
	var out strings.Builder
	for _, char := range s {
		switch {
		case char == '"' || char == '\\':
			out.WriteString(`\` + string(char))
		case !unicode.IsPrint(char):
			fmt.Fprintf(&out, `\U%08X`, char)
		default:
			out.WriteRune(char)
		}
	}
	return `"` + out.String() + `"`
}

// IsParamKey reports whether a key has the form param.NAME=VALUE. No game sees such a key.
func IsParamKey(key engine.Key) bool {
	return strings.HasPrefix(string(key), paramPrefix) && strings.Contains(string(key), "=")
}

// ReadParameter reads a new value for one of these parameters, as --set would. It must be of the old one's type.
func ReadParameter(param data.Table, name, typed string) (Parameter, error) {
	_, changed, err := withParameter(param, name, typed)
	return changed, err
}

func withParameter(param data.Table, name, typed string) (data.Table, Parameter, error) {
	place := fault.Place{File: paramPrefix + name + "=" + typed}
	old, known := FindParameter(param, name)
	if !known {
		return param, old, unknownParameter(place, param, name)
	}
	value := typed
	if old.Value.Kind() == data.KindString && !strings.HasPrefix(typed, `"`) && !strings.HasPrefix(typed, "'") {
		value = quoteTOML(typed)
	}
	setting, err := settings.ParseOverride(paramPrefix + name + "=" + value)
	if err == nil {
		err = setting.ReadKeys([]settings.Key{settings.ParamKey(&param)})
	}
	if err != nil {
		e := *fault.All(err)[0]
		e.Place = place
		return param, old, &e
	}
	changed, _ := FindParameter(param, name)
	if n := changed.Value.Number(); changed.Value.Kind() != old.Value.Kind() || math.IsNaN(n) || math.IsInf(n, 0) {
		return param, old, place.Errorf("'%s' must be %s", name, typeNames[old.Value.Kind()]).
			Fix("It is now %s.", old.Text())
	}
	return param, changed, nil
}

var typeNames = map[data.Kind]string{
	data.KindNumber: "a finite number", data.KindBool: "true or false",
	data.KindString: "text", data.KindTable: "a list",
}

// FindParameter returns the one of the Parameters that has that name.
func FindParameter(param data.Table, name string) (p Parameter, found bool) {
	for _, p := range Parameters(param) {
		if p.Name == name {
			return p, true
		}
	}
	return p, false
}

func unknownParameter(place fault.Place, param data.Table, name string) error {
	var names []string
	for _, p := range Parameters(param) {
		names = append(names, p.Name)
	}
	e := place.Errorf("the map has no parameter '%s'", name)
	if near := fault.Nearest(name, names); near != "" {
		return e.Fix("Did you mean '%s'?", near)
	}
	return e.Fix("Give it a first value under [param] in the map, or with --set.")
}

// pressParam is Press for a key that changes a parameter. No turn passes.
func (r *Run) pressParam(key engine.Key) (taken bool, err error) {
	before := r.World
	r.actions.taken = nil
	if err := r.changeParam(key); err != nil {
		return true, err
	}
	if r.World != before {
		r.commit(key, false)
	}
	return true, nil
}

// changeParam puts a world with the key's parameter in the place of the present one. That stays if the value is the
// same, or if a script in use will not load with it.
func (r *Run) changeParam(key engine.Key) error {
	name, typed, _ := strings.Cut(strings.TrimPrefix(string(key), paramPrefix), "=")
	now := r.World.Inside(state.Access).State()
	old, _ := FindParameter(now.Param, name)
	param, changed, err := withParameter(now.Param, name, typed)
	if err != nil || changed.Text() == old.Text() {
		return err
	}
	now.Param = param
	w, err := r.restore(now)
	if err == nil {
		err = r.loadScriptsOf(&now)
	}
	if err != nil {
		return fault.Join(fault.WithNote(err, "with "+string(changed.Key())), r.runtime.UseParam(r.World.Param()))
	}
	r.setWorld(w)
	return nil
}

// loadScriptsOf loads the minds, actions and effects of a world's monsters.
func (s *Setup) loadScriptsOf(w *state.World) error {
	races, _, effects := namesInUse(w)
	cast := slices.DeleteFunc(slices.Clone(s.Map.Kinds.All()), func(k *kinds.Kind) bool {
		return k.Race == nil || !races[k.Name]
	})
	return fault.Join(s.runtime.LoadMinds(cast), s.runtime.LoadEffects(slices.Sorted(maps.Keys(effects))))
}
