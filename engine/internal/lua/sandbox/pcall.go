package sandbox

import (
	"fmt"

	lua "github.com/yuin/gopher-lua"
)

func assert(c Call) int {
	if lua.LVAsBool(c.Any(1)) {
		return c.Count()
	}
	message := "assertion failed!"
	if c.Has(2) {
		message = c.String(2)
	}
	panic(c.VM.throw(message, 1))
}

// luaError is Lua's error function.
func luaError(c Call) int {
	if message, ok := toText(c.Get(1)); ok && c.optionalInt(2, 1) > 0 {
		panic(c.VM.throw(message, c.optionalInt(2, 1)))
	}
	panic(thrown{value: c.Get(1), message: c.Text(1)})
}

// throw makes an error whose message starts with the place of a caller, counted from 1.
func (vm *VM) throw(message string, level int) thrown {
	frames := vm.frames(min(level, 100))
	vm.Charge(10 * len(frames))
	if len(frames) < level || vm.isCalledByPcall() {
		return thrown{value: lua.LString(message), message: message}
	}
	f := frames[level-1]
	located := fmt.Sprintf("%s:%d: %s", f.chunk.Path, f.site().Line, message)
	return thrown{value: vm.String(located), origin: f, message: message}
}

// isCalledByPcall reports whether the running Go function was itself given to pcall.
func (vm *VM) isCalledByPcall() bool {
	if vm.machine != nil {
		return vm.depth > 0 && !vm.machine.InLuaSince(vm.pcallMark)
	}
	return vm.depth > 0 && vm.threads[vm.depth].depth() == 1
}

func pcall(c Call) int {
	c.Any(1)
	results, ok := c.protected(c.Count())
	return c.Return(lua.LBool(ok)) + c.Return(results...)
}

func xpcall(c Call) int {
	c.Any(2)
	results, ok := c.protected(1)
	if !ok {
		results[0] = c.call(c.Get(2), results[0])
	}
	return c.Return(lua.LBool(ok)) + c.Return(results...)
}

// protected calls the first argument with the others up to last.
func (c Call) protected(last int) (results []lua.LValue, ok bool) {
	vm := c.VM
	if vm.depth == maxPcallDepth {
		panic(stackOverflow())
	}
	vm.Charge(10 + last)
	depth, outerMark := vm.depth, vm.pcallMark
	vm.depth++
	defer func() {
		if !ok {
			problem := recover()
			if _, fatal := problem.(exhausted); fatal {
				panic(problem)
			}
			vm.Charge(500)
			results = []lua.LValue{vm.caughtValue(problem)}
			vm.unwind(depth)
		}
		vm.depth, vm.pcallMark = depth, outerMark
	}()
	if vm.machine != nil {
		return c.callMarked(last), true
	}
	return c.callOnNewThread(last), true
}

func (c Call) callMarked(last int) (results []lua.LValue) {
	m, before := c.VM.machine, c.Count()
	c.VM.pcallMark = m.Mark()
	for i := 1; i <= last; i++ {
		m.Push(m.Get(i))
	}
	m.Call(last - 1)
	for i := before + 1; i <= m.Count(); i++ {
		results = append(results, c.Get(i))
	}
	m.Unwind(c.VM.pcallMark)
	return results
}

func (c Call) callOnNewThread(last int) []lua.LValue {
	t := c.VM.thread()
	for i := 1; i <= last; i++ {
		t.Push(c.Get(i))
	}
	t.Call(last-1, lua.MultRet)
	results := make([]lua.LValue, t.GetTop())
	for i := range results {
		results[i] = t.Get(i + 1)
	}
	t.SetTop(0)
	return results
}

// unwind drops the frames that an error has left, and goes back to the pcall that began at that depth.
func (vm *VM) unwind(depth int) {
	if vm.machine != nil {
		vm.machine.Unwind(vm.pcallMark)
		return
	}
	// The dead thread lives as long as any closure that was made on it.
	vm.Allocate(32<<10 + 8<<10*int64(vm.threads[depth+1].depth()))
	vm.threads = vm.threads[:depth+1]
}

// caughtValue is the error value that pcall returns for a panic.
func (vm *VM) caughtValue(problem any) lua.LValue {
	if e, isThrown := problem.(thrown); isThrown {
		return e.value
	}
	e := vm.explain(problem)
	if f := vm.currentFrame(); f.chunk != nil && e.Script {
		e.Cause = fmt.Sprintf("%s:%d: %s", f.chunk.Path, f.site().Line, e.Cause)
	}
	return vm.String(e.Cause)
}
