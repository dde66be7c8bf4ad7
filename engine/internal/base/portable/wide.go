// Package portable has the functions of package math whose last bits differ
// between processors, in versions that give the same bits everywhere. They work
// in about 30 digits and round once, so they also agree with a good C library.
// It also has the random numbers, which are as repeatable. It knows nothing of worlds or of Lua.
package portable

import "math"

// wide is a double-double number: the unevaluated sum of two floats, the second tiny beside the first.
// Every product below is converted or is an explicit FMA, so that no compiler may fuse one.
type wide struct{ hi, lo float64 }

var (
	one    = wide{hi: 1}
	ln2    = wide{0.6931471805599453, 2.3190468138462996e-17}
	ln10   = wide{2.302585092994046, -2.1707562233822494e-16}
	halfPi = wide{1.5707963267948966, 6.123233995736766e-17}
)

// halfPiRest is what halfPi leaves out of π/2.
const halfPiRest = -1.4973849048591698e-33

// inverses holds 1/n.
var inverses = func() (table [40]wide) {
	for n := 1; n < len(table); n++ {
		table[n] = one.div(wide{hi: float64(n)})
	}
	return table
}()

// sum is a + b, with no rounding error.
func sum(a, b float64) wide {
	s := a + b
	fromB := s - a
	return wide{s, (a - (s - fromB)) + (b - fromB)}
}

// product is a × b, with no rounding error.
func product(a, b float64) wide {
	p := float64(a * b)
	return wide{p, math.FMA(a, b, -p)}
}

func (a wide) neg() wide { return wide{-a.hi, -a.lo} }

func (a wide) add(b wide) wide {
	high, low := sum(a.hi, b.hi), sum(a.lo, b.lo)
	high = sum(high.hi, high.lo+low.hi)
	return sum(high.hi, high.lo+low.lo)
}

func (a wide) sub(b wide) wide { return a.add(b.neg()) }

func (a wide) mul(b wide) wide {
	p := product(a.hi, b.hi)
	return sum(p.hi, math.FMA(a.hi, b.lo, math.FMA(a.lo, b.hi, p.lo)))
}

func (a wide) times(f float64) wide { return a.mul(wide{hi: f}) }

func (a wide) div(b wide) wide {
	q := a.hi / b.hi
	return sum(q, a.sub(b.times(q)).hi/b.hi)
}

func (a wide) sqrt() wide {
	if a.hi == 0 {
		return wide{}
	}
	root := math.Sqrt(a.hi)
	return sum(root, a.sub(product(root, root)).hi/(root+root))
}

// oddSeries is x + x·r/3 + x·r²/5 + ..., for |r| below 0.04.
func oddSeries(x, r wide) wide {
	var total wide
	for n := len(inverses) - 1; n > 0; n -= 2 {
		total = total.mul(r).add(inverses[n])
	}
	return total.mul(x)
}
