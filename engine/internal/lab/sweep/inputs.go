package sweep

import (
	"slices"

	"monsterm/engine/internal/lab/vary"
	"monsterm/engine/internal/script"
	"monsterm/engine/internal/session"
)

// Inputs are all that decides a row, but for its seed.
type Inputs struct {
	File    string        `json:"file"`
	Dir     string        `json:"dir"`
	Game    string        `json:"game"`
	Level   int           `json:"level"`
	Set     []string      `json:"set"`
	Vary    vary.Grid     `json:"vary"`
	Keys    string        `json:"keys"`
	Turns   int           `json:"turns"`
	Limits  script.Limits `json:"limits"`
	Content string        `json:"content"` // a digest of the project and the program together
	// Program is session.ProgramDigest. The first release left it out.
	Program string `json:"program,omitzero"`
	// EarlierContent is what Content was for each other version of the program that has worked on the sweep.
	EarlierContent []string `json:"earlier_content,omitzero"`
}

// Stride is the turns between two points of a population's curve.
func (in Inputs) Stride() int { return max(1, (in.Turns+mostSamples-1)/mostSamples) }

// Options are those of the runs, without the varied settings.
func (in Inputs) Options() session.Options {
	return session.Options{File: in.File, Dir: in.Dir, Game: in.Game, Level: in.Level, Set: in.Set, Limits: in.Limits}
}

// Differs names a way in which two sweeps have different inputs, or returns "".
// The paths may differ, as on two machines.
func (in Inputs) Differs(other Inputs) string {
	if setting := in.settingThatDiffers(other); setting != "" || in.sharesContent(other) {
		return setting
	}
	return contentDescription
}

const contentDescription = "the content (the map, a race, a script, or the version of the rules)"

// sharesContent also holds between two versions of the program, if one has taken over a sweep of the other's.
func (in Inputs) sharesContent(other Inputs) bool {
	if in.Program == other.Program {
		return in.Content == other.Content
	}
	return slices.Contains(in.EarlierContent, other.Content) || slices.Contains(other.EarlierContent, in.Content)
}

func (in Inputs) settingThatDiffers(other Inputs) string {
	other.Limits.Interpret = in.Limits.Interpret // That changes no row.
	sameVaried := func(a, b vary.Varied) bool { return a.Key == b.Key && slices.Equal(a.Values, b.Values) }
	switch {
	case !slices.EqualFunc(in.Vary, other.Vary, sameVaried):
		return "--vary"
	case !slices.Equal(in.Set, other.Set):
		return "--set"
	case in.Turns != other.Turns || in.Keys != other.Keys:
		return "--turns or --keys"
	case in.Level != other.Level || in.Limits != other.Limits:
		return "--level or a limit"
	}
	return ""
}
