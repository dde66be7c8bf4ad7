package mapfile

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"monsterm/engine"
	"monsterm/engine/internal/content/kinds"
	"monsterm/engine/internal/content/mapfile/dungeon"
	"monsterm/engine/internal/content/settings"
)

// Drawing is what a map builds for one seed, as a plain grid with no generator and no spawns. A cell has one
// symbol, so what lies under a monster or an item is lost.
type Drawing struct {
	Rows  [][]rune
	Floor rune
	Kinds map[rune]*kinds.Kind // of each symbol in Rows, and of the map's legend

	m        *Map
	symbols  map[*kinds.Kind]rune
	settings []string // the lines of the front matter that are kept
}

// keysOfTheGrid are the keys whose work a drawing's grid has taken over.
var keysOfTheGrid = []string{"generate", "width", "height", "spawn"}

// ShapesTheGrid reports whether a KEY=VALUE is one that a drawing of the map must not be given again.
func ShapesTheGrid(setting string) bool {
	table, err := settings.ParseOverride(setting)
	return err == nil && slices.Contains(keysOfTheGrid, settings.StandardKey(table.Children[0].Key))
}

// Draw draws the map as it is before its game starts. game is the name of that game. In a duel it draws no monster.
func (m *Map) Draw(seed uint64, game string) (*Drawing, error) {
	w, err := m.Build(seed)
	if err != nil {
		return nil, err
	}
	d := &Drawing{m: m, Kinds: maps.Clone(m.legend), symbols: map[*kinds.Kind]rune{}}
	if d.settings, err = m.keptSettings(Choice{Level: m.Level, Game: game}); err != nil {
		return nil, err
	}
	kindOf := map[thing]*kinds.Kind{}
	// A wall that is drawn with the lines of a box is among the symbols alone.
	for _, k := range slices.AppendSeq(slices.Clone(m.Kinds.All()), maps.Values(m.symbols)) {
		kindOf[thing{k.Race, k.Item, k.Terrain}] = k
	}
	d.Floor = d.symbol(kindOf[thing{terrain: m.floor}])
	for y := range w.Height() {
		row := make([]rune, w.Width())
		for x := range row {
			row[x] = d.symbol(kindOf[m.topThing(w, engine.Point{X: x + 1, Y: y + 1})])
		}
		d.Rows = append(d.Rows, row)
	}
	return d, nil
}

// thing is a kind as the engine knows it. One of its fields is set.
type thing struct {
	race    *engine.Race
	item    *engine.ItemKind
	terrain *engine.Terrain
}

// topThing is a cell's monster, or else its item, or else its terrain.
func (m *Map) topThing(w *engine.World, p engine.Point) thing {
	for monster := range w.MonstersAt(p) {
		if !m.IsDuel() {
			return thing{race: monster.Race()}
		}
	}
	if item := w.TopItem(p); item != nil {
		return thing{item: item.Kind()}
	}
	return thing{terrain: w.TerrainAt(p)}
}

// symbol chooses how a kind is written: as the map would write it, or else with a symbol that stands for nothing.
func (d *Drawing) symbol(kind *kinds.Kind) rune {
	if symbol, chosen := d.symbols[kind]; chosen {
		return symbol
	}
	standsForIt := func(symbol rune) bool {
		meant, _ := d.m.kindOfSymbol(symbol)
		return sameKind(meant, kind) && symbol != ' '
	}
	isFree := func(symbol rune) bool {
		_, err := d.m.kindOfSymbol(symbol)
		return errors.Is(err, kinds.ErrUnknownSymbol) && d.Kinds[symbol] == nil
	}
	candidates := slices.Concat([]rune{kind.Char(), '.'}, slices.Sorted(maps.Keys(d.m.legend)))
	symbol := kind.Char()
	if i := slices.IndexFunc(candidates, standsForIt); i >= 0 {
		symbol = candidates[i]
	}
	for spare := 0; !standsForIt(symbol) && !isFree(symbol); spare++ {
		symbol = spareSymbol(spare)
	}
	d.symbols[kind], d.Kinds[symbol] = symbol, kind
	return symbol
}

// sameKind goes by name, since each line of a box is a wall of its own. a may be nil.
func sameKind(a, b *kinds.Kind) bool { return a != nil && a.Name == b.Name && a.Folder == b.Folder }

func spareSymbol(n int) rune {
	const first = "_0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ"
	if n < len(first) {
		return rune(first[n])
	}
	return 'À' + rune(n-len(first))
}

// keptSettings returns the front matter's own lines, without those that a drawing replaces or has no use for.
// For a format that has no front matter, it returns what the format implies.
func (m *Map) keptSettings(choice Choice) (lines []string, err error) {
	plain := &Map{File: m.File, Kinds: m.Kinds, legend: map[rune]*kinds.Kind{}}
	front, err := plain.readGrid(choice)
	if err != nil {
		return nil, err
	}
	owners := map[int]string{} // the top-level key of each line on which a setting starts
	for _, key := range front.Children {
		noteOwner(owners, key, settings.StandardKey(key.Key))
	}
	if plain.game.Name != "" && !slices.Contains(slices.Collect(maps.Values(owners)), "game") {
		lines = append(lines, fmt.Sprintf("game = %q", plain.game.Name))
	}
	if plain.moves != engine.Moves8 && !slices.Contains(slices.Collect(maps.Values(owners)), "moves") {
		lines = append(lines, fmt.Sprintf("moves = %q", plain.moves))
	}
	dropped := slices.Concat(keysOfTheGrid, []string{"", "legend", "title", "about"})
	file := &lineReader{rest: m.File.Text}
	owner := ""
	for line, ok := file.next(); ok && (owner == "" || strings.TrimSpace(line) != fence); line, ok = file.next() {
		if starting, found := owners[file.number]; found {
			owner = starting
		}
		if !slices.Contains(dropped, owner) && line != "" {
			lines = append(lines, line)
		}
	}
	return lines, nil
}

func noteOwner(owners map[int]string, n *settings.Node, key string) {
	owners[n.Place.Line] = key
	for _, child := range n.Children {
		noteOwner(owners, child, key)
	}
}

// Text is the file of a map with these rows and the drawing's settings. Its legend also serves the other symbols.
func (d *Drawing) Text(rows []string, otherSymbols string) string {
	used := strings.Join(rows, "") + otherSymbols
	var legend []string
	for _, symbol := range slices.Sorted(maps.Keys(d.Kinds)) {
		usual, _ := d.m.Kinds.BySymbol(symbol)
		if kind := d.Kinds[symbol]; !sameKind(usual, kind) && strings.ContainsRune(used, symbol) {
			legend = append(legend, fmt.Sprintf("%q = %q", string(symbol), kind.Name))
		}
	}
	front := d.settings
	if legend != nil {
		front = slices.Concat(front, []string{"[legend]"}, legend)
	}
	if front != nil {
		front = slices.Concat([]string{fence}, front, []string{fence})
	}
	return strings.Join(slices.Concat(front, rows), "\n") + "\n"
}

// Amount is a number among a map's settings that says how much it builds.
type Amount struct {
	Key          string // as --set takes it
	Value, Least int
	Kind         *kinds.Kind // of a spawn
}

// Amounts returns the counts of the map's spawns, and the size of a generated one.
func (m *Map) Amounts() (amounts []Amount) {
	for _, s := range m.spawns {
		if !m.IsDuel() || s.kind.Race == nil {
			amounts = append(amounts, Amount{Key: "spawn." + s.kind.Name, Value: s.count, Kind: s.kind})
		}
	}
	if m.generation.generator != nil {
		amounts = append(amounts,
			Amount{Key: "width", Value: m.Width, Least: dungeon.MinSide},
			Amount{Key: "height", Value: m.Height, Least: dungeon.MinSide})
	}
	return amounts
}
