package tune

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"monsterm/engine"
	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/lab/sweep"
	"monsterm/engine/internal/lab/vary"
)

// duelGoal is the name of a duel's goal: the rate at which its first side wins.
const duelGoal = "rate"

// The statuses of a run, as a sweep's column spells them.
var (
	running = engine.Running.String()
	won     = engine.Won.String()
	lost    = engine.Lost.String()
	stopped = engine.Stopped.String()
)

// endings are the statuses whose rate can be a goal.
var endings = []string{won, lost, stopped}

// Goal is the mean to reach.
type Goal struct {
	Name  string  `json:"name"`
	Value float64 `json:"value"`

	place fault.Place
}

// ReadGoal reads the NAME=VALUE of --goal. The value may be a percentage.
func ReadGoal(flag string, isDuel bool) (Goal, error) {
	name, number, _ := strings.Cut(flag, "=")
	g := Goal{Name: strings.TrimSpace(name), place: fault.Place{File: "--goal " + flag}}
	digits := strings.TrimSpace(number)
	if percent, isPercent := strings.CutSuffix(digits, "%"); isPercent {
		digits = percent + "e-2"
	}
	var err error
	g.Value, err = strconv.ParseFloat(digits, 64)
	isRate := isDuel || slices.Contains(endings, g.Name)
	switch {
	case g.Name == "" || err != nil || math.IsNaN(g.Value) || math.IsInf(g.Value, 0):
		return g, g.place.Errorf("it takes a name and a finite number").Fix("For example: --goal won=0.5")
	case isDuel && g.Name != duelGoal:
		return g, g.place.Errorf("the goal of a duel is the rate at which its first side wins").
			Fix("For an even fight: --goal rate=0.5")
	case isRate && (g.Value < 0 || g.Value > 1):
		return g, g.place.Errorf("a rate is from 0 to 1").Fix("For half of the runs: --goal %s=0.5", g.Name)
	case sweep.HoldsText(g.Name) || g.Name == sweep.SeedColumn:
		return g, g.place.Errorf("the column '%s' has no mean", g.Name).
			Fix("Name won, lost, score, turns, player.hp, count.RACE or a measure.")
	}
	return g, nil
}

// Varied is the setting to tune, and the range to look in.
type Varied struct {
	Key string
	vary.Range

	place fault.Place
}

// mostSteps keeps every position exact in a float.
const mostSteps = 1e14

// ReadVaried reads the KEY=LOW..HIGH of --vary. The range may have a step.
func ReadVaried(flags []string) (v Varied, err error) {
	if len(flags) != 1 {
		return v, fault.Errorf("tune takes one --vary, with the key to tune and its range").
			Fix("For example: --vary race.bat.speed=50..200. Hold other keys still with --set.")
	}
	key, bounds, _ := strings.Cut(flags[0], "=")
	v = Varied{Key: strings.TrimSpace(key), place: fault.Place{File: "--vary " + flags[0]}}
	if v.Key == "" || !strings.Contains(bounds, "..") {
		return v, v.place.Errorf("it takes a key and a range to search").Fix("For example: race.bat.speed=50..200")
	}
	if v.Range, err = vary.ParseRange(bounds); err != nil {
		return v, v.place.Or(err)
	}
	switch {
	case v.Divided().Steps() > mostSteps:
		return v, v.place.Errorf("the range has too many steps").Fix("Give it a larger step, after a colon.")
	case v.Divided().Steps() == 0:
		return v, v.place.Errorf("the range has only one value").Fix("Put its ends further apart.")
	}
	return v, nil
}

// setting is the KEY=VALUE of a position.
func (v Varied) setting(position int64) string { return v.Key + "=" + v.Value(position) }

// blame makes the faults of a position's setting name --vary.
func (v Varied) blame(err error, position int64) error {
	return vary.Grid{{Key: v.Key, Values: []string{v.Value(position)}}}.Blame(err)
}

func (v Varied) number(position int64) float64 {
	n, _ := strconv.ParseFloat(v.Value(position), 64)
	return n
}
