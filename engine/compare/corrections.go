package main

import "regexp"

// corrections are the released results that were wrong. Any other difference fails the comparison.
var corrections = []correction{}

// isAddedEvent matches the lines of --events that the release left out.
var isAddedEvent = regexp.MustCompile(`^\{"turn":\d+,"event":"(hurt|heal)"`).MatchString
