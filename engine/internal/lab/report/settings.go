package report

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"monsterm/engine/internal/base/text"
	"monsterm/engine/internal/lab/sweep"
	"monsterm/engine/internal/session"
)

// fact is one row of the table at the top of the page, which says how the runs were made.
type fact struct {
	Name   string
	Lines  []string
	IsCode bool
}

func (p *pageBuilder) facts() (facts []fact) {
	add := func(name string, lines ...string) {
		if len(lines) > 0 && lines[0] != "" {
			facts = append(facts, fact{Name: name, Lines: lines})
		}
	}
	add("Seeds", p.seedsInWords())
	var varied []string
	for _, v := range p.grid {
		varied = append(varied, v.Key+" = "+listInBrief(v.Values))
	}
	add("Varied", varied...)
	n := p.notes
	if n == nil {
		return facts
	}
	add("Turns", "at most "+strconv.Itoa(n.Turns))
	add("Keys", text.Shorten(n.Keys, 200))
	add("Game", n.Game)
	add("Set", strings.Join(n.Set, ", "))
	var fixed []string
	for _, param := range session.Parameters(n.Param) {
		if !slices.Contains(p.Keys, "param."+param.Name) {
			fixed = append(fixed, param.Name+" = "+text.Shorten(param.Text(), 80))
		}
	}
	add("Parameters", strings.Join(fixed, ", "))
	add("Content", "digest "+n.Content+" of the map, the scripts and the rules")
	command := fact{Name: "Command", IsCode: true}
	for _, seeds := range p.seedRanges {
		command.Lines = append(command.Lines, sweepCommand(n.Inputs, seeds))
	}
	return append(facts, command)
}

func sortedSeeds(shards map[sweep.Seeds]map[sweep.Shard]bool) []sweep.Seeds {
	return slices.SortedFunc(maps.Keys(shards), func(a, b sweep.Seeds) int { return cmp.Compare(a.First, b.First) })
}

func (p *pageBuilder) seedsInWords() string {
	ranges := p.seedRanges
	if ranges == nil && len(p.Groups) > 0 {
		all := sweep.Seeds{First: p.Groups[0].seeds.first}
		for _, g := range p.Groups {
			all = sweep.Seeds{First: min(all.First, g.seeds.first), Last: max(all.Last, g.seeds.last)}
		}
		ranges = []sweep.Seeds{all}
	}
	var parts []string
	for _, seeds := range ranges {
		parts = append(parts, fmt.Sprintf("%d to %d", seeds.First, seeds.Last))
	}
	if len(p.Groups) > 1 {
		return strings.Join(parts, ", ") + ", for each of " + text.Count(len(p.Groups), "combination")
	}
	return strings.Join(parts, ", ")
}

func listInBrief(values []string) string {
	const most = 16
	if len(values) <= most {
		return strings.Join(values, ", ")
	}
	return fmt.Sprintf("%s, …, %s (%d values)", strings.Join(values[:3], ", "), values[len(values)-1], len(values))
}

// sweepCommand makes the same rows again, all in one file.
func sweepCommand(in sweep.Inputs, seeds sweep.Seeds) string {
	words := []string{"--seeds", fmt.Sprintf("%d..%d", seeds.First, seeds.Last), "--turns", strconv.Itoa(in.Turns)}
	if in.Keys != "" {
		words = append(words, "--keys", in.Keys)
	}
	for _, v := range in.Vary {
		words = append(words, "--vary", v.Key+"="+listForVary(v.Values))
	}
	return in.Options().LabCommand(words...)
}

// listForVary writes consecutive whole numbers as a range.
func listForVary(values []string) string {
	first, err := strconv.ParseInt(values[0], 10, 32)
	isRange := err == nil && len(values) > 2
	for i, value := range values {
		isRange = isRange && value == strconv.FormatInt(first+int64(i), 10)
	}
	if isRange {
		return values[0] + ".." + values[len(values)-1]
	}
	return strings.Join(values, ",")
}
