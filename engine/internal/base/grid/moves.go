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

// Allows reports whether the rule permits a step from a cell, given which cells are open.
// The caller checks the cell where the step ends.
func (s Size) Allows(m Moves, from, by Point, open func(Point) bool) bool {
	return m == Moves8 || !Diagonal(by) ||
		m == Moves8NoCorners && open(s.Step(from, Point{by.X, 0})) && open(s.Step(from, Point{0, by.Y}))
}
