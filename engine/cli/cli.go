// Package cli is the monsterm program: its commands and flags, and the wiring
// between the other packages. It has no rules of its own.
package cli

import (
	"fmt"
	"io/fs"
	"os"
	"os/signal"
	"reflect"
	"runtime"
	"runtime/debug"
	"slices"
	"strings"
	"syscall"

	"github.com/alecthomas/kong"

	"monsterm/engine/internal/base/files"
	"monsterm/engine/internal/base/pool"
	"monsterm/engine/internal/base/shell"
)

// Main runs the command that the program's arguments name, and exits. A
// program that ships a game of its own passes its embedded files, with any of
// races/, scripts/ and maps/ at their root; they shadow the built-in ones.
func Main(embedded ...fs.FS) {
	pool.GrowBallast(1)
	// Catching SIGPIPE makes a closed pipe an error like any other, so that files are still finished.
	signal.Notify(make(chan os.Signal, 1), syscall.SIGPIPE)
	os.Exit(execute(os.Args[1:], embedded))
}

// commands is the command line.
type commands struct {
	Version kong.VersionFlag `help:"Print the version."`

	Play    playCommand    `cmd:"" help:"Play a map in the terminal."`
	Run     runCommand     `cmd:"" help:"Run a map without a screen, and print the end state."`
	Replay  replayCommand  `cmd:"" help:"Show a recording, or check that it still plays the same."`
	Arena   arenaCommand   `cmd:"" help:"Fight duels, and print the win rates."`
	Sweep   sweepCommand   `cmd:"" help:"Run a map on many seeds and settings, into a CSV file."`
	Tune    tuneCommand    `cmd:"" help:"Find the value of a setting at which a result reaches a goal."`
	Report  reportCommand  `cmd:"" help:"Sum up sweeps, as text and as a page."`
	Test    testCommand    `cmd:"" help:"Run the scenario tests, *_test.lua."`
	Check   checkCommand   `cmd:"" help:"Report every fault in a project's files, without playing."`
	Edit    editCommand    `cmd:"" help:"Edit a mind, a race or a map, and run it with F5."`
	Learn   learnCommand   `cmd:"" help:"Follow a course, or see how a class is doing."`
	New     newCommand     `cmd:"" help:"Make a small working project, or copy an example."`
	Publish publishCommand `cmd:"" help:"Write a site or a page that runs monsterm in a browser."`
	List    listCommand    `cmd:"" help:"List the maps, examples, races, minds and games."`

	Completion completionCommand `cmd:"" help:"Print how to have your shell complete commands, flags and maps."`
}

// disk is where the commands read and write.
var disk files.Disk

// program is what every command is given.
type program struct{ embedded []fs.FS }

const description = `A text-mode monster simulation engine, with minds written in Lua.

Without a command it shows the start screen.

Examples:

  monsterm play classic
  monsterm learn
  monsterm new mygame
  monsterm edit mygame/scripts/wolf.lua
  monsterm run mixed --seed 7 --turns 50
  monsterm run classic --keys "right right up" --format json`

func newParser(line *commands, options ...kong.Option) *kong.Kong {
	return kong.Must(line, append(options, kong.Name("monsterm"), kong.Description(description),
		kong.Vars{"version": "monsterm " + version()}, limitDefaults(), kong.ValueFormatter(helpOf),
		kong.Groups{"limits": "Limits of scripts"},
		kong.ConfigureHelp(kong.HelpOptions{Compact: true, WrapUpperBound: 100}))...)
}

// withoutOtherCommands keeps the parser to the command that the first argument names, if it names one.
// To read the flags of all commands would take a fifth of a short run.
func withoutOtherCommands(args []string) []kong.Option {
	var others []string
	isNamed := false
	for field := range reflect.TypeFor[commands]().Fields() {
		if _, isCommand := field.Tag.Lookup("cmd"); !isCommand {
			continue
		}
		if len(args) > 0 && args[0] == strings.ToLower(field.Name) {
			isNamed = true
		} else {
			others = append(others, field.Name)
		}
	}
	if !isNamed {
		return nil
	}
	return []kong.Option{kong.IgnoreFields(`^commands\.(` + strings.Join(others, "|") + `)$`)}
}

func execute(args []string, embedded []fs.FS) int {
	parser := newParser(&commands{}, withoutOtherCommands(args)...)
	offerCompletion(parser, embedded)
	context, err := parse(parser, args, runtime.GOOS)
	if err != nil {
		return reportError(err)
	}
	warnOfRepeatedFlags(context)
	return reportError(context.Run(program{embedded}))
}

// parse reads the command line. On Windows it also does what the shells there leave to the program.
func parse(parser *kong.Kong, args []string, system string) (*kong.Context, error) {
	if system == "windows" {
		args = shell.UnescapeWindowsWords(args)
	}
	context, err := parser.Parse(withCommand(args))
	if err != nil {
		return nil, usageFault(err)
	}
	if system == "windows" {
		err = expandPathLists(context)
	}
	return context, err
}

// warnOfRepeatedFlags names each flag that takes one value and was given several. The last of them is used.
func warnOfRepeatedFlags(context *kong.Context) {
	times := map[*kong.Flag]int{}
	for _, step := range context.Path {
		times[step.Flag]++
	}
	for _, flag := range context.Flags() {
		if times[flag] > 1 && !flag.IsCumulative() {
			const warning = `warning: --%s is given %d times, and only the last value, "%v", is used.`
			printToStderr(fmt.Sprintf(warning, flag.Name, times[flag], reflect.Indirect(flag.Target)))
		}
	}
}

// withCommand makes play the command when there is none, and turns "help X" into "X --help".
func withCommand(args []string) []string {
	if len(args) == 0 {
		return []string{"play"}
	}
	first := args[0]
	isProgramFlag := first == "-h" || first == "--help" || first == "--version"
	switch {
	case first == "help":
		return slices.Concat(args[1:], []string{"--help"})
	case isProgramFlag || !strings.HasPrefix(first, "-"):
		return args
	}
	return append([]string{"play"}, args...)
}

// release is set by .ci/release.
var release string

// version is a release's, or else the module's as the Go tool stamped it from the repository.
func version() string {
	if release != "" {
		return release
	}
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" && info.Main.Version != "(devel)" {
		return info.Main.Version
	}
	return "v0.0.0-devel"
}
