package sokoban

import (
	"cmp"
	"encoding/xml"
	"errors"
	"io"
	"regexp"
	"strings"
)

var xmlOpening = regexp.MustCompile(`^\s*<(\?xml|!--|!DOCTYPE|SokobanLevels|LevelCollection|Level)`)

// IsXML reports whether a text is a collection in XML, as an .slc file is.
func IsXML(text string) bool { return xmlOpening.MatchString(text) }

type xmlLevel struct {
	ID   string       `xml:"Id,attr"`
	Rows []writtenRow `xml:"L"`
}

// UnmarshalXML reads an <L>, and notes its line.
func (r *writtenRow) UnmarshalXML(decoder *xml.Decoder, start xml.StartElement) error {
	r.line, _ = decoder.InputPos()
	return decoder.DecodeElement(&r.text, &start)
}

// readXML takes each <Level> of the file, however deep it lies.
func readXML(text string) (Collection, *Flaw) {
	decoder := xml.NewDecoder(strings.NewReader(text))
	// The text is UTF-8 by now, whatever encoding it declares.
	decoder.CharsetReader = func(_ string, input io.Reader) (io.Reader, error) { return input, nil }
	// Descriptions are written by hand, and may have a bare & or an entity of HTML.
	decoder.Strict = false
	decoder.Entity = xml.HTMLEntity
	var collection Collection
	for {
		token, err := decoder.Token()
		if start, ok := token.(xml.StartElement); ok {
			err = collection.readElement(decoder, start)
		}
		if errors.Is(err, io.EOF) {
			return collection, nil
		}
		if syntax, ok := errors.AsType[*xml.SyntaxError](err); ok {
			return Collection{}, &Flaw{syntax.Line, syntax.Msg}
		}
		if err != nil {
			line, _ := decoder.InputPos()
			return Collection{}, &Flaw{line, err.Error()}
		}
	}
}

func (c *Collection) readElement(decoder *xml.Decoder, start xml.StartElement) error {
	switch start.Name.Local {
	case "Title":
		var title string
		err := decoder.DecodeElement(&title, &start)
		c.About = cmp.Or(c.About, strings.TrimSpace(title))
		return err
	case "Level":
		var read xmlLevel
		line, _ := decoder.InputPos()
		err := decoder.DecodeElement(&read, &start)
		if len(read.Rows) > 0 {
			line = read.Rows[0].line
		}
		title := levelTitle(strings.TrimSpace(read.ID), len(c.Levels)+1)
		c.Levels = append(c.Levels, Level{Title: title, Line: line, rows: read.Rows})
		return err
	}
	return nil
}
