package sandbox

import (
	lua "github.com/yuin/gopher-lua"

	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/lua/rewrite"
)

const (
	maxCallDepth  = 20_000
	maxStackSlots = 1 << 18
	maxPcallDepth = 100
	// extraLevels is how many levels of a stack a report looks through, beyond those that it shows.
	extraLevels = 100
)

// thread is a Lua stack. One that has seen an error is never used again: its
// frames stay to be read for the report. Each pcall has its own thread, since
// gopher-lua detaches every open upvalue of a thread that has an error.
type thread struct {
	*lua.LState
	bottom *lua.Debug // the first frame, which can still be read after it has returned
}

// interpreterError is an error of gopher-lua's own, in its words.
type interpreterError string

// thread returns the thread for the present depth of pcall.
func (vm *VM) thread() *thread {
	if vm.depth < len(vm.threads) {
		return vm.threads[vm.depth]
	}
	vm.root.Options = lua.Options{
		CallStackSize: maxCallDepth, MinimizeStackMemory: true,
		RegistrySize: 256, RegistryGrowStep: 4096, RegistryMaxSize: maxStackSlots,
	}
	state, _ := vm.root.NewThread()
	t := &thread{LState: state}
	t.Panic = func(state *lua.LState) { panic(interpreterError(state.Get(-1).String())) }
	t.Push(t.NewFunction(func(*lua.LState) int {
		t.bottom, _ = t.GetStack(0)
		return 0
	}))
	t.Call(0, 0)
	t.SetContext(&vm.budget)
	vm.threads = append(vm.threads, t)
	return t
}

// code is what the VM knows of a compiled function.
type code struct {
	chunk *chunk
	sites []int // for each instruction
}

// withInstructionLines copies a function, and gives each instruction its own index as its line. gopher-lua
// reports a frame's line and not its instruction, so this is how the instruction is found.
func (vm *VM) withInstructionLines(c *chunk, proto *lua.FunctionProto) *lua.FunctionProto {
	own := *proto
	own.DbgSourcePositions = make([]int, len(proto.Code))
	for pc := range own.DbgSourcePositions {
		own.DbgSourcePositions[pc] = pc
	}
	own.FunctionPrototypes = make([]*lua.FunctionProto, len(proto.FunctionPrototypes))
	for i, inner := range proto.FunctionPrototypes {
		own.FunctionPrototypes[i] = vm.withInstructionLines(c, inner)
	}
	vm.code[&own] = &code{c, proto.DbgSourcePositions}
	return &own
}

// frame is a Lua function at one of its sites.
type frame struct {
	chunk      *chunk // nil in the zero frame
	siteNumber int

	// Only the interpreter has these.
	function *lua.LFunction
	pc       int
}

func (f frame) site() rewrite.Site {
	if f.chunk == nil {
		return rewrite.Site{}
	}
	return f.chunk.Site(f.siteNumber)
}

func (f frame) place() fault.Place { return f.chunk.Place(f.site().Line) }

// These describe gopher-lua's instructions.
const (
	opcodeShift   = 26    // the opcode is the top 6 bits
	firstConstant = 0x100 // an operand from here up is a constant, and one below is a register
)

// instruction splits the frame's instruction into its opcode and operands.
func (f frame) instruction() (op, a, b, c int) {
	word := f.function.Proto.Code[f.pc]
	return int(word >> opcodeShift), int(word >> 18 & 0xff), int(word & 0x1ff), int(word >> 9 & 0x1ff)
}

func (vm *VM) frameOf(t *thread, debug *lua.Debug) (frame, bool) {
	value, _ := t.GetInfo("fl", debug, lua.LNil)
	fn, ok := value.(*lua.LFunction)
	if !ok || fn.IsG {
		return frame{}, false
	}
	pc := max(0, min(debug.CurrentLine, len(fn.Proto.Code)-1))
	code := vm.code[fn.Proto]
	return frame{chunk: code.chunk, siteNumber: code.sites[pc], function: fn, pc: pc}, true
}

// frames returns the innermost Lua frames, at most so many. After a call has
// returned, it is the frame of its return statement.
func (vm *VM) frames(most int) []frame {
	if vm.machine != nil {
		return vm.compiledFrames(most)
	}
	var found []frame
	for depth := min(vm.depth, len(vm.threads)-1); depth >= 0; depth-- {
		t := vm.threads[depth]
		for level := 0; level < most+extraLevels && len(found) < most; level++ {
			debug, ok := t.GetStack(level)
			if !ok {
				break
			}
			if f, ok := vm.frameOf(t, debug); ok && !t.isTailCall(level) {
				found = appendUnlessRepeated(found, f)
			}
		}
	}
	if found == nil && len(vm.threads) > 0 {
		if f, ok := vm.frameOf(vm.threads[0], vm.threads[0].bottom); ok {
			found = append(found, f)
		}
	}
	return found
}

// isTailCall reports whether a level of the stack stands for a frame that a tail call has replaced.
// gopher-lua gives the first frame for such a level.
func (t *thread) isTailCall(level int) bool {
	debug, _ := t.GetStack(level)
	_, hasCaller := t.GetStack(level + 1)
	return hasCaller && *debug == *t.bottom
}

// appendUnlessRepeated keeps a function that calls itself from filling a report.
func appendUnlessRepeated(found []frame, f frame) []frame {
	if n := len(found); n > 0 && found[n-1].chunk == f.chunk && found[n-1].siteNumber == f.siteNumber {
		return found
	}
	return append(found, f)
}

// currentFrame is the innermost Lua frame. Its chunk is nil if there is none.
func (vm *VM) currentFrame() frame {
	if vm.machine != nil {
		return vm.compiledFrame(vm.machine.Site())
	}
	if found := vm.frames(1); found != nil {
		return found[0]
	}
	return frame{}
}

// Place is the line that is running.
func (vm *VM) Place() fault.Place { return vm.currentFrame().place() }

// PlaceOf is the line on which one of the script's functions starts.
func (vm *VM) PlaceOf(fn *lua.LFunction) fault.Place {
	c := vm.code[fn.Proto].chunk
	return c.Place(c.Site(fn.Proto.LineDefined).Line)
}

// depth is the number of frames on the stack, rounded up to a power of two.
func (t *thread) depth() int {
	depth := 1
	for ; depth < maxCallDepth; depth *= 2 {
		if _, ok := t.GetStack(depth); !ok {
			break
		}
	}
	return depth
}
