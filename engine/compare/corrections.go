package main

import "regexp"

// corrections are the results that differ from the release on purpose. Any other difference fails the comparison.
var corrections = []correction{
	{`^sweep `, `^\.odd$`, "a report's odd seeds are real outliers"},
	{`^chapter 10-combat seed (1|77) waiting state$`, `^exit$`, "--why survives a death by hurt()"},
	{
		`^(map |chapter (07|10|14|15)-)`,
		`^\.why\[\d+\]\.calls\[\d+\]\.line$`,
		"the built-in scripts are laid out for learners, so their calls are on other lines",
	},
}

// isAddedEvent matches the lines of --events that the release left out.
var isAddedEvent = regexp.MustCompile(`^\{"turn":\d+,"event":"(hurt|heal)"`).MatchString
