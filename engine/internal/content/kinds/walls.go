package kinds

import (
	"strings"
	"unicode/utf8"

	"monsterm/engine"
	"monsterm/engine/internal/content"
)

// A box-drawing character in a grid is the project's wall, drawn with that glyph. Such a wall is no kind of its
// own. It is copied from the wall whenever a world is built or restored, so it follows every change to the wall.

// WallName is the name of the terrain that generators and box-drawing characters make.
const WallName = "wall"

// isWallGlyph reports whether a symbol is in Unicode's Box Drawing block, or is the full block.
func isWallGlyph(symbol rune) bool { return symbol >= '─' && symbol <= '╿' || symbol == '█' }

// WallGlyph returns the glyph of a terrain that is stored under a name such as "wall@┌".
func WallGlyph(stored string) (glyph rune, ok bool) {
	variant, isWall := strings.CutPrefix(stored, WallName+variantMark)
	glyph, size := utf8.DecodeRuneInString(variant)
	return glyph, isWall && size == len(variant) && isWallGlyph(glyph)
}

func withGlyph(wall *engine.Terrain, glyph rune) *engine.Terrain {
	variant := *wall
	variant.Char, variant.Variant = glyph, variantMark+string(glyph)
	return &variant
}

// wallDrawnAs returns a copy of the wall that has another glyph.
func (r *Registry) wallDrawnAs(glyph rune) (*Kind, error) {
	wall, err := r.Named(WallName, content.Terrains)
	if err != nil {
		return nil, err
	}
	variant := *wall
	variant.Terrain = withGlyph(wall.Terrain, glyph)
	return &variant, nil
}
