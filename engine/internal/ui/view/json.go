package view

import (
	"encoding/json"
	"fmt"
	"io"
	"math"
	"strconv"

	"monsterm/engine"
	"monsterm/engine/data"
	"monsterm/engine/internal/base/text"
	"monsterm/engine/internal/script/why"
)

// state is what run --format json prints. Its keys are part of the contract.
type state struct {
	Turn     int            `json:"turn"`
	Seed     uint64         `json:"seed,string"`
	Status   string         `json:"status"`
	Score    float64        `json:"score"`
	Hash     string         `json:"hash"`
	Width    int            `json:"width"`
	Height   int            `json:"height"`
	Player   *playerState   `json:"player"`
	Monsters []monsterState `json:"monsters"`
	Items    []*itemState   `json:"items"`
	Messages []string       `json:"messages"`
	Game     memory         `json:"game"`
	Measures memory         `json:"measures,omitzero"`
	Why      []decision     `json:"why,omitzero"`
}

type actorState struct {
	ID   int    `json:"id"`
	Race string `json:"race"`
	X    int    `json:"x"`
	Y    int    `json:"y"`
	HP   int    `json:"hp"`
}

type itemState struct {
	ID   int    `json:"id"`
	Kind string `json:"kind"`
	X    int    `json:"x"`
	Y    int    `json:"y"`
	HP   int    `json:"hp"`
}

type playerState struct {
	actorState
	Carrying *itemState `json:"carrying"`
}

type monsterState struct {
	actorState
	Mem      memory     `json:"mem"`
	Carrying *itemState `json:"carrying"`
}

func actor(m *engine.Monster) actorState {
	return actorState{m.ID(), m.Race().Name, m.Pos().X, m.Pos().Y, m.HP()}
}

func item(it *engine.Item) *itemState {
	if it == nil {
		return nil
	}
	return &itemState{it.ID(), it.Kind().Name, it.Pos().X, it.Pos().Y, it.HP()}
}

// WriteState writes the world as one line of JSON, with one monster's reasons unless those are nil.
func WriteState(out io.Writer, w *engine.World, reasons []why.Decision) error {
	s := state{
		Turn: w.Turn(), Seed: w.Seed(), Status: w.Status().String(), Score: w.Score(), Hash: text.Hash(w.Hash()),
		Width: w.Width(), Height: w.Height(), Game: memory(w.GameMem()), Measures: memory(w.Measures()), Why: decisionsOf(reasons),
		Monsters: make([]monsterState, 0, w.MonsterCount()), Items: []*itemState{}, Messages: []string{},
	}
	if player := w.Player(); player != nil {
		s.Player = &playerState{actor(player), item(player.Carrying())}
	}
	for m := range w.Monsters() {
		s.Monsters = append(s.Monsters, monsterState{actor(m), memory(m.Mem()), item(m.Carrying())})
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

// memory is a table as JSON: a sequence is an array, and any other an object.
type memory data.Table

func (m memory) MarshalJSON() ([]byte, error) { return appendTable(nil, data.Table(m)), nil }

func appendTable(b []byte, t data.Table) []byte {
	brackets, isList := "{}", t.Count() > 0 && t.IsList()
	if isList {
		brackets = "[]"
	}
	b = append(b, brackets[0])
	start := len(b)
	for key, value := range t.All() {
		if len(b) > start {
			b = append(b, ',')
		}
		if !isList {
			b = append(appendString(b, keyText(t, key)), ':')
		}
		b = appendValue(b, value)
	}
	return append(b, brackets[1])
}

// keyText is a key as a string. A number gets brackets if the table also has it as a string.
func keyText(t data.Table, key data.Value) string {
	if key.Kind() == data.KindString {
		return key.Text()
	}
	number := numberText(key.Number())
	if t.Get(data.String(number)).Kind() != data.KindNil {
		return "[" + number + "]"
	}
	return number
}

func numberText(n float64) string {
	switch {
	case math.IsNaN(n):
		return "nan"
	case math.IsInf(n, 1):
		return "inf"
	case math.IsInf(n, -1):
		return "-inf"
	}
	digits, _ := json.Marshal(n)
	return string(digits)
}

func appendValue(b []byte, v data.Value) []byte {
	switch n := v.Number(); v.Kind() {
	case data.KindNumber:
		if math.IsNaN(n) || math.IsInf(n, 0) {
			return appendString(b, numberText(n))
		}
		return append(b, numberText(n)...)
	case data.KindString:
		return appendString(b, v.Text())
	case data.KindBool:
		return strconv.AppendBool(b, v.Bool())
	case data.KindHandle:
		return fmt.Appendf(b, `{"id":%d}`, v.Handle())
	}
	return appendTable(b, v.Table())
}

func appendString(b []byte, s string) []byte {
	quoted, _ := json.Marshal(s)
	return append(b, quoted...)
}
