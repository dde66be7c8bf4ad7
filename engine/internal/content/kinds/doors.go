package kinds

import (
	"slices"

	"monsterm/engine/internal/content"
)

// linkDoors points each door at the terrain that its 'opens' names, or at none if that is missing or broken.
// It must follow whatever changes that key, or makes a terrain afresh.
func (r *Registry) linkDoors() {
	for _, k := range r.kinds {
		if k.Terrain != nil {
			k.Terrain.Opens = engineKinds{r}.usable(content.Terrains, k.opens.Name).Terrain
		}
	}
}

// checkDoor returns what is wrong with the terrain that a kind opens into, with what that opens into, and so on.
func (r *Registry) checkDoor(k *Kind) error {
	var seen []*Kind
	for k.opens.Name != "" && !slices.Contains(seen, k) {
		seen = append(seen, k)
		opened, err := r.Find(k.opens.Name, content.Terrains)
		switch {
		case err != nil:
			return k.opens.Place.Or(err)
		case opened == k:
			return k.opens.Place.Errorf("'%s' cannot open into itself", k.Name).
				Fix(`Name the terrain that it becomes, such as: opens = "doorway"`)
		case opened.err != nil:
			return opened.err
		}
		k = opened
	}
	return nil
}
