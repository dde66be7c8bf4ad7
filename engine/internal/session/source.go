package session

import (
	"fmt"

	"monsterm/engine"
	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/base/text"
	"monsterm/engine/internal/content"
	"monsterm/engine/internal/store/save"
)

// Source is a map and its project as they were at one moment, for many runs on many cores.
type Source struct {
	// Digest changes with any kind or script, with the map, and with the rules.
	Digest  string
	project *content.Project
	file    content.File
	game    content.File // if it is loose
}

// ReadSource reads the map that the options name.
func ReadSource(o Options) (*Source, error) {
	if save.IsSave(o.File) || save.IsRecording(o.File) || content.IsTest(o.File) {
		return nil, fault.Place{File: o.File}.Errorf("this is no map, and only a map can be played on many seeds").
			Fix("Name the map itself.")
	}
	project, file, err := content.Locate(o.Disk, o.File, o.Dir, o.Embedded...)
	if err != nil {
		return nil, err
	}
	s := &Source{file: file}
	var projectDigest string
	if o.Game != "" {
		s.game, _ = project.Fresh().ReadGame(o.Game) // Load reports a fault.
	}
	s.project, projectDigest = project.Snapshot(s.game.Text)
	mapDigest, gameDigest := text.Digest(file.Text), text.Digest(s.game.Text)
	s.Digest = text.Digest(fmt.Sprintln(projectDigest, mapDigest, gameDigest, engine.RulesVersion, engine.HashVersion))
	return s, nil
}

// Project returns the project, for one goroutine.
func (s *Source) Project() *content.Project { return s.project.Fresh() }

// Load is the package's Load for these files. Any goroutine may call it.
func (s *Source) Load(o Options) (*Setup, error) {
	project := s.Project()
	project.Permit(o.Set)
	project.Pin(o.Game, s.game)
	return LoadMap(project, s.file, o)
}

// ProgramDigest changes with the versions of the rules and the hash, and with any built-in file.
func ProgramDigest() string {
	builtIn, digest := content.Embedded().Snapshot("")
	for _, entry := range builtIn.List(content.Maps) {
		file, _ := entry.Read() // It is embedded.
		digest += text.Digest(file.Text)
	}
	return text.Digest(fmt.Sprintln(digest, engine.RulesVersion, engine.HashVersion))
}
