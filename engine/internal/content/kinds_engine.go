package content

import (
	"monsterm/engine"
)

// Engine lets the engine look kinds up by name.
func (r *Registry) Engine() engine.Kinds { return byName{r} }

type byName struct{ *Registry }

func (r byName) on(folder Folder, name string) *Kind {
	for _, k := range r.byName[name] {
		if k.Folder == folder && k.err == nil {
			return k
		}
	}
	return &Kind{}
}

func (r byName) Race(name string) *engine.Race { return r.on(Races, name).Race }

func (r byName) Item(name string) *engine.ItemKind { return r.on(Items, name).Item }

func (r byName) Terrain(name string) *engine.Terrain {
	wall := r.on(Terrains, wallName).Terrain
	if glyph, ok := WallGlyph(name); ok && wall != nil {
		return withGlyph(wall, glyph)
	}
	return r.on(Terrains, name).Terrain
}
