package portable

import "math"

// sinCos takes a finite x. Past 1e15 its answers are repeatable, but no longer right.
func sinCos(x float64) (sin, cos wide) {
	if math.Abs(x) > 1e15 {
		x = math.Mod(x, 2*math.Pi)
	}
	quarters := math.Round(x / halfPi.hi)
	r := wide{hi: x}.
		sub(product(quarters, halfPi.hi)).
		sub(product(quarters, halfPi.lo)).
		sub(product(quarters, halfPiRest))
	square := r.mul(r)
	sin, cos = one, one
	for n := 24; n > 0; n -= 2 {
		sin = one.sub(sin.mul(square).mul(inverses[n]).mul(inverses[n+1]))
		cos = one.sub(cos.mul(square).mul(inverses[n]).mul(inverses[n-1]))
	}
	sin = sin.mul(r)
	for range int64(quarters) & 3 {
		sin, cos = cos, sin.neg()
	}
	return sin, cos
}

// Sin is the sine of x radians.
func Sin(x float64) float64 {
	if !finiteNonzero(x) {
		return math.Sin(x)
	}
	sin, _ := sinCos(x)
	return sin.hi
}

// Cos is the cosine of x radians.
func Cos(x float64) float64 {
	if !finiteNonzero(x) {
		return math.Cos(x)
	}
	_, cos := sinCos(x)
	return cos.hi
}

// Tan is the tangent of x radians.
func Tan(x float64) float64 {
	if !finiteNonzero(x) {
		return math.Tan(x)
	}
	sin, cos := sinCos(x)
	return sin.div(cos).hi
}

// angle is the direction of (x, y), for y >= 0.
func angle(y, x wide) wide {
	switch {
	case x.hi < 0:
		return halfPi.times(2).sub(angle(y, x.neg()))
	case y.hi > x.hi:
		return halfPi.sub(angle(x, y))
	}
	t := y.div(x)
	for range 2 { // Each pass halves the angle.
		t = t.div(one.add(one.add(t.mul(t)).sqrt()))
	}
	return oddSeries(t, t.mul(t).neg()).times(4)
}

// Atan2 is the direction of the point (x, y), in radians.
func Atan2(y, x float64) float64 {
	if !finiteNonzero(x) || !finiteNonzero(y) {
		return math.Atan2(y, x)
	}
	return math.Copysign(angle(wide{hi: math.Abs(y)}, wide{hi: x}).hi, y)
}

// Atan is the inverse tangent.
func Atan(x float64) float64 { return Atan2(x, 1) }

// Asin is the inverse sine.
func Asin(x float64) float64 {
	if !finiteNonzero(x) || math.Abs(x) > 1 {
		return math.Asin(x)
	}
	return math.Copysign(angle(wide{hi: math.Abs(x)}, one.sub(product(x, x)).sqrt()).hi, x)
}

// Acos is the inverse cosine.
func Acos(x float64) float64 {
	if !finiteNonzero(x) || math.Abs(x) > 1 {
		return math.Acos(x)
	}
	return angle(one.sub(product(x, x)).sqrt(), wide{hi: x}).hi
}
