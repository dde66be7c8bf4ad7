package engine

import "fmt"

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
)

func because(text string) Reason { return Reason{code: inWords, text: text} }

func reasonAbout(code reasonCode, m *Monster) Reason {
	return Reason{code: code, text: m.race.Name, number: int32(m.id)}
}

// Refused reports whether there is a reason.
func (r Reason) Refused() bool { return r.code != allowed }

// Error is the reason in words, such as "reserved by bat #3".
func (r Reason) Error() string {
	switch r.code {
	case offMap:
		return "off the map"
	case blockedBy:
		return "blocked by " + r.text
	case reservedBy:
		return fmt.Sprintf("reserved by %s #%d", r.text, r.number)
	}
	return r.text
}
