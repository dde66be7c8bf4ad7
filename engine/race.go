package engine

import "monsterm/engine/data"

// PlayerRace is the name of the player's race, and of its team.
const PlayerRace = "player"

// Race is what all the monsters of one kind share. Don't change a race while a world uses it.
type Race struct {
	Name  string
	Side  string // tells apart two races of one name, as in a duel; [Kinds] is asked for Name + Side
	Char  rune
	Color Color
	Mind  Mind // nil stands still

	DisplayName string // what messages call its monsters; "" is Name

	Speed   int // energy gained each turn; most actions cost 100. For the player, 0 is 100.
	HP      int
	Attack  int // hits when Attack + d20 >= the target's Defence + 10
	Defence int
	Damage  int
	Armour  int // taken off each hit's damage
	Size    int // the largest thing in a cell is drawn
	Sight   int // in steps
	Range   int // how many steps far it can attack
	Regen   int // it gains a hit point once in so many turns; 0 is never
	Scent   int // how many turns its trail lasts

	Team   string
	Solid  bool       // reserves its cell
	Steals bool       // may pick up what a neighbour carries
	Breeds bool       // may split in two
	Passes []string   // names of terrain that it crosses although others can't
	Param  data.Table // free values for its mind

	Capacity int        // how many items it can carry; 0 is 1
	Traits   data.Table // what each monster's traits start as
	Actions  []string   // names of the scripted actions that it may take
	Effects  []string   // names of the scripted effects that it has from birth

	OpensDoors bool // its step into terrain that stops it, and that Opens, opens that

	playable bool // It is the player's copy of another race.
}

// NewRace returns a race with the defaults of a race file.
func NewRace(name string) *Race {
	race := &Race{
		Name: name, Char: '&', Color: White, Team: "monsters", Solid: true,
		Speed: actionCost, HP: 3, Attack: 2, Defence: 4, Damage: 1, Size: 3, Sight: 8, Range: 1, Capacity: 1,
	}
	if name == PlayerRace {
		race.Char, race.Team, race.HP, race.Scent = '@', PlayerRace, 20, 60
	}
	return race
}

func (r *Race) solid() bool { return r.Solid || r.isPlayer() }

func (r *Race) isPlayer() bool { return r.Name == PlayerRace || r.playable }

func (r *Race) capacity() int { return max(1, r.Capacity) }

// Mind decides what a monster does. It may ask the world anything, draw from
// the monster's random stream and keep memories; all else it does by the Action.
type Mind interface {
	Think(w *World, me *Monster) (Action, error)
}

// MindFunc makes a Mind of a function that cannot fail.
type MindFunc func(w *World, me *Monster) Action

// Think calls f.
func (f MindFunc) Think(w *World, me *Monster) (Action, error) { return f(w, me), nil }
