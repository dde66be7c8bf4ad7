package sandbox

import (
	"cmp"
	"fmt"
	"time"

	lua "github.com/yuin/gopher-lua"

	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/lua/compile"
)

// Limits bound what a script may use. A zero field stands for its default.
type Limits struct {
	Steps int64 `json:"steps"` // in one call; a step is an instruction, or about 20 ns of a built-in's work
	Alloc int64 `json:"alloc"` // bytes made in one call, whether or not they are kept
	Mem   int64 `json:"mem"`   // the size of one memory, as data.Table counts it

	// Interpret leaves every call to gopher-lua. That changes only the time, and how many steps the same work takes.
	Interpret bool `json:"-"`
}

// The default limits.
const (
	defaultSteps = 10_000_000
	defaultAlloc = 128 << 20
	defaultMem   = 16 << 20
)

// OrDefault fills in the fields that are zero.
func (l Limits) OrDefault() Limits {
	l.Steps, l.Alloc, l.Mem = cmp.Or(l.Steps, defaultSteps), cmp.Or(l.Alloc, defaultAlloc), cmp.Or(l.Mem, defaultMem)
	return l
}

// SetLimits changes the limits of the calls to come.
func (vm *VM) SetLimits(limits Limits) { vm.limits = limits }

// What things cost, in bytes.
const (
	tableBytes   = compile.TableBytes
	fieldBytes   = compile.FieldBytes
	slotBytes    = compile.SlotBytes
	closureBytes = compile.ClosureBytes
	upvalueBytes = compile.UpvalueBytes
	stringBytes  = 32 // and the length
)

const (
	// bytesPerStep is how much of a string is copied, hashed or compared for the price of a step.
	bytesPerStep = 16
	// longString is the length from which a single instruction on a string can take too long to count as one.
	longString = 256
	// upvalueInterval is how many steps pass between charges for the open upvalues. A call that has made no more
	// upvalues than this is not charged for them.
	upvalueInterval = 256
	// pollEvery is how many steps pass between polls: about a millisecond.
	pollEvery = 50_000
	// stepsPerCall is what a call counts for toward the next poll, however short it is.
	stepsPerCall = 20
)

// exhausted is the panic of a spent budget, which pcall does not catch.
type exhausted struct{ *fault.Error }

// budget is a context, because gopher-lua calls its context's Done before each instruction.
type budget struct {
	compile.Meter // Its Floor is the greater of pollBelow and 0.

	vm               *VM
	slowBelow        int64 // Done takes its slow path when steps falls under this
	upvaluesDue      int64 // open upvalues are next charged for when steps falls under this
	upvalues         int   // how many were made in this call
	hasLongString    bool  // this call can reach a long string
	alwaysLongString bool  // every call can, since one is a constant or the top level kept one

	poll      func() (stop bool) // or nil
	pollBelow int64              // the next poll comes when steps falls under this, which may be in a later call
}

// refill starts the budget of a call. The steps left until the next poll carry over from the last call.
func (b *budget) refill(limits *Limits) {
	untilPoll := b.Steps - b.pollBelow - stepsPerCall
	b.Steps = limits.Steps
	b.Bytes = limits.Alloc
	b.upvalues = 0
	b.hasLongString = b.alwaysLongString
	b.pollAfter(max(0, untilPoll))
	b.upvaluesDue = limits.Steps
	b.slowBelow = b.Floor
	if b.hasLongString {
		b.slowBelow = b.Steps
	}
}

func (b *budget) Deadline() (time.Time, bool) { return time.Time{}, false }
func (b *budget) Err() error                  { return nil }
func (b *budget) Value(any) any               { return nil }

// Done counts one instruction.
func (b *budget) Done() <-chan struct{} {
	b.Steps--
	if b.Steps < b.slowBelow {
		b.chargeExtra()
	}
	return nil
}

// chargeExtra is Done's slow path. It charges for the instructions whose time depends on the data, and
// ends the call or polls if that is due.
func (b *budget) chargeExtra() {
	vm := b.vm
	extra := 0
	if b.hasLongString {
		extra = 3 + vm.stringWork()/bytesPerStep
	}
	if b.upvalues > upvalueInterval && b.Steps < b.upvaluesDue {
		// Each return and each new closure walks the list of open upvalues.
		open := min(b.upvalues, vm.threads[vm.depth].depth()*vm.mostCaptured())
		extra += upvalueInterval * open / 64
		b.upvaluesDue = b.Steps - int64(extra) - upvalueInterval
	}
	vm.Charge(extra)
	if b.hasLongString {
		return
	}
	b.slowBelow = b.Floor
	if b.upvalues > upvalueInterval {
		b.slowBelow = max(b.Floor, b.upvaluesDue)
	}
}

// stringWork is how many bytes the next instruction may have to read.
func (vm *VM) stringWork() int {
	t := vm.threads[vm.depth]
	debug, _ := t.GetStack(0)
	f, _ := vm.frameOf(t, debug)
	length := func(operand int) int {
		value := t.Get(operand + 1)
		if operand >= firstConstant {
			value = f.function.Proto.Constants[operand-firstConstant]
		}
		s, _ := value.(lua.LString)
		return len(s)
	}
	switch op, _, b, c := f.instruction(); op {
	case lua.OP_EQ, lua.OP_LT, lua.OP_LE:
		return min(length(b), length(c))
	case lua.OP_GETTABLE, lua.OP_GETTABLEKS, lua.OP_SELF, lua.OP_SETTABLEKS:
		return length(b)/4 + length(c)/4
	}
	return 0
}

func (vm *VM) mostCaptured() int {
	most := 0
	for _, c := range vm.chunks {
		most = max(most, c.MostCaptured)
	}
	return most
}

// Charge takes steps from the budget of the call, and ends the call if it runs out.
func (vm *VM) Charge(steps int) {
	vm.budget.Steps -= int64(steps)
	if vm.budget.Steps < vm.budget.Floor {
		vm.failOrPoll()
	}
}

// Owe is Charge for a call that is failing already. If the script catches that error, its next step ends the call.
func (vm *VM) Owe(steps int) { vm.budget.Steps -= int64(steps) }

// StepsUsed is how many the latest call took.
func (vm *VM) StepsUsed() int64 { return vm.limits.Steps - vm.budget.Steps }

// failOrPoll ends the call if its budget is spent, or if the poll that is due says so.
func (vm *VM) failOrPoll() {
	if vm.budget.Steps < 0 {
		panic(exhausted{fault.Errorf("this has run for more than %d steps in one call", vm.limits.Steps).
			Fix("Look for a loop that never ends. If it really needs so many, raise --max-steps.")})
	}
	if vm.budget.runPoll() {
		panic(exhausted{errStopped()})
	}
}

// Allocate is Charge for bytes. Call it before making the thing.
func (vm *VM) Allocate(bytes int64) {
	vm.budget.Bytes -= bytes
	if vm.budget.Bytes < 0 {
		vm.outOfBytes()
	}
}

func (vm *VM) outOfBytes() {
	panic(exhausted{fault.Errorf("this needs more than %s of memory in one call", Megabytes(vm.limits.Alloc)).
		Fix("Look for a string or a table that keeps growing, a huge index, or a loop that never ends. " +
			"If it really needs so much, raise --max-alloc.")})
}

// allocateString charges for a string that is about to be made.
func (vm *VM) allocateString(length int64) {
	vm.Allocate(stringBytes + length)
	vm.Charge(int(length / (8 * bytesPerStep)))
	vm.noteString(int(length))
}

// noteString sends the rest of the call's instructions down the slow path, if the string is long.
func (vm *VM) noteString(length int) {
	if length >= longString {
		vm.budget.hasLongString = true
		vm.budget.slowBelow = vm.budget.Steps
	}
}

func (vm *VM) noteUpvalues(count int) {
	vm.budget.upvalues += count
	if vm.budget.upvalues > upvalueInterval {
		vm.budget.slowBelow = max(vm.budget.slowBelow, vm.budget.upvaluesDue)
	}
}

// String charges for a string, and returns it as a Lua value.
func (vm *VM) String(s string) lua.LValue {
	vm.allocateString(int64(len(s)))
	return lua.LString(s)
}

// Megabytes formats a size for a message.
func Megabytes(bytes int64) string { return fmt.Sprintf("%g MB", float64(bytes)/(1<<20)) }
