package session

import (
	"maps"
	"slices"

	"monsterm/engine/data"
	"monsterm/engine/internal/content"
	"monsterm/engine/internal/content/mapfile"
)

// unreadable stands for a file that could not be read. It is no text, so it cannot be read there either.
const unreadable = "\x00"

// carried returns the files that go into a recording, or into a save whose scripts are in no one folder: all that
// the run has read, and whatever else it could come to name. A script can name any race, and naming one
// asks whether its file and its mind are sound.
func (s *Setup) carried() map[string]string {
	texts := s.Project.Used()
	carry := func(folder content.Folder, entry content.Entry) {
		path := folder.Path(entry.Name)
		if _, used := texts[path]; used || entry.BuiltIn {
			return
		}
		file, err := entry.Read()
		texts[path] = file.Text
		if err != nil {
			texts[path] = unreadable
		}
	}
	for _, kind := range s.Map.Kinds.All() {
		if kind.Broken() {
			texts[kind.Folder.Path(kind.Name)] = unreadable // the rulebook has only the sound ones
		} else if mind, ok := s.Project.Lookup(content.Minds, kind.AI()); ok {
			carry(content.Minds, mind)
		}
	}
	for _, folder := range []content.Folder{content.Actions, content.Effects, content.Modules} {
		for _, entry := range s.Project.List(folder) {
			carry(folder, entry)
		}
	}
	if slices.ContainsFunc(append(slices.Collect(maps.Values(texts)), s.gameScript.Text), content.MayNameMaps) {
		for _, entry := range s.Project.AreaMaps() {
			carry(content.Maps, entry)
		}
	}
	return texts
}

// missingMind stands in for a mind that a file names and does not hold.
const missingMind = `error("this mind is not in the file that is being played; name its project with --dir", 0)`

// withMissingMinds adds a stand-in for each mind that a race has and the files lack. Under version 1 of the
// rules only the minds that had run were carried, and so a race could not even be named without its mind.
func withMissingMinds(texts map[string]string, book mapfile.Rulebook) map[string]string {
	whole := map[string]string{}
	maps.Copy(whole, texts)
	builtIn := content.Embedded()
	for _, spec := range book.Kinds {
		mind := spec.Values.Get(data.String("ai")).Text()
		_, isBuiltIn := builtIn.Lookup(content.Minds, mind)
		if _, held := whole[content.Minds.Path(mind)]; mind != "" && !held && !isBuiltIn {
			whole[content.Minds.Path(mind)] = missingMind
		}
	}
	return whole
}
