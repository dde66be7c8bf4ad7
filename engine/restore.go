package engine

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"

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
	moves := slices.IndexFunc([]Moves{Moves8, Moves4, Moves8NoCorners}, func(m Moves) bool { return m.String() == s.Moves })
	status := slices.IndexFunc([]Status{Running, Won, Lost}, func(t Status) bool { return t.String() == s.Status })
	switch {
	case moves < 0:
		return nil, fmt.Errorf("'moves' cannot be %q", s.Moves)
	case status < 0:
		return nil, fmt.Errorf("'status' cannot be %q", s.Status)
	case len(s.Monsters) > MaxMonsters+1 || len(s.Items) > MaxItems:
		return nil, errors.New("it has too many monsters or items")
	}
	w, err := NewWorld(Config{Width: s.Width, Height: s.Height, Seed: s.Seed, Moves: Moves(moves), Stack: s.Stack, Param: s.Param})
	if err != nil {
		return nil, err
	}
	w.turn, w.status, w.score, w.lastID = s.Turn, Status(status), s.Score, s.LastID
	w.mapRandom, w.gameRandom, w.combatRandom = Random(s.Streams.Map), Random(s.Streams.Game), Random(s.Streams.Combat)
	w.said, w.messages, w.measures = s.Said, slices.Clip(s.Messages), s.Measures
	w.SetGameMem(s.GameMem)
	for _, team := range s.Teams {
		w.SetTeamMem(team.Name, team.Mem)
	}
	for _, restore := range []func(state.World, Kinds) error{w.restoreGround, w.restoreMarks, w.restoreMonsters, w.restoreItems} {
		if err := restore(s, kinds); err != nil {
			return nil, err
		}
	}
	if game != nil {
		w.setGame(game)
	}
	w.explore()
	return w, nil
}

func (w *World) restoreGround(s state.World, kinds Kinds) error {
	if len(s.Terrains) > math.MaxUint8+1 || int(slices.Max(s.Ground)) >= len(s.Terrains) {
		return errors.New("its map has cells of no terrain")
	}
	w.terrains = nil
	for _, name := range s.Terrains {
		t := kinds.Terrain(name)
		if w.terrains = append(w.terrains, t); t == nil {
			return fmt.Errorf("there is no terrain '%s'", name)
		}
	}
	copy(w.ground, s.Ground)
	w.explored = slices.Clone(s.Explored)
	for _, seen := range s.LastSeen {
		w.lastSeen[w.size.Index(Point{X: seen.X, Y: seen.Y})] = kinds.Terrain(seen.Terrain)
	}
	return nil
}

func (w *World) restoreMarks(s state.World, _ Kinds) error {
	for _, c := range s.Cracks {
		p := Point{X: c.X, Y: c.Y}
		if damage := min(c.Damage, w.TerrainAt(p).HP-1); damage > 0 {
			w.cracks[w.size.Index(p)] = damage
		}
	}
	for _, t := range s.Trails {
		marks := map[int]mark{}
		for _, k := range t.Marks {
			p := Point{X: int(k[0]), Y: int(k[1])}
			marks[w.size.Index(p)] = mark{int(k[2]), k[3]}
		}
		w.trails[t.Race] = &trail{marks, t.Count}
	}
	return nil
}

func (w *World) restoreMonsters(s state.World, kinds Kinds) error {
	for _, saved := range s.Monsters {
		m, err := w.revive(saved, kinds.Race(saved.Race))
		if err != nil {
			return fmt.Errorf("%s #%d %w", saved.Race, saved.ID, err)
		}
		if m.race.isPlayer() {
			w.player = m
		}
		if w.monsters = append(w.monsters, m); !m.Alive() {
			w.dead++
		}
		w.SetMem(m, saved.Mem)
	}
	for _, solid := range []bool{false, true} { // so that the solid come first in their cells
		for _, m := range w.monsters {
			if m.Alive() && m.solid == solid {
				w.enter(m, m.pos)
			}
		}
	}
	if w.player != nil && !w.player.Alive() {
		w.End(Lost)
	}
	return nil
}

func (w *World) revive(s state.Monster, race *Race) (*Monster, error) {
	m := &Monster{
		id: s.ID, race: race, pos: Point{X: s.X, Y: s.Y}, hp: s.HP, energy: s.Energy, random: Random(s.Random),
		course: course{s.Detour, s.Queue, s.YieldsTo}, rut: s.Rut,
	}
	last := slices.Index(verbNames[:], s.Last)
	switch {
	case race == nil:
		return nil, errors.New("is of no known race")
	case race.isPlayer() && w.player != nil:
		return nil, errors.New("is a second player")
	case s.HP == 0 && !race.isPlayer():
		return nil, errors.New("has an 'hp' of 0, and only the player is kept when dead")
	case last < 0:
		return nil, fmt.Errorf("cannot have %q as its 'last' action", s.Last)
	}
	m.solid, m.hp = race.solid(), min(m.hp, race.HP)
	if m.last = (Outcome{verb: verb(last), why: Reason{text: s.Reason}}); s.Refused {
		m.last.why = because(s.Reason)
	}
	return m, nil
}

func (w *World) restoreItems(s state.World, kinds Kinds) error {
	layers := map[*Item]int{}
	var lying []*Item
	for _, saved := range s.Items {
		it := &Item{id: saved.ID, kind: kinds.Item(saved.Kind), pos: Point{X: saved.X, Y: saved.Y}, hp: saved.HP, holder: w.Monster(saved.Holder)}
		switch {
		case it.kind == nil:
			return fmt.Errorf("%s #%d is of no known kind", saved.Kind, saved.ID)
		case w.Monster(it.id) != nil:
			return fmt.Errorf("%v has the 'id' of a monster", it)
		case saved.Holder != 0 && (it.holder == nil || it.holder.carrying != nil):
			return fmt.Errorf("the 'holder' of %v is no monster with empty hands", it)
		}
		it.hp = min(it.hp, it.kind.HP)
		if w.items = append(w.items, it); it.holder != nil {
			it.holder.carrying = it
		} else if lying = append(lying, it); saved.Layer != 0 {
			layers[it] = saved.Layer
		}
	}
	slices.SortStableFunc(lying, func(a, b *Item) int { return cmp.Compare(layers[b], layers[a]) })
	for _, it := range lying {
		w.lay(it, it.pos)
	}
	return nil
}
