package content

import (
	"fmt"
	"io/fs"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"monsterm/engine/internal/base/fault"
)

// strayKey catches the commonest slip in TOML: a line added at the end of the file, and so under [param].
// Keys such as range are fair names for a parameter, so only those that cannot be meant as one count.
func (n *node) strayKey(keys []key) error {
	for _, child := range n.children {
		name := fold(child.key)
		if !n.loose && (name == "ai" || name == "char" || name == "game") && hasKey(keys, name) {
			return child.place.Errorf("'%s' stands below [param], which makes it a free value and no setting", child.key).Fix("Move it above [param].")
		}
	}
	return nil
}

// Stray is a key that stands below [param], and has the name of a setting.
type Stray struct {
	Key   string
	Place fault.Place
}

func (n *node) strays(keys []key) (strays []Stray) {
	for _, table := range n.children {
		for _, child := range table.children {
			if fold(table.key) == "param" && hasKey(keys, standardKey(child.key)) {
				strays = append(strays, Stray{child.key, child.place})
			}
		}
	}
	return strays
}

// Strays are those of the map, and of the project's own races on it.
func (m *Map) Strays() []Stray {
	all := slices.Clone(m.strays)
	for _, k := range m.actors() {
		all = append(all, k.strays...)
	}
	return all
}

// actors are the project's own races that start on the map or in its duel.
func (m *Map) actors() []*Kind {
	cast := m.Cast()
	return slices.DeleteFunc(slices.Clone(m.Kinds.All()), func(k *Kind) bool {
		return !k.OnDisk || k.Race == nil || k.Race.Side != "" || !slices.Contains(cast, k) && !m.InDuel(k.Name)
	})
}

// Unhooked warns of each script that has the name of a race without a mind, or with games
// of a map without a game. It does not run, though its writer will think so.
func (m *Map) Unhooked(games bool) (warnings []string) {
	project := m.Kinds.project
	for _, k := range m.actors() {
		if mind := project.folder(Minds)[k.Name]; mind.OnDisk && k.AI() == "" {
			warnings = append(warnings, fmt.Sprintf("%s has no mind, so it stands still. To use %s, add: ai = %q", k.File, mind.File, k.Name))
		}
	}
	if game := project.folder(Games)[Maps.short(m.Name)]; games && game.OnDisk && m.game == (reference{name: DefaultGame}) && game.Name != DefaultGame && m.rows != nil {
		warnings = append(warnings, fmt.Sprintf("%s names no game, so it plays %s. To use %s, put game = %q between two lines of +++ at its top.", m.File.Name, DefaultGame, game.File, game.Name))
	}
	return warnings
}

// astray returns the project's files with that extension that lie in or just below its folder, or in a folder, but not on the one given.
func (p *Project) astray(s Folder) (paths []string) {
	if paths, known := p.misplaced[s]; known || !p.layers[0].onDisk {
		return paths
	}
	files := p.Disk.Sub(p.Dir)
	for _, pattern := range []string{"*", "*/*", "scripts/*/*", "races/*/*"} {
		found, _ := fs.Glob(files, pattern+s.Extension)
		paths = append(paths, slices.DeleteFunc(found, func(file string) bool { return strings.EqualFold(path.Dir(file), s.Dir) || IsScratch(file) })...)
	}
	p.misplaced[s] = paths
	return paths
}

func (p *Project) move(file string, to Folder) string {
	return fmt.Sprintf("Move %s into %s.", filepath.Join(p.Dir, file), filepath.Join(p.Dir, to.Dir)+string(filepath.Separator))
}

// astrayWith is the remedy for a symbol whose race lies in the wrong folder, or "".
func (p *Project) astrayWith(symbol rune) string {
	for _, name := range p.astray(Races) {
		if file, err := ReadFile(p.Disk, filepath.Join(p.Dir, name)); err == nil && salvageChar(file.Text) == symbol {
			return p.move(name, Races)
		}
	}
	return ""
}

// unknown explains why a folder has no file of that name.
func (p *Project) unknown(s Folder, name string, known []string) *fault.Error {
	err := fault.Place{}.Unknown(s.Sort, name, known)
	for _, file := range p.layers[0].listFiles(s.Dir) {
		if fold(path.Base(file)) == name+".txt" {
			return err.Fix("Rename %s to %s.", filepath.Join(p.Dir, file), name+s.Extension)
		}
	}
	for _, other := range known {
		if s == Modules && path.Base(other) == name {
			return err.Fix("Did you mean '%s'? A module's name starts at %s.", RequiredAs(other), s.Dir)
		}
	}
	for _, file := range p.astray(s) {
		if !strings.HasSuffix("/"+fold(file), "/"+name+s.Extension) {
			continue
		}
		if s == Modules {
			s.Dir = path.Join(s.Dir, path.Dir(name))
		}
		return err.Fix("%s", p.move(file, s))
	}
	if fault.Nearest(name, known) == "" {
		err.Remedy += " Or write " + s.Path(name) + "."
	}
	return err
}
