package state

import (
	"fmt"
	"strconv"
)

// Reason is a short phrase in parts. It becomes words only when asked, because most reasons are never read.
// It is hashed and stored as those words, so they cannot change.
type Reason struct {
	Text   string // the whole phrase, or the name in it
	Number int32  // the id or the distance in it
	Form   ReasonForm
}

// ReasonForm says how a Reason's parts make a phrase.
type ReasonForm uint8

// The forms. The first two are the Text alone.
const (
	Note ReasonForm = iota // of a wait, or anything that was read from a file
	InWords
	OffMap
	BlockedBy
	ReservedBy
	InTheWay
	CarriedBy
	TooFar
	AlreadyCarrying
	NoRoomFor
	NotFood
	Unbreakable
)

func (r Reason) String() string {
	switch r.Form {
	case OffMap:
		return "off the map"
	case BlockedBy:
		return "blocked by " + r.Text
	case ReservedBy:
		return "reserved by " + r.Text + " #" + strconv.Itoa(int(r.Number))
	case InTheWay:
		return fmt.Sprintf("%s #%d is in the way", r.Text, r.Number)
	case CarriedBy:
		return fmt.Sprintf("carried by %s #%d", r.Text, r.Number)
	case TooFar:
		if r.Number == 1 {
			return "1 cell away"
		}
		return strconv.Itoa(int(r.Number)) + " cells away"
	case AlreadyCarrying:
		return "already carrying " + r.Text
	case NoRoomFor:
		return "there is no room here for the " + r.Text
	case NotFood:
		return "the " + r.Text + " cannot be eaten"
	case Unbreakable:
		return "the " + r.Text + " cannot be harmed"
	}
	return r.Text
}

// MarshalText writes the words.
func (r Reason) MarshalText() ([]byte, error) { return []byte(r.String()), nil }

// UnmarshalText keeps the words as they are.
func (r *Reason) UnmarshalText(words []byte) error {
	*r = Reason{Text: string(words)}
	return nil
}
