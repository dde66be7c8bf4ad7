package view

import (
	"io"

	"monsterm/engine"
	"monsterm/engine/data"
	"monsterm/engine/internal/base/text"
	"monsterm/engine/internal/script/why"
	"monsterm/engine/internal/state"
)

// endState is what run --format json prints. Its keys are part of the contract.
type endState struct {
	Turn     int                `json:"turn"`
	Seed     uint64             `json:"seed,string"`
	Status   string             `json:"status"`
	Score    float64            `json:"score"`
	Hash     string             `json:"hash"`
	Width    int                `json:"width"`
	Height   int                `json:"height"`
	Player   *playerState       `json:"player"`
	Monsters []monsterState     `json:"monsters"`
	Items    []*itemState       `json:"items"`
	Messages []string           `json:"messages"`
	Game     why.PlainTable     `json:"game"`
	Measures why.PlainTable     `json:"measures,omitzero"`
	Area     string             `json:"area"`
	Layers   map[string]float64 `json:"layers,omitempty"` // the sum of each
	Question *question          `json:"question,omitzero"`
	Why      []decision         `json:"why,omitzero"`
}

// question is the one that is open.
type question struct {
	Name    string     `json:"name"`
	Title   string     `json:"title"`
	Choices []string   `json:"choices,omitzero"`
	Cursor  state.Cell `json:"cursor,omitzero"`
}

type actorState struct {
	ID   int    `json:"id"`
	Race string `json:"race"`
	X    int    `json:"x"`
	Y    int    `json:"y"`
	HP   int    `json:"hp"`
	ownState
	Effects   []effectState `json:"effects,omitzero"`
	Inventory []*itemState  `json:"inventory,omitzero"`
}

// ownState is what a plain monster or item lacks.
type ownState struct {
	Name   string         `json:"name,omitzero"`
	Team   string         `json:"team,omitzero"`
	Stats  why.PlainTable `json:"stats,omitzero"` // the other changed ones
	Traits why.PlainTable `json:"traits,omitzero"`
}

type effectState struct {
	Name  string         `json:"name"`
	Turns *int           `json:"turns"` // nil if it has no end
	Data  why.PlainTable `json:"data"`
}

type itemState struct {
	ID   int    `json:"id"`
	Kind string `json:"kind"`
	X    int    `json:"x"`
	Y    int    `json:"y"`
	HP   int    `json:"hp"`
	ownState
}

type playerState struct {
	actorState
	Carrying *itemState `json:"carrying"`
}

type monsterState struct {
	actorState
	Mem      why.PlainTable `json:"mem"`
	Carrying *itemState     `json:"carrying"`
}

func own(changed []changedStat, traits data.Table) (s ownState) {
	for _, c := range changed {
		switch c.Stat {
		case state.Name:
			s.Name = c.now.Text()
		case state.TeamOf:
			s.Team = c.now.Text()
		default:
			s.Stats = why.PlainTable(data.Table(s.Stats).With(data.String(c.Name), c.now))
		}
	}
	if traits.Count() > 0 {
		s.Traits = why.PlainTable(traits)
	}
	return s
}

func actor(w *engine.World, m *engine.Monster) actorState {
	s := actorState{ID: m.ID(), Race: m.Race().Name, X: m.Pos().X, Y: m.Pos().Y, HP: m.HP()}
	s.ownState = own(changedStats(w, m), m.Traits())
	for _, effect := range w.Inside(state.Access).Effects(m) {
		listed := effectState{Name: effect.Name, Data: why.PlainTable(effect.Data)}
		if effect.Turns != 0 {
			listed.Turns = &effect.Turns
		}
		s.Effects = append(s.Effects, listed)
	}
	if hasInventory(m) {
		for it := range m.Inventory() {
			s.Inventory = append(s.Inventory, item(it))
		}
	}
	return s
}

func item(it *engine.Item) *itemState {
	if it == nil {
		return nil
	}
	return &itemState{it.ID(), it.Kind().Name, it.Pos().X, it.Pos().Y, it.HP(), own(changedItemStats(it), it.Traits())}
}

// WriteState writes the world as one line of JSON, with one monster's reasons unless those are nil.
func WriteState(out io.Writer, w *engine.World, reasons []why.Decision) error {
	s := endState{
		Turn:     w.Turn(),
		Seed:     w.Seed(),
		Status:   w.Status().String(),
		Score:    w.Score(),
		Hash:     text.Hash(w.Hash()),
		Area:     w.Area(),
		Width:    w.Width(),
		Height:   w.Height(),
		Monsters: make([]monsterState, 0, w.MonsterCount()),
		Items:    []*itemState{},
		Messages: []string{},
		Game:     why.PlainTable(w.GameMem()),
		Measures: why.PlainTable(w.Measures()),
		Layers:   layerSums(w),
		Why:      decisionsOf(reasons),
	}
	if q, isOpen := w.Inside(state.Access).Question(); isOpen {
		s.Question = &question{q.Name, q.Title, q.Choices, q.Cursor}
	}
	if player := w.Player(); player != nil {
		s.Player = &playerState{actor(w, player), item(player.Carrying())}
	}
	for m := range w.Monsters() {
		s.Monsters = append(s.Monsters, monsterState{actor(w, m), why.PlainTable(m.Mem()), item(m.Carrying())})
	}
	for it := range w.Items() {
		if it.Holder() == nil {
			s.Items = append(s.Items, item(it))
		}
	}
	for _, message := range w.Messages() {
		s.Messages = append(s.Messages, message.Text)
	}
	return text.WriteJSON(out, s)
}
