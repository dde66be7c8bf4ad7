package session

import (
	"fmt"
	"iter"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"monsterm/engine"
	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/base/files"
	"monsterm/engine/internal/content"
)

// Keys is a list of keys, with repeats counted.
type Keys []repeat

type repeat struct {
	key   engine.Key
	times int
}

// spaceName stands for the one character that white space cannot set apart.
const spaceName = "space"

// KeyNames lists the names that ParseKey knows.
func KeyNames() []string {
	var names []string
	for _, key := range engine.NamedKeys() {
		names = append(names, string(key))
	}
	return append(names, spaceName, string(KeyUndo), string(KeyRedo))
}

// ParseKey reads a key's name, one character, a click such as click:3,4, a change such as param.every=3,
// or "=" and then a whole word for a game's prompt.
func ParseKey(word string) (engine.Key, bool) {
	if char := norm.NFC.String(word); utf8.RuneCountInString(char) == 1 {
		return engine.Key(char), true
	}
	if whole, ok := strings.CutPrefix(word, "="); ok {
		return engine.Key(whole), true
	}
	if IsParamKey(engine.Key(word)) {
		return engine.Key(word), true
	}
	name := strings.ToLower(word)
	if _, isClick := engine.Key(name).Click(); isClick {
		return engine.Key(name), true
	}
	if name == spaceName {
		return " ", true
	}
	return engine.Key(name), slices.Contains(KeyNames(), name)
}

// ReadKeys reads the value of --keys: names split by white space, or @FILE. A name may end in *N, for N times.
func ReadKeys(disk files.Disk, value string) (Keys, error) {
	name, inFile := strings.CutPrefix(value, "@")
	if !inFile || name == "" || name[0] == ' ' || name[0] == '*' { // @ is a key too
		keys, err := ParseKeys(value)
		return keys, fault.Place{File: "--keys"}.Or(err)
	}
	file, err := content.ReadFile(disk, name)
	if err != nil {
		return nil, err
	}
	var keys Keys
	for i, line := range strings.Split(file.Text, "\n") {
		more, err := ParseKeys(line)
		if err != nil {
			return nil, file.Line(i + 1).Or(err)
		}
		keys = append(keys, more...)
	}
	return keys, nil
}

// ParseKeys reads names split by white space.
func ParseKeys(names string) (Keys, error) {
	var keys Keys
	for word := range strings.FieldsSeq(names) {
		name, times := word, 1
		if star := strings.LastIndexByte(word, '*'); star > 0 {
			if n, err := strconv.ParseUint(word[star+1:], 10, 31); err == nil {
				name, times = word[:star], int(n)
			}
		}
		key, ok := ParseKey(name)
		if !ok {
			e := fault.Place{}.Unknown("key", word, KeyNames())
			if fault.Nearest(word, KeyNames()) == "" {
				e.Remedy += " Any one character is a key too. Put spaces between keys."
			}
			return nil, e
		}
		keys = keys.with(key, times)
	}
	return keys, nil
}

func (k Keys) with(key engine.Key, times int) Keys {
	if last := len(k) - 1; last >= 0 && k[last].key == key {
		k[last].times += times
		return k
	}
	if times == 0 {
		return k
	}
	return append(k, repeat{key, times})
}

// KeysOf counts the repeats of some keys.
func KeysOf(pressed []engine.Key) (keys Keys) {
	for _, key := range pressed {
		keys = keys.with(key, 1)
	}
	return keys
}

// First returns at most so many keys.
func (k Keys) First(count int) (first Keys) {
	for _, r := range k {
		first = first.with(r.key, min(r.times, count))
		count -= min(r.times, count)
	}
	return first
}

// All yields each key, as often as it is repeated.
func (k Keys) All() iter.Seq[engine.Key] {
	return func(yield func(engine.Key) bool) {
		for _, r := range k {
			for range r.times {
				if !yield(r.key) {
					return
				}
			}
		}
	}
}

// String is what ParseKeys reads.
func (k Keys) String() string {
	words := make([]string, len(k))
	for i, r := range k {
		words[i] = string(r.key)
		if r.key == " " {
			words[i] = spaceName
		} else if key, ok := ParseKey(words[i]); !ok || key != r.key {
			words[i] = "=" + words[i]
		}
		if r.times > 1 || strings.Contains(words[i][1:], "*") {
			words[i] += fmt.Sprintf("*%d", r.times)
		}
	}
	return strings.Join(words, " ")
}
