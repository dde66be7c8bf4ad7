package state

import (
	"fmt"
	"math"
	"strings"
	"unicode"
	"unicode/utf8"

	"monsterm/engine/data"
	"monsterm/engine/internal/base/text"
)

// The limits of the numbers that kinds and rules can set.
const (
	// MostPoints is the largest hit points, damage and the like. Sums of such numbers cannot overflow.
	MostPoints = 1_000_000
	// MostEnergy is the largest speed, and the largest cost of an action.
	MostEnergy = 10_000
	// MostSteps is the largest sight or range.
	MostSteps = 4096
	// LongestName is the most characters of a name or a team that the rules assign.
	LongestName = 60
)

// Stat is a value of a kind that the rules may change for one monster or item.
type Stat struct {
	Name        string
	Form        StatForm
	Least, Most int  // of a number or a colour
	OfItems     bool // Items have it too.
}

// StatForm is the type of a Stat's value.
type StatForm uint8

// The forms.
const (
	WholeStat StatForm = iota
	ColorStat          // a number
	TextStat
	CharStat // a string of one character
)

// The stats. Hit points are not among them, since every monster has its own.
var (
	MaxHP   = &Stat{Name: "max_hp", Least: 1, Most: MostPoints}
	Speed   = &Stat{Name: "speed", Most: MostEnergy}
	Attack  = &Stat{Name: "attack", Least: -MostPoints, Most: MostPoints}
	Defence = &Stat{Name: "defence", Least: -MostPoints, Most: MostPoints}
	Damage  = &Stat{Name: "damage", Most: MostPoints}
	Armour  = &Stat{Name: "armour", Most: MostPoints}
	Sight   = &Stat{Name: "sight", Most: MostSteps}
	Range   = &Stat{Name: "range", Least: 1, Most: MostSteps}
	TeamOf  = &Stat{Name: "team", Form: TextStat}
	Name    = &Stat{Name: "name", Form: TextStat, OfItems: true}
	Char    = &Stat{Name: "char", Form: CharStat, OfItems: true}
	Color   = &Stat{Name: "color", Form: ColorStat, Most: 15, OfItems: true}

	Stats = []*Stat{MaxHP, Speed, Attack, Defence, Damage, Armour, Sight, Range, TeamOf, Name, Char, Color}
)

// StatNamed returns nil if there is no such stat.
func StatNamed(name string) *Stat {
	for _, stat := range Stats {
		if stat.Name == name {
			return stat
		}
	}
	return nil
}

// Accepts reports whether the stat can have that value.
func (s *Stat) Accepts(v data.Value) bool {
	switch s.Form {
	case TextStat:
		length := utf8.RuneCountInString(v.Text())
		return length >= 1 && length <= LongestName && !strings.ContainsFunc(v.Text(), unicode.IsControl) &&
			text.Safe(v.Text()) == v.Text()
	case CharStat:
		chars := []rune(v.Text())
		return len(chars) == 1 && text.FitsCell(chars[0]) && utf8.ValidString(v.Text())
	}
	n := v.Number()
	return v.Kind() == data.KindNumber && n == math.Trunc(n) && n >= float64(s.Least) && n <= float64(s.Most)
}

// Wants words the values that Accepts accepts.
func (s *Stat) Wants() string {
	switch s.Form {
	case TextStat:
		return fmt.Sprintf("a string of 1 to %d characters on one line", LongestName)
	case CharStat:
		return "one character of ordinary width"
	case ColorStat:
		return "a colour: 0 to 15, or its name"
	}
	return fmt.Sprintf("a whole number from %d to %d", s.Least, s.Most)
}

// Stat returns the value that has been assigned to a stat, or the nil value.
func (o *Overrides) Stat(s *Stat) data.Value { return o.Stats.Get(data.String(s.Name)) }

// Size is what the traits count for against the limit on memories.
func (o *Overrides) Size() int64 {
	if o == nil || o.Traits == nil {
		return 0
	}
	return o.Traits.Size()
}

// Size is what the traits and the effects' data count for against the limit on memories.
func (x *Extras) Size() int64 {
	if x == nil {
		return 0
	}
	size := x.Overrides.Size()
	for _, effect := range x.Effects {
		size += effect.Data.Size()
	}
	return size
}
