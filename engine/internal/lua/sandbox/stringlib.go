package sandbox

import (
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"
)

func stringLibrary() map[string]Func {
	return map[string]Func{
		"byte": stringByte, "char": stringChar, "rep": stringRep, "sub": stringSub, "format": stringFormat,
		"find": stringFind, "match": stringMatch, "gmatch": stringGmatch, "gfind": stringGmatch, "gsub": stringGsub,
		"len":     func(c Call) int { return c.Return(Int(len(c.String(1)))) },
		"lower":   bytewise(func(b []byte) { shiftLetters(b, 'A', 'a') }),
		"upper":   bytewise(func(b []byte) { shiftLetters(b, 'a', 'A') }),
		"reverse": bytewise(slices.Reverse[[]byte]),
	}
}

// bytewise makes a function that returns a changed copy of its string.
func bytewise(change func([]byte)) Func {
	return func(c Call) int {
		s := c.String(1)
		c.VM.allocateString(int64(len(s)))
		c.VM.Charge(2 + len(s)/8)
		b := []byte(s)
		change(b)
		return c.Return(lua.LString(b))
	}
}

func shiftLetters(b []byte, from, to byte) {
	for i, char := range b {
		if char >= from && char < from+26 {
			b[i] = char - from + to
		}
	}
}

// position turns a place that may count from the end into one that counts from 1.
func position(at, length int) int {
	if at < 0 {
		return max(0, length+at+1)
	}
	return at
}

// substring is Lua's string.sub.
func substring(s string, first, last int) string {
	first, last = max(1, position(first, len(s))), min(len(s), position(last, len(s)))
	if first > last {
		return ""
	}
	return s[first-1 : last]
}

func stringSub(c Call) int {
	c.VM.Allocate(stringBytes)
	return c.Return(lua.LString(substring(c.String(1), clampToInt(c.Number(2)), c.optionalInt(3, -1))))
}

func stringByte(c Call) int {
	s := c.String(1)
	first := position(c.optionalInt(2, 1), len(s))
	s = substring(s, first, c.optionalInt(3, first))
	c.chargeResults(len(s))
	for i := range len(s) {
		c.Return(Int(int(s[i])))
	}
	return len(s)
}

func stringChar(c Call) int {
	b := make([]byte, c.Count())
	for i := range b {
		code := clampToInt(c.Number(i + 1))
		if code < 0 || code > 255 {
			panic(c.Wrong(i+1, "from 0 to 255"))
		}
		b[i] = byte(code)
	}
	return c.Return(c.VM.String(string(b)))
}

func stringRep(c Call) int {
	s, times := c.String(1), max(0, clampToInt(c.Number(2)))
	c.VM.allocateString(int64(len(s)) * int64(times))
	return c.Return(lua.LString(strings.Repeat(s, times)))
}
