package session

import (
	"strconv"
	"strings"

	"monsterm/engine"
)

// actionLog notes the actions that are taken, and in a replay puts the recorded ones in their place.
type actionLog struct {
	active bool     // it is wanted even without a recorder
	taken  []string // in this step; each is an id, a space and the action
	forced []string // nil lets the minds decide
	queues map[int][]engine.Action
}

func actionText(id int, a engine.Action) string {
	spelt, _ := a.MarshalText()
	return strconv.Itoa(id) + " " + string(spelt)
}

func parseAction(entry string) (id int, a engine.Action, err error) {
	number, spelt, _ := strings.Cut(entry, " ")
	if id, err = strconv.Atoi(number); err == nil {
		err = a.UnmarshalText([]byte(spelt))
	}
	return id, a, err
}

// force sets the actions of the next step.
func (l *actionLog) force(actions []string) {
	l.forced = actions
	l.queues = map[int][]engine.Action{}
	for _, entry := range actions {
		if id, a, err := parseAction(entry); err == nil {
			l.queues[id] = append(l.queues[id], a)
		}
	}
}

// override is shown each decision.
func (l *actionLog) override(m *engine.Monster, proposed engine.Action, err error) (engine.Action, error) {
	if err == nil {
		l.taken = append(l.taken, actionText(m.ID(), proposed))
	}
	if queue := l.queues[m.ID()]; len(queue) > 0 {
		l.queues[m.ID()] = queue[1:]
		if err == nil && actionText(m.ID(), queue[0]) == l.taken[len(l.taken)-1] {
			return proposed, nil // It is the same, and also knows the line that asked for it.
		}
		return queue[0], nil
	}
	return proposed, err
}
