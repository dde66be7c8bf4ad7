package content

import (
	"monsterm/engine"
)

// Engine lets the engine look kinds up by name.
func (r *Registry) Engine() engine.Kinds { return engineKinds{r} }

type engineKinds struct{ *Registry }

// usable returns the kind of that name, or an empty Kind if it is missing or broken.
func (r engineKinds) usable(folder Folder, name string) *Kind {
	for _, k := range r.byName[name] {
		if k.Folder == folder && k.err == nil {
			return k
		}
	}
	return &Kind{}
}

func (r engineKinds) Race(name string) *engine.Race { return r.usable(Races, name).Race }

func (r engineKinds) Item(name string) *engine.ItemKind { return r.usable(Items, name).Item }

func (r engineKinds) Terrain(name string) *engine.Terrain {
	wall := r.usable(Terrains, WallName).Terrain
	if glyph, ok := WallGlyph(name); ok && wall != nil {
		return withGlyph(wall, glyph)
	}
	return r.usable(Terrains, name).Terrain
}
