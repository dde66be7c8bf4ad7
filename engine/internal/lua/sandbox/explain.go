package sandbox

import (
	"cmp"
	"fmt"
	"regexp"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"monsterm/engine/internal/base/fault"
)

// thrown is the panic of Lua's error function.
type thrown struct {
	value   lua.LValue
	origin  frame  // the place that the message names; its chunk is nil if it names none
	message string // the message without that place
}

// explain turns whatever ended a call into a fault. The failed thread's frames are still there.
func (vm *VM) explain(problem any) *fault.Error {
	frames := vm.frames(4)
	if vm.call.errorFrame.chunk != nil {
		frames = []frame{vm.call.errorFrame}
	}
	var e fault.Error
	switch problem := problem.(type) {
	case *fault.Error:
		e = *problem
	case exhausted:
		e = *problem.Error
	case thrown:
		e.Cause = problem.message
		if problem.origin.chunk != nil {
			frames = []frame{problem.origin}
		}
	case interpreterError:
		e = *vm.translate(string(problem))
	default:
		e = *vm.translate(fmt.Sprint(problem))
	}
	if e.File != "" {
		return &e // it is in another file, such as a race or a module
	}
	e.Script = true
	e.File = vm.main.Name
	if len(frames) > 0 {
		e.Place = frames[0].place()
		for _, caller := range frames[1:] {
			e.Notes = append(e.Notes, "called from "+caller.place().String())
		}
	}
	return &e
}

var (
	badIndexing  = regexp.MustCompile(`(?s)attempt to index a non-table object\((\w+)\) with key '(.*)'$`)
	badOperation = regexp.MustCompile(`cannot perform \w+ operation between (\w+) and (\w+)$`)
	badCompare   = regexp.MustCompile(`attempt to compare (\w+) with (\w+)$`)
	loopFromZero = regexp.MustCompile(`for\s+(\w+)\s*=\s*0\s*,`)
)

// translate rewords an error of gopher-lua's, which names types but no variables.
func (vm *VM) translate(message string) *fault.Error {
	if m := badIndexing.FindStringSubmatch(message); m != nil {
		op, _, _, _ := vm.currentFrame().instruction()
		return vm.badIndex(m[1], m[2], op == lua.OP_SELF)
	}
	if m := badOperation.FindStringSubmatch(message); m != nil {
		if m[1] == "number" {
			return vm.badArithmetic(1, vm.describeOperand(1, m[2]))
		}
		return vm.badArithmetic(0, vm.describeOperand(0, m[1]))
	}
	if m := badCompare.FindStringSubmatch(message); m != nil {
		return vm.badComparison(vm.describeOperand(0, m[1]), vm.describeOperand(1, m[2]))
	}
	switch {
	case strings.HasSuffix(message, "non-function object"):
		return vm.badCall()
	case strings.HasSuffix(message, "__unm undefined"):
		return vm.badArithmetic(0, vm.describeOperand(0, unknownType))
	case strings.HasSuffix(message, "__len undefined"):
		return vm.badOperand("take the length of", 0, vm.describeOperand(0, unknownType))
	case strings.Contains(message, "overflow"):
		return stackOverflow()
	case strings.Contains(message, "too many recursions"):
		return longChain()
	case strings.Contains(message, "for statement"):
		return badBounds()
	}
	return fault.Errorf("Lua stopped: %s", strings.TrimLeft(message, ":0123456789 "))
}

// unknownType stands for a type that gopher-lua's message does not name.
const unknownType = "other value"

func article(typeName string) string {
	if typeName == "nil" {
		return "nil"
	}
	return "a " + typeName
}

// describeOperand describes what is in the failed instruction's operand, or else goes by its type.
func (vm *VM) describeOperand(operand int, typeName string) string {
	_, _, b, c := vm.currentFrame().instruction()
	if register := []int{b, c}[operand]; register < firstConstant {
		value := vm.threads[vm.depth].Get(register + 1)
		if value != nil && (value.Type().String() == typeName || typeName == unknownType) {
			return Describe(value)
		}
	}
	return article(typeName)
}

// badOperand is the error for an operand of the running expression that does not suit it.
func (vm *VM) badOperand(verb string, operand int, description string) *fault.Error {
	name := vm.currentFrame().site().Operand(operand)
	if name == "" {
		return fault.Errorf("cannot %s %s", verb, description)
	}
	if e := vm.currentFrame().chunk.unavailableOperand(name); e != nil && description == "nil" {
		return e
	}
	e := fault.Errorf("cannot %s '%s', which is %s", verb, name, description)
	if description == "nil" {
		e.Fix("%s", vm.nilRemedy(name))
	} else if description == "a number" && vm.currentFrame().chunk.isLoopIndex(name) {
		e.Fix("The first name in such a loop gets the index. Write: for _, %s in ipairs(...)", name)
	} else if description == aFunction {
		e.Fix("%s", callRemedy(name))
	}
	return e
}

// aFunction is what Describe returns for a function.
const aFunction = "a function"

// callRemedy is the advice for a function that stands where its result is needed.
func callRemedy(name string) string { return "Call it, with brackets: " + name + "(...)" }

// isReadFromZero reports whether the source sets a name from a list, in a loop that counts from 0.
func (c *chunk) isReadFromZero(name string) bool {
	for _, loop := range loopFromZero.FindAllStringSubmatch(c.Text, -1) {
		reading := regexp.QuoteMeta(name) + `(\s*=\s*[\w.()]+\[` + loop[1] + `\])`
		if strings.HasSuffix(name, "["+loop[1]+"]") || regexp.MustCompile(reading).MatchString(c.Text) {
			return true
		}
	}
	return false
}

// isLoopIndex reports whether the source has a loop over pairs or ipairs with this as its only name.
func (c *chunk) isLoopIndex(name string) bool {
	return regexp.MustCompile(`for\s+` + regexp.QuoteMeta(name) + `\s+in\s+i?pairs`).MatchString(c.Text)
}

func (vm *VM) badArithmetic(operand int, description string) *fault.Error {
	e := vm.badOperand("do arithmetic on", operand, description)
	name := vm.currentFrame().site().Operand(operand)
	if remedy := foreignOperatorAdvice(vm.currentFrame().site().Operator, description); remedy != "" {
		e.Fix("%s", remedy)
	} else if description == "nil" && strings.Contains(name, "mem.") && !strings.HasPrefix(e.Remedy, "Did") {
		e.Fix("A memory starts empty: write (%s or 0).", name)
	}
	return e
}

func (vm *VM) badComparison(left, right string) *fault.Error {
	switch {
	case left == "nil" || left == aFunction:
		return vm.badOperand("compare", 0, left)
	case right == "nil" || right == aFunction:
		return vm.badOperand("compare", 1, right)
	}
	e := fault.Errorf("cannot compare %s with %s", left, right)
	isBoolean := func(s string) bool { return s == "true" || s == "false" || s == "a boolean" }
	if isBoolean(left) || isBoolean(right) {
		return e.Fix("Write 1 < n and n < 5 for 1 < n < 5, and not (a < b) for not a < b.")
	}
	return e.Fix("Only two numbers, or two strings, have an order.")
}

func (vm *VM) badCall() *fault.Error {
	op, a, _, _ := vm.currentFrame().instruction()
	isCall := op == lua.OP_CALL || op == lua.OP_TAILCALL
	if op != lua.OP_TFORLOOP && (!isCall || vm.threads[vm.depth].inGo()) {
		return notAFunction()
	}
	return vm.cannotCall(vm.threads[vm.depth].Get(a+1), op == lua.OP_TFORLOOP)
}

// cannotCall is the error for a value that the script itself calls, or gives to a loop as its iterator.
func (vm *VM) cannotCall(v lua.LValue, asIterator bool) *fault.Error {
	if asIterator {
		return fault.Errorf("'for ... in' needs an iterator, and was given %s", Describe(v)).
			Fix("Write: for i, value in ipairs(%s) do", cmp.Or(vm.currentFrame().site().Operand(0), "..."))
	}
	e := vm.badOperand("call", 0, Describe(v))
	switch {
	case e.Remedy != "":
	case v.Type() == lua.LTNumber:
		e.Fix("Brackets after a value call it. To multiply, put * before them. To join a string on, put .. before it.")
	case v.Type() == lua.LTTable:
		e.Fix("To take a value from a list, use square brackets, as in list[1].")
	}
	return e
}

func (vm *VM) badIndex(typeName, key string, isMethod bool) *fault.Error {
	operand := 0
	if isMethod {
		operand = 1
	}
	return vm.badOperand(fmt.Sprintf("read the field '%.40s' of", key), operand, article(typeName))
}

func notAFunction() *fault.Error { return fault.Errorf("what was given as a function is none") }

func badBounds() *fault.Error { return fault.Errorf("the bounds of a 'for' must be numbers") }

func stackOverflow() *fault.Error {
	return fault.Errorf("the calls are nested too deep (stack overflow)").
		Fix("Look for a function that calls itself for ever.")
}

func longChain() *fault.Error {
	return fault.Errorf("a chain of __index or __newindex tables is more than %d long", lua.MaxTableGetLoop).
		Fix("Look for a table that is its own __index.")
}

// inGo reports whether the innermost frame is a Go function's.
func (t *thread) inGo() bool {
	debug, ok := t.GetStack(0)
	if !ok {
		return true
	}
	fn, _ := t.GetInfo("f", debug, lua.LNil)
	return fn.(*lua.LFunction).IsG
}

// nilRemedy is the advice for an expression that was nil where a value was needed.
func (vm *VM) nilRemedy(name string) string {
	if err := vm.libraryField(vm.currentFrame().chunk, name); err != nil {
		return err.Remedy
	}
	if err := vm.currentFrame().chunk.unavailableOperand(name); err != nil {
		return strings.TrimSuffix(err.Message(), ".") + "."
	}
	if remedy := vm.host.WhyNil(name); remedy != "" {
		return remedy
	}
	if strings.HasSuffix(name, "[0]") || vm.currentFrame().chunk.isReadFromZero(name) {
		return "Lua's lists start at 1."
	}
	if strings.HasSuffix(name, "[-1]") {
		return fmt.Sprintf("The last of a list is %[1]s[#%[1]s].", strings.TrimSuffix(name, "[-1]"))
	}
	if remedy := vm.fieldRemedy(name); remedy != "" {
		return remedy
	}
	if strings.HasSuffix(name, ")") {
		return "Keep the result in a local, and test it with 'if' first."
	}
	return fmt.Sprintf("Check its spelling, or test it first: if %s then ... end", name)
}

// fieldRemedy is the advice for a nil field that is another language's method or looks misspelt, or "".
func (vm *VM) fieldRemedy(name string) string {
	cut := strings.LastIndexAny(name, ".:")
	if cut < 0 {
		return ""
	}
	owner, field := name[:cut], name[cut+1:]
	if remedy, ok := foreignMethods[field]; ok && !strings.HasSuffix(owner, "mem") {
		return fmt.Sprintf(remedy, owner)
	}
	var known []string
	if p := vm.call.memory.lastMiss; p != nil {
		for key := range p.table.All() {
			known = append(known, key.Text())
		}
	}
	if t, ok := vm.currentFrame().chunk.globals.RawGetString(owner).(*lua.LTable); ok {
		known = stringKeys(t)
	}
	if near := fault.Nearest(field, known); near != "" {
		return fmt.Sprintf("Did you mean '%s'?", name[:cut+1]+near)
	}
	return ""
}

// libraryField explains a name such as "math.flor" that a standard library lacks, or returns nil.
func (vm *VM) libraryField(c *chunk, name string) *fault.Error {
	library, field, _ := strings.Cut(name, ".")
	t, ok := vm.library.RawGetString(library).(*lua.LTable)
	if !ok || field == "" || c.defines(library, vm) || t.RawGetString(field) != lua.LNil {
		return nil
	}
	e := fault.Errorf("'%s' is not defined", name)
	if why, ok := leftOutFields[name]; ok {
		return e.Fix("It is left out of monsterm's Lua: %s.", why)
	}
	if remedy, ok := foreignFields[name]; ok {
		return e.Fix("%s", remedy)
	}
	if near := fault.Nearest(field, stringKeys(t)); near != "" {
		return e.Fix("Did you mean '%s.%s'?", library, near)
	}
	return e.Fix("Lua 5.1's %s library has no such thing.", library)
}
