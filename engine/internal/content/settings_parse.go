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
func parseTOML(file File, source string, linesBefore int) (*Node, error) {
	if len(source) > maxTOMLBytes {
		return nil, file.Line(linesBefore + 1).Errorf("there are more than 256 KB of settings here").
			Fix("Keep long lists in a script, or in a text file.")
	}
	raw := []byte(source)
	if err := toml.Unmarshal(raw, &struct{}{}); err != nil {
		return nil, syntaxError(file, linesBefore, err)
	}
	lines, starts := strings.Split(source, "\n"), []int{0}
	for _, line := range lines {
		starts = append(starts, starts[len(starts)-1]+len(line)+1)
	}
	tree := treeBuilder{func(offset int) fault.Place {
		line, _ := slices.BinarySearch(starts, offset+1)
		return fault.Place{File: file.Name, Line: linesBefore + line, Source: lines[line-1]}
	}}
	root := &Node{kind: unstable.Table, Place: fault.Place{File: file.Name}}
	var parser unstable.Parser
	parser.Reset(raw)
	for table := root; parser.NextExpression(); {
		switch e := parser.Expression(); e.Kind {
		case unstable.KeyValue:
			tree.fill(tree.followKey(table, e), e.Value())
		case unstable.Table:
			table = tree.followKey(root, e)
		case unstable.ArrayTable:
			array := tree.followKey(root, e)
			table = &Node{Key: array.Key, kind: unstable.Table, Place: array.Place}
			array.kind, array.Children = unstable.Array, append(array.Children, table)
		}
	}
	return root, parser.Error()
}

type treeBuilder struct{ placeOf func(offset int) fault.Place }

// followKey follows an expression's dotted key from table, and makes the tables on the way.
func (b treeBuilder) followKey(table *Node, e *unstable.Node) *Node {
	for keys := e.Key(); keys.Next(); {
		if table.kind == unstable.Array {
			table = table.Children[len(table.Children)-1]
		}
		key := string(keys.Node().Data)
		i := slices.IndexFunc(table.Children, func(n *Node) bool { return n.Key == key })
		if i < 0 {
			i = len(table.Children)
			table.Children = append(table.Children, &Node{Key: key, kind: unstable.Table, Place: b.placeOf(int(keys.Node().Raw.Offset))})
		}
		table = table.Children[i]
	}
	return table
}

func (b treeBuilder) fill(n *Node, value *unstable.Node) {
	switch value.Kind {
	case unstable.InlineTable:
		for pairs := value.Children(); pairs.Next(); {
			b.fill(b.followKey(n, pairs.Node()), pairs.Node().Value())
		}
	case unstable.Array:
		n.kind = unstable.Array
		for items := value.Children(); items.Next(); {
			item := &Node{Key: n.Key, kind: unstable.Table, Place: n.Place}
			b.fill(item, items.Node())
			n.Children = append(n.Children, item)
		}
	default:
		n.kind, n.Text = value.Kind, string(value.Data)
	}
}
