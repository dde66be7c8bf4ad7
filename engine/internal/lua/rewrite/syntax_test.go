package rewrite

import (
	"strings"
	"testing"

	"pgregory.net/rapid"

	_ "monsterm/engine/internal/testutil"
)

// The advice looks before and after the token at fault, so it must cope with any tokens, at either end of a file.
func TestAnyTokensGetAnExplanation(t *testing.T) {
	tokens := strings.Fields(`if then else for in not is function end return lambda x None 1 "s" """ : . , # = ( ) [ ]`)
	token := rapid.SampledFrom(append(tokens, "\n"))
	rapid.Check(t, func(t *rapid.T) {
		for range 50 {
			source := strings.Join(rapid.SliceOfN(token, 1, 8).Draw(t, "tokens"), " ")
			_, err := Compile("a.lua", source)
			if err != nil && strings.Contains(err.Error(), "compiler failed") {
				t.Fatalf("%q: %v", source, err)
			}
		}
	})
}
