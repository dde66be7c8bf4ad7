package tutor

import (
	"slices"
	"testing"
)

func TestHintsAreTheItemsOfAnyList(t *testing.T) {
	lists := []string{"# Hints\n\n1. a\n   b\n2. c", "- a b\n- c\n", "1)\u00a0a b\n2)\tc", "•\ta b\n\n•\tc"}
	for _, list := range lists {
		if got := splitHints(list); !slices.Equal(got, []string{"a b", "c"}) {
			t.Errorf("%q gives %q", list, got)
		}
	}
}
