package engine

import (
	"fmt"
	"strconv"
	"strings"

	"monsterm/engine/data"
	"monsterm/engine/internal/base/grid"
	"monsterm/engine/internal/state"
)

// MarshalText writes the whole action on one short line, for a recording. First comes its name. Then come x, y,
// the target, the detour, the queue and whom it gives way to, without the zeros at the end. Any note follows
// a colon. "step 1 -1" and "wait:lying low" are two examples.
//
// A user's own action has its name and its arguments after the colon, as JSON: act:["heal",{"$id":3}].
func (a Action) MarshalText() ([]byte, error) {
	if a.call != nil {
		return marshalCall(a.call)
	}
	numbers := []int{a.by.X, a.by.Y, a.target, int(a.route.Detour), int(a.route.Queue), int(a.route.YieldsTo)}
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
	v, known := verbNamed(words[0])
	n, ok := parseNumbers(words[1:])
	if !known || v == verbNone || !ok || n[4] < 0 || n[4] > len(grid.Directions) {
		return fmt.Errorf("%.40q is no action", text)
	}
	if v == verbScripted {
		return a.unmarshalCall(note)
	}
	*a = Action{verb: v, by: Point{X: n[0], Y: n[1]}, target: n[2], note: note}
	a.route = state.Route{Detour: int32(n[3]), Queue: uint8(n[4]), YieldsTo: int32(n[5])}
	return nil
}

func marshalCall(call *state.ActionCall) ([]byte, error) {
	parts := []data.Value{data.String(call.Name)}
	for _, arg := range call.Args.All() {
		parts = append(parts, arg)
	}
	list, err := data.List(parts...).MarshalJSON()
	return append([]byte(actionTypes[verbScripted].name+":"), list...), err
}

func (a *Action) unmarshalCall(text string) error {
	var list data.Table
	err := list.UnmarshalJSON([]byte(text))
	var parts []data.Value
	for _, part := range list.All() {
		parts = append(parts, part)
	}
	if err != nil || !list.IsList() || len(parts) == 0 || parts[0].Text() == "" {
		return fmt.Errorf("%.40q is no action's name and arguments", text)
	}
	*a = Action{verb: verbScripted, call: &state.ActionCall{Name: parts[0].Text(), Args: data.List(parts[1:]...)}}
	return nil
}

// parseNumbers reads an action's numbers. Those that were left out are 0.
func parseNumbers(words []string) (numbers [6]int, ok bool) {
	for i, word := range words {
		number, err := strconv.ParseInt(word, 10, 32)
		if err != nil || i == len(numbers) {
			return numbers, false
		}
		numbers[i] = int(number)
	}
	return numbers, true
}
