package engine_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"monsterm/engine"
)

// wantPictures presses a key for each picture, which the world must then be.
func wantPictures(t *testing.T, w *engine.World, key string, pictures ...string) {
	t.Helper()
	for i, want := range pictures {
		press(t, w, key)
		if got := picture(w); got != want {
			t.Fatalf("after %d of %s: got %q, want %q", i+1, key, got, want)
		}
	}
}

func TestAStepOpensADoorAndTheNextWalksIn(t *testing.T) {
	for _, pictures := range [][]string{
		{"@D.", "@/.", ".@.", "./@"},
		{"@L.", "@D.", "@/.", ".@."},
		{"@W.", "@w.", "@w."},
	} {
		w := withPlayer(t, engine.Config{}, pictures[0], opensDoors)
		wantPictures(t, w, "right", pictures[1:]...)
	}
	w := build(t, engine.Config{}, "@D.")
	wantPictures(t, w, "right", "@D.")
	if reason := w.Player().Last().Reason(); reason != "blocked by door" {
		t.Errorf("a race that opens no doors was told %q", reason)
	}
}

// stepListener is a game that notes each step and bump.
type stepListener struct {
	engine.Game
	heard []string
}

func (*stepListener) Rules() engine.Rules       { return engine.Rules{} }
func (*stepListener) Start(*engine.World) error { return nil }
func (*stepListener) Tick(*engine.World) error  { return nil }

func (*stepListener) Listens(kind engine.EventKind) bool {
	return kind == engine.EventStep || kind == engine.EventBump
}

func (l *stepListener) Hear(_ *engine.World, e engine.Event, _ int) error {
	l.heard = append(l.heard, fmt.Sprint(e.Kind, " ", e.Pos))
	return nil
}

func TestOpeningIsAPlaceEventAndTakesOneTurn(t *testing.T) {
	w := withPlayer(t, engine.Config{}, "@.#", opensDoors)
	trapdoor := &engine.Terrain{Name: "trapdoor", Blocks: engine.BlocksAll, Cost: 900, Opens: terrains['%']}
	w.SetTerrain(at(2, 1), trapdoor)
	game := &stepListener{}
	if err := w.Start(game); err != nil {
		t.Fatal(err)
	}
	w.Watch(func(e engine.Event) {
		if e.Kind == engine.EventPlace {
			game.heard = append(game.heard, fmt.Sprint(e.Actor, " made ", e.Terrain.Name))
		}
	})
	var turns []int
	for range 3 {
		step(t, w, stepRight)
		turns = append(turns, w.Turn())
	}
	want := []string{"player #1 made mud", "step (2,1)", "bump (3,1)"}
	if !slices.Equal(game.heard, want) || !slices.Equal(turns, []int{1, 4, 5}) {
		t.Errorf("heard %q, by the turns %v", game.heard, turns)
	}
}

func TestDoorsObeyTheRuleForDiagonals(t *testing.T) {
	for _, c := range []struct {
		moves         engine.Moves
		before, after string
	}{
		{engine.Moves8, "@# #D", "@# #/"},
		{engine.Moves4, "@. .D", "@. .D"},
		{engine.Moves8NoCorners, "@. .D", "@. ./"},
		{engine.Moves8NoCorners, "@# .D", "@# .D"},
		{engine.Moves8NoCorners, "@D ..", "@D .."},
	} {
		wantPictures(t, withPlayer(t, engine.Config{Moves: c.moves}, c.before, opensDoors), "downright", c.after)
	}
}

func TestOnlyTheWaysOfThoseWhoOpenDoorsGoThrough(t *testing.T) {
	wantPictures(t, build(t, engine.Config{}, "kD..@"), "wait", "k/..@", ".k..@", "./k.@")
	wantPictures(t, build(t, engine.Config{}, "pD..@"), "wait", "pD..@")
	wantPictures(t, build(t, engine.Config{}, "kW..@"), "wait", "kW..@")
	wantPictures(t, build(t, engine.Config{}, "hD..@"), "wait", ".h..@", ".Dh.@")
	wantPictures(t, build(t, engine.Config{}, "pkD..@"), "wait", "pk/..@", "p.k..@", ".p/k.@", "..p.k@")
	wantPictures(t, build(t, engine.Config{}, "kD.@ ...."), "wait", ".D.@ .k..")
	wantPictures(t, build(t, engine.Config{}, "@.rD...."), "wait", "@.r/....", "@..r....", "@../r...")
}

func TestTowardAndTrackOpenDoorsButWanderAndBreedDoNot(t *testing.T) {
	w := build(t, engine.Config{Moves: engine.Moves4}, ".@. ###")
	m, _ := w.Spawn(race('k', nil, opensDoors, thief), at(1, 1))
	press(t, w, "wait right")
	w.SetTerrain(at(2, 1), door)
	toward, _ := w.Toward(m, at(3, 2))
	track, _ := w.Track(m, engine.PlayerRace)
	if toward != stepRight || track != stepRight {
		t.Errorf("toward gave %v, and track %v", toward, track)
	}
	_, noWander := w.Wander(m)
	_, noBreed := w.Breed(m)
	if noWander.String() != "hemmed in" || noBreed != noWander {
		t.Errorf("wander said %q, and breed %q", noWander, noBreed)
	}
	_, noSpawn := w.Spawn(m.Race(), at(2, 1))
	if w.CanMove(m.Race(), at(2, 1)) || w.Place(m, at(2, 1)) == nil || noSpawn == nil {
		t.Errorf("a closed door can be stood in: %q", picture(w))
	}
}

func TestADoorOpensRoundAGhostThatCanStay(t *testing.T) {
	solid := func(r *engine.Race) { r.Solid = true }
	for _, c := range []struct {
		picture string
		ghost   *engine.Race
		want    string
	}{
		{"@D", race('h', nil, haunts), ""},
		{"@D", race('h', nil, haunts, solid), "reserved by h #2"},
		{"@W", race('h', nil, haunts), "h #2 is in the way"},
	} {
		w := withPlayer(t, engine.Config{}, c.picture, opensDoors)
		w.Spawn(c.ghost, at(2, 1))
		press(t, w, "right")
		opened := w.TerrainAt(at(2, 1)).Opens == nil
		if got := w.Player().Last().Reason(); got != c.want || opened != (c.want == "") {
			t.Errorf("%s: got %q, want %q; it opened: %v", c.picture, got, c.want, opened)
		}
	}
}

func TestDoorsThatOpenInARingLeadNowhere(t *testing.T) {
	up := &engine.Terrain{Name: "up", Char: '^', Blocks: engine.BlocksAll}
	up.Opens = &engine.Terrain{Name: "down", Char: 'v', Blocks: engine.BlocksAll, Opens: up}
	w := withPlayer(t, engine.Config{}, "@..", opensDoors)
	w.SetTerrain(at(2, 1), up)
	before := w.Hash()
	wantPictures(t, w, "right", "@v.", "@^.")
	if _, why := w.PathTo(w.Player(), at(3, 1)); why.String() != "there is no way there" || w.Hash() == before {
		t.Errorf("got %q", why)
	}
	stuck := &engine.Terrain{Name: "stuck door", Blocks: engine.BlocksAll}
	stuck.Opens = stuck
	w.SetTerrain(at(2, 1), stuck)
	if why := w.Check(w.Player(), stepRight); why.String() != "blocked by stuck door" {
		t.Errorf("a door that opens into itself gave %q", why)
	}
}

func TestADoorStaysShutOnAMapWithNoRoomForAnotherTerrain(t *testing.T) {
	w := withPlayer(t, engine.Config{}, "@D.", opensDoors)
	for i := range 254 {
		if err := w.SetTerrain(at(3, 1), &engine.Terrain{Name: fmt.Sprint(i), Char: '.'}); err != nil {
			t.Fatal(err)
		}
	}
	wantPictures(t, w, "right", "@D.")
	_, why := w.PathTo(w.Player(), at(3, 1))
	if reason := w.Player().Last().Reason(); !strings.Contains(reason, "256") || why.String() != reason {
		t.Errorf("the step said %q, and the tactic %q", reason, why)
	}
}

func TestTerrainThatStopsShotsIsNamed(t *testing.T) {
	for before, want := range map[string]string{
		"@.w.o": "",
		"@./.o": "",
		"@.|.o": "the glass stops the shot",
		"@.D.o": "the door stops the shot",
		"@#D.o": "out of sight",
		"@o|.o": "o #1 is in the way",
		"@...D": "the door cannot be harmed",
	} {
		w := withPlayer(t, engine.Config{}, before, func(r *engine.Race) { r.Range = 5 })
		if got := w.Check(w.Player(), engine.AttackCell(at(5, 1))).String(); got != want {
			t.Errorf("%s: got %q, want %q", before, got, want)
		}
	}
	w := withPlayer(t, engine.Config{}, "@.o", func(r *engine.Race) { r.Range = 5 })
	thicket := &engine.Terrain{Name: "thicket", StopsShots: true}
	w.SetTerrain(at(1, 1), thicket)
	w.SetTerrain(at(3, 1), thicket)
	if why := w.Check(w.Player(), engine.AttackCell(at(3, 1))); why.Refused() {
		t.Errorf("the ends of the line stopped the shot: %v", why)
	}
}

func TestTheNewerKeysAreHashedUnlessTheyAreTheDefault(t *testing.T) {
	hash := func(change func(*engine.Race), laid ...engine.Terrain) uint64 {
		w := withPlayer(t, engine.Config{}, "@.", change)
		for _, terrain := range laid {
			w.SetTerrain(at(2, 1), &terrain)
			w.Hash()
		}
		return w.Hash()
	}
	plain := hash(speed(100), engine.Terrain{})
	if hash(speed(100), engine.Terrain{Cost: 300}, engine.Terrain{Cost: 100}) != plain {
		t.Error("a cost of 100, or one that has left the map, changed the hash")
	}
	hashes := []uint64{plain, hash(opensDoors, engine.Terrain{})}
	for _, terrain := range []engine.Terrain{
		{Cost: 300}, {Cost: 50}, {StopsShots: true}, {Opens: door}, {Opens: doorway},
		{Opens: &engine.Terrain{Name: "doorway", Cost: 200}},
	} {
		hashes = append(hashes, hash(speed(100), terrain))
	}
	if distinct := slices.Compact(slices.Sorted(slices.Values(hashes))); len(distinct) != len(hashes) {
		t.Errorf("some are the same: %x", hashes)
	}
}
