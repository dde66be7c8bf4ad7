package text

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"unicode"
	"unicode/utf16"
)

// WriteJSON writes a value as one line of JSON that is safe on a terminal.
func WriteJSON[T any](out io.Writer, value T) error {
	encoder := json.NewEncoder(jsonSafe{out})
	encoder.SetEscapeHTML(false)
	return encoder.Encode(value)
}

// jsonSafe is a writer for whole JSON values. It escapes the controls
// that encoding/json leaves as they are, such as U+009B, which a terminal obeys.
type jsonSafe struct{ out io.Writer }

func (w jsonSafe) Write(value []byte) (int, error) {
	unsafe := func(r rune) bool { return r >= 0x7f && !unicode.IsGraphic(r) }
	safe := value
	if bytes.ContainsFunc(value, unsafe) {
		safe = nil
		for _, r := range string(value) {
			if !unsafe(r) {
				safe = append(safe, string(r)...)
				continue
			}
			for _, half := range utf16.AppendRune(nil, r) {
				safe = fmt.Appendf(safe, `\u%04x`, half)
			}
		}
	}
	if _, err := w.out.Write(safe); err != nil {
		return 0, err
	}
	return len(value), nil
}
