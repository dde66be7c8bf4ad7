package sandbox

import (
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"

	"monsterm/engine/internal/base/fault"
)

// directive is what follows a % in a format. As in Lua, a width or a precision has two digits at most.
var directive = regexp.MustCompile(`^([-+ #0]{0,5})(\d{0,2})(\.\d{0,2})?([cdiouxXeEfgGqs])`)

var quoting = strings.NewReplacer(`"`, `\"`, `\`, `\\`, "\n", "\\\n", "\r", `\r`, "\x00", `\000`)

func stringFormat(c Call) int {
	rest := c.String(1)
	out := builder{vm: c.VM}
	arg := 1
	for {
		plain, after, found := strings.Cut(rest, "%")
		out.add(plain)
		if !found {
			return c.Return(out.value())
		}
		if strings.HasPrefix(after, "%") {
			out.add("%")
			rest = after[1:]
			continue
		}
		m := directive.FindStringSubmatch(after[:min(len(after), 12)])
		if m == nil {
			panic(fault.Errorf("string.format cannot read the directive '%%%.6s'", after).
				Fix("Use %%d, %%s or %%.2f, with a width of at most 99, or %%%% for the sign itself."))
		}
		arg++
		c.VM.Charge(30)
		out.add(conversion{flags: m[1], width: m[2], precision: m[3], verb: m[4][0]}.format(c, arg))
		rest = after[len(m[0]):]
	}
}

// conversion is one directive of C's printf. Go's is close, and is corrected where it differs.
type conversion struct {
	flags, width, precision string
	verb                    byte
}

func (v conversion) format(c Call, arg int) string {
	switch v.verb {
	case 'q':
		c.VM.allocateString(4 * int64(len(c.String(arg))))
		c.VM.Charge(len(c.String(arg)) / 4)
		return `"` + quoting.Replace(c.String(arg)) + `"`
	case 's':
		s := c.String(arg)
		if v.precision != "" {
			most, _ := strconv.Atoi(v.precision[1:])
			s = s[:min(most, len(s))]
		}
		return v.pad(s)
	case 'c':
		return v.pad(string([]byte{byte(clampToInt(c.Number(arg)))}))
	}
	n := c.Number(arg)
	switch v.verb {
	case 'd', 'i':
		return fmt.Sprintf(v.spec("#", 'd'), toInt64(n))
	case 'u':
		return fmt.Sprintf(v.spec("#+ ", 'd'), uint64(toInt64(n)))
	case 'o', 'x', 'X':
		return fmt.Sprintf(v.spec("+ ", v.verb), uint64(toInt64(n)))
	}
	return v.float(n)
}

func (v conversion) float(n float64) string {
	if math.IsInf(n, 0) || math.IsNaN(n) {
		word := formatNumber(n)
		if strings.Contains(v.flags, "+") && !(n < 0) {
			word = "+" + word
		}
		if v.verb < 'a' {
			word = strings.ToUpper(word)
		}
		return v.pad(word)
	}
	if v.precision == "" {
		v.precision = ".6"
	}
	return fmt.Sprintf(v.spec("", v.verb), n)
}

// spec is the directive for Go, without the flags that C ignores for this verb.
func (v conversion) spec(ignored string, verb byte) string {
	flags := strings.Map(func(flag rune) rune {
		if strings.ContainsRune(ignored, flag) {
			return -1
		}
		return flag
	}, v.flags)
	return "%" + flags + v.width + v.precision + string(verb)
}

// pad counts bytes as C does, where Go counts characters.
func (v conversion) pad(s string) string {
	width, _ := strconv.Atoi(v.width)
	blanks := strings.Repeat(" ", max(0, width-len(s)))
	if strings.Contains(v.flags, "-") {
		return s + blanks
	}
	return blanks + s
}

// toInt64 gives what x86 does for a number out of range, on every processor.
func toInt64(n float64) int64 {
	if !(math.Abs(n) < 1<<63) {
		return math.MinInt64
	}
	return int64(n)
}
