package cli

import "testing"

func TestEveryFlagAndArgumentHasHelp(t *testing.T) {
	for _, command := range newParser(&commands{}).Model.Leaves(true) {
		values := command.Positional
		for _, flag := range command.Flags {
			values = append(values, flag.Value)
		}
		for _, value := range values {
			if helpOf(value) == "" {
				t.Errorf("%s has no help for %s; its tag says %q", command.Name, value.Name, value.Help)
			}
		}
	}
}
