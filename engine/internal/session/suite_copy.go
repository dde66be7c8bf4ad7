package session

import "monsterm/engine/internal/script"

// Text is the source of the suite's file.
func (s *Suite) Text() string { return s.file.Text }

// WithText returns the suite that the file would be with another source. What its scripts print is dropped.
func (s *Suite) WithText(source string) (*Suite, error) {
	other := *s
	other.file.Text = source
	other.options.Print = nil
	var err error
	other.Scenarios, err = script.Scenarios(s.project, other.file, s.options.Limits, other.options.print)
	return &other, err
}
