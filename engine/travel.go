package engine

import (
	"cmp"
	"maps"
	"slices"

	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/state"
)

// Area is the name of the present area. A run starts in "start", and only a scripted game can enter another.
func (w *World) Area() string { return w.area.state.Called() }

// Enter has the player make a journey when the turn has ended or, outside a turn, when the game's callback has.
// It takes the place of any journey that is waiting.
func (in *inside) Enter(journey state.Journey) { in.journey = &journey }

// HasVisited reports whether there is an area of that name.
func (in *inside) HasVisited(name string) bool {
	_, isLeft := in.run.FindLeft(name)
	return isLeft || name == in.area.state.Called()
}

// AreaTotals counts all the areas, and their cells. Each layer's cells count once more.
func (in *inside) AreaTotals() (areas, cells int) {
	cells = in.size.Cells() + len(in.area.state.Numbers)
	for _, left := range in.run.Left {
		cells += len(left.Ground) + len(left.Numbers)
	}
	return 1 + len(in.run.Left), cells
}

// AreaSeed is the seed that an area is built from.
func (in *inside) AreaSeed(name string) uint64 {
	var h state.Hasher
	h.Words(in.run.Seed)
	h.Text(name)
	return h.Sum()
}

// Rooms are those that the area's generator dug. Don't change the slice.
func (in *inside) Rooms() []state.Room { return in.area.state.Rooms }

// SetRooms is for the generator.
func (in *inside) SetRooms(rooms []state.Room) { in.area.state.Rooms = rooms }

// longestTrip is how many journeys may follow from one another without a key in between.
const longestTrip = 100

// travel makes the journey that is waiting, if any. It follows whatever may have asked for one, and takes the error
// of that: after an error, or the game's end, nobody travels.
func (w *World) travel(err error) error {
	for count := 0; w.journey != nil; count++ {
		journey := w.journey
		w.journey = nil
		switch {
		case err != nil || w.Status() != Running:
		case count == longestTrip:
			err = journeyFault(journey, "the player has been sent on %d times, and has never stayed", count).
				Fix("See that game.on_enter does not always call enter.")
		default:
			err = w.makeJourney(journey)
		}
	}
	return err
}

func journeyFault(journey *state.Journey, format string, args ...any) *fault.Error {
	e := journey.AskedAt.Errorf(format, args...)
	e.Script = true
	return e
}

func (w *World) makeJourney(journey *state.Journey) error {
	travellers := w.travellers(journey)
	idsBefore := w.run.LastID
	exit, err := w.changeArea(journey, travellers)
	if err != nil {
		return journeyFault(journey, "the area '%s' cannot be used: %v", journey.To, err).
			Fix("Put back the file that it needs.")
	}
	w.emit(Event{Kind: EventEnter, Text: journey.To})
	if journey.New == nil {
		err = w.deliver(w.ruleset.OnEnter(w, false))
	} else {
		err = w.furnish(journey.New, idsBefore)
	}
	if err != nil {
		return err
	}
	if err := w.placeTravellers(journey, travellers, exit); err != nil {
		return err
	}
	w.explore()
	return w.deliver(nil)
}

// travellers are the ids of the player, who comes first, and of those who can still come along.
func (w *World) travellers(journey *state.Journey) (ids []int) {
	if w.player != nil {
		ids = append(ids, w.player.ID())
	}
	chosen := map[*Monster]bool{nil: true, w.player: true}
	for _, id := range journey.With {
		if m := w.Monster(id); !chosen[m] {
			chosen[m] = true
			ids = append(ids, id)
		}
	}
	return ids
}

// changeArea stores the present area, and makes the journey's the present one, with the travellers in it but unplaced.
// It returns where the player arrives by default, or the zero Point. After an error nothing has changed.
func (w *World) changeArea(journey *state.Journey, travellers []int) (exit Point, err error) {
	w.explore()
	now := w.Inside(state.Access).State().Clone()
	left := &state.LeftArea{Area: now.Area, Turn: now.Turn, Stream: now.Streams.Map}
	if w.player != nil {
		left.Exit = w.player.state.Cell
	}
	party := left.TakeOut(travellers)
	i, _ := now.FindLeft(left.Called())
	now.Left = slices.Insert(now.Left, i, left)

	if len(now.Questions) > 0 {
		now.Questions[0].Cursor = state.Cell{}
	}
	to := takeDestination(&now.Run, journey)
	to.Delay(now.Turn - to.Turn)
	to.BringIn(party, cmp.Or(to.Exit, state.Cell{X: 1, Y: 1}))
	now.Streams.Map = to.Stream
	next := &World{run: now.Run, playableRaces: w.playableRaces}
	next.restoreMemories()
	if err := next.restoreArea(to.Area, w.ruleset.Kinds(), travellers); err != nil {
		return exit, err
	}
	w.area, w.run, w.player = next.area, next.run, next.player
	w.memSize, w.hasEffects = next.memSize, next.hasEffects
	maps.DeleteFunc(w.leftHashes, func(a *state.LeftArea, _ uint64) bool { return a.Called() == journey.To })
	return Point(to.Exit), nil
}

// takeDestination takes the journey's area out of those that have been left, or else gives the new one its ids.
func takeDestination(run *state.Run, journey *state.Journey) state.LeftArea {
	if i, found := run.FindLeft(journey.To); found {
		left := *run.Left[i]
		run.Left = slices.Delete(run.Left, i, i+1)
		return left
	}
	built := journey.New
	built.Name = journey.To
	built.Renumber(run.LastID)
	run.LastID += built.LastID
	return state.LeftArea{Area: built.Area, Exit: journey.NewExit, Stream: built.Streams.Map}
}

// furnishing is what the random streams of a new area's monsters are made from.
type furnishing struct {
	seed      uint64
	idsBefore int
}

// furnish starts the effects of a new area's monsters, and tells the game of the first visit. All the while the game
// draws from the area's own stream, so that the area comes out the same whatever came before.
func (w *World) furnish(built *state.World, idsBefore int) error {
	own := w.run.Streams.Game
	w.run.Streams.Game = built.Streams.Game
	w.furnishing = &furnishing{built.Seed, idsBefore}
	defer func() {
		w.run.Streams.Game = own
		w.furnishing = nil
	}()
	for _, m := range w.monsters {
		if !m.unplaced {
			w.addBirthEffects(m)
		}
	}
	if err := w.deliver(nil); err != nil {
		return err
	}
	return w.deliver(w.ruleset.OnEnter(w, true))
}
