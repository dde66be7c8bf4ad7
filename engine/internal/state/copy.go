package state

import "reflect"

// eachList calls visit with every list in a struct and in the structs within it.
func eachList(within reflect.Value, visit func(list reflect.Value, shared bool)) {
	for i := range within.NumField() {
		switch value := within.Field(i); {
		case value.Kind() == reflect.Struct && value.CanSet():
			eachList(value, visit)
		case value.Kind() == reflect.Slice && value.Cap() > 0:
			visit(value, within.Type().Field(i).Tag.Get("undo") == "shared")
		}
	}
}

// Clone returns a copy that stays as it is when the engine plays on. The elements of a list are copied as
// they are, so the engine may replace a list within an element, and must not change one.
func (w World) Clone() World {
	eachList(reflect.ValueOf(&w).Elem(), func(list reflect.Value, shared bool) {
		if shared {
			list.SetCap(list.Len()) // An append to the copy must not write into the original's spare room.
			return
		}
		copied := reflect.MakeSlice(list.Type(), list.Len(), list.Len())
		reflect.Copy(copied, list)
		list.Set(copied)
	})
	return w
}

// ListBytes is the memory of the lists that Clone copies.
func (w *World) ListBytes() (bytes int64) {
	eachList(reflect.ValueOf(w).Elem(), func(list reflect.Value, shared bool) {
		if !shared {
			bytes += int64(list.Cap()) * int64(list.Type().Elem().Size())
		}
	})
	return bytes
}
