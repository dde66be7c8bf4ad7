package screen

import "testing"

func TestHalfOfAWideCharacterIsNeverLeft(t *testing.T) {
	f := NewFrame(7, 1)
	for _, x := range []int{1, 3, 5, 7} {
		f.PutWide(x, 1, '界', Plain)
	}
	f.Put(2, 1, 'a', Plain)
	f.Put(5, 1, 'b', Plain)
	if got, want := f.String(), " a界b ?\n"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestSimplifiedKeys(t *testing.T) {
	for key, want := range map[string]string{
		"ctrl-left": "left", "ctrl-shift-up": "up", "shift-up": "shift-up", "shift-home": "home", "ctrl-y": "ctrl-y",
		"alt-q": "", "-": "-", "wheel-up": "wheel-up", "shift-click": "click", "ctrl-space": "ctrl-space",
	} {
		if got := Simplified(key); got != want {
			t.Errorf("%q is %q, and not %q", key, got, want)
		}
	}
}
