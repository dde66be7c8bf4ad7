package cli

import (
	"io/fs"
	"os"
	"slices"
	"strings"

	"github.com/alecthomas/kong"
	completion "github.com/jotaen/kong-completion"
	"github.com/posener/complete"

	"monsterm/engine/internal/content"
	"monsterm/engine/internal/learn/starter"
	"monsterm/engine/internal/learn/tutor"
)

// offerCompletion prints the completions and exits, if a shell has started the program to ask for them.
func offerCompletion(parser *kong.Kong, embedded []fs.FS) {
	if line := os.Getenv("COMP_LINE"); strings.Count(line, `"`)%2+strings.Count(line, "'")%2 > 0 {
		os.Exit(0) // the library splits at every space, so its answer would replace all that is in the open quotes
	}
	names := func(folder content.Folder) complete.Predictor {
		return complete.PredictOr(complete.PredictFiles("*"), complete.PredictFunc(func(args complete.Args) []string {
			dir := ""
			if i := slices.Index(args.Completed, "--dir"); i >= 0 && i+1 < len(args.Completed) {
				dir = args.Completed[i+1]
			}
			project, err := content.Open(disk, dir, embedded...)
			if err != nil {
				return nil
			}
			return project.Names(folder)
		}))
	}
	completion.Register(parser, completion.WithPredictors(map[string]complete.Predictor{
		"map":  complete.PredictOr(names(content.Maps), complete.PredictSet(content.Examples()...)),
		"race": names(content.Races),
		"game": names(content.Games),
		"file": complete.PredictFiles("*"),

		"course":   complete.PredictOr(complete.PredictSet(tutor.BuiltIn...), complete.PredictDirs("*")),
		"original": complete.PredictFunc(func(complete.Args) []string { return starter.Originals(embedded...) }),
	}))
}
