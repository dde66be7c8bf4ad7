package assist

import (
	"regexp"
	"slices"
	"strings"

	"monsterm/engine"
	"monsterm/engine/internal/base/buffer"
	"monsterm/engine/internal/base/syntax"
	"monsterm/engine/internal/content"
	"monsterm/engine/internal/content/kinds"
	"monsterm/engine/internal/edit/manual"
	"monsterm/engine/internal/script/api"
)

// Helper answers questions about the place of a file's cursor.
type Helper struct {
	File
	Source *syntax.Source
	Known  Review // the latest, which may be of an older text
}

// Completion is the names that could finish the word before the cursor.
type Completion struct {
	Typed string // the start of that word
	Names []Name
	// IsDue says that the list is worth showing although nobody has asked for it.
	IsDue bool
}

// Complete returns the names that start with what has been typed, in alphabetical order.
func (h Helper) Complete() Completion {
	typed, all, isNarrow := h.candidates(h.Source.Cursor())
	c := Completion{Typed: typed}
	isWhole := isKeyword(typed)
	for _, name := range all {
		isWhole = isWhole || name.Text == typed
		if len(name.Text) > len(typed) && strings.HasPrefix(name.Text, typed) {
			c.Names = append(c.Names, name)
		}
	}
	slices.SortStableFunc(c.Names, func(a, b Name) int { return strings.Compare(a.Text, b.Text) })
	c.Names = slices.CompactFunc(c.Names, func(a, b Name) bool { return a.Text == b.Text })
	c.IsDue = !isWhole && (isNarrow || len(typed) >= 2)
	return c
}

// Topic is the manual's place for the word at the cursor, or else for the call that the cursor is in.
func (h Helper) Topic() (manual.Topic, bool) {
	typed, all, _ := h.candidates(h.Source.WordAt(h.Source.Cursor()).To)
	if h.Source.Language == syntax.Lua { // The manual also explains what this sort of script may not use.
		all = slices.Concat(all, globals(api.Game), globals(api.Test), callbacks(h.role()))
	}
	for _, name := range all {
		if name.Text == typed && name.Topic.Page != "" {
			return name.Topic, true
		}
	}
	if call, found := h.Call(); found {
		return call.Topic, true
	}
	heading, isSettings := keyHeadings[h.Folder]
	return manual.Topic{Page: manual.Formats, Heading: heading}, isSettings
}

// Call returns the function of the API whose brackets the cursor is in.
func (h Helper) Call() (Name, bool) {
	if h.Source.Language == syntax.Lua {
		name, _ := openCall(h.Source.SpansBefore(h.Source.Cursor()))
		if f := api.FunctionNamed(name); f != nil {
			return functionName(f), true
		}
	}
	return Name{}, false
}

// openCall finds the last bracket of a line that is still open. It returns the name before that, and which of the
// arguments the line ends in, from 0.
func openCall(spans []syntax.Span) (name string, argument int) {
	depth := 0
	for i, span := range slices.Backward(spans) {
		switch {
		case span.Text == ")" || span.Text == "}":
			depth++
		case span.Text == "," && depth == 0:
			argument++
		case span.Text != "(" && span.Text != "{":
		case depth > 0:
			depth--
		case i > 0 && span.Text == "(" && (i == 1 || spans[i-2].Text != "." && spans[i-2].Text != ":"):
			return spans[i-1].Text, argument
		default:
			return "", 0
		}
	}
	return "", 0
}

// candidates returns the start of the word that ends at a place, and all the names that could stand there.
// isNarrow says that the place alone, such as one after a dot, says what sort of name is meant.
func (h Helper) candidates(at buffer.Pos) (typed string, names []Name, isNarrow bool) {
	const longestLine = 1000
	spans := h.Source.SpansBefore(at)
	before := h.Source.Line(at.Line)[:at.Byte]
	last := syntax.Span{}
	if len(spans) > 0 {
		last = spans[len(spans)-1]
	}
	isLua := h.Source.Language == syntax.Lua
	switch {
	case len(before) > longestLine || h.Source.Language == syntax.PlainText || h.Source.InGrid(at.Line):
		return "", nil, false
	case last.Style == syntax.Comment:
		return "", nil, false
	case last.Style == syntax.String:
		quote, inside := last.Text[:min(1, len(last.Text))], last.Text[min(1, len(last.Text)):]
		if quote != `"` && quote != "'" || strings.HasSuffix(inside, quote) {
			return "", nil, false
		} else if isLua {
			return inside, h.luaStrings(spans[:len(spans)-1]), true
		}
		return inside, h.settingStrings(before, at.Line), true
	}
	lead := strings.TrimRightFunc(before, buffer.IsWordChar)
	typed = before[len(lead):]
	if isLua {
		names, isNarrow = h.luaNames(lead)
		return typed, names, isNarrow
	}
	return typed, h.settingNames(lead, at.Line), false
}

var (
	afterDot      = regexp.MustCompile(`([A-Za-z_]\w*|[)\]])\.$`)
	afterFunction = regexp.MustCompile(`\b(local\s+)?function\s+$`)
	atNewName     = regexp.MustCompile(`(\b(local|for)\s[\w\s,]*|\bfunction\b[\w\s.]*\([\w\s,]*)$`)
	hasIn         = regexp.MustCompile(`\bin\s`)
)

// luaNames are those that may follow the start of a line.
func (h Helper) luaNames(lead string) (names []Name, isNarrow bool) {
	if m := afterDot.FindStringSubmatch(lead); m != nil {
		return append(fields(m[1]), h.ownWords(m[1]+".")...), true
	}
	if m := afterFunction.FindStringSubmatch(lead); m != nil && m[1] == "" {
		return callbacks(h.role()), true
	}
	if atNewName.MatchString(lead) && !hasIn.MatchString(lead) {
		return nil, false
	}
	if h.role() == api.Test && strings.TrimSpace(lead) == "" {
		names = scenarioKeys()
	}
	return slices.Concat(names, globals(h.role()), h.ownWords("")), false
}

// ownWords are the script's own names that start with a prefix, without that.
func (h Helper) ownWords(prefix string) (names []Name) {
	const most = 200
	typed := h.Source.Text(h.Source.WordAt(h.Source.Cursor()))
	first, _ := slices.BinarySearch(h.Known.words, prefix+typed)
	for _, word := range h.Known.words[first:min(first+most, len(h.Known.words))] {
		rest, found := strings.CutPrefix(word, prefix)
		if !found || !strings.HasPrefix(rest, typed) {
			break
		}
		if !strings.Contains(rest, ".") {
			names = append(names, Name{Text: rest})
		}
	}
	return names
}

// luaComparisons are the fields that are compared with the names of a folder.
var luaComparisons = map[string]content.Folder{"race": content.Races, "kind": content.Items}

// luaStrings are the texts that a string may have, after these spans.
func (h Helper) luaStrings(spans []syntax.Span) []Name {
	spans = slices.DeleteFunc(slices.Clone(spans), func(s syntax.Span) bool { return strings.TrimSpace(s.Text) == "" })
	name, argument := openCall(spans)
	if n := len(spans); name == "require" || n > 0 && spans[n-1].Text == "require" {
		return h.namesIn(content.Modules)
	} else if n > 1 && (spans[n-1].Text == "==" || spans[n-1].Text == "~=") {
		return h.namesIn(luaComparisons[spans[n-2].Text])
	}
	f := api.FunctionNamed(name)
	if f == nil || argument >= len(f.LuaParams()) {
		return nil
	}
	if t := f.LuaParams()[argument].Type; t != api.ColorArg.Type {
		return h.namesIn(t.Names...)
	}
	return colorNames()
}

func (h Helper) namesIn(folders ...content.Folder) (names []Name) {
	for _, folder := range folders {
		for _, name := range h.Known.names[folder] {
			names = append(names, Name{Text: name, Doc: "The " + folder.Sort + " " + folder.Path(name)})
		}
	}
	return names
}

func colorNames() (names []Name) {
	for color := range engine.BrightWhite + 1 {
		names = append(names, Name{Text: color.String()})
	}
	return names
}

var tableHeading = regexp.MustCompile(`^\s*\[([\w.-]+)\]`)

// tableAbove is the heading of the TOML table that a line is in, or "".
func (h Helper) tableAbove(line int) string {
	const farthest = 200
	for number := line; number >= max(0, line-farthest); number-- {
		if m := tableHeading.FindStringSubmatch(h.Source.Line(number)); m != nil {
			return m[1]
		}
	}
	return ""
}

// settingNames are the keys that may follow the start of a line.
func (h Helper) settingNames(lead string, line int) []Name {
	lead, table := strings.TrimSpace(lead), h.tableAbove(line)
	for _, folder := range kinds.Folders {
		if lead == "["+folder.Sort+"." {
			return h.namesIn(folder)
		} else if lead == "" && strings.HasPrefix(table, folder.Sort+".") {
			return settingKeys(folder)
		}
	}
	switch {
	case lead == "[" || lead == "" && table == "":
		return settingKeys(h.Folder)
	case lead == "" && table == "spawn":
		return h.namesIn(content.Races, content.Items)
	case strings.HasSuffix(lead, "="):
		return plainNames([]string{"false", "true"})
	}
	return nil
}

// settingFolders are the keys whose values are the names of a folder.
var settingFolders = map[string]content.Folder{
	"ai": content.Minds, "game": content.Games, "actions": content.Actions, "effects": content.Effects,
	"passes": content.Terrains, "opens": content.Terrains,
}

// settingStrings are the texts that the string at the end of a line may have.
func (h Helper) settingStrings(before string, line int) []Name {
	key, _, isValue := strings.Cut(before, "=")
	key = strings.TrimSpace(key[strings.LastIndex(key, ".")+1:])
	switch {
	case !isValue:
		return nil
	case h.tableAbove(line) == "legend":
		return h.namesIn(kinds.Folders...)
	case strings.HasPrefix(key, "colo") || key == "background":
		return colorNames()
	}
	return h.namesIn(settingFolders[key])
}
