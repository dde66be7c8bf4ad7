package save

import (
	"bytes"
	"fmt"

	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/content"
	"monsterm/engine/internal/state"
)

// jsonFormat is for programs.
type jsonFormat struct{}

func (jsonFormat) Extension() string { return ".json" }

func (jsonFormat) Holds(string) error { return nil }

func (jsonFormat) Encode(g *Game) ([]byte, error) {
	all, err := storedMembers(documentOf(g))
	if err != nil {
		return nil, err
	}
	var out bytes.Buffer
	err = writeSealed(&out, all)
	return out.Bytes(), err
}

func (jsonFormat) Decode(file content.File) (*Game, error) {
	var d document
	if err := openJSON(file, saveEnvelope, &d); err != nil {
		return nil, err
	}
	return d.game(fault.Place{File: file.Name})
}

// document is a Game as it is stored.
type document struct {
	envelope
	Game
	cells
	LeftAreas []leftArea `json:"areas,omitzero"`
}

// leftArea is an area that has been left, as it is stored.
type leftArea struct {
	state.LeftArea
	cells
}

func documentOf(g *Game) *document {
	d := &document{envelope: saveEnvelope, Game: *g, cells: cellsOf(&g.Area, g.Rulebook)}
	for _, left := range g.Left {
		d.LeftAreas = append(d.LeftAreas, leftArea{*left, cellsOf(&left.Area, g.Rulebook)})
	}
	return d
}

func (d *document) game(place fault.Place) (*Game, error) {
	if err := d.read(&d.Area); err != nil {
		return nil, damaged(place, err.Error())
	}
	for i, left := range d.LeftAreas {
		if err := left.read(&left.Area); err != nil {
			return nil, damaged(place, fmt.Sprintf("in areas[%d], %v", i, err))
		}
		d.Left = append(d.Left, &left.LeftArea)
	}
	if err := d.Check(); err != nil {
		return nil, damaged(place, err.Error())
	}
	return &d.Game, nil
}
