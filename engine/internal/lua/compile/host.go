package compile

import (
	lua "github.com/yuin/gopher-lua"

	"monsterm/engine/internal/lua/rewrite"
)

// Host is what a Machine needs from the sandbox. A method that reports a fault does so by a panic.
type Host interface {
	// Hook returns one of package rewrite's hooks, or one of those below.
	Hook(name string) *Function
	// Native returns what one of the library's or the API's functions is to compiled code.
	Native(*lua.LFunction) *Function
	// Source returns the script or module that a function is from, and a number for that which Sites repeat.
	Source(*lua.LFunction) (program *rewrite.Program, chunk int)
	// Variable returns where a global is kept that changes between calls, or nil for a constant.
	Variable(chunk int, name string) *Value
	// Getter returns what reads the field of that name from any userdata.
	Getter(name string) func(*lua.LUserData) Value
	// Index is userdata[key], and Store is userdata[key] = value.
	Index(userdata *lua.LUserData, key Value) Value
	Store(userdata *lua.LUserData, key, value Value)
	// CallHandler returns the __call of a value that is no function. byScript is false if a Go function calls it.
	CallHandler(v lua.LValue, byScript bool) lua.LValue
	// CheckBudget is called when the Meter has fallen below its floor, or has no bytes left.
	CheckBudget()
}

// These hooks do what the interpreter has instructions for. An operator's is named by its metamethod, such as "__add".
const (
	HookIndex    = "(index)"    // (object, key)
	HookBadBound = "(no bound)" // (), for a numeric for whose bound is no number
	HookFrozen   = "(frozen)"   // (name), for an assignment to a local of the top level
	HookOverflow = "(overflow)" // (), for calls that are nested too deep
)

// Meter is what a call has left of its budget.
//
// Compiled code never takes more from it than the interpreter would. It takes the same bytes, and about one step for
// each operator and call.
type Meter struct {
	Steps int64
	Floor int64 // The host must be told when Steps falls below this.
	Bytes int64
}

// What things cost, in bytes. These are a little over what gopher-lua takes for them.
const (
	TableBytes   = 640 // with the room that its first item gets
	FieldBytes   = 200
	SlotBytes    = 48 // of a list, which grows by copying
	ClosureBytes = 96
	UpvalueBytes = 72
)

// bytesPerStep is how much of a string is compared or hashed for the price of a step.
const bytesPerStep = 256

// Site is one of a program's sites, with what the interpreter would read from the instruction.
type Site struct {
	Chunk, Number int
	Kind          SiteKind
	Literal       [2]bool // whether each operand is a numeral or a quoted string
	TakesOne      bool    // whether it is a call of which no result but the first is used
}

// SiteKind is what happens at a Site, as far as that changes the wording of an error.
type SiteKind uint8

// The kinds of Site.
const (
	PlainSite    SiteKind = iota
	HookSite              // One of package rewrite's hooks is called.
	MethodSite            // The method of a call is looked up.
	IteratorSite          // A generic for calls its iterator.
)

// siteID is an index of a Machine's sites. 0 is none.
type siteID int32
