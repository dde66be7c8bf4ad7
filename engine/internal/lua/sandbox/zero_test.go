package sandbox

import (
	"os/exec"
	"strings"
	"testing"
)

// negativeZeros each give -0 in Lua 5.1, where zero is a variable that holds 0.
var negativeZeros = []string{
	"-0", "-0.0", "-1e-999", "-(1 - 1)", "-1 * (1 - 1)", "-1 / 1e999", "-1e-200 * 1e-200",
	"-zero", "-(-(-zero))", "zero * -1", "zero / -5", "-zero - zero", "(-zero) ^ 3", "-'0'", "'-0'",
	"tonumber('-0')", "math.ceil(-0.5)", "math.fmod(-4, 2)", "(math.modf(-0.5))", "math.min(-zero)",
	"math.sqrt(-zero)", "math.sin(-zero)", "({-zero})[1]", "next({[-zero] = true})",
}

// signOfZero prints all that could tell the sign of z, and of a plain 0 that comes after it.
const signOfZero = `print(math.atan2(z, -1), 1 / z, z ^ -1, math.pow(z, -1), ("%.1f"):format(z), math.atan2(0, -1))`

func zeroProgram(expression, show string) string {
	return "local zero = #''\nlocal z = " + expression + "\n" + show
}

func TestThereIsNoNegativeZero(t *testing.T) {
	const want = "3.1415926535898\tinf\tinf\tinf\t0.0\t3.1415926535898"
	for _, expression := range negativeZeros {
		inline := strings.NewReplacer("(z", "(("+expression+")", " z", " ("+expression+")").Replace(signOfZero)
		for _, show := range []string{signOfZero, inline} {
			if got, err := run(zeroProgram(expression, show)); got != want || err != nil {
				t.Errorf("%s: got %q, %v; want %q", zeroProgram(expression, show), got, err, want)
			}
		}
	}
}

func TestTheNegativeZerosAreLua51s(t *testing.T) {
	if _, err := exec.LookPath("lua5.1"); err != nil {
		t.Skip("lua5.1 is not installed")
	}
	for _, expression := range negativeZeros {
		out, err := exec.Command("lua5.1", "-e", zeroProgram(expression, "print(1 / z)")).Output()
		if strings.TrimSpace(string(out)) != "-inf" || err != nil {
			t.Errorf("in Lua 5.1, 1 / (%s) is %q, %v; so the case shows nothing", expression, out, err)
		}
	}
}

func TestFoldedConstantsKeepTheirValues(t *testing.T) {
	const want = "inf\t-inf\tnan\t-0.1\t-1e+300\t5\tinf"
	got, err := run("print(1 / 0, -1 / 0, 0 / 0, -1 / 10, -1e300, 2 - -3, -(-1e999))")
	if got != want || err != nil {
		t.Errorf("got %q, %v; want %q", got, err, want)
	}
}
