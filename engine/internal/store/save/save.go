// Package save stores games and recordings in files. A game goes through one
// interface, Format, and the file's extension chooses among them. The package
// knows what is stored, and not how to play it.
package save

import (
	"path/filepath"
	"strings"

	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/base/files"
	"monsterm/engine/internal/content"
	"monsterm/engine/internal/content/mapfile"
	"monsterm/engine/internal/state"
)

// Game is a game in progress: the present state and its kinds, and where its scripts are.
type Game struct {
	mapfile.Rulebook
	Origin
	state.World
}

// Origin says how to find a game's scripts again.
type Origin struct {
	Project  string            `json:"project,omitzero"`   // its folder, from that of the file
	Absolute string            `json:"absolute,omitzero"`  // the same, for a file that has been moved
	GameText string            `json:"game_text,omitzero"` // the script of --game FILE.lua
	Texts    map[string]string `json:"texts,omitzero"`     // the text files that it has read
	Example  string            `json:"example,omitzero"`   // the embedded example that it is a game of
	Scripts  []Script          `json:"scripts"`
	// Carried is the scripts themselves, by their paths, if they are in no folder: a recording's or an example's.
	Carried map[string]string `json:"carried,omitzero"`
}

// Script is one that the game was using.
type Script struct {
	Path   string `json:"path"` // within a project
	Own    bool   `json:"own"`  // it was in the project's folder, and not built in
	Digest string `json:"digest"`
}

// Format is one way of storing a game.
type Format interface {
	// Extension is in small letters, with its dot.
	Extension() string
	// Holds refuses the games, by name, that the format is not for.
	Holds(game string) error
	Encode(*Game) ([]byte, error)
}

// Decoder is a Format whose files open as saves.
type Decoder interface {
	// Decode must refuse a file that is cut, damaged or newer, and say which.
	Decode(content.File) (*Game, error)
}

var formats = []Format{textFormat{}, jsonFormat{}, xsbFormat{}}

// formatOf returns the format that a path's extension names.
func formatOf(path string) (Format, error) {
	var known []string
	for _, f := range formats {
		known = append(known, f.Extension())
		if strings.EqualFold(filepath.Ext(path), f.Extension()) {
			return f, nil
		}
	}
	return nil, fault.Place{File: path}.Errorf("the extension names no format of saves").
		Fix("End the name with %s.", strings.Join(known, ", or "))
}

// IsSave reports whether a path has the extension of a Decoder.
func IsSave(path string) bool {
	format, _ := formatOf(path)
	_, ok := format.(Decoder)
	return ok
}

// DefaultExtension is for a name that has none.
const DefaultExtension = ".sav"

// LooksLikeSave is IsSave with a glance at the file, since many a .json is something else.
func LooksLikeSave(disk files.Disk, path string) bool {
	return IsSave(path) && disk.Matches(path, saveEnvelope.wrote())
}

func formatFor(path, game string) (Format, error) {
	format, err := formatOf(path)
	if err == nil && game != "" {
		err = fault.Place{File: path}.Or(format.Holds(game))
	}
	return format, err
}

// Output is the file of --save, to be claimed. The path may be "", and so may a game that is not known yet.
func Output(path, game string) (files.Output, error) {
	if path == "" {
		return files.Output{}, nil
	}
	format, err := formatFor(path, game)
	if err != nil {
		return files.Output{}, err
	}
	output := files.Output{Option: "--save", Path: path, Sort: "save", Wrote: saveEnvelope.wrote()}
	if _, isPosition := format.(xsbFormat); isPosition {
		output.Sort = "position that monsterm saved"
		output.Wrote = wrotePosition
	}
	return output, nil
}

// Write stores a game. If that fails, or is cut off, a file that was there stays whole.
func Write(disk files.Disk, path string, g *Game) error {
	format, err := formatFor(path, g.Game)
	if err != nil {
		return err
	}
	encoded, err := format.Encode(g)
	if err != nil {
		return fault.Place{File: path}.Or(err)
	}
	return disk.Replace(path, encoded)
}

// Read opens a file for which IsSave holds.
func Read(disk files.Disk, path string) (*Game, error) {
	format, err := formatOf(path)
	if err != nil {
		return nil, err
	}
	file, err := content.ReadFile(disk, path)
	if err != nil {
		return nil, err
	}
	return format.(Decoder).Decode(file)
}
