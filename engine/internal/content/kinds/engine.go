package kinds

import (
	"monsterm/engine"
	"monsterm/engine/internal/content"
)

// Engine lets the engine look kinds up by name.
func (r *Registry) Engine() engine.Kinds { return engineKinds{r} }

type engineKinds struct{ *Registry }

// usable returns the kind of that name, or an empty Kind if it is missing or broken.
func (r engineKinds) usable(folder content.Folder, name string) *Kind {
	for _, k := range r.byName[name] {
		if k.Folder == folder && k.err == nil {
			return k
		}
	}
	return &Kind{}
}

func (r engineKinds) Race(name string) *engine.Race { return r.usable(content.Races, name).Race }

func (r engineKinds) Item(name string) *engine.ItemKind { return r.usable(content.Items, name).Item }

func (r engineKinds) Terrain(name string) *engine.Terrain {
	wall := r.usable(content.Terrains, WallName).Terrain
	if glyph, ok := WallGlyph(name); ok && wall != nil {
		return withGlyph(wall, glyph)
	}
	return r.usable(content.Terrains, name).Terrain
}
