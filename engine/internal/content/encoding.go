package content

import (
	"errors"
	"slices"

	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/base/text"
)

// A file that is not UTF-8 is read as Windows-1252. If it is in another encoding, such as CP437, its faults are
// about characters that its writer never typed, so the encoding is what they need to hear of.

// HowToConvert is the remedy for a file that is not UTF-8.
const HowToConvert = "Save it as UTF-8. For a file from DOS: iconv -f CP437 -t UTF-8 OLD > NEW"

// BlameEncoding says once, among the faults of a file that is not UTF-8, that it is not. That message
// takes the place of the faults on lines that may have been misread, and all other faults stay.
func (f File) BlameEncoding(err error) error {
	if !f.NotUTF8() {
		return err
	}
	inFile := func(e *fault.Error) bool { return e.File == f.Name && e.Line > 0 }
	misread := func(e *fault.Error) bool { return inFile(e) && !text.IsASCII(e.Source) }
	faults := fault.All(err)
	if i := slices.IndexFunc(faults, misread); i >= 0 {
		first := faults[i]
		faults[i] = first.Place.Errorf("the file is not UTF-8").Fix(HowToConvert)
		faults[i].Notes = []string{"read as Windows-1252: " + first.Cause}
		faults = append(faults[:i+1], slices.DeleteFunc(faults[i+1:], misread)...)
	} else if i := slices.IndexFunc(faults, inFile); i >= 0 {
		noted := *faults[i]
		noted.Notes = append(slices.Clip(noted.Notes), "also, the file is not UTF-8. "+HowToConvert)
		faults[i] = &noted
	}
	var joined []error
	for _, e := range faults {
		joined = append(joined, e)
	}
	return errors.Join(joined...)
}
