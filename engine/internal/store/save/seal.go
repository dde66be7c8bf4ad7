package save

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"iter"
	"maps"
	"slices"
)

// member is a key of a JSON object, with its value.
type member struct {
	key   string
	value json.RawMessage
	// list, if it is not nil, stands for the value: an array that is too long to hold.
	list iter.Seq[json.RawMessage]
}

// members splits a JSON object, in its order.
func members(object []byte) (all []member, err error) {
	decoder := json.NewDecoder(bytes.NewReader(object))
	if token, err := decoder.Token(); err != nil || token != json.Delim('{') {
		return nil, errors.Join(err, errors.New("it is no JSON object"))
	}
	for decoder.More() {
		key, err := decoder.Token()
		m := member{key: fmt.Sprint(key)}
		if err = errors.Join(err, decoder.Decode(&m.value)); err != nil {
			return nil, err
		}
		all = append(all, m)
	}
	if _, err := decoder.Token(); err != nil {
		return nil, err
	}
	if _, err := decoder.Token(); err != io.EOF {
		return nil, errors.New("there is more after its end")
	}
	return all, nil
}

// elements splits a JSON array. It returns nil for any other value.
func elements(value json.RawMessage) (all []json.RawMessage) {
	if value[0] == '[' && json.Unmarshal(value, &all) != nil {
		return nil
	}
	return all
}

// storedMembers are those of a document, with an empty list for each that is nil.
func storedMembers[T any](document T) ([]member, error) {
	compact, err := marshal(document)
	if err != nil {
		return nil, err
	}
	all, err := members(compact)
	for i := range all {
		if string(all[i].value) == "null" {
			all[i].value = []byte("[]")
		}
	}
	return all, err
}

// write spells the value. Each element of a list is passed through spell, and has indent before it.
func (m member) write(out io.Writer, indent, beforeEnd string, spell func(json.RawMessage) []byte) {
	if m.list == nil {
		if list := elements(m.value); len(list) > 0 {
			m.list = slices.Values(list)
		} else {
			out.Write(spell(m.value))
			return
		}
	}
	before := "["
	for element := range m.list {
		io.WriteString(out, before+indent)
		out.Write(spell(element))
		before = ","
	}
	io.WriteString(out, beforeEnd+"]")
}

// writeSealed writes a document, which must start with its envelope, with a checksum. Each member has a line,
// and so has each element of a list. out must keep its first error, as a bufio.Writer does.
func writeSealed(out io.Writer, all []member) error {
	io.WriteString(out, "{\n")
	for _, m := range all {
		fmt.Fprintf(out, "%q: ", m.key)
		m.write(out, "\n  ", "\n", func(value json.RawMessage) []byte { return value })
		io.WriteString(out, ",\n")
	}
	sum, err := checksum(all)
	fmt.Fprintf(out, "\"checksum\": %q\n}\n", sum)
	return err
}

// checksum goes by the values alone, so that a program may lay the file out and order its keys anew.
// It is text.Digest of the canonical form of the document without its own checksum.
func checksum(all []member) (sum string, err error) {
	byKey := map[string]member{}
	for _, m := range all {
		byKey[m.key] = m
	}
	delete(byKey, "checksum")
	hash, before := sha256.New(), "{"
	for _, key := range slices.Sorted(maps.Keys(byKey)) {
		fmt.Fprintf(hash, "%s%q:", before, key)
		byKey[key].write(hash, "", "", func(value json.RawMessage) []byte {
			spelt, spellingErr := canonical(value)
			err = cmp.Or(err, spellingErr)
			return spelt
		})
		before = ","
	}
	io.WriteString(hash, "}")
	return fmt.Sprintf("%.8x", hash.Sum(nil)), err
}

// canonical is the one way to spell a JSON value: without spaces, with its keys in order, and with 1 for 1.0.
func canonical(raw []byte) ([]byte, error) {
	var value any
	if err := json.Unmarshal(raw, &value); err != nil {
		return nil, err
	}
	return json.Marshal(value)
}
