package cli

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/riywo/loginshell"

	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/base/shell"
)

// completionCommand prints what makes a shell ask this program for completions. kong-completion has such a command,
// but its code fails in bash 3.2, in a zsh that has not run compinit, and where the program's path has a space.
type completionCommand struct {
	Shell string `arg:"" enum:"bash,zsh,fish," default:"" help:"bash, zsh or fish. By default, your login shell."`
	Code  bool   `short:"c" help:"Print the code that the line runs."`
}

func (completionCommand) Help() string {
	return `Example:

  monsterm completion zsh`
}

// shellSetup is how one shell is given completion.
type shellSetup struct {
	startupFile string
	line        string // what the user puts in the startup file
	code        string // what that line runs, with %s for the program's quoted path
	quote       func(path string) string
}

var shellSetups = map[string]shellSetup{
	"bash": {
		startupFile: "~/.bashrc (on macOS, ~/.bash_profile)",
		line:        `eval "$(monsterm completion --code bash)"`, // bash 3.2 reads nothing from source <(...)
		code:        "complete -o default -o bashdefault -C %s monsterm\n",
		quote:       quoteTwice,
	},
	"zsh": {
		startupFile: "~/.zshrc",
		line:        `eval "$(monsterm completion --code zsh)"`,
		code: `#compdef monsterm
(( $+functions[compdef] )) || { autoload -Uz compinit && compinit -i; }
autoload -U +X bashcompinit && bashcompinit
complete -o default -o bashdefault -C %s monsterm
`,
		quote: quoteTwice,
	},
	"fish": {
		startupFile: "~/.config/fish/config.fish",
		line:        "monsterm completion --code fish | source",
		code: `function __complete_monsterm
    set -lx COMP_LINE (commandline -cp)
    test -z (commandline -ct)
    and set COMP_LINE "$COMP_LINE "
    %s
end
complete -f -c monsterm -a "(__complete_monsterm)"
`,
		quote: quoteForFish,
	},
}

// quoteTwice is for "complete -C", whose argument is itself run as a command line.
func quoteTwice(path string) string { return shell.QuoteForUnix(shell.QuoteForUnix(path)) }

func quoteForFish(path string) string {
	return "'" + strings.NewReplacer(`\`, `\\`, `'`, `\'`).Replace(path) + "'"
}

func (c completionCommand) Run() error {
	shell := c.Shell
	if shell == "" {
		path, _ := loginshell.Shell() // a shell that is not found is reported below
		shell = filepath.Base(path)
	}
	setup, known := shellSetups[shell]
	if !known {
		return fault.Errorf("completion is for bash, zsh and fish, and your login shell is none of them").
			Fix("Name the one that you use, as in: monsterm completion bash")
	}
	if !c.Code {
		const advice = "Run this line to have Tab complete monsterm's commands in %s:\n\n    %s\n\n" +
			"To keep it for every new shell, put it in %s.\n"
		_, err := fmt.Printf(advice, shell, setup.line, setup.startupFile)
		return writeFault(err)
	}
	path, err := os.Executable()
	if err != nil {
		return fault.Errorf("the program's own path cannot be found: %v", err)
	}
	_, err = fmt.Printf(setup.code, setup.quote(path))
	return writeFault(err)
}
