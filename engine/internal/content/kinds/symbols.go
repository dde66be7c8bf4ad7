package kinds

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/base/text"
	"monsterm/engine/internal/content"
)

// ErrUnknownSymbol is BySymbol's error for a symbol that stands for no kind.
var ErrUnknownSymbol = errors.New("unknown symbol")

// BySymbol returns the kind that a symbol stands for where no legend has it.
// A project's kinds come before the built-in ones.
func (r *Registry) BySymbol(symbol rune) (*Kind, error) {
	if symbol == ' ' {
		return r.Named("floor", content.Terrains)
	}
	var matches []*Kind
	for _, k := range r.kinds {
		if k.symbol == symbol && k.claimsChar && (matches == nil || k.Rank == matches[0].Rank) {
			matches = append(matches, k)
		}
	}
	hasChar := func(k *Kind) bool { return k.Char() == symbol && (k.claimsChar || k.symbol != symbol) }
	if i := slices.IndexFunc(r.kinds, hasChar); matches == nil && i >= 0 {
		matches = append(matches, r.kinds[i]) // The map itself gave it this char.
	}
	if i := slices.IndexFunc(matches, func(k *Kind) bool { return k.Terrain != nil && k.Name == "floor" }); i >= 0 {
		matches = matches[i : i+1] // Floor wins, since dust is drawn as a dot too.
	}
	switch len(matches) {
	case 0:
		return r.byShape(symbol)
	case 1:
		return matches[0], r.Check(matches[0])
	}
	return nil, fault.Errorf("the symbol '%c' is the char of both %s and %s", symbol, matches[0].File, matches[1].File).
		Fix("Give one of them another char, or choose in the map's [legend]: \"%c\" = %q", symbol, matches[0].Name)
}

// byShape returns the kind of a symbol that no kind has: any blank is floor, and any line of a box is wall.
func (r *Registry) byShape(symbol rune) (*Kind, error) {
	switch {
	case unicode.Is(unicode.Zs, symbol) && text.FitsCell(symbol):
		return r.Named("floor", content.Terrains)
	case isWallGlyph(symbol):
		return r.wallDrawnAs(symbol)
	}
	return nil, ErrUnknownSymbol
}

// SymbolAdvice is the remedy for an unknown symbol that one of the project's files seems meant to have, or "".
func (r *Registry) SymbolAdvice(symbol rune) string {
	return cmp.Or(r.unclaimedChar(symbol), misplacedRace(r.Project, symbol), r.misreadChar(symbol))
}

// unclaimedChar is the remedy for a symbol that a project's kind is drawn as, but does not claim; or "".
func (r *Registry) unclaimedChar(symbol rune) string {
	for _, k := range r.kinds {
		if k.symbol == symbol && !k.claimsChar && !k.BuiltIn {
			return fmt.Sprintf("%s has claims_char = false, so name it in the map's [legend]: \"%c\" = %q",
				k.File, symbol, k.Name)
		}
	}
	return ""
}

// misplacedRace is the remedy for a symbol whose race lies in the wrong folder, or "".
func misplacedRace(p *content.Project, symbol rune) string {
	for _, name := range p.Misplaced(content.Races) {
		file, err := content.ReadFile(p.Disk, filepath.Join(p.Dir, name))
		if err == nil && guessChar(file.Text) == symbol {
			return p.MoveAdvice(name, content.Races)
		}
	}
	return ""
}

// misreadChar is the remedy for an unknown symbol that may be the char of a kind whose file is not UTF-8, or "".
func (r *Registry) misreadChar(symbol rune) string {
	for _, k := range r.kinds {
		if warning := k.EncodingWarning(); symbol > unicode.MaxASCII && warning != "" {
			return warning
		}
	}
	return ""
}

// EncodingWarning says that the kind's char may have been misread, since its file is not UTF-8, or returns "".
func (k *Kind) EncodingWarning() string {
	if !k.notUTF8 || k.symbol <= unicode.MaxASCII || k.err != nil {
		return ""
	}
	return fmt.Sprintf("%s is not UTF-8, so its char was read as %q. %s", k.File, k.symbol, content.HowToConvert)
}

// guessChar finds the char in a file that is not valid TOML, so that a map
// with that symbol reports the file instead of using another kind.
func guessChar(source string) rune {
	for line := range strings.Lines(source) {
		name, value, _ := strings.Cut(line, "=")
		runes := []rune(strings.Trim(value, " \t\"'“”‘’"))
		if text.Fold(name) == "char" && len(runes) > 0 {
			return runes[0]
		}
	}
	return 0
}
