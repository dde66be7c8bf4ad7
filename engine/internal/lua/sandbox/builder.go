package sandbox

import (
	"strings"

	lua "github.com/yuin/gopher-lua"
)

// builder makes a string, and pays for each piece before it is added.
type builder struct {
	vm   *VM
	text strings.Builder
}

func (b *builder) add(s string) {
	b.vm.Allocate(3 * int64(len(s))) // the buffer grows by copying
	b.vm.Charge(1 + len(s)/(4*bytesPerStep))
	b.text.WriteString(s)
}

func (b *builder) value() lua.LValue {
	b.vm.Allocate(stringBytes)
	b.vm.noteString(b.text.Len())
	return lua.LString(b.text.String())
}
