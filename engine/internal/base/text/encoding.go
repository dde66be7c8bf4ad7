package text

import (
	"bytes"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
)

// Encoding is how a file holds its text, so that it can be written back in the same way. The zero Encoding is UTF-8.
type Encoding struct {
	name       string
	codec      encoding.Encoding // nil for UTF-8
	head, tail string            // the byte order mark, and the Ctrl-Z of DOS, if the file has them
}

const byteOrderMark = "\ufeff"

// DecodeExactly reads the encodings that Decode does, but leaves the line ends alone, and says which it has read.
func DecodeExactly(raw []byte) (decoded string, e Encoding, err error) {
	order, isUTF16 := utf16Order(raw)
	switch {
	case isUTF16:
		e.name, e.codec = "UTF-16", unicode.UTF16(order, unicode.IgnoreBOM)
		raw, err = e.codec.NewDecoder().Bytes(raw)
		decoded = string(raw)
	case utf8.Valid(raw):
		decoded = string(raw)
	default:
		e.name, e.codec = "Windows-1252", charmap.Windows1252
		decoded = decode1252(raw)
	}
	if err != nil || strings.Contains(decoded, "\x00") {
		return "", e, errBinary
	}
	if rest, found := strings.CutPrefix(decoded, byteOrderMark); found {
		decoded, e.head = rest, byteOrderMark
	}
	if rest, found := strings.CutSuffix(decoded, "\x1a"); found {
		decoded, e.tail = rest, "\x1a"
	}
	return decoded, e, nil
}

// decode1252 keeps the five bytes that Windows-1252 lacks as the controls of those numbers. Files from DOS have them.
func decode1252(raw []byte) string {
	var out strings.Builder
	for _, code := range raw {
		char := charmap.Windows1252.DecodeByte(code)
		if char == utf8.RuneError {
			char = rune(code)
		}
		out.WriteRune(char)
	}
	return out.String()
}

func encode1252(s string) []byte {
	var out bytes.Buffer
	for _, char := range s {
		code, ok := charmap.Windows1252.EncodeRune(char)
		if !ok {
			code = byte(char)
		}
		out.WriteByte(code)
	}
	return out.Bytes()
}

// Encode returns a text as the bytes of a file, and reports whether those would be read as that text again.
func (e Encoding) Encode(s string) (raw []byte, ok bool) {
	whole := e.head + s + e.tail
	switch e.codec {
	case nil:
		return []byte(whole), true
	case charmap.Windows1252:
		raw = encode1252(whole)
	default:
		raw, _ = e.codec.NewEncoder().Bytes([]byte(whole)) // UTF-16 has every character.
	}
	again, _, _ := DecodeExactly(raw)
	return raw, again == s
}

// String names an encoding other than UTF-8, for which it is "".
func (e Encoding) String() string { return e.name }
