package text

import "golang.org/x/text/encoding/charmap"

// pictures are what the IBM PC showed for codes 1 to 31, which charmap leaves as controls.
var pictures = []rune("☺☻♥♦♣♠•◘○◙♂♀♪♫☼►◄↕‼¶§▬↨↑↓→←∟↔▲▼")

// CP437 is the character that QBasic's CHR$(code) put on the screen, for a code from 1 to 254.
func CP437(code byte) rune {
	switch {
	case code >= 1 && code < ' ':
		return pictures[code-1]
	case code == 127:
		return '⌂'
	}
	return charmap.CodePage437.DecodeByte(code)
}
