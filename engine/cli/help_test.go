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

func TestAParserHasOnlyTheCommandThatIsNamed(t *testing.T) {
	all := newParser(&commands{}).Model.Children
	for _, command := range all {
		kept := newParser(&commands{}, withoutOtherCommands([]string{command.Name})...).Model.Children
		if len(kept) != 1 || kept[0].Name != command.Name || len(kept[0].Flags) != len(command.Flags) {
			t.Errorf("the parser for %s has %d commands, or other flags", command.Name, len(kept))
		}
	}
	for _, args := range [][]string{nil, {"--help"}, {"version"}, {"rnu"}} {
		if kept := newParser(&commands{}, withoutOtherCommands(args)...).Model.Children; len(kept) != len(all) {
			t.Errorf("the parser for %q has only %d commands", args, len(kept))
		}
	}
}
