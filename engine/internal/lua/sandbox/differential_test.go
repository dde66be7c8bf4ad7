package sandbox

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"os/exec"
	"regexp"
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
			lines := 0
			for seed, want := range strings.Split(string(out), "<next>")[:len(sources)] {
				lines += strings.Count(want, "\n")
				want = strings.TrimSuffix(want, "\n")
				for way, h := range bothWays() {
					if got, err := h.run(sources[seed], 1); got != want || err != nil {
						source := strings.TrimPrefix(sources[seed], prelude)
						t.Fatalf("seed %d, %s: error %v\n%s\n%s", seed, way, err, firstDifference(got, want), source)
					}
				}
			}
			if lines < len(sources) {
				t.Errorf("%d programs printed only %d lines", len(sources), lines)
			}
		})
	}
}

var operand = regexp.MustCompile(`\b(\d+|[nsvtf]\d+|id|box|unpack)\b`)

// broken puts a value of any type in place of a few operands in a program's main.
func broken(source string, seed uint64) string {
	random := rand.New(rand.NewPCG(seed, 3))
	values := []string{"(nil)", "({})", "('x')", "('7')", "(true)", "id", "box(1)", "(0/0)", "(-0)", "mem()", "missing"}
	head, body, _ := strings.Cut(source, "function main()")
	oneIn := 1 + len(operand.FindAllString(body, -1))/4
	return head + "function main()" + operand.ReplaceAllStringFunc(body, func(old string) string {
		if random.IntN(oneIn) > 0 {
			return old
		}
		return values[random.IntN(len(values))]
	})
}

func TestCompiledCodeFailsAsTheInterpreterDoesAndSpendsNoMore(t *testing.T) {
	failures := 0
	for seed := range uint64(*programs) * 3 {
		source := broken(program(seed), seed)
		compiled, interpreted := &testHost{}, &testHost{interpret: true}
		got, err := compiled.run(source, 2)
		want, wantErr := interpreted.run(source, 2)
		if interpreted.vm.budget.Steps < 0 || interpreted.vm.budget.Bytes < 0 {
			continue // The two count in different ways, so an endless loop need not stop at the same place.
		}
		if got != want || fmt.Sprint(err) != fmt.Sprint(wantErr) {
			t.Fatalf("seed %d: %s\ncompiled: %v\ninterpreted: %v", seed, firstDifference(got, want), err, wantErr)
		}
		ours, theirs := compiled.vm.budget, interpreted.vm.budget
		if err == nil && (ours.Steps < theirs.Steps || ours.Bytes < theirs.Bytes) {
			t.Errorf("seed %d: compiled code has %v left, and the interpreter %v", seed, ours.Meter, theirs.Meter)
		}
		if err != nil && compiled.vm.machine != nil {
			failures++
		}
	}
	if failures < *programs/4 {
		t.Errorf("only %d programs failed in compiled code", failures)
	}
}

func firstDifference(got, want string) string {
	ours, theirs := strings.Split(got+"\n(end)", "\n"), strings.Split(want+"\n(end)", "\n")
	for i := range min(len(ours), len(theirs)) {
		if ours[i] != theirs[i] {
			return fmt.Sprintf("line %d of the output is %q, and should be %q", i+1, ours[i], theirs[i])
		}
	}
	return "the output is the same"
}
