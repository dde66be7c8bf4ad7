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
		"fmod": fmod, "mod": fmod, "random": random,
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
	library := vm.newLibrary("math.", functions)
	for name, numeric := range numerics {
		fn := &goFunction{name: "math." + name, run: onNumbers(numeric), numeric: numeric}
		if name == "min" || name == "max" {
			fn.run = extreme(numeric.Binary)
		}
		library.RawSetString(name, vm.function(fn))
	}
	library.RawSetString("pi", lua.LNumber(math.Pi))
	library.RawSetString("huge", lua.LNumber(math.Inf(1)))
	return library
}

// numerics are the functions that cannot fail on numbers.
var numerics = map[string]Numeric{
	"abs": cheap(math.Abs), "ceil": cheap(math.Ceil), "floor": cheap(math.Floor), "sqrt": cheap(math.Sqrt),
	"deg": cheap(func(x float64) float64 { return x / radiansPerDegree }),
	"rad": cheap(func(x float64) float64 { return x * radiansPerDegree }),

	"sin": dear(portable.Sin), "cos": dear(portable.Cos), "tan": dear(portable.Tan),
	"asin": dear(portable.Asin), "acos": dear(portable.Acos), "atan": dear(portable.Atan),
	"sinh": dear(portable.Sinh), "cosh": dear(portable.Cosh), "tanh": dear(portable.Tanh),
	"exp": dear(portable.Exp), "log": dear(portable.Log), "log10": dear(portable.Log10),

	"pow":   {Binary: portable.Pow, Steps: mathCost},
	"atan2": {Binary: portable.Atan2, Steps: mathCost},
	"min":   {Binary: lesser},
	"max":   {Binary: greater},
}

func cheap(f func(float64) float64) Numeric { return Numeric{Unary: f, Steps: 1} }

func dear(f func(float64) float64) Numeric { return Numeric{Unary: f, Steps: mathCost} }

// lesser and greater give the first if either is NaN, as Lua's do.
func lesser(a, b float64) float64 {
	if b < a {
		return b
	}
	return a
}

func greater(a, b float64) float64 {
	if b > a {
		return b
	}
	return a
}

func onNumbers(f Numeric) Func {
	return func(c Call) int {
		c.VM.Charge(f.Steps)
		if f.Unary != nil {
			return c.returnNumber(f.Unary(c.Number(1)))
		}
		return c.returnNumber(f.Binary(c.Number(1), c.Number(2)))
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
func extreme(better func(a, b float64) float64) Func {
	return func(c Call) int {
		best := c.Number(1)
		for i := 2; i <= c.Count(); i++ {
			best = better(best, c.Number(i))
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
