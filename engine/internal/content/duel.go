package content

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"monsterm/engine"
	"monsterm/engine/data"
	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/base/grid"
)

// Side is one of the two teams of a duel.
type Side struct {
	Name   string // its team's too
	Squads []Squad
	Guest  string // a folder or a script that gives them their mind, or ""
}

// Squad is some monsters of one race.
type Squad struct {
	Count int
	Race  string
}

// duellists are a side's races, one for each monster.
type duellists []*engine.Race

// variantMark comes between the name of a race and that of one side's copy of it.
const variantMark = "@"

// guestMark comes between the name of a guest and those of its scripts.
const guestMark = "--"

// Stage makes a duel of the map: its own monsters and its player stay away, and the sides come in their place.
func (m *Map) Stage(sides [2]Side) error {
	for i, side := range sides {
		for _, squad := range side.Squads {
			k, err := m.enlist(side, squad.Race, i+1)
			if err != nil {
				return err
			} else if len(m.duel[i])+squad.Count > min(m.Width*m.Height, engine.MaxMonsters) {
				return noRoom(side.Name)
			}
			if i == 1 && slices.ContainsFunc(m.duel[0], func(r *engine.Race) bool { return r.Char == k.Race.Char && r.Color == k.Race.Color }) {
				k.Race.Color = map[bool]engine.Color{false: engine.LightRed, true: engine.LightCyan}[k.Race.Color == engine.LightRed]
			}
			m.duel[i] = append(m.duel[i], slices.Repeat([]*engine.Race{k.Race}, squad.Count)...)
		}
	}
	m.Title = sides[0].Name + " vs " + sides[1].Name
	return nil
}

func noRoom(side string) error {
	return fault.Errorf("there is no room on the map for %s", side).Fix("Send fewer, or choose a larger map with --map.")
}

// enlist returns a side's own copy of a race.
func (m *Map) enlist(side Side, race string, number int) (*Kind, error) {
	base, err := m.Kinds.Named(race, Races)
	if singular, plural := strings.CutSuffix(race, "s"); err != nil && plural {
		for _, name := range []string{singular, strings.TrimSuffix(singular, "e"), strings.Replace(singular+".", "ve.", "f", 1)} {
			if k, _ := m.Kinds.find(name, Races); k != nil && base == nil {
				base, err = k, m.Kinds.Check(k)
			}
		}
	}
	if err != nil {
		return nil, err
	} else if base.Name == engine.PlayerRace {
		return nil, fault.Errorf("the player cannot be in a duel").Fix("Copy its stats into a race that has an ai.")
	}
	changes := base.changes.With(data.String("team"), data.String(side.Name))
	if side.Guest != "" {
		mind, err := m.Kinds.project.invite(side.Guest, fmt.Sprint("side", number), base.AI())
		if err != nil {
			return nil, err
		}
		changes = changes.With(data.String("ai"), data.String(mind))
	}
	k := m.Kinds.variant(fmt.Sprint(base.Name, variantMark, number))
	k.changes = changes
	return k, nodeOf(k.Name, data.Nested(changes), fault.Place{File: side.Name}).readKeys(k.keys())
}

// variant returns the copy of a race that a name stands for, or nil if it stands for none.
func (r *Registry) variant(name string) *Kind {
	baseName, _, isVariant := strings.Cut(name, variantMark)
	base, err := r.find(baseName, Races)
	if !isVariant || err != nil || base.files == nil {
		return nil
	} else if known := r.byName[name]; known != nil {
		return known[0]
	}
	entry := base.Entry
	entry.Name = name
	k := readKind(Races, entry)
	k.symbol, r.kinds, r.byName[name] = 0, append(r.kinds, k), []*Kind{k}
	return k
}

// invite puts another folder's scripts in the folders, under names of their own, and returns that of
// the mind: the script that path names, or else the one called usual, or else the only one.
func (p *Project) invite(path, guest, usual string) (mind string, err error) {
	dir, named := path, ""
	if p.Disk.IsFile(path) {
		dir, named = filepath.Dir(path), fold(strings.TrimSuffix(filepath.Base(path), filepath.Ext(path)))
	} else if p.Disk.IsDir(filepath.Join(path, Minds.Dir)) {
		dir = filepath.Join(path, Minds.Dir)
	}
	p.layers = append(slices.Clip(p.layers), layer{files: p.Disk.Sub(dir), prefix: Minds.Dir + "/", guest: guest + guestMark, dir: dir})
	clear(p.folders)
	minds := slices.DeleteFunc(p.Names(Minds), func(name string) bool { return !strings.HasPrefix(name, guest+guestMark) })
	if mind = guest + guestMark + cmp.Or(named, fold(usual)); slices.Contains(minds, mind) {
		return mind, nil
	} else if len(minds) == 1 && named == "" {
		return minds[0], nil
	}
	e := fault.Place{File: path}.Errorf("there are %d scripts here, so it is not clear which is the mind", len(minds)).
		Fix("Name the script itself, or choose with --race a race whose ai it is.")
	e.Script = true // the guest's fault, and not that of whoever runs the arena
	return "", e
}

// Guests are the files of the scripts that have been invited.
func (p *Project) Guests() (files []string) {
	for _, entry := range append(p.List(Minds), p.List(Modules)...) {
		if entry.guest {
			files = append(files, entry.File)
		}
	}
	return files
}

// apart is how many steps lie between the sides at the start, which is within most races' sight.
const apart = 6

// muster places the sides. Over any four seeds in a row each has each place, with and without the first move.
func (m *Map) muster(w *engine.World) error {
	walker, posts := m.duel[0][0], [2]engine.Point{}
	middle := engine.Point{X: (m.Width + 1) / 2, Y: (m.Height + 1) / 2}
	posts[0], posts[1] = middle.Add(engine.Point{X: -apart / 2}), middle.Add(engine.Point{X: apart / 2})
	clear := w.CanMove(walker, posts[0])
	for p := range grid.Line(posts[0], posts[1]) {
		clear = clear && w.CanMove(walker, p)
	}
	if !clear { // then anywhere, as nearly that far apart as there is room for
		var found bool
		if posts[0], found = w.FreeCell(walker); !found {
			return noRoom(walker.Team)
		}
		for p, steps := range spread(w, walker, posts[0], 1) {
			if posts[1] = p; steps == apart {
				break
			}
		}
	}
	first := int(w.Seed() % 2)
	for _, side := range []int{first, 1 - first} {
		place, waiting := (side+int(w.Seed()/2%2))%2, m.duel[side]
		for p := range spread(w, waiting[0], posts[place], 2*place-1) {
			if w.MonsterAt(p) != nil || p == posts[1-place] {
				continue
			} else if _, err := w.Spawn(waiting[0], p); err == nil {
				waiting = waiting[1:]
			}
			if len(waiting) == 0 {
				break
			}
		}
		if len(waiting) > 0 {
			return noRoom(waiting[0].Team)
		}
	}
	return nil
}

// spread yields the cells that a race can walk to, nearest first, with their distances. back is the sign of x that it tries before the other.
func spread(w *engine.World, race *engine.Race, from engine.Point, back int) func(func(engine.Point, int) bool) {
	return func(yield func(engine.Point, int) bool) {
		steps := map[engine.Point]int{from: 0}
		for pending := []engine.Point{from}; len(pending) > 0 && yield(pending[0], steps[pending[0]]); pending = pending[1:] {
			for _, by := range [...]engine.Point{{Y: -1}, {Y: 1}, {X: back}, {X: -back}} {
				if p := pending[0].Add(by); steps[p] == 0 && p != from && w.CanMove(race, p) {
					steps[p], pending = steps[pending[0]]+1, append(pending, p)
				}
			}
		}
	}
}

// InDuel reports whether either side has a race.
func (m *Map) InDuel(race string) bool {
	return slices.ContainsFunc(slices.Concat(m.duel[:]...), func(r *engine.Race) bool { return r.Name == fold(race) })
}

// Duellists are the races of a duel's two sides.
func (m *Map) Duellists() []*Kind {
	return slices.DeleteFunc(slices.Clone(m.Kinds.All()), func(k *Kind) bool { return k.Race == nil || k.Race.Side == "" })
}
