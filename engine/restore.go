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
// The kinds may have changed since, so someone may stand where they could not
// now step. Whatever else does not fit is an error.
//
// Like Inside, it is for monsterm's own undo and saves, and is not promised.
func Restore(s state.World, kinds Kinds, game Game) (*World, error) {
	moves := slices.IndexFunc([]Moves{Moves8, Moves4, Moves8NoCorners}, func(m Moves) bool { return m.String() == s.Moves })
	status := slices.IndexFunc([]Status{Running, Won, Lost}, func(t Status) bool { return t.String() == s.Status })
	if moves < 0 || status < 0 || min(s.Turn, s.LastID, s.Said-len(s.Messages)) < 0 || len(s.Monsters) > MaxMonsters+1 || len(s.Items) > MaxItems {
		return nil, errors.New("its moves, status or counts are impossible")
	}
	if len(s.Ground) != s.Width*s.Height || s.Explored != nil && len(s.Explored) != len(s.Ground) {
		return nil, fmt.Errorf("its map is not %d by %d cells", s.Width, s.Height)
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
	return nil
}

func (w *World) restoreMarks(s state.World, _ Kinds) error {
	for _, c := range s.Cracks {
		p := Point{X: c.X, Y: c.Y}
		if !w.size.Contains(p) || c.Damage < 1 {
			return fmt.Errorf("the damage to %v is impossible", p)
		}
		w.cracks[w.size.Index(p)] = c.Damage
	}
	for _, t := range s.Trails {
		marks := map[int]mark{}
		for _, k := range t.Marks {
			p := Point{X: int(k[0]), Y: int(k[1])}
			if !w.size.Contains(p) {
				return fmt.Errorf("the scent at %v is off the map", p)
			}
			marks[w.size.Index(p)] = mark{int(k[2]), k[3]}
		}
		w.trails[t.Race] = &trail{marks, t.Count}
	}
	return nil
}

func (w *World) restoreMonsters(s state.World, kinds Kinds) error {
	lastID := 0
	for _, saved := range s.Monsters {
		m, err := w.revive(saved, kinds.Race(saved.Race), lastID)
		if err != nil {
			return fmt.Errorf("%s #%d %w", saved.Race, saved.ID, err)
		}
		if lastID = m.id; m.race.isPlayer() {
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

func (w *World) revive(s state.Monster, race *Race, lastID int) (*Monster, error) {
	m := &Monster{
		id: s.ID, race: race, pos: Point{X: s.X, Y: s.Y}, hp: s.HP, energy: s.Energy, random: Random(s.Random),
		course: course{s.Detour, s.Queue, s.YieldsTo}, rut: s.Rut,
	}
	last := slices.Index(verbNames[:], s.Last)
	switch {
	case race == nil:
		return nil, errors.New("is of no known race")
	case s.ID <= lastID || s.ID > w.lastID:
		return nil, errors.New("has an id that is out of order")
	case !w.size.Contains(m.pos):
		return nil, errors.New("is off the map")
	case race.isPlayer() && w.player != nil:
		return nil, errors.New("is a second player")
	case s.HP < 0 || s.HP == 0 && !race.isPlayer() || s.Energy < 0 || s.Energy > 1000*actionCost || last < 0 || s.Queue > 8:
		return nil, errors.New("has impossible hit points, energy or last action")
	}
	m.solid = race.solid()
	if m.last = (Outcome{verb: verb(last), why: Reason{text: s.Reason}}); s.Refused {
		m.last.why = because(s.Reason)
	}
	return m, nil
}

func (w *World) restoreItems(s state.World, kinds Kinds) error {
	layers := map[*Item]int{}
	var lying []*Item
	for i, saved := range s.Items {
		it := &Item{id: saved.ID, kind: kinds.Item(saved.Kind), pos: Point{X: saved.X, Y: saved.Y}, hp: saved.HP, holder: w.Monster(saved.Holder)}
		inOrder := it.id > 0 && it.id <= w.lastID && (i == 0 || it.id > s.Items[i-1].ID) && w.Monster(it.id) == nil
		if it.kind == nil || !inOrder || it.hp < 1 || !w.size.Contains(it.pos) || saved.Holder != 0 && (it.holder == nil || it.holder.carrying != nil) {
			return fmt.Errorf("%s #%d is of no known kind, or has an impossible id, place or holder", saved.Kind, saved.ID)
		}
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
