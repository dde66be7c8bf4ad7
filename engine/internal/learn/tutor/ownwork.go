package tutor

import (
	"fmt"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"monsterm/engine/internal/base/files"
	"monsterm/engine/internal/content"
	"monsterm/engine/internal/content/kinds"
	"monsterm/engine/internal/lab/scenario"
	"monsterm/engine/internal/session"
)

// ownWorkCheck names the rule that holds in every chapter: the checks must pass because of what the reader wrote
// for the task. They see only behaviour, which a built-in mind or a changed opponent can supply just as well.
const ownWorkCheck = "your own file must do the work"

// answer is a file that the chapter asks for, as the reader's project resolves it.
type answer struct {
	folder  content.Folder
	starter string        // the path of the starter's file that it stands for
	file    content.Entry // the file in use, which for a mind may have another name
	race    *kinds.Kind   // the race whose ai chose the file, or nil
}

// answers finds the starter's minds, games and kinds that the solution changes. It leaves out modules and tests,
// since the reader may arrange those freely, and nothing else can stand in for them.
func answers(ch *Chapter, project *content.Project) []answer {
	var found []answer
	for _, name := range ch.answerPaths() {
		i := slices.IndexFunc(content.Folders, func(s content.Folder) bool { return s.Dir == path.Dir(name) })
		if _, isGiven := ch.given[name]; !isGiven || i < 0 || content.Folders[i] == content.Modules {
			continue
		}
		folder := content.Folders[i]
		file, _ := project.Lookup(folder, name)
		asked := answer{folder: folder, starter: name, file: file}
		if folder == content.Minds {
			found = append(found, mindsInUse(ch, project, asked)...)
		} else {
			found = append(found, asked)
		}
	}
	return found
}

// mindsInUse follows the ai of each race to which the starter gives the mind that is asked for.
func mindsInUse(ch *Chapter, project *content.Project, asked answer) []answer {
	var found []answer
	registry := kinds.Read(project)
	for _, original := range kinds.Read(content.Embedded(ch.givenFiles())).All() {
		if original.BuiltIn || original.AI() != asked.file.Name {
			continue
		}
		inUse := asked
		race, err := registry.Named(original.Name, content.Races)
		if err == nil && race.AI() != "" { // the checks report a broken race
			inUse.race = race
			inUse.file, _ = project.Lookup(content.Minds, race.AI())
		}
		found = append(found, inUse)
	}
	return found
}

// judgeOwnWork fails work that rests on something other than the reader's answers: an answer is a built-in file,
// or the checks pass just as well with the starter in its place.
// Where the reader chooses the names, only the checks can tell.
func judgeOwnWork(ch *Chapter, o session.Options, checksPass bool) *scenario.Failure {
	project, err := content.Open(o.Disk, o.Dir, o.Embedded...)
	if err != nil || ch.course.Grows() {
		return nil
	}
	all := answers(ch, project)
	for _, a := range all {
		if a.file.BuiltIn {
			return scenario.ErrorFailure(a.builtInFault(o.Dir))
		}
	}
	others := otherChanges(ch, project, all)
	if !checksPass || len(others) == 0 { // without other changes the starter is known to fail
		return nil
	}
	for _, a := range all {
		if passesWithout(a, ch, o) {
			cause := fmt.Sprintf("The checks pass even with the starter in place of %s, so another file does its work."+
				"\nLook at what you changed in %s.", a.file.File, strings.Join(others, " and "))
			return &scenario.Failure{Cause: cause, Error: true}
		}
	}
	return nil
}

var aiKey = regexp.MustCompile(`(?i)^\s*["']?ai["']?\s*=`)

// builtInFault points at the line of the race that names a built-in mind.
func (a answer) builtInFault(dir string) error {
	file, _ := a.race.Read() // it has just been read without a fault
	line := 1 + slices.IndexFunc(strings.Split(file.Text, "\n"), aiKey.MatchString)
	own := strings.TrimSuffix(path.Base(a.starter), a.folder.Extension)
	return file.Line(line).Errorf("'%s' is a built-in mind, and this chapter asks for your own", a.file.Name).
		Fix("Write ai = %q, and do the task in %s.", own, filepath.Join(dir, a.starter))
}

// otherChanges lists the files that the reader has added or changed, apart from the answers.
func otherChanges(ch *Chapter, project *content.Project, all []answer) []string {
	var changed []string
	original := ch.given
	for _, folder := range content.Folders {
		for _, entry := range project.List(folder) {
			isAnswer := slices.ContainsFunc(all, func(a answer) bool { return a.file.File == entry.File })
			if !entry.OnDisk || isAnswer {
				continue
			}
			file, err := entry.Read()
			if err != nil || file.Text != original[folder.Path(entry.Name)] {
				changed = append(changed, entry.File)
			}
		}
	}
	return changed
}

// passesWithout runs the checks with the starter in place of one answer. The starter's file goes into
// a project in memory that lies over the reader's, so the reader's folder is only read.
func passesWithout(a answer, ch *Chapter, o session.Options) bool {
	o.Embedded = slices.Insert(slices.Clone(o.Embedded), 0, o.Disk.Sub(o.Dir))
	o.Disk = files.InMemory(map[string]string{a.folder.Path(a.file.Name): ch.given[a.starter]})
	o.Dir = "."
	return runChecks(ch, o).Failure == nil
}
