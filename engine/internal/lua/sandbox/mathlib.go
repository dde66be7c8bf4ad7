package sandbox

import (
	"math"

	lua "github.com/yuin/gopher-lua"

	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/base/portable"
	"monsterm/engine/internal/lua/compile"
)

// mathCost is the steps for one of package portable's functions.
const mathCost = compile.PowerCost

const radiansPerDegree = math.Pi / 180

func (vm *VM) newMathLibrary() *lua.LTable {
	functions := map[string]Func{
		"min": extreme(func(a, b float64) bool { return a < b }),
		"max": extreme(func(a, b float64) bool { return a > b }),
		"pow": binary(portable.Pow), "atan2": binary(portable.Atan2), "fmod": fmod, "mod": fmod, "random": random,
		"ldexp": func(c Call) int { return c.returnNumber(math.Ldexp(c.Number(1), clampToInt(c.Number(2)))) },
		"frexp": func(c Call) int {
			fraction, exponent := math.Frexp(c.Number(1))
			return c.Return(number(fraction), Int(exponent))
		},
		"modf": func(c Call) int {
			whole, fraction := math.Modf(c.Number(1))
			if math.IsInf(whole, 0) {
				fraction = 0
			}
			return c.Return(number(whole), number(fraction))
		},
	}
	for name, f := range map[string]func(float64) float64{
		"abs": math.Abs, "ceil": math.Ceil, "floor": math.Floor, "sqrt": math.Sqrt,
		"deg": func(x float64) float64 { return x / radiansPerDegree },
		"rad": func(x float64) float64 { return x * radiansPerDegree },
	} {
		functions[name] = unary(f, 1)
	}
	for name, f := range map[string]func(float64) float64{
		"sin": portable.Sin, "cos": portable.Cos, "tan": portable.Tan,
		"asin": portable.Asin, "acos": portable.Acos, "atan": portable.Atan,
		"sinh": portable.Sinh, "cosh": portable.Cosh, "tanh": portable.Tanh,
		"exp": portable.Exp, "log": portable.Log, "log10": portable.Log10,
	} {
		functions[name] = unary(f, mathCost)
	}
	library := vm.newLibrary("math.", functions)
	library.RawSetString("pi", lua.LNumber(math.Pi))
	library.RawSetString("huge", lua.LNumber(math.Inf(1)))
	return library
}

func unary(f func(float64) float64, cost int) Func {
	return func(c Call) int {
		c.VM.Charge(cost)
		return c.returnNumber(f(c.Number(1)))
	}
}

func binary(f func(a, b float64) float64) Func {
	return func(c Call) int {
		c.VM.Charge(mathCost)
		return c.returnNumber(f(c.Number(1), c.Number(2)))
	}
}

func fmod(c Call) int {
	a, b := c.Number(1), c.Number(2)
	_, high := math.Frexp(a)
	_, low := math.Frexp(b)
	c.VM.Charge(2 + max(0, high-low)) // math.Mod takes one pass for each bit between them
	return c.returnNumber(math.Mod(a, b))
}

// extreme makes math.min or math.max.
func extreme(beats func(a, b float64) bool) Func {
	return func(c Call) int {
		best := c.Number(1)
		for i := 2; i <= c.Count(); i++ {
			if n := c.Number(i); beats(n, best) {
				best = n
			}
		}
		return c.returnNumber(best)
	}
}

func random(c Call) int {
	low, high := 1, 0
	switch c.Count() {
	case 0:
		return c.returnNumber(c.VM.host.Random().Float())
	case 1:
		high = clampToInt(c.Number(1))
	case 2:
		low, high = clampToInt(c.Number(1)), clampToInt(c.Number(2))
	default:
		panic(fault.Errorf("math.random takes at most two arguments"))
	}
	if low > high {
		panic(fault.Errorf("math.random has no whole number from %d to %d to choose", low, high).
			Fix("If that is the length of a list, check for an empty one first."))
	}
	return c.Return(Int(low + c.VM.host.Random().Intn(high-low+1)))
}
