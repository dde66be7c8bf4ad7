package main

import (
	"fmt"
	"io"
	"testing"
)

func TestWhatCountsAsADifference(t *testing.T) {
	for _, c := range []struct {
		old, new result
		want     string
	}{
		{result{stdout: `{"a":[1,2]}`}, result{stdout: `{"b":3,"a":[1,2.0]}`, stderr: "warning"}, "[]"},
		{result{stdout: `{"a":[1,2]}`}, result{stdout: `{"a":[1,3]}`}, "[{.a[1] 2 3}]"},
		{result{stdout: `{"a":[1,2]}`}, result{stdout: `{"a":[1]}`}, "[{.a [1,2] [1]}]"},
		{result{stdout: `{"a":0}`}, result{stdout: `{}`}, "[{.a 0 null}]"},
		{result{stdout: "#@.\n"}, result{stdout: "#.@\n"}, "[{line 1 #@. #.@}]"},
		{result{stdout: "#@."}, result{stdout: "#@.\nOuch!"}, "[{lines 1 2}]"},
		{result{exit: 1}, result{}, "[{exit 1 0}]"},
	} {
		if got := fmt.Sprint(differences(c.old, c.new)); got != c.want {
			t.Errorf("%v and %v differ in %s, not %s", c.old, c.new, got, c.want)
		}
	}
}

func TestOnlyANamedDifferencePasses(t *testing.T) {
	passes := func(name string, paths ...string) bool {
		tally := newTally([]correction{{`^map den`, `^\.hash$`, "a reason"}})
		o := outcome{name: name}
		for _, path := range paths {
			o.differences = append(o.differences, difference{path: path})
		}
		tally.add(o, io.Discard)
		return tally.conclude(io.Discard, true) == nil
	}
	if !passes("map den", ".hash") {
		t.Error("a corrected result fails")
	}
	if passes("map den", ".hash", ".turn") || passes("map pack", ".hash") {
		t.Error("a difference that no correction names passes")
	}
	if passes("map den") {
		t.Error("a correction that nothing needs passes")
	}
}
