package engine

import (
	"fmt"
	"strconv"
)

// Reason says why something cannot be done. The zero Reason says that it can.
// It becomes words only when asked, because most are never read.
type Reason struct {
	text   string
	number int32
	code   reasonCode
}

type reasonCode uint8

const (
	allowed reasonCode = iota
	inWords
	offMap
	blockedBy
	reservedBy
	inTheWay
	carriedBy
	tooFar
	alreadyCarrying
	noRoomFor
	notFood
	unbreakable
)

func because(text string) Reason { return Reason{code: inWords, text: text} }

func reasonAbout(code reasonCode, m *Monster) Reason {
	return Reason{code: code, text: m.race.Name, number: int32(m.id)}
}

func cellsAway(distance int) Reason { return Reason{code: tooFar, number: int32(min(distance, 1e9))} }

// Refused reports whether there is a reason.
func (r Reason) Refused() bool { return r.code != allowed }

// Err is nil for the zero Reason, and otherwise a [Refusal].
func (r Reason) Err() error {
	if !r.Refused() {
		return nil
	}
	return Refusal{r}
}

// Refusal is a Reason as an error.
type Refusal struct{ Reason Reason }

func (r Refusal) Error() string { return r.Reason.String() }

// String is the reason in words, such as "reserved by bat #3".
func (r Reason) String() string {
	switch r.code {
	case offMap:
		return "off the map"
	case blockedBy:
		return "blocked by " + r.text
	case reservedBy:
		return "reserved by " + r.text + " #" + strconv.Itoa(int(r.number))
	case inTheWay:
		return fmt.Sprintf("%s #%d is in the way", r.text, r.number)
	case carriedBy:
		return fmt.Sprintf("carried by %s #%d", r.text, r.number)
	case tooFar:
		if r.number == 1 {
			return "1 cell away"
		}
		return strconv.Itoa(int(r.number)) + " cells away"
	case alreadyCarrying:
		return "already carrying " + r.text
	case noRoomFor:
		return "there is no room here for the " + r.text
	case notFood:
		return "the " + r.text + " cannot be eaten"
	case unbreakable:
		return "the " + r.text + " cannot be harmed"
	}
	return r.text
}
