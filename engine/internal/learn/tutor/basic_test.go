package tutor

import (
	"regexp"
	"slices"
	"strings"
	"testing"
)

// captures returns the first group of each match of a pattern.
func captures(pattern, text string) []string {
	var found []string
	for _, m := range regexp.MustCompile(pattern).FindAllStringSubmatch(text, -1) {
		found = append(found, m[1])
	}
	return found
}

// QBasic reads an undeclared name as a new variable that holds 0, and a FUNCTION sees only constants and what is
// SHARED. So each chapter's QBasic must find its declarations in that chapter or an earlier one.
func TestTheQBasicDeclaresWhatItUses(t *testing.T) {
	const name = `([A-Z]?[a-z]\w*)` // keywords are in capitals, and so do not match
	program := ""
	for _, ch := range course(t, DefaultCourse).Chapters {
		own := strings.Join(captures("(?s)```basic\n(.*?)```", ch.Text), "")
		program += own
		expect := func(used, declared []string, complaint string) {
			for _, word := range used {
				if !slices.Contains(declared, word) {
					t.Errorf("%s: %s %s", ch.Folder, word, complaint)
				}
			}
		}
		expect(captures(name+`\(\w+\)\.`, own), captures(`DIM (?:SHARED )?`+name, program), "has no DIM")
		expect(captures(`\)\.`+name, own), captures(`(?m)^ +`+name+` AS `, program), "is in no TYPE")
		for _, function := range captures(`(?ms)^FUNCTION (.*?)^END FUNCTION`, own) {
			header, body, _ := strings.Cut(function, "\n")
			visible := slices.Concat(
				captures(name, header),
				captures(`FOR `+name, body),
				captures(`(?:CONST|DIM SHARED) `+name, program),
			)
			expect(captures(`[ (]`+name, body), visible, "cannot be seen inside the FUNCTION")
		}
	}
}
