package session

import (
	"cmp"
	"errors"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/base/text"
	"monsterm/engine/internal/content"
	"monsterm/engine/internal/content/mapfile"
	"monsterm/engine/internal/script"
	"monsterm/engine/internal/store/save"
)

// Suite is a file of scenario tests.
type Suite struct {
	Scenarios []*script.Scenario
	options   Options
	project   *content.Project
	file      content.File
}

// ReadSuite reads the tests in o.File.
func ReadSuite(o Options) (*Suite, error) {
	file, err := content.ReadFile(o.Disk, o.File)
	if err != nil {
		return nil, err
	}
	return SuiteOf(file, o)
}

// SuiteOf is ReadSuite for a file that has been read already.
func SuiteOf(file content.File, o Options) (*Suite, error) {
	project, err := content.Open(o.Disk, cmp.Or(o.Dir, content.ProjectOfTest(o.Disk, o.File)), o.Embedded...)
	if err != nil {
		return nil, err
	}
	project.Permit(o.Set)
	scenarios, err := script.Scenarios(project, file, o.Limits, o.print)
	return &Suite{scenarios, o, project, file}, err
}

// Poll is that of its options.
func (s *Suite) Poll() Poll { return s.options.TestPoll }

// loadCase is Load for a file of tests.
func loadCase(o Options) (*Setup, error) {
	suite, err := ReadSuite(o)
	if err != nil {
		return nil, err
	}
	count := len(suite.Scenarios)
	if o.Case > count || o.Case == 0 && count > 1 {
		return nil, fault.Place{File: o.File}.Errorf("this file has %s", text.Count(count, "test")).
			Fix("Choose one with --case N, from 1 to %d.", count)
	}
	return suite.Load(suite.Scenarios[max(o.Case, 1)-1])
}

// Load gets one test's map ready.
func (s *Suite) Load(sc *script.Scenario) (*Setup, error) {
	own := s.options
	own.Case = sc.Number
	own.without = sc.Without
	all := own // The test's settings are used for loading, and left out of the commands that are printed.
	all.Level = cmp.Or(own.Level, sc.Level)
	if sc.Duel != "" {
		duel, err := s.duelOf(sc)
		if err != nil {
			return nil, err
		}
		all.Duel = duel
		sc.Map = cmp.Or(sc.Map, mapfile.DuelMap)
	}
	all.Set = slices.Concat(sc.Set, own.Set)
	if path := s.beside(sc.Game); filepath.Ext(path) == content.Games.Extension {
		all.Game = cmp.Or(own.Game, path)
	} else if sc.Game != "" {
		all.Set = slices.Insert(all.Set, 0, "game="+sc.Game)
	}
	setup, err := s.open(sc, all)
	if err != nil {
		return nil, sc.Place.Or(blameTest(err, sc))
	}
	setup.Options = own
	setup.Map.Title = sc.Name
	return setup, nil
}

func (s *Suite) duelOf(sc *script.Scenario) (*mapfile.Duel, error) {
	entrants, err := mapfile.Entrants(s.options.Disk, []string{sc.Duel})
	isGuest := func(entrant string) bool { return mapfile.IsGuest(entrant, s.project) }
	switch {
	case err != nil || len(entrants) != 2 || slices.ContainsFunc(entrants, isGuest):
		return nil, sc.Place.Errorf("a test's duel is between two sides of races").
			Fix(`For example: duel = "3 jackal vs kobold"`)
	case save.IsSave(sc.Map):
		return nil, sc.Place.Errorf("a duel cannot start from a save").Fix("Name a map, or leave 'duel' out.")
	}
	return &mapfile.Duel{Sides: [2]string(entrants)}, nil
}

// open loads a test's map, or the save beside it. A save takes the project's kinds as they are now.
func (s *Suite) open(sc *script.Scenario, o Options) (*Setup, error) {
	if !save.IsSave(sc.Map) {
		file, err := s.mapOf(sc)
		if err != nil {
			return nil, sc.Place.Or(err)
		}
		return LoadMap(s.project, file, o)
	}
	path := s.beside(sc.Map)
	if path == "" {
		return nil, sc.Place.Errorf("there is no %s beside this test", sc.Map).Fix("Keep the two files together.")
	}
	g, err := save.Read(o.Disk, path)
	if err != nil {
		return nil, err
	}
	return reopenSave(o, s.project, path, g, true)
}

// blameTest moves the faults of a test's own settings to its line.
func blameTest(err error, sc *script.Scenario) error {
	var faults []error
	for _, e := range fault.All(err) {
		setting, isSetting := strings.CutPrefix(e.File, "--set ")
		if isSetting && (slices.Contains(sc.Set, setting) || setting == "game="+sc.Game) {
			e = sc.Place.Errorf("in %q: %s", setting, e.Cause).Fix("%s", e.Remedy)
		}
		faults = append(faults, e)
	}
	return errors.Join(faults...)
}

// beside is the path of a file that a test names, if there is one next to the
// test, and otherwise "". A test is a script, so it reaches no other file.
func (s *Suite) beside(name string) string {
	path := filepath.Join(filepath.Dir(s.file.Name), name)
	if filepath.IsLocal(name) && s.options.Disk.IsFile(path) {
		return path
	}
	return ""
}

var mapName = regexp.MustCompile(`^([\w-]{3,}|\S+\.(map|xsb|sok|slc))$`)

var shortMapName = regexp.MustCompile(`^[\w-]{1,2}$`)

// isMapName tells the name of a map from its rows. One or two characters could be either, and are a name if the
// project has such a map.
func (s *Suite) isMapName(written string) bool {
	if shortMapName.MatchString(written) {
		_, exists := s.project.Lookup(content.Maps, written)
		return exists
	}
	return mapName.MatchString(written)
}

// mapOf returns a test's map. One that is written out keeps its line numbers in the test's file.
func (s *Suite) mapOf(sc *script.Scenario) (content.File, error) {
	if s.isMapName(sc.Map) {
		if path := s.beside(sc.Map); path != "" && content.Maps.Holds(path) {
			return content.ReadFile(s.options.Disk, path)
		}
		return s.project.Read(content.Maps, sc.Map)
	}
	lines := strings.SplitAfterN(s.file.Text, "\n", sc.Place.Line)
	before, _, found := strings.Cut(lines[len(lines)-1], sc.Map)
	above := sc.Place.Line - 1
	if found {
		above += strings.Count(before, "\n")
	}
	return content.File{Name: s.file.Name, Text: strings.Repeat("\n", above) + text.Dedent(sc.Map)}, nil
}

// Holds asks a test's fact about the run.
func (r *Run) Holds(fact script.Fact, before script.Places) (holds bool, cause string, err error) {
	r.observe()
	return fact.Holds(r.runtime, r.World, before)
}
