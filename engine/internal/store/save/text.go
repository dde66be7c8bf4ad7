package save

import (
	"encoding/json"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/base/text"
	"monsterm/engine/internal/content"
)

// textFormat is for people. It is the JSON document with less punctuation, so a new key there needs nothing here:
//
//	monsterm save 2
//	map 1 rows             then a line for each, with whoever stands there
//	turn 3                 a key, and its value as JSON
//	monsters:              a list, with a line for each element
//	- id=2 race="bat"      an object, without its braces
//	end 9f2c41d07a3be815   the checksum of the lines above
type textFormat struct{}

func (textFormat) Extension() string { return DefaultExtension }

func (textFormat) Holds(string) error { return nil }

func (textFormat) Encode(g *Game) ([]byte, error) {
	d := &pictured{document: *documentOf(g)}
	lines := append([]string{fmt.Sprint(d.Format, " ", d.Version), fmt.Sprintf("map %d rows", d.Height)}, d.paint()...)
	compact, err := marshal(d)
	if err != nil {
		return nil, err
	}
	all, err := members(compact)
	for _, m := range all {
		list := elements(m.value)
		switch {
		case m.key == "format" || m.key == "version" || string(m.value) == "null":
		case m.key == "seen" || len(list) == 0:
			lines = append(lines, m.key+" "+string(m.value))
		default:
			lines = append(lines, m.key+":")
			for _, element := range list {
				lines = append(lines, "- "+elementToText(element))
			}
		}
	}
	body := strings.Join(lines, "\n")
	return []byte(body + "\nend " + text.Digest(body) + "\n"), err
}

func elementToText(element json.RawMessage) string {
	all, err := members(element)
	if err != nil {
		return string(element)
	}
	pairs := make([]string, len(all))
	for i, m := range all {
		pairs[i] = m.key + "=" + string(m.value)
	}
	return strings.Join(pairs, " ")
}

var (
	firstLine = regexp.MustCompile(`^(.*) (\d{1,9})$`)
	mapLine   = regexp.MustCompile(`^map (\d{1,4}) rows$`)
	endLine   = regexp.MustCompile(`^end( \w+)?$`)
	pairKey   = regexp.MustCompile(`^\s*([a-z_]+)=`)
)

func (textFormat) Decode(file content.File) (*Game, error) {
	place := fault.Place{File: file.Name}
	lines, numbers := filledLines(file.Text)
	if len(lines) == 0 || len(lines) == 1 && strings.HasPrefix(saveEnvelope.Format+" ", lines[0]) {
		return nil, cutShort(place)
	}
	var got envelope
	if m := firstLine.FindStringSubmatch(lines[0]); m != nil {
		got.Format = m[1]
		got.Version, _ = strconv.Atoi(m[2])
	}
	if err := saveEnvelope.accept(got, place); err != nil {
		return nil, err
	}
	body, end := lines[:len(lines)-1], lines[len(lines)-1]
	if !endLine.MatchString(end) || len(body) < 2 {
		return nil, cutShort(place)
	}
	if end != "end "+text.Digest(strings.Join(body, "\n")) && end != "end unchecked" {
		return nil, damaged(place, "its checksum does not match").
			Fix("Use an earlier copy; or if you changed it on purpose, make its last line: end unchecked")
	}
	height := 0
	if m := mapLine.FindStringSubmatch(body[1]); m != nil {
		height, _ = strconv.Atoi(m[1])
	}
	if height == 0 || 2+height > len(body) {
		return nil, damaged(file.Line(numbers[1]), "the map is missing")
	}
	object, bad := linesToJSON(body[2+height:])
	if bad >= 0 {
		return nil, damaged(file.Line(numbers[2+height+bad]), "this line cannot be read")
	}
	var d pictured
	if err := unmarshal(object, &d, place); err != nil {
		return nil, err
	}
	d.unpaint(body[2 : 2+height])
	return d.game(place)
}

// filledLines drops blank lines and the white space round the others, which editors and mail may change.
func filledLines(source string) (lines []string, numbers []int) {
	for i, line := range strings.Split(source, "\n") {
		if line := strings.TrimSpace(line); line != "" {
			lines = append(lines, line)
			numbers = append(numbers, i+1)
		}
	}
	return lines, numbers
}

// linesToJSON makes a JSON object of the lines. bad is the index of one that cannot be read, or -1.
func linesToJSON(lines []string) (object []byte, bad int) {
	var all []string
	for i := 0; i < len(lines); i++ {
		key, value, _ := strings.Cut(lines[i], " ")
		if name, isList := strings.CutSuffix(key, ":"); isList {
			var list []string
			for ; i+1 < len(lines) && strings.HasPrefix(lines[i+1], "- "); i++ {
				element, ok := elementToJSON(lines[i+1][len("- "):])
				list = append(list, element)
				if !ok {
					return nil, i + 1
				}
			}
			key, value = name, "["+strings.Join(list, ",")+"]"
		} else if !json.Valid([]byte(value)) {
			return nil, i
		}
		all = append(all, strconv.Quote(key)+":"+value)
	}
	return []byte("{" + strings.Join(all, ",") + "}"), -1
}

func elementToJSON(rest string) (string, bool) {
	if !pairKey.MatchString(rest) {
		return rest, json.Valid([]byte(rest))
	}
	var pairs []string
	for rest != "" {
		key, after, _ := strings.Cut(rest, "=")
		var value json.RawMessage
		decoder := json.NewDecoder(strings.NewReader(after))
		if decoder.Decode(&value) != nil {
			return "", false
		}
		pairs = append(pairs, strconv.Quote(strings.TrimSpace(key))+":"+string(value))
		rest = after[decoder.InputOffset():]
	}
	return "{" + strings.Join(pairs, ",") + "}", true
}
