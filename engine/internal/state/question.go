package state

// ChoiceLetters are the keys of a menu's choices, in order. A menu has no more choices than that.
const ChoiceLetters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"

// MostQuestions is how many may be open or waiting at once.
const MostQuestions = 100

// IsMenu reports whether the answer is one of the choices, and not a cell.
func (q *Question) IsMenu() bool { return len(q.Choices) > 0 }

// Answer is what the player has answered. The zero Answer is Esc.
type Answer struct {
	Choice int // counted from 1
	Cell   Cell
}
