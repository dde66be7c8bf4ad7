package picture

import (
	"bytes"
	"fmt"
	"image"
	"image/draw"
	"image/gif"
	"image/png"
	"slices"
	"testing"

	"monsterm/engine"
	"monsterm/engine/internal/base/text"
	"monsterm/engine/internal/ui/screen"
)

func TestEveryCP437CharacterHasAGlyphOfItsOwn(t *testing.T) {
	p := newPainter(screen.NewFrame(1, 1), 0)
	seen := map[string]rune{}
	for code := 1; code < 255; code++ {
		char := text.CP437(byte(code))
		other, lookalike := seen[fmt.Sprint(p.glyph(char))]
		blank := !slices.Contains(p.glyph(char), true)
		if lookalike && char != '∙' || blank != (char == ' ') {
			t.Errorf("%c is blank, or looks like %c", char, other)
		}
		seen[fmt.Sprint(p.glyph(char))] = char
	}
}

func TestAFullBlockFillsACellOfAnySize(t *testing.T) {
	for _, side := range []int{0, SmallestGlyph, 17, LargestCell} {
		if slices.Contains(newPainter(screen.NewFrame(1, 1), side).glyph('█'), false) {
			t.Errorf("it leaves a gap at the side %d", side)
		}
	}
}

func TestAFilmEndsOnThePictureOfItsLastFrame(t *testing.T) {
	var moving, still bytes.Buffer
	writer := NewGIFWriter(&moving, 8, 0)
	var frame *screen.Frame
	for x := range 5 {
		frame = screen.NewFrame(6, 3)
		frame.Put(1+x, 1+x%3, '█', screen.Ink{Fore: engine.Brown})
		writer.Add(frame)
	}
	if writer.End() != nil || WritePNG(&still, frame, 0) != nil {
		t.Fatal("cannot write")
	}
	all, err := gif.DecodeAll(&moving)
	want, _ := png.Decode(&still)
	if err != nil || len(all.Image) != 6 || all.Delay[0] != 13 || all.LoopCount != 0 {
		t.Fatal(all, err)
	}
	got := image.NewRGBA(want.Bounds())
	for _, patch := range all.Image {
		draw.Draw(got, patch.Rect, patch, patch.Rect.Min, draw.Over)
	}
	for i := range got.Rect.Dx() * got.Rect.Dy() {
		if x, y := i%got.Rect.Dx(), i/got.Rect.Dx(); palette.Index(got.At(x, y)) != palette.Index(want.At(x, y)) {
			t.Fatalf("they differ at (%d,%d)", x, y)
		}
	}
	if r, g, b, _ := want.At(50, 30).RGBA(); r>>8 != 0xaa || g>>8 != 0x55 || b != 0 {
		t.Errorf("brown is %x %x %x", r, g, b)
	}
}
