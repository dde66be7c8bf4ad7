package engine

// verb is a type of action, and its index in actionTypes.
type verb uint8

// A monster's latest verb is in its hash, so a new one goes at the end.
const (
	verbNone verb = iota // of the zero Action, which waits
	verbWait
	verbStep
	verbAttack
	verbPickUp
	verbDrop
	verbEat
	verbBreed
	verbScripted // any of the users' own
)

// actionType is all that the engine knows of one type of action.
type actionType struct {
	name string // of the function that makes it in Lua; recordings, events and me.last use it too
	// check says why a monster could not do it now, and changes nothing.
	check func(w *World, m *Monster, a Action) Reason
	// cost, which may be nil for actionCost, is the energy that it takes. It is asked after check has passed.
	cost func(w *World, m *Monster, a Action) int
	// perform does it, after check has passed.
	perform func(w *World, m *Monster, a Action)
	// after, which may be nil, follows the action, whether or not it was refused.
	after func(w *World, m *Monster, a Action)
}

// actionTypes is the table of actions. The executor, the hash, recordings and saves all go by it.
var actionTypes = [...]actionType{
	verbNone: {name: "", check: alwaysAllowed, perform: (*World).wait},
	verbWait: {name: "wait", check: alwaysAllowed, perform: (*World).wait},
	verbStep: {
		name: "step", check: (*World).checkStep, cost: (*World).stepCost, perform: (*World).step,
		after: (*World).reportBump,
	},
	verbAttack: {name: "attack", check: (*World).checkAttack, perform: (*World).attack},
	verbPickUp: {name: "pick_up", check: (*World).checkPickUp, perform: (*World).pickUp},
	verbDrop:   {name: "drop", check: (*World).checkDrop, perform: (*World).drop},
	verbEat:    {name: "eat", check: (*World).checkEat, perform: (*World).eat},
	verbBreed:  {name: "breed", check: (*World).checkBreed, perform: (*World).breed},
	verbScripted: {
		name: "act", check: (*World).checkScripted, cost: (*World).scriptedCost, perform: (*World).performScripted,
	},
}

func verbNamed(name string) (v verb, known bool) {
	for i := range actionTypes {
		if actionTypes[i].name == name {
			return verb(i), true
		}
	}
	return verbNone, false
}

func alwaysAllowed(*World, *Monster, Action) Reason { return Reason{} }

func (w *World) wait(m *Monster, a Action) { m.state.Reason.Text = a.note }
