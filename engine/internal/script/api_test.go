package script_test

import (
	"flag"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"monsterm/engine/internal/lab/scenario"
	"monsterm/engine/internal/script"
	"monsterm/engine/internal/session"
)

var update = flag.Bool("update", false, "rewrite the files that are generated from the API's table")

func TestGeneratedFilesAreCurrent(t *testing.T) {
	files := script.EditorFiles()
	files["docs/reference.md"] = script.Reference()
	for name, want := range files {
		path := filepath.Join("../../..", name)
		if *update {
			if err := os.WriteFile(path, []byte(want), 0o666); err != nil {
				t.Fatal(err)
			}
		}
		if got, _ := os.ReadFile(path); string(got) != want {
			t.Errorf("%s is out of date; run go test ./engine/internal/script -update", name)
		}
	}
}

func TestExamples(t *testing.T) {
	for _, example := range script.Examples() {
		var want []string
		for _, match := range regexp.MustCompile(`--> (.*)`).FindAllStringSubmatch(example.Source, -1) {
			want = append(want, match[1])
		}
		if example.IsTest {
			path := filepath.Join(t.TempDir(), "example_test.lua")
			os.WriteFile(path, []byte(example.Source), 0o666)
			if results, err := scenario.Test(session.Options{File: path}, ""); err != nil || results.Passed != 1 {
				t.Errorf("%s: %v %v", example.Name, results, err)
			}
			continue
		}
		s := &stage{mind: example.Source}
		if example.IsGame {
			s = &stage{game: example.Source}
		}
		if got, err := s.play(t, 1); got != strings.Join(want, "\n") || err != nil {
			t.Errorf("%s printed %q, %v; want %q", example.Name, got, err, want)
		}
		if !strings.Contains(example.Source, example.Name+"(") {
			t.Errorf("the example of %s does not call it", example.Name)
		}
	}
}

func TestBehaviour(t *testing.T) {
	think := func(body string) string { return "function think(me) " + body + " end" }
	for name, c := range map[string]struct {
		stage
		want string // from two turns
	}{
		"me": {
			stage{mind: think("print(me.id, me.x, me.y, me.race, me.hp, me.max_hp, me.team, turn, width, height) " +
				"return step(-1, 1)")},
			"2\t5\t2\tbat\t3\t3\tmonsters\t1\t10\t5\n2\t4\t3\tbat\t3\t3\tmonsters\t2\t10\t5"},
		"last tells of a refusal": {
			stage{mind: think("print(me.last.action, me.last.ok, me.last.reason) return step(1, 0)")},
			"nil\ttrue\tnil\nstep\tfalse\tblocked by wall"},
		"last tells of a wait": {stage{mind: think("print(me.last.reason) return wait('bored')")}, "nil\nbored"},
		"a remembered handle is the same one": {
			stage{mind: think("print(me.mem.m == nearest('moth'), me.mem.p == player, me.mem.i == me) " +
				"me.mem = {m = nearest('moth'), p = player, i = me}")},
			"false\tfalse\tfalse\ntrue\ttrue\ttrue"},
		"a remembered monster dies": {stage{
			mind: think("me.mem.m = me.mem.m or nearest('moth') print(me.mem.m.alive, me.mem.m.id, toward(me.mem.m))"),
			game: "function tick() if turn == 1 then remove(monsters('moth')[1]) end end"},
			"true\t5\tthe action step(-1, 1)\nfalse\t5\tnil\tthe target is dead"},
		"a team shares a memory, and each has its own": {stage{
			mind:  think("print(team.mem.n, me.mem.n, game.mem.g)"),
			game:  "function start() game.mem.g = 7 end",
			files: map[string]string{"scripts/still.lua": think("team.mem.n = (team.mem.n or 0) + 1 me.mem.n = 1")}},
			"nil\tnil\t7\n2\tnil\t7"},
		"a script's names shadow the API's": {
			stage{mind: "turn = 'mine'\nfunction spawn() return 5 end\nlocal player = 6\n" +
				think("print(turn, spawn(), player)")},
			"mine\t5\t6\nmine\t5\t6"},
		"scripts cannot see each other": {stage{
			mind: think("print(string.secret, (pcall(function() return secret end)))"),
			game: "secret = 1 string.secret = 2"},
			"nil\tfalse\nnil\tfalse"},
		"a module sees the API": {stage{
			mind: "local where = require('where')\n" + think("print(where.player())"),
			files: map[string]string{
				"scripts/lib/where.lua": "return {player = function() return player.x, turn end}",
			}},
			"2\t1\n2\t2"},
		"a place may get its fields from a metatable": {
			stage{mind: think("print(distance(me, setmetatable({}, {__index = {x = 1, y = 1}})))")},
			"4\n4"},
		"an argument's metamethod may call the API, and even fail to": {
			stage{mind: think(`local function index() pcall(sgn, "?") return sgn(7) end
				print(distance(setmetatable({}, {__index = index}), me))`)},
			"4\n4"},
		"a game can add the player": {
			stage{alone: true, game: "function start() print(player) spawn('player', 2, 2) print(player) end"},
			"nil\nplayer #5"},
		"a game asks about anyone": {
			stage{game: "function start() " +
				"print(nearest_foe(), nearest_foe(monsters()[1]), sees(player, monsters()[2])) end"},
			"moth #5\tplayer #1\tfalse"},
		"hooks come after each action, and can read the dead": {stage{
			mind: think("return turn == 1 and step(1, 0) or attack(nearest('moth')) or toward(nearest('moth'))"),
			game: `function on_bump(who, cell) print(who, cell.x, cell.y) end
				function on_step(who) print(who.x, who.y) hurt(monsters("moth")[1], 5) print("hurt") end
				function on_death(victim, killer) print(victim.race, victim.x, victim.alive, killer) end
				function tick() print("tick") end`},
			"bat #2\t6\t2\ntick\n4\t3\nhurt\nmoth\t4\tfalse\tnil\ntick"},
		"hooks hear of combat and items": {stage{
			files: map[string]string{
				"races/player.toml": "char = '@'\nai = 'eater'\nattack = 99\ndamage = 9",
				"scripts/eater.lua": think("return me.carrying and eat() or attack({x = 1, y = 2})"),
			},
			game: `function start() give(player, "cake") end function on_eat(who, item) print(who, item.kind) end
				function on_hit(who, victim, damage) print(who, victim.x, damage) end`},
			"player #1\tcake\nplayer #1\t1\t9"},
		"a function that returns nothing is no target": {
			stage{mind: "local function none() end " + think("print(toward(none()))")},
			"nil\tno target\nnil\tno target"},
		"escape sequences are not printed": {stage{game: `function start() print("\27[2J\194\155\7") end`}, "?[2J??"},
	} {
		if got, err := c.play(t, 2); got != c.want || err != nil {
			t.Errorf("%s: got %q, %v; want %q", name, got, err, c.want)
		}
	}
}

func TestEachMonsterHasItsOwnRandomStream(t *testing.T) {
	const mind = "function think() print(rnd(1000), math.random(1000), math.random()) end"
	quiet, _ := (&stage{mind: mind}).play(t, 5)
	othersRoll := map[string]string{"scripts/still.lua": "function think() rnd(6) end"}
	noisy, err := (&stage{mind: mind, game: "function tick() rnd(6) end", files: othersRoll}).play(t, 5)
	if lines := strings.Split(quiet, "\n"); quiet != noisy || err != nil || lines[0] == lines[1] {
		t.Errorf("alone:\n%s\namong others who roll dice:\n%s\n%v", quiet, noisy, err)
	}
}
