// Package text decodes files however they were saved, and makes text safe to show on a terminal.
// It reads no files itself, and knows none of their formats.
package text

import (
	"bytes"
	"errors"
	"io"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// errBinary is Decode's error for a file that holds something other than text.
var errBinary = errors.New("this is not a text file")

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// Decode returns a file's text as UTF-8 with "\n" line ends and no byte order mark. It reads
// UTF-8 and UTF-16. It takes anything else as Windows-1252, and then reports that it assumed so.
func Decode(raw []byte) (decoded string, assumed bool, err error) {
	if order, ok := utf16Order(raw); ok {
		raw, err = unicode.UTF16(order, unicode.UseBOM).NewDecoder().Bytes(raw)
	} else {
		raw = bytes.TrimPrefix(raw, []byte("\ufeff"))
		assumed = !utf8.Valid(raw)
		if assumed {
			raw, err = charmap.Windows1252.NewDecoder().Bytes(raw)
		}
	}
	if err != nil || bytes.IndexByte(raw, 0) >= 0 {
		return "", false, errBinary
	}
	// DOS editors end a file with Ctrl-Z.
	return lineEnds.Replace(strings.TrimSuffix(string(raw), "\x1a")), assumed, nil
}

// utf16Order spots UTF-16 by its mark, or by the zero half of a first ASCII character.
func utf16Order(raw []byte) (unicode.Endianness, bool) {
	if len(raw) < 2 || len(raw)%2 != 0 {
		return unicode.LittleEndian, false
	}
	first, second := raw[0], raw[1]
	if first == 0xfe && second == 0xff || first == 0 && second != 0 {
		return unicode.BigEndian, true
	}
	return unicode.LittleEndian, first == 0xff && second == 0xfe || first != 0 && second == 0
}

// Decoding is Decode for a file too large to hold. It goes by a byte order mark, and otherwise takes UTF-8.
func Decoding(raw io.Reader) io.Reader {
	return transform.NewReader(raw, unicode.BOMOverride(unicode.UTF8.NewDecoder()))
}

// IsASCII reports whether s has only ASCII characters, which read the same in UTF-8 and in the old code pages.
func IsASCII(s string) bool {
	return !strings.ContainsFunc(s, func(r rune) bool { return r >= utf8.RuneSelf })
}
