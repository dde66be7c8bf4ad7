package state

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"monsterm/engine/data"
)

// checker keeps the first fault that it meets.
type checker struct {
	world *World
	area  *Area // that is being checked
	err   error
}

// mostCount bounds turns and ids, so that they fit 32 bits and their sums do not overflow.
const mostCount = math.MaxInt32 / 2

// Check finds the first value that no run could have reached, in a world that was read from a file, and
// names its key. The grid must have been read already.
func (w *World) Check() error {
	c := &checker{world: w, area: &w.Area}
	c.within("turn", w.Turn, 0, mostCount)
	c.within("last_id", w.LastID, 0, mostCount)
	c.within("said", w.Said, len(w.Messages), math.MaxInt/2)
	c.within("open_turn", w.OpenTurn, 0, w.LastID)
	c.checkRelations()
	c.checkQuestions()
	c.checkArea()
	c.checkLeftAreas()
	for i, m := range w.Messages {
		c.element("messages", i).within("turn", m.Turn, 0, w.Turn)
	}
	return c.err
}

func (c *checker) checkArea() {
	a := c.area
	c.within("stack", a.Stack, 0, mostCount)
	if a.Explored != nil {
		c.within("the sum of seen", len(a.Explored), len(a.Ground), len(a.Ground))
	}
	if a.Name != "" && !Name.Accepts(data.String(a.Name)) && c.err == nil {
		c.err = errors.New("area must be " + Name.Wants())
	}
	c.checkMonsters()
	c.checkItems()
	c.checkCells()
	c.checkLayers()
}

func (c *checker) checkLeftAreas() {
	w := c.world
	c.within("the number of areas", 1+len(w.Left), 1, MostAreas)
	for i, left := range w.Left {
		e := c.element("areas", i)
		if left.Called() == w.Called() || i > 0 && w.Left[i-1].Called() >= left.Called() {
			e.fail("area", "is there twice, or out of alphabetical order")
		}
		e.within("turn", left.Turn, 0, w.Turn)
		inner := &checker{world: w, area: &left.Area}
		inner.checkArea()
		inner.within("exit.x", left.Exit.X, 0, left.Width)
		inner.within("exit.y", left.Exit.Y, min(1, left.Exit.X), left.Height)
		if inner.err != nil && c.err == nil {
			c.err = fmt.Errorf("areas[%d].%w", i, inner.err)
		}
	}
	if len(w.Left) > 0 {
		c.checkIDsAreUnique()
	}
}

func (c *checker) checkIDsAreUnique() {
	areaOf := map[int]*Area{}
	for a := range c.world.Areas() {
		note := func(id int) {
			if other := areaOf[id]; other != nil && c.err == nil {
				c.err = fmt.Errorf("the id %d is in both the areas %q and %q", id, other.Called(), a.Called())
			}
			areaOf[id] = a
		}
		for _, m := range a.Monsters {
			note(m.ID)
		}
		for _, it := range a.Items {
			note(it.ID)
		}
	}
}

func (c *checker) checkMonsters() {
	const mostEnergy, directions = 100_000, 8
	lastID := 0
	for i, m := range c.area.Monsters {
		e := c.element("monsters", i)
		e.within("id", m.ID, lastID+1, c.world.LastID)
		e.onMap(m.X, m.Y)
		e.within("hp", m.HP, 0, mostCount)
		e.within("energy", m.Energy, -MostEnergy, mostEnergy)
		e.within("queue", int(m.Queue), 0, directions)
		e.within("yields_to", int(m.YieldsTo), 0, c.world.LastID)
		if m.Extras != nil {
			e.checkStats(m.Extras.Stats, false)
			e.checkEffects(m.Extras.Effects)
		}
		lastID = m.ID
	}
}

func (c *checker) checkQuestions() {
	c.within("the number of questions", len(c.world.Questions), 0, MostQuestions)
	for i, q := range c.world.Questions {
		e := c.element("questions", i)
		e.within("choices' number", len(q.Choices), 0, len(ChoiceLetters))
		e.within("chosen", q.Chosen, 0, max(0, len(q.Choices)-1))
		e.within("range", q.Range, 0, MostSteps)
		if q.Cursor != (Cell{}) {
			e.onMap(q.Cursor.X, q.Cursor.Y)
		}
	}
}

func (c *checker) checkRelations() {
	var previous [2]string
	for i, r := range c.world.Relations {
		inOrder := r.Teams[0] <= r.Teams[1] && (i == 0 || slices.Compare(previous[:], r.Teams[:]) < 0)
		if !inOrder {
			c.element("relations", i).fail("teams", "is out of alphabetical order")
		}
		previous = r.Teams
	}
}

func (e element) checkStats(stats data.Table, ofItem bool) {
	for name, value := range stats.All() {
		switch stat := StatNamed(name.Text()); {
		case stat == nil || ofItem && !stat.OfItems:
			e.fail("extras.stats", fmt.Sprintf("has %.40q, which is no stat", name.Text()))
		case !stat.Accepts(value):
			e.fail("extras.stats."+stat.Name, "must be "+stat.Wants())
		}
	}
}

func (e element) checkEffects(effects []Effect) {
	names := map[string]bool{}
	for i, effect := range effects {
		key := fmt.Sprintf("extras.effects[%d]", i)
		e.within(key+".turns", effect.Turns, 0, mostCount)
		e.within(key+".since", effect.Since, 0, e.world.Turn)
		if effect.Name == "" || names[effect.Name] {
			e.fail(key+".name", "is empty, or that of an earlier effect")
		}
		names[effect.Name] = true
	}
}

func (c *checker) checkItems() {
	lastID := 0
	for i, it := range c.area.Items {
		e := c.element("items", i)
		e.within("id", it.ID, lastID+1, c.world.LastID)
		e.onMap(it.X, it.Y)
		e.within("hp", it.HP, 1, mostCount)
		e.within("holder", it.Holder, 0, c.world.LastID)
		e.within("layer", it.Layer, 0, mostCount)
		if it.Extras != nil {
			e.checkStats(it.Extras.Stats, true)
		}
		lastID = it.ID
	}
}

func (c *checker) checkCells() {
	for i, crack := range c.area.Cracks {
		e := c.element("cracks", i)
		e.onMap(crack.X, crack.Y)
		e.within("damage", crack.Damage, 1, mostCount)
	}
	for i, seen := range c.area.LastSeen {
		c.element("last_seen", i).onMap(seen.X, seen.Y)
		if c.err == nil && !slices.Contains(c.area.Terrains, seen.Terrain) {
			c.err = fmt.Errorf("last_seen[%d].terrain is %q, which is not in the legend", i, seen.Terrain)
		}
	}
	for i, trail := range c.area.Trails {
		list := fmt.Sprintf("trails[%d].marks", i)
		for j, mark := range trail.Marks {
			c.element(list, j).onMap(clamp(mark[0]), clamp(mark[1]))
		}
	}
}

func clamp(n int64) int { return int(max(math.MinInt32, min(n, math.MaxInt32))) }

func (c *checker) within(key string, value, least, most int) {
	if c.err == nil && (value < least || value > most) {
		c.err = fmt.Errorf("%s is %d, and must be from %d to %d", key, value, least, most)
	}
}

// element checks the keys of one element of a list. It spells out its own name only for a fault.
type element struct {
	*checker
	list  string
	index int
}

func (c *checker) element(list string, index int) element { return element{c, list, index} }

func (e element) within(key string, value, least, most int) {
	if value < least || value > most {
		e.checker.within(fmt.Sprintf("%s[%d].%s", e.list, e.index, key), value, least, most)
	}
}

func (e element) fail(key, problem string) {
	if e.err == nil {
		e.err = fmt.Errorf("%s[%d].%s %s", e.list, e.index, key, problem)
	}
}

func (e element) onMap(x, y int) {
	e.within("x", x, 1, e.area.Width)
	e.within("y", y, 1, e.area.Height)
}
