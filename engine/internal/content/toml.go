package content

import (
	"errors"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/pelletier/go-toml/v2"
	"github.com/pelletier/go-toml/v2/unstable"

	"monsterm/engine/internal/base/fault"
)

// node is a TOML value with the place where it was written, which no decoder into structs would keep.
type node struct {
	key      string
	place    fault.Place
	kind     unstable.Kind // Table for inline tables too
	text     string        // a scalar, as written but without quotes
	children []*node       // of a table or an array, in the file's order
	loose    bool          // from --set, where a number may be meant as text
	unquoted bool          // a value of --set that is not TOML, so that its text may be meant as a number
}

// maxTOMLBytes keeps the search for repeated keys, which takes quadratic time, short.
const maxTOMLBytes = 256 << 10

// parseTOML reads source, which stands in file after so many lines.
func parseTOML(file File, source string, linesBefore int) (*node, error) {
	if len(source) > maxTOMLBytes {
		return nil, file.Line(linesBefore + 1).Errorf("there are more than 256 KB of settings here").
			Fix("Keep long lists in a script, or in a text file.")
	}
	raw := []byte(source)
	if err := toml.Unmarshal(raw, &struct{}{}); err != nil {
		return nil, tomlFault(file, linesBefore, err)
	}
	lines, starts := strings.Split(source, "\n"), []int{0}
	for _, line := range lines {
		starts = append(starts, starts[len(starts)-1]+len(line)+1)
	}
	tree := treeBuilder{func(offset int) fault.Place {
		line, _ := slices.BinarySearch(starts, offset+1)
		return fault.Place{File: file.Name, Line: linesBefore + line, Source: lines[line-1]}
	}}
	root := &node{kind: unstable.Table, place: fault.Place{File: file.Name}}
	var parser unstable.Parser
	parser.Reset(raw)
	for table := root; parser.NextExpression(); {
		switch e := parser.Expression(); e.Kind {
		case unstable.KeyValue:
			tree.fill(tree.reach(table, e), e.Value())
		case unstable.Table:
			table = tree.reach(root, e)
		case unstable.ArrayTable:
			array := tree.reach(root, e)
			table = &node{key: array.key, kind: unstable.Table, place: array.place}
			array.kind, array.children = unstable.Array, append(array.children, table)
		}
	}
	return root, parser.Error()
}

type treeBuilder struct{ placeOf func(offset int) fault.Place }

// reach follows an expression's dotted key from table, and makes the tables on the way.
func (b treeBuilder) reach(table *node, e *unstable.Node) *node {
	for keys := e.Key(); keys.Next(); {
		if table.kind == unstable.Array {
			table = table.children[len(table.children)-1]
		}
		key := string(keys.Node().Data)
		i := slices.IndexFunc(table.children, func(n *node) bool { return n.key == key })
		if i < 0 {
			i = len(table.children)
			table.children = append(table.children, &node{key: key, kind: unstable.Table, place: b.placeOf(int(keys.Node().Raw.Offset))})
		}
		table = table.children[i]
	}
	return table
}

func (b treeBuilder) fill(n *node, value *unstable.Node) {
	switch value.Kind {
	case unstable.InlineTable:
		for pairs := value.Children(); pairs.Next(); {
			b.fill(b.reach(n, pairs.Node()), pairs.Node().Value())
		}
	case unstable.Array:
		n.kind = unstable.Array
		for items := value.Children(); items.Next(); {
			item := &node{key: n.key, kind: unstable.Table, place: n.place}
			b.fill(item, items.Node())
			n.children = append(n.children, item)
		}
	default:
		n.kind, n.text = value.Kind, string(value.Data)
	}
}

var (
	bareValue = regexp.MustCompile(`^\s*([^=]+?)\s*=\s*([^\s"'\[{][^"]*?)\s*(\s#.*)?$`)
	bareKey   = regexp.MustCompile(`^\s*([^\w\s"'\[-])\s*=`)
)

// tomlFault words the library's complaint, and guesses at what the writer meant.
func tomlFault(file File, linesBefore int, err error) error {
	line := 1
	if decodeErr, ok := errors.AsType[*toml.DecodeError](err); ok {
		line, _ = decodeErr.Position()
	}
	place := file.Line(linesBefore + line)
	cause := strings.TrimPrefix(err.Error(), "toml: ")
	if strings.ContainsFunc(cause, func(r rune) bool { return r > unicode.MaxASCII }) && strings.Contains(cause, "U+00") {
		cause = "it has a character that does not belong there" // the library names only its first byte
	}
	e := place.Errorf("this line is not valid TOML: %s", cause)
	if strings.Contains(cause, "already") {
		return place.Errorf("%s", cause).Fix("Keep one of the two.")
	}
	if strings.ContainsAny(place.Source, "“”‘’„") {
		return e.Fix("It has curly quotes; use straight ones (\").")
	}
	if strings.Contains(place.Source, "\u00a0") {
		return e.Fix("It has a no-break space, as text copied from a web page may; type its spaces again.")
	}
	if strings.HasPrefix(place.Source, "```") {
		return e.Fix("Remove the ``` lines; they belong to the page that this was copied from.")
	}
	if strings.Contains(place.Source, "-- ") || strings.Contains(place.Source, "//") {
		return e.Fix("In TOML a comment starts with #.")
	}
	if m := bareKey.FindStringSubmatch(place.Source); m != nil {
		return e.Fix("Put the symbol in quotes: %q = ...", m[1])
	}
	if advice := numberAdvice(place.Source); advice != "" {
		return e.Fix("%s", advice)
	}
	if m := bareValue.FindStringSubmatch(place.Source); m != nil {
		if word := strings.ToLower(m[2]); word == "true" || word == "false" {
			return e.Fix("Write it in small letters: %s = %s", m[1], word)
		}
		return e.Fix("Text goes in quotes: %s = %s", m[1], strconv.Quote(m[2]))
	}
	return e.Fix("A line is key = value, as in hp = 3 or ai = \"chase\", or a [heading].")
}

// parseSetting reads one --set KEY=VALUE as the TOML that would say the same.
func parseSetting(setting string) (*node, error) {
	place := fault.Place{File: "--set " + setting}
	key, value, ok := strings.Cut(setting, "=")
	keys := strings.Split(strings.TrimSpace(key), ".")
	if !ok || slices.Contains(keys, "") {
		return nil, place.Errorf("a setting is KEY=VALUE").Fix("For example: --set race.bat.speed=200")
	}
	value = strings.TrimSpace(value)
	n := parseValue(value)
	if n == nil && strings.IndexAny(value, "[{") == 0 {
		n = parseValue(respellNumbers(value))
	}
	if n == nil {
		n = &node{kind: unstable.String, text: value, unquoted: true}
	} else if n.kind >= unstable.LocalDate {
		n.kind = unstable.String
	}
	n.loosen(place, keys[len(keys)-1])
	for _, key := range slices.Backward(keys) {
		n.key = key
		n = &node{kind: unstable.Table, place: place, children: []*node{n}}
	}
	return n, nil
}

// parseValue reads what follows the = of a line of TOML. It returns nil if that is not valid.
func parseValue(value string) *node {
	parsed, err := parseTOML(File{}, "value = "+value, 0)
	if err != nil || len(parsed.children) != 1 {
		return nil
	}
	return parsed.children[0]
}

func (n *node) loosen(place fault.Place, key string) {
	n.place, n.loose = place, true
	for _, child := range n.children {
		if n.kind == unstable.Array {
			child.key = key
		}
		child.loosen(place, child.key)
	}
}
