package engine

// Color is one of QBasic's sixteen colours, by its number.
type Color uint8

// The colours, in QBasic's order.
const (
	Black Color = iota
	Blue
	Green
	Cyan
	Red
	Magenta
	Brown
	White
	Gray
	LightBlue
	LightGreen
	LightCyan
	LightRed
	LightMagenta
	Yellow
	BrightWhite
)

var colorNames = [...]string{
	"black", "blue", "green", "cyan", "red", "magenta", "brown", "white", "gray",
	"light blue", "light green", "light cyan", "light red", "light magenta", "yellow", "bright white",
}

// String is the colour's name, such as "light blue".
func (c Color) String() string { return colorNames[c&15] }

// RGB is the colour as a CGA monitor showed it.
func (c Color) RGB() (r, g, b uint8) {
	bright := uint8(c>>3&1) * 0x55
	r, g, b = uint8(c>>2&1)*0xaa+bright, uint8(c>>1&1)*0xaa+bright, uint8(c&1)*0xaa+bright
	if c == Brown {
		g = 0x55 // the monitor dimmed the green of this one colour
	}
	return r, g, b
}
