package engine

import "fmt"

// eventText puts an event into words.
type eventText struct {
	Event
	labels labeller // with nil, monsters have their bare names
}

// labeller stands for the world, whose own type depends on the table of events.
type labeller interface{ Label(m *Monster) string }

// sentence returns the message of an event in which the actor does something to an object.
func sentence(does string) func(eventText) string {
	return func(e eventText) string { return e.subject() + " " + does + " " + e.object() }
}

func (e eventText) hitMessage() string {
	return fmt.Sprintf("%s hits %s for %d damage", e.subject(), e.object(), e.Amount)
}

func (e eventText) deathMessage() string {
	if e.Target != nil {
		return e.object() + " dies"
	}
	return e.object() + " is destroyed"
}

func (e eventText) pickUpMessage() string {
	if e.Target != nil {
		return e.subject() + " steals " + e.object() + " from " + e.name(e.Target)
	}
	return e.subject() + " picks up " + e.object()
}

func (e eventText) birthMessage() string { return e.subject() + " splits in two" }

func (e eventText) subject() string {
	if e.Actor == nil {
		return ""
	}
	return e.name(e.Actor)
}

func (e eventText) object() string {
	switch {
	case e.Item != nil:
		return e.Item.Name()
	case e.Target != nil:
		return e.name(e.Target)
	}
	return e.Terrain.Name
}

func (e eventText) name(m *Monster) string {
	if e.labels == nil {
		return m.Name()
	}
	return e.labels.Label(m)
}
