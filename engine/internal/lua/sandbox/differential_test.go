package sandbox

import (
	"flag"
	"fmt"
	"os/exec"
	"strings"
	"testing"
)

var programs = flag.Int("programs", 300, "how many generated programs of each sort to compare with lua5.1")

// driver runs each of the programs on stdin with globals of its own.
const driver = `for source in io.read("*a"):gmatch("(.-)%z") do
  local env = setmetatable({}, {__index = _G})
  local ok, err = pcall(function()
    setfenv(assert(loadstring(source)), env)()
    if env.main then env.main() end
  end)
  io.write(ok and "" or "FAILED " .. tostring(err), "<next>")
end`

func TestAgreesWithLua51(t *testing.T) {
	if _, err := exec.LookPath("lua5.1"); err != nil {
		t.Skip("lua5.1 is not installed")
	}
	for name, generate := range map[string]func(uint64) string{"language": program, "library": libraryCalls} {
		t.Run(name, func(t *testing.T) {
			sources := make([]string, *programs)
			for seed := range sources {
				sources[seed] = generate(uint64(seed))
			}
			reference := exec.Command("lua5.1", "-e", driver)
			reference.Stdin = strings.NewReader(strings.Join(sources, "\x00") + "\x00")
			out, err := reference.Output()
			if err != nil {
				t.Fatal(err)
			}
			lines, failures := 0, 0
			for seed, want := range strings.Split(string(out), "<next>")[:len(sources)] {
				lines += strings.Count(want, "\n")
				got, err := run(sources[seed])
				want = strings.TrimSuffix(want, "\n")
				if got == want && err == nil {
					continue
				}
				source := strings.TrimPrefix(sources[seed], prelude)
				t.Errorf("seed %d: error %v\n%s\n%s", seed, err, firstDifference(got, want), source)
				failures++
				if failures == 3 {
					t.FailNow()
				}
			}
			if lines < len(sources) {
				t.Errorf("%d programs printed only %d lines", len(sources), lines)
			}
		})
	}
}

func firstDifference(got, want string) string {
	ours, theirs := strings.Split(got+"\n(end)", "\n"), strings.Split(want+"\n(end)", "\n")
	for i := range min(len(ours), len(theirs)) {
		if ours[i] != theirs[i] {
			return fmt.Sprintf("line %d of the output is %q, and in Lua 5.1 %q", i+1, ours[i], theirs[i])
		}
	}
	return "the output is the same"
}
