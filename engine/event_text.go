package engine

import "fmt"

// sentence returns the message of an event in which the actor does something to an object.
func sentence(does string) func(Event) string {
	return func(e Event) string { return e.subject() + " " + does + " " + e.object() }
}

func (e Event) hitMessage() string {
	return fmt.Sprintf("%s hits %s for %d damage", e.subject(), e.object(), e.Amount)
}

func (e Event) deathMessage() string {
	if e.Target != nil {
		return e.object() + " dies"
	}
	return e.object() + " is destroyed"
}

func (e Event) pickUpMessage() string {
	if e.Target != nil {
		return e.subject() + " steals " + e.object() + " from " + e.Target.Name()
	}
	return e.subject() + " picks up " + e.object()
}

func (e Event) birthMessage() string { return e.subject() + " splits in two" }

func (e Event) subject() string {
	if e.Actor == nil {
		return ""
	}
	return e.Actor.Name()
}

func (e Event) object() string {
	switch {
	case e.Item != nil:
		return e.Item.Name()
	case e.Target != nil:
		return e.Target.Name()
	}
	return e.Terrain.Name
}
