package script_test

import (
	"flag"
	"math/rand/v2"
	"strings"
	"testing"

	"monsterm/engine/internal/script/api"
)

var scripts = flag.Int("scripts", 200, "how many generated scripts to play both compiled and interpreted")

// grammar has the shapes of each kind of phrase. $ and a letter stand for a phrase of that kind: n number, h handle,
// p place, m memory, l list, k key, a action, v any value, s statement. The first four shapes of a kind always end.
var grammar = map[byte][]string{
	'n': {
		"1", "me.x", "a", "turn", "-0", "2", "0.5", "(0/0)", "'3'", "width", "$h.hp", "$h.id", "$p.y", "($m.n or 0)",
		"#$l", "sgn($n - $n)", "($n + $n)", "($n * $n)", "($n % 3)", "(- $n)", "math.abs($n)", "math.floor($n)",
		"math.max($n, $n)", "rnd(3)", "math.random()", "distance($p, $p)", "twice($n)", "($n < $n and $n or $n)",
		"(function() return $n end)()", "count_near($p, 2)",
	},
	'h': {
		"me", "player", "other", "nearest('moth', me)", "$m.who", "monsters()[2]", "items()[1]", "nearest_foe(me)",
		"monster_at($p.x, 2)", "($h or me)",
	},
	'p': {
		"me", "HOME", "{x = 2, y = 3}", "player", "$h", "{x = $n, y = $n}", "neighbourhood(3, 2)[2]", "($m.at or me)",
		"setmetatable({}, {__index = $p})",
	},
	'm': {"me.mem", "team.mem", "game.mem", "t", "$h.mem", "$h.traits", "game.param", "me.last", "($m.inner or t)"},
	'l': {
		"monsters()", "visible(me)", "{3, 1, 2}", "LIST", "{$v, $v}", "($m.list or {})", "line($p, $p)", "shuffle($l)",
		"monsters_at($n, 2)", "neighbourhood($n, 3)",
	},
	'k': {"'n'", "1", "'who'", "'x'", "'list'", "'inner'", "'at'", "$n", "$v"},
	'a': {
		"wait()", "step(1, 0)", "wander(me)", "toward(player, me)", "step(sgn($n), sgn($n))", "toward($p, me)",
		"attack($h, me)", "path_to($p, me)", "flee($p, me)", "($a or $a)",
	},
	'v': {
		"nil", "true", "'s'", "b", "$n", "$n", "$h", "$p", "$l", "$m", "$a", "$m[$k]", "$h[$k]", "$l[$n]", "($v == $v)",
		"type($v)", "tostring($v)", "$h.race", "$h.alive", "$h.name", "('<' .. $n)", "next($m)", "unpack($l)",
		"twice", "$F($v)", "$F($p, $n)", "$F($n, $n)", "$F($h, $v)",
	},
	's': {
		"print(a, b)", "t.n = a", "wander(me)", "a = a + 1", "print($v, $v)", "print($v)", "a = $n", "b = $v",
		"other = $h", "id($m).n = $n", "id($m)[$k] = $v", "id($m).who = $h", "id($m).at = $p", "id($m).list = $l",
		"id($m).inner = t", "id($h).mem = {n = $n}", "id($h)[$k] = $v", "table.insert($l, $v)", "table.sort($l)",
		"print(table.remove($l))", "for k, v in pairs($m) do print(k, v) $s end", "if $v then $s else $s end",
		"for i, v in ipairs($l) do if i > 3 then break end b = v $s end", "for i = 1, 2 do $s end",
		"hurt($h, $n)", "place($h, $n, 3)", "remove($h)", "spawn('moth', 3, 4)", "id($F($h, $v))",
	},
}

// phrase writes one of that kind. F is the name of any function of the API.
func phrase(random *rand.Rand, kind byte, depth int) string {
	if kind == 'F' {
		return api.Functions()[random.IntN(len(api.Functions()))].Name
	}
	shapes := grammar[kind]
	if depth == 0 {
		shapes = shapes[:4]
	}
	parts := strings.Split(shapes[random.IntN(len(shapes))], "$")
	for i, part := range parts[1:] {
		inner := phrase(random, part[0], random.IntN(depth))
		if strings.HasPrefix(inner, "{") && strings.IndexAny(part[1:], ".[") == 0 {
			inner = "(" + inner + ")"
		}
		parts[i+1] = inner + part[1:]
	}
	return strings.Join(parts, "")
}

// generatedScript has most of its statements in a pcall, so that it goes on after an error and prints that.
func generatedScript(random *rand.Rand, header, footer string) string {
	lines := []string{
		"local HOME, LIST = {x = 3, y = 3}, {5, 6}",
		"local function twice(n) return 2 * n end",
		"local function id(...) return ... end",
		header,
		"local a, b, other, t = me.x, me.hp, player, {}",
	}
	for range 12 {
		lines = append(lines, "print(pcall(function() "+phrase(random, 's', 4)+" end))")
	}
	return strings.Join(append(lines, phrase(random, 's', 2)+";", footer), "\n")
}

func TestGeneratedScriptsPlayAlikeCompiledAndInterpreted(t *testing.T) {
	worked, failed := 0, 0
	for seed := range uint64(*scripts) {
		random := rand.New(rand.NewPCG(seed, 1))
		s := &stage{alone: seed%10 == 0, traced: seed%3 == 0}
		if seed%2 == 0 {
			s.mind = generatedScript(random, "function think(me)", "return "+phrase(random, 'a', 3)+" end")
		} else {
			s.game = generatedScript(random, "function tick() local me = monsters()[1]", "end")
		}
		printed, _ := s.play(t, 3)
		if t.Failed() {
			t.Fatalf("that was seed %d", seed)
		}
		worked += strings.Count(printed, "\ntrue")
		failed += strings.Count(printed, "\nfalse\t")
	}
	if worked < 10**scripts || failed < *scripts {
		t.Errorf("%d statements worked and %d failed, which is too few to show much", worked, failed)
	}
}
