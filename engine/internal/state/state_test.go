package state

import (
	"reflect"
	"testing"
)

func TestTwoClonesDoNotAppendIntoEachOther(t *testing.T) {
	var w World
	w.Teams = make([]Team, 0, 4)
	w.Messages = make([]Message, 1, 4)
	a, b := w.Clone(), w.Clone()
	a.Teams = append(a.Teams, Team{Name: "a"})
	a.Messages = append(a.Messages, Message{Text: "a"})
	b.Teams = append(b.Teams, Team{Name: "b"})
	b.Messages = append(b.Messages, Message{Text: "b"})
	if a.Teams[0].Name != "a" || a.Messages[1].Text != "a" {
		t.Error("the first clone now has", a.Teams, a.Messages)
	}
}

func TestANewFieldIsHashedThoughItsTypeIsReleased(t *testing.T) {
	type row struct {
		Cell
		Home Cell `json:"home"`
		Post Cell `json:"post"`
	}
	sum := func(r row) uint64 {
		var h Hasher
		h.fields(findNewFields(reflect.TypeFor[row](), true, ""), reflect.ValueOf(r), 0)
		return h.Sum()
	}
	cell := Cell{X: 1, Y: 2}
	if sum(row{Cell: cell}) != sum(row{}) {
		t.Error("the released cell is hashed twice")
	}
	if home := sum(row{Home: cell}); home == sum(row{}) || home == sum(row{Post: cell}) {
		t.Error("the hash does not tell the new cells apart")
	}
}
