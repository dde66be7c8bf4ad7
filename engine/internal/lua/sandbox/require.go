package sandbox

import (
	"strings"

	lua "github.com/yuin/gopher-lua"

	"monsterm/engine/internal/base/fault"
)

// require loads a module once. Only the top level may load one, so that all is frozen together.
func require(c Call) int {
	vm, name := c.VM, c.String(1)
	for _, loaded := range vm.chunks {
		if loaded.module != name || name == "" {
			continue
		}
		if loaded.failed {
			panic(fault.Errorf("the module '%s' has failed to load once already", name).
				Fix("Require it without pcall, to see why."))
		}
		if loaded.result == nil {
			panic(fault.Errorf("the module '%s' is required while it is still loading", name).
				Fix("Two modules must not require each other."))
		}
		return c.Return(loaded.result)
	}
	if !vm.Loading() {
		panic(lateRequire(name))
	}
	program, err := vm.host.Module(name)
	if err != nil {
		panic(fault.Of(err))
	}
	vm.Charge(10_000 + 4*len(program.Text))
	vm.Allocate(int64(10_000 + 64*len(program.Text)))
	module := vm.newChunk(program, name)
	defer func() { module.failed = module.result == nil }()
	module.result = c.call(module.function, lua.LString(name))
	if module.result == lua.LNil {
		module.result = lua.LTrue
	}
	return c.Return(module.result)
}

func lateRequire(name string) *fault.Error {
	local := strings.TrimSuffix(name, ".lua")
	local = local[strings.LastIndexAny(local, "./")+1:]
	return fault.Errorf("a module cannot be loaded from inside a function").
		Fix("Put this at the top of the script: local %s = require(%q)", local, name)
}
