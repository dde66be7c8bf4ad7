package content

import (
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"
	"github.com/pelletier/go-toml/v2/unstable"

	"monsterm/engine/internal/base/fault"
)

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
