package cli

import (
	"io/fs"

	"github.com/alecthomas/kong"
	completion "github.com/jotaen/kong-completion"
	"github.com/posener/complete"

	"monsterm/engine/internal/content"
)

// offerCompletion answers and exits, if it is a shell that is asking.
func offerCompletion(parser *kong.Kong, embedded []fs.FS) {
	names := func(shelf content.Shelf) complete.Predictor {
		return complete.PredictOr(complete.PredictFiles("*"), complete.PredictFunc(func(complete.Args) []string {
			project, err := content.Open("", embedded...)
			if err != nil {
				return nil
			}
			return project.Names(shelf)
		}))
	}
	completion.Register(parser, completion.WithPredictors(map[string]complete.Predictor{
		"map": names(content.Maps), "race": names(content.Races), "game": names(content.Games), "file": complete.PredictFiles("*"),
	}))
}
