package engine

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// MarshalText writes the whole action on one short line, for a recording: its
// name, then x, y, the target, the detour, the queue and whom it gives way to, without the zeros
// at the end, then any note after a colon. "step 1 -1" and "wait:lying low" are two.
func (a Action) MarshalText() ([]byte, error) {
	numbers := []int{a.by.X, a.by.Y, a.target, int(a.course.detour), int(a.course.queue), int(a.course.yieldsTo)}
	for len(numbers) > 0 && numbers[len(numbers)-1] == 0 {
		numbers = numbers[:len(numbers)-1]
	}
	text := []byte(a.Name())
	for _, n := range numbers {
		text = strconv.AppendInt(append(text, ' '), int64(n), 10)
	}
	if a.note != "" {
		text = append(append(text, ':'), a.note...)
	}
	return text, nil
}

// UnmarshalText reads what MarshalText writes.
func (a *Action) UnmarshalText(text []byte) error {
	head, note, _ := strings.Cut(string(text), ":")
	words := strings.Split(head, " ")
	var n [6]int
	v := slices.Index(verbNames[:], words[0])
	for i, word := range words[1:] {
		number, err := strconv.ParseInt(word, 10, 32)
		if err != nil || i == len(n) {
			v = -1
			break
		}
		n[i] = int(number)
	}
	if v < int(verbWait) || n[4] < 0 || n[4] > 8 {
		return fmt.Errorf("%.40q is no action", text)
	}
	*a = Action{verb: verb(v), by: Point{X: n[0], Y: n[1]}, target: n[2], note: note}
	a.course = course{detour: int32(n[3]), queue: uint8(n[4]), yieldsTo: int32(n[5])}
	return nil
}
