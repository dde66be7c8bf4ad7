package portable

import "math"

// finiteNonzero reports whether x is a finite number other than 0. Package math's answers for the rest are exact.
func finiteNonzero(x float64) bool { return x != 0 && !math.IsInf(x, 0) && !math.IsNaN(x) }

// exp returns e to the x as a fraction near 1, and a power of two.
func exp(x wide) (wide, int) {
	twos := math.Round(x.hi / ln2.hi)
	r := x.sub(ln2.times(twos))
	total := one
	for n := 22; n > 0; n-- {
		total = total.mul(r).mul(inverses[n]).add(one)
	}
	return total, int(twos)
}

func roundedExp(x wide) float64 {
	if math.Abs(x.hi) > 800 {
		return math.Exp(math.Copysign(math.Inf(1), x.hi))
	}
	fraction, twos := exp(x)
	return math.Ldexp(fraction.hi, twos)
}

func log(x float64) wide {
	fraction, twos := math.Frexp(x)
	if fraction < math.Sqrt2/2 {
		fraction, twos = fraction+fraction, twos-1
	}
	s := sum(fraction, -1).div(sum(fraction, 1))
	return oddSeries(s, s.mul(s)).times(2).add(ln2.times(float64(twos)))
}

// Exp is e to the power x.
func Exp(x float64) float64 {
	if !finiteNonzero(x) {
		return math.Exp(x)
	}
	return roundedExp(wide{hi: x})
}

// Log is the natural logarithm.
func Log(x float64) float64 {
	if !finiteNonzero(x) || x < 0 {
		return math.Log(x)
	}
	return log(x).hi
}

// Log10 is the decimal logarithm.
func Log10(x float64) float64 {
	if !finiteNonzero(x) || x < 0 {
		return math.Log(x)
	}
	return log(x).div(ln10).hi
}

// Pow is x to the power y.
func Pow(x, y float64) float64 {
	whole := y == math.Trunc(y)
	switch size := math.Abs(x); {
	case y == 2:
		return x * x
	case !finiteNonzero(x) || !finiteNonzero(y) || size == 1 || x < 0 && !whole:
		return math.Pow(x, y)
	case y == 0.5:
		return math.Sqrt(x)
	case whole && y > 0 && y <= 64 && size > 1e-4 && size < 1e4:
		result, square := one, wide{hi: x}
		for n := int(y); n > 0; n >>= 1 {
			if n&1 == 1 {
				result = result.mul(square)
			}
			square = square.mul(square)
		}
		return result.hi
	case x < 0 && math.Mod(y, 2) != 0:
		return -Pow(size, y)
	default:
		return roundedExp(log(size).times(max(-1e300, min(y, 1e300))))
	}
}

// hyperbolic returns e to the x and its inverse, for |x| up to 40.
func hyperbolic(x float64) (up, down wide) {
	fraction, twos := exp(wide{hi: x})
	up = fraction.times(math.Ldexp(1, twos))
	return up, one.div(up)
}

// Sinh is the hyperbolic sine.
func Sinh(x float64) float64 {
	size := math.Abs(x)
	if size < 1e-9 || math.IsNaN(x) {
		return x
	}
	if size > 40 {
		return math.Copysign(Cosh(x), x)
	}
	up, down := hyperbolic(x)
	return up.sub(down).hi / 2
}

// Cosh is the hyperbolic cosine.
func Cosh(x float64) float64 {
	if !finiteNonzero(x) {
		return math.Cosh(x)
	}
	if size := math.Abs(x); size > 40 {
		return roundedExp(wide{hi: size}.sub(ln2))
	}
	up, down := hyperbolic(x)
	return up.add(down).hi / 2
}

// Tanh is the hyperbolic tangent.
func Tanh(x float64) float64 {
	size := math.Abs(x)
	if size < 1e-9 || math.IsNaN(x) {
		return x
	}
	if size > 40 {
		return math.Copysign(1, x)
	}
	up, down := hyperbolic(x)
	return up.sub(down).div(up.add(down)).hi
}
