package settings

import (
	"errors"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"
	"github.com/pelletier/go-toml/v2/unstable"

	"monsterm/engine/internal/base/fault"
)

// maxTOMLBytes keeps the search for repeated keys, which takes quadratic time, short.
const maxTOMLBytes = 256 << 10

// Parse reads a whole file of TOML.
func Parse(fileName, fileText string) (*Node, error) {
	return ParsePart(fileName, fileText, fileText, 0)
}

// ParsePart reads source, which is the part of a file that comes after so many lines.
func ParsePart(fileName, fileText, source string, linesBefore int) (*Node, error) {
	if len(source) > maxTOMLBytes {
		return nil, fault.In(fileName, fileText, linesBefore+1).Errorf("there are more than 256 KB of settings here").
			Fix("Keep long lists in a script, or in a text file.")
	}
	if err := checkSyntax(source); err != nil {
		line := 1
		if decodeErr, ok := errors.AsType[*toml.DecodeError](err); ok {
			line, _ = decodeErr.Position()
		}
		return nil, syntaxError(fault.In(fileName, fileText, linesBefore+line), err)
	}
	return buildTree(fileName, source, linesBefore)
}

// checkSyntax also finds repeated keys, which the parser that buildTree uses lets through.
func checkSyntax(source string) error { return toml.Unmarshal([]byte(source), &struct{}{}) }

// buildTree makes the nodes of TOML that is known to be valid.
func buildTree(fileName, source string, linesBefore int) (*Node, error) {
	lines := strings.Split(source, "\n")
	starts := []int{0} // the offset of each line
	for _, line := range lines {
		starts = append(starts, starts[len(starts)-1]+len(line)+1)
	}
	tree := treeBuilder{func(offset int) fault.Place {
		line, _ := slices.BinarySearch(starts, offset+1)
		return fault.Place{File: fileName, Line: linesBefore + line, Source: lines[line-1]}
	}}
	root := &Node{kind: unstable.Table, Place: fault.Place{File: fileName}}
	var parser unstable.Parser
	parser.Reset([]byte(source))
	for table := root; parser.NextExpression(); {
		switch e := parser.Expression(); e.Kind {
		case unstable.KeyValue:
			tree.fill(tree.followKey(table, e), e.Value())
		case unstable.Table:
			table = tree.followKey(root, e)
		case unstable.ArrayTable:
			array := tree.followKey(root, e)
			table = &Node{Key: array.Key, kind: unstable.Table, Place: array.Place}
			array.kind = unstable.Array
			array.Children = append(array.Children, table)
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
			place := b.placeOf(int(keys.Node().Raw.Offset))
			table.Children = append(table.Children, &Node{Key: key, kind: unstable.Table, Place: place})
		}
		table = table.Children[i]
	}
	return table
}

// fill gives n a value, with all that is nested in it.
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
