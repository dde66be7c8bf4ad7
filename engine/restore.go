package engine

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"monsterm/engine/internal/state"
)

// Kinds finds kinds by name. Each method returns nil for a name that it does not know.
type Kinds interface {
	Race(name string) *Race
	Item(name string) *ItemKind
	Terrain(name string) *Terrain
}

// Restore makes a world of a state, which goes on exactly as the first would
// have. game, which may be nil, takes over without being started again.
//
// The state must be the engine's own, or have passed its Check. The kinds may have changed since, so someone
// may stand where they could not now step, and hit points are capped. Whatever else does not fit is an error.
//
// Like Inside, it is for monsterm's own undo and saves, and is not promised.
func Restore(s state.World, kinds Kinds, game Game) (*World, error) {
	w := &World{run: state.World{Run: s.Run}.Clone().Run}
	w.restoreMemories()
	if err := w.restoreArea(s.Area, kinds, nil); err != nil {
		return nil, err
	}
	if game != nil {
		w.setGame(game)
	}
	w.explore()
	return w, nil
}

// restoreArea gives a world its area. The monsters with the unplaced ids are put in no cell.
func (w *World) restoreArea(s state.Area, kinds Kinds, unplaced []int) error {
	if len(s.Monsters) > MaxMonsters+1 || len(s.Items) > MaxItems {
		return errors.New("it has too many monsters or items")
	}
	terrains, err := findTerrains(s, kinds)
	if err != nil {
		return err
	}
	// The area takes a copy of all that it keeps as it is, and builds the rest from the lists in s.
	kept := s
	kept.Terrains, kept.LastSeen, kept.Cracks, kept.Trails, kept.Monsters, kept.Items = nil, nil, nil, nil, nil, nil
	w.area = newArea(state.World{Area: kept}.Clone().Area, terrains)
	w.restoreCells(s, kinds)
	if err := w.restoreMonsters(s.Monsters, kinds, unplaced); err != nil {
		return err
	}
	return w.restoreItems(s.Items, kinds)
}

func findTerrains(s state.Area, kinds Kinds) (terrains []*Terrain, err error) {
	if len(s.Terrains) > maxTerrains || int(slices.Max(s.Ground)) >= len(s.Terrains) {
		return nil, errors.New("its map has cells of no terrain")
	}
	for _, name := range s.Terrains {
		t := kinds.Terrain(name)
		if t == nil {
			return nil, fmt.Errorf("there is no terrain '%s'", name)
		}
		terrains = append(terrains, t)
	}
	return terrains, nil
}

// restoreMemories counts their size, and puts the teams of a file that was edited back in order.
func (w *World) restoreMemories() {
	teams := w.run.Teams
	w.run.Teams = nil
	w.memSize = w.run.GameMem.Size()
	for _, team := range teams {
		if i, found := w.findTeam(team.Name); !found && team.Mem.Count() > 0 {
			w.run.Teams = slices.Insert(w.run.Teams, i, team)
			w.memSize += team.Mem.Size()
		}
	}
}

func (a *area) restoreCells(s state.Area, kinds Kinds) {
	for _, seen := range s.LastSeen {
		a.lastSeen[a.size.Index(Point(seen.Cell))] = kinds.Terrain(seen.Terrain)
	}
	for _, crack := range s.Cracks {
		p := Point(crack.Cell)
		if damage := min(crack.Damage, a.TerrainAt(p).HP-1); damage > 0 {
			a.cracks[a.size.Index(p)] = damage
		}
	}
	for _, stored := range s.Trails {
		t := &trail{marks: map[int]scentMark{}, count: stored.Count}
		for _, mark := range stored.Marks {
			p := Point{X: int(mark[0]), Y: int(mark[1])}
			t.marks[a.size.Index(p)] = scentMark{fades: int(mark[2]), serial: mark[3]}
		}
		a.trails[stored.Race] = t
	}
}

func (w *World) restoreMonsters(states []state.Monster, kinds Kinds, unplaced []int) error {
	for _, s := range states {
		if err := w.restoreMonster(s, kinds.Race(s.Race)); err != nil {
			return fmt.Errorf("%s #%d %w", s.Race, s.ID, err)
		}
	}
	for _, id := range unplaced {
		w.Monster(id).unplaced = true
	}
	for _, solid := range []bool{false, true} { // The solid enter last, so that they come first in their cells.
		for _, m := range w.monsters {
			if m.Alive() && m.solid == solid && !m.unplaced {
				w.enter(m, m.Pos())
			}
		}
	}
	if w.player != nil && !w.player.Alive() {
		w.End(Lost)
	}
	return nil
}

func (w *World) restoreMonster(s state.Monster, race *Race) error {
	_, isAction := verbNamed(s.Last)
	isAction = isAction || strings.HasPrefix(s.Last, scriptedPrefix)
	if race != nil && s.Extras != nil && s.Extras.IsPlayer {
		race = w.playable(race)
	}
	switch {
	case race == nil:
		return errors.New("is of no known race")
	case race.isPlayer() && w.player != nil:
		return errors.New("is a second player")
	case s.HP == 0 && !race.isPlayer():
		return errors.New("has an 'hp' of 0, and only the player is kept when dead")
	case !isAction:
		return fmt.Errorf("cannot have %q as its 'last' action", s.Last)
	}
	m := &Monster{state: s, race: race, solid: race.solid()}
	m.state.HP = min(s.HP, m.MaxHP())
	w.hasEffects = w.hasEffects || m.effects() != nil
	w.monsters = append(w.monsters, m)
	w.memSize += s.Mem.Size()
	if race.isPlayer() {
		w.player = m
	}
	if m.Alive() {
		w.memSize += s.Extras.Size()
	} else {
		w.dead++
	}
	return nil
}

func (w *World) restoreItems(states []state.Item, kinds Kinds) error {
	var lying, carried []*Item
	for _, s := range states {
		it := &Item{state: s, kind: kinds.Item(s.Kind)}
		switch {
		case it.kind == nil:
			return fmt.Errorf("%s #%d is of no known kind", s.Kind, s.ID)
		case w.Monster(s.ID) != nil:
			return fmt.Errorf("%v has the 'id' of a monster", it)
		case s.Holder == 0:
			lying = append(lying, it)
		case w.Monster(s.Holder) == nil:
			return fmt.Errorf("the 'holder' of %v is no monster", it)
		default:
			carried = append(carried, it)
		}
		it.state.HP = min(s.HP, it.kind.HP)
		w.items = append(w.items, it)
		w.memSize += s.Extras.Size()
	}
	slices.SortStableFunc(lying, func(x, y *Item) int { return cmp.Compare(y.state.Layer, x.state.Layer) })
	for _, it := range lying {
		w.lay(it, it.Pos())
	}
	handOver(carried, w.Monster)
	for _, it := range w.items {
		it.state.Holder, it.state.Layer = 0, 0 // The pointers stand for these from now on.
	}
	return nil
}

// handOver puts stored items in their holders' inventories, in their order. One whose capacity has shrunk keeps all.
func handOver(carried []*Item, holder func(id int) *Monster) {
	slices.SortStableFunc(carried, func(x, y *Item) int { return cmp.Compare(x.state.Layer, y.state.Layer) })
	for _, it := range carried {
		holder(it.state.Holder).hold(it)
	}
}
