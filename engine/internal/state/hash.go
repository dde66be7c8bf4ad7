package state

import (
	"math"
	"reflect"

	"monsterm/engine/data"
	"monsterm/engine/internal/base/portable"
)

// Hasher sums up values, in order. It gives the same sum on every processor.
type Hasher uint64

// Sum is the hash of all that has been added.
func (h Hasher) Sum() uint64 { return portable.Mix(uint64(h)) }

// Words adds some unsigned numbers.
func (h *Hasher) Words(words ...uint64) {
	for _, word := range words {
		*h = Hasher(portable.Mix(uint64(*h)+0x9e3779b97f4a7c15) ^ word)
	}
}

// Ints adds some whole numbers.
func (h *Hasher) Ints(ints ...int) {
	for _, n := range ints {
		h.Words(uint64(n))
	}
}

// Bools adds each as 0 or 1.
func (h *Hasher) Bools(bools ...bool) {
	for _, b := range bools {
		if b {
			h.Words(1)
		} else {
			h.Words(0)
		}
	}
}

// Float adds a number. Every NaN counts alike, since their bits differ between processors.
func (h *Hasher) Float(n float64) {
	if math.IsNaN(n) {
		h.Words(math.MaxUint64)
	} else {
		h.Words(math.Float64bits(n))
	}
}

// Text adds a string.
func (h *Hasher) Text(s string) {
	h.Ints(len(s))
	for i := range len(s) {
		h.Words(uint64(s[i]))
	}
}

// Table adds a table, with all that is in it.
func (h *Hasher) Table(t data.Table) {
	h.Ints(t.Count())
	for key, value := range t.All() {
		h.value(key)
		h.value(value)
	}
}

func (h *Hasher) value(v data.Value) {
	h.Ints(int(v.Kind()))
	switch v.Kind() {
	case data.KindNumber:
		h.Float(v.Number())
	case data.KindString:
		h.Text(v.Text())
	case data.KindBool:
		h.Bools(v.Bool())
	case data.KindHandle:
		h.Ints(v.Handle())
	case data.KindTable:
		h.Table(v.Table())
	}
}

// NewFields are the fields of a T that have no hash tag: those that were added after the first release.
type NewFields[T Run | Area | Monster | Item] []newField

// newField is a field to hash, or else a struct or a list of structs with some in it.
type newField struct {
	index  int
	key    string     // its tag, which outlives any renaming in Go
	within []newField // nil for a field to hash
}

var (
	tableType   = reflect.TypeFor[data.Table]()
	reasonType  = reflect.TypeFor[Reason]()
	numbersType = reflect.TypeFor[[]float64]()
)

// FindNewFields looks them up once, so that a hash costs nothing for the other fields.
func FindNewFields[T Run | Area | Monster | Item]() NewFields[T] {
	return findNewFields(reflect.TypeFor[T](), true, "")
}

// findNewFields goes through a struct. The first release's formula reaches it only if inV1, so in any other place
// its fields are hashed here, whatever their own tags say. Their keys then start with prefix, which names the place.
func findNewFields(of reflect.Type, inV1 bool, prefix string) (found []newField) {
	for i := range of.NumField() {
		declared := of.Field(i)
		field := newField{index: i, key: prefix + declared.Tag.Get("json")}
		inner := declared.Type
		if inner.Kind() == reflect.Slice || inner.Kind() == reflect.Pointer {
			inner = inner.Elem()
		}
		switch tag := declared.Tag.Get("hash"); {
		case tag == "-" || tag == "own" || tag == "v1" && inV1:
			continue
		case inner.Kind() != reflect.Struct || inner == tableType || inner == reasonType:
			found = append(found, field)
			continue
		case inV1 && (declared.Anonymous || tag == "v1-fields"):
			field.within = findNewFields(inner, true, prefix)
		default:
			field.within = findNewFields(inner, false, field.key+".")
		}
		if field.within != nil {
			found = append(found, field)
		}
	}
	return found
}

// Hash adds those of a value's new fields that are not zero. So a world that uses none keeps its released hash.
func (fields NewFields[T]) Hash(h *Hasher, value *T) {
	if len(fields) > 0 {
		h.fields(fields, reflect.ValueOf(value).Elem(), 0)
	}
}

// fields hashes some fields of a struct. position is its index, if it is in a list.
func (h *Hasher) fields(fields []newField, of reflect.Value, position int) {
	for _, field := range fields {
		switch value := of.Field(field.index); {
		case value.IsZero() || value.Type() == reasonType && value.Interface().(Reason).String() == "":
		case value.Kind() == reflect.Slice && value.Len() == 0:
		case field.within == nil:
			h.Text(field.key)
			h.Ints(position)
			h.reflected(reflect.Indirect(value))
		case value.Kind() == reflect.Slice:
			for i := range value.Len() {
				h.fields(field.within, value.Index(i), i)
			}
		default:
			h.fields(field.within, reflect.Indirect(value), position)
		}
	}
}

func (h *Hasher) reflected(value reflect.Value) {
	switch {
	case value.CanInt():
		h.Words(uint64(value.Int()))
	case value.CanUint():
		h.Words(value.Uint())
	case value.CanFloat():
		h.Float(value.Float())
	case value.Kind() == reflect.Bool:
		h.Bools(value.Bool())
	case value.Kind() == reflect.String:
		h.Text(value.String())
	case value.Type() == tableType:
		h.Table(value.Interface().(data.Table))
	case value.Type() == reasonType:
		h.Text(value.Interface().(Reason).String())
	case value.Type() == numbersType:
		for _, n := range value.Interface().([]float64) {
			h.Float(WithoutMinusZero(n))
		}
	default: // a list or an array; anything else is no plain data, and panics here
		h.Ints(value.Len())
		for i := range value.Len() {
			h.reflected(value.Index(i))
		}
	}
}
