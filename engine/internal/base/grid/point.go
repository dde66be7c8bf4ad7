// Package grid is geometry on a rectangle of cells: points, lines, sight,
// paths and distance maps. It knows no monsters; callers say which cells are
// open, and what they cost.
package grid

import "fmt"

// Point is a cell, or the difference between two. As in QBasic, X is the
// column, Y is the row, and the top left cell is (1,1).
type Point struct{ X, Y int }

// Directions lists the eight steps, clockwise from up: the straight ones, then
// the diagonals. Ties are broken in this order.
var Directions = [8]Point{{0, -1}, {1, 0}, {0, 1}, {-1, 0}, {1, -1}, {1, 1}, {-1, 1}, {-1, -1}}

// diagonalCount is 1 if Directions[i] is a diagonal, and 0 if it is straight.
func diagonalCount(i int) int32 { return int32(i >> 2) }

// Add returns p moved by d.
func (p Point) Add(d Point) Point { return Point{p.X + d.X, p.Y + d.Y} }

// Sub returns the move that leads from q to p.
func (p Point) Sub(q Point) Point { return Point{p.X - q.X, p.Y - q.Y} }

// Sgn applies QBasic's SGN to both parts, which makes one step of a move.
func (p Point) Sgn() Point { return Point{sgn(p.X), sgn(p.Y)} }

// Distance counts the steps from p to q over open floor. A diagonal is 1.
func (p Point) Distance(q Point) int { return max(abs(p.X-q.X), abs(p.Y-q.Y)) }

func (p Point) String() string { return fmt.Sprintf("(%d,%d)", p.X, p.Y) }

// Diagonal reports whether a move changes both the column and the row.
func Diagonal(d Point) bool { return d.X != 0 && d.Y != 0 }

// Squared is the square of a move's length as the crow flies.
func Squared(d Point) int64 { return int64(d.X)*int64(d.X) + int64(d.Y)*int64(d.Y) }

func sgn(n int) int { return max(-1, min(n, 1)) }

func abs(n int) int { return max(n, -n) }
