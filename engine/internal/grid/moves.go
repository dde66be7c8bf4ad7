package grid

// Moves is the rule for diagonal steps.
type Moves uint8

// The three rules.
const (
	Moves8          Moves = iota // any of the eight neighbours
	Moves4                       // no diagonals
	Moves8NoCorners              // a diagonal needs both side cells passable
)

// String is the rule's name in a map file.
func (m Moves) String() string { return [...]string{"8", "4", "8-no-corners"}[m] }
