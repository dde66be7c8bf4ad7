package api

import (
	"strings"

	"monsterm/engine"
	"monsterm/engine/data"
	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/base/grid"
	"monsterm/engine/internal/base/portable"
	"monsterm/engine/internal/base/text"
	"monsterm/engine/internal/content"
	"monsterm/engine/internal/content/kinds"
	"monsterm/engine/internal/content/mapfile"
	"monsterm/engine/internal/script/canvas"
	"monsterm/engine/internal/script/why"
	"monsterm/engine/internal/state"
)

// Machine is whatever runs a script and keeps its budgets.
type Machine interface {
	// Charge takes steps from the budget of the call, and ends the call if it runs out.
	Charge(steps int)
	// Owe is Charge for a call that is about to fail for another reason.
	Owe(steps int)
	// Flush stores the call's changes to memories, and Refresh reads those that others have made since.
	Flush()
	Refresh()
	// Allocate is Charge for bytes. It comes before the thing is made.
	Allocate(bytes int64)
	// Loading reports whether the top level is still running.
	Loading() bool
	// Calls is the number of calls into the script that have ended. It tells one call from the next.
	Calls() int
	// Place is the line that is running.
	Place() fault.Place
}

// Env is what all the scripts of one map share.
// Its caches only save time: no result, charge or error may depend on the calls that came before.
type Env struct {
	Project     *content.Project
	Map         *mapfile.Map
	Param       data.Table // of the world that the scripts serve, which may no longer be the map's
	MemoryLimit int64      // of one memory, in bytes
	Settings    Settings   // of the game
	Changes     int        // rises whenever a script does something other than ask and answer

	// Pause, if not nil, is told of each call of pause. who is 0 for the game.
	Pause func(who int, place fault.Place, note string)
	// Beep, if not nil, is told of each call of beep.
	Beep func()
	// Travel, if not nil, is told of each call of travel. The zero Point is no place.
	Travel func(engine.Point)
	// Draw runs the game's draw. It is nil if there is no game.
	Draw func(*engine.World) (*canvas.Canvas, error)

	kinds map[kindQuery]*kinds.Kind
	rules map[ruleQuery]string
	maps  map[string]*mapfile.Map // by name and settings
	texts textCache
}

// Context is what an entry knows of the script that uses it. Each script has one.
type Context struct {
	*Env
	Machine
	Role Role
	// Spawned, if not nil, is called after the script has added a monster, which may be the player.
	Spawned func()

	// GameCallbacks are the functions that a game's top level has put in the fields of game.
	GameCallbacks map[*Callback]Closure

	// These hold for one call into the script.
	World       *engine.World   // nil while the top level runs
	Me          *engine.Monster // whose mind, action or effect is running; nil in a game or a test
	Callback    *Callback       // that is running, if it is one of a rule's that the engine calls for an answer
	Canvas      *canvas.Canvas  // nil unless draw is running
	Thought     *why.Thought    // nil unless Me is traced
	pathVersion int             // the world's PathVersion, as far as it has been paid for
	reads       fileReads
	wording     *portable.Random // see wordingStream

	// The lists that functions return are built in these, which spares an allocation for each.
	monsterList []*engine.Monster
	itemList    []*engine.Item

	gameMem      gameMemory
	teamMemories map[string]*teamMemory

	// These are for a file of tests.
	Scenarios []Scenario // that it has declared
	Before    Places
	Complaint string // of the latest must that failed
}

// Places are where the monsters stand, by id.
type Places map[int]engine.Point

// Enter gets ready for a call about the world w. me is the monster that is to think, or nil.
func (c *Context) Enter(w *engine.World, me *engine.Monster) {
	c.World = w
	c.Me = me
	if len(c.teamMemories) > 1000 { // A long run may go through any number of teams.
		c.teamMemories = nil
	}
	c.pathVersion = w.Inside(state.Access).PathVersion()
}

// Size is the geometry of the present area. The top level sees the first area's.
func (c *Context) Size() grid.Size {
	if c.World == nil {
		return grid.Size{Width: c.Map.Width, Height: c.Map.Height, Torus: c.Map.Wrap}
	}
	return c.World.Inside(state.Access).Size()
}

func (c *Context) work() int64 { return c.World.Inside(state.Access).Work() }

// settle charges for the engine's work since it stood at workBefore, and passes on the error of any rule that ran.
func (c *Context) settle(workBefore int64) {
	steps := 2 + int(c.work()-workBefore)
	if err := c.World.Inside(state.Access).TakeFailure(); err != nil {
		c.Owe(steps)
		panic(fault.WithNote(err, "called from "+c.Place().String()))
	}
	c.Charge(steps)
}

// needWorld refuses to let the top level use something. what is its name.
func (c *Context) needWorld(what string) {
	if c.World == nil {
		panic(c.tooEarly(what))
	}
}

const drawOnlyLooks = "draw runs any number of times a turn. Make changes in key or tick."

// noteChange comes before anything that changes the world, however slightly.
func (c *Context) noteChange(what string) {
	c.checkMayChange(what)
	c.Changes++
}

// noteWorldChange is noteChange for more than a memory, a random number or a message.
func (c *Context) noteWorldChange(what string) {
	if c.Callback == Narrate {
		panic(fault.Errorf("game.narrate only words an event, and '%s' would change the world", what).
			Fix("Make the change in a hook, such as on_hit."))
	}
	c.noteChange(what)
}

const checkOnlyLooks = "check runs any number of times, and for actions that are never taken. Move this into perform."

// checkMayChange refuses the top level, tests, draw and check.
func (c *Context) checkMayChange(what string) {
	c.needWorld(what)
	if c.Role == Test {
		panic(fault.Errorf("a test only looks, and '%s' would change the run", what))
	}
	if c.Canvas != nil {
		panic(fault.Errorf("draw only looks, and '%s' would change the run", what).Fix(drawOnlyLooks))
	}
	if c.Callback == Check {
		panic(fault.Errorf("check only looks, and '%s' would change the run", what).Fix(checkOnlyLooks))
	}
}

const aRandomNumber = "a random number"

// Random is the stream that the script draws from: the running monster's, or else combat's or the game's.
func (c *Context) Random() *portable.Random {
	if c.Role == Mind && c.Me != nil {
		return c.Me.Random()
	}
	if c.Callback == Narrate {
		return c.wordingStream()
	}
	c.noteChange(aRandomNumber)
	switch {
	case c.Me != nil:
		return c.Me.Random()
	case c.Callback == ResolveAttack:
		return c.World.Inside(state.Access).CombatRandom()
	}
	return c.World.Random()
}

// wordingStream is made afresh for each call of Narrate, so that the words of a game never change its luck.
func (c *Context) wordingStream() *portable.Random {
	if c.wording == nil {
		c.wording = new(portable.NewRandom(^c.World.Seed(), c.World.MessageCount()))
	}
	return c.wording
}

// payForReshaping charges a search for going over the map again, if this very call has opened or closed a way.
func (c *Context) payForReshaping() {
	if now := c.World.Inside(state.Access).PathVersion(); now != c.pathVersion {
		c.pathVersion = now
		c.Charge(c.World.Width() * c.World.Height() / 2)
	}
}

// MaxPrinted is the most characters of one line that a script prints or says.
const MaxPrinted = 2000

// Sanitize makes a script's text fit to be shown, and lets go of the string that it may be a slice of.
func Sanitize(s string) string { return strings.Clone(text.Safe(text.Shorten(s, MaxPrinted))) }
