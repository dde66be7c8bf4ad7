package cli

import (
	"cmp"
	"os"
	"path/filepath"
	"syscall"

	"monsterm/engine/internal/app"
	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/base/shell"
	"monsterm/engine/internal/content"
	"monsterm/engine/internal/store/save"
	"monsterm/engine/internal/ui/line"
	"monsterm/engine/internal/ui/term"
)

type playCommand struct {
	File  string `completion-predictor:"map" arg:"" optional:"" help:"@play_file"`
	Seed  *seed  `placeholder:"N" help:"The seed. By default one is picked, and shown."`
	Why   count  `placeholder:"ID" help:"Open the inspector on that monster."`
	Debug bool   `help:"Keep the inspector and the other tools in a game that says game.debug = false."`
	Line  bool   `help:"@play_line"`
	inputFlags
	mapFlags
}

func (playCommand) Help() string {
	return `Examples:

  monsterm play classic
  monsterm play maps/den.map --seed 7 --set race.bat.speed=200
  echo "right right up" | monsterm play classic --line`
}

func (c playCommand) Run(p program) error {
	keys, turns, err := c.keysAndTurns(0)
	if err != nil {
		return err
	}
	if isZip(c.File) {
		if c.Dir, err = unzipBeside(c.File); err != nil {
			return err
		}
		c.File = ""
	}
	recording, err := save.RecordingOutput(c.Record)
	if err != nil {
		return err
	}
	claims, err := disk.Claim(recording)
	if err != nil {
		return err
	}
	defer claims.Release()
	o := app.Options{
		Options: c.options(p, c.File),
		Seed:    c.Seed.orDefault(app.PickSeed(), c.File),
		Keys:    keys,
		Turns:   turns,
		Reveal:  c.Reveal,
		Debug:   c.Debug,
		Why:     int(c.Why),
		History: c.history(),
		Record:  c.Record,
	}
	o.Case = int(c.Case)
	if c.Line || !term.Usable() {
		return playInLines(o)
	}
	// These options are about one map, so with any of them the start screen does not ask for another.
	if c.Seed != nil || c.Game != "" || c.Level != nil || len(c.Set) > 0 || len(keys) > 0 || turns > 0 {
		o.File = cmp.Or(o.File, content.DefaultMap)
	}
	return playOnScreen(o)
}

func playOnScreen(o app.Options) error {
	o.Autosaves, o.Drafts = configDir("autosaves"), configDir("drafts")
	o.ProcessID = os.Getpid()
	application, err := app.New(o)
	if err != nil {
		return err
	}
	display, err := term.Open()
	if err != nil {
		return fault.Errorf("the terminal cannot be used: %v", err).Fix("Try --line.")
	}
	defer display.Close()
	end := application.Loop(display)
	display.Close() // What is printed next belongs on the normal screen.
	return reportEnding(end, display.Signal())
}

// configDir is one of the folders that monsterm keeps for the user, or "" on a system that has no place for them.
func configDir(name string) string {
	dir, err := os.UserConfigDir()
	if err != nil { // XDG's rule is to pass over a relative XDG_CONFIG_HOME, which Go takes for an error.
		home := disk.Home()
		if home == "" {
			return ""
		}
		dir = filepath.Join(home, ".config")
	}
	return filepath.Join(dir, "monsterm", name)
}

// reportEnding says where the game was kept, and returns the error or the exit code. signal is 0 if none came.
func reportEnding(end app.Ending, signal syscall.Signal) error {
	if end.Autosave != "" {
		printToStderr("The game has been saved. To go on: " + shell.Line("monsterm", "play", end.Autosave))
	}
	for _, path := range end.Drafts {
		printToStderr("Your unsaved text has been kept. To get it back: " + shell.Line("monsterm", "edit", path))
	}
	if end.NotKept != nil {
		printToStderr("warning: " + end.NotKept.Error())
	}
	if end.Unsaved != nil {
		return fault.Join(end.Unsaved)
	}
	if end.Failure != nil || signal == 0 {
		return end.Failure
	}
	return exitCode(128 + signal)
}

func playInLines(o app.Options) error {
	o.File = cmp.Or(o.File, content.DefaultMap)
	o.Print = printToStderr
	o.Autosaves = configDir("autosaves")
	o.ProcessID = os.Getpid()
	o.Scripted = !term.IsTerminal(os.Stdin)
	application, err := app.NewLineMode(o, func(err error) { reportError(err) })
	if err != nil {
		return err
	}
	prompt := ""
	if !o.Scripted {
		prompt = "Keys, or help> "
	}
	display := line.New(os.Stdin, os.Stdout, prompt)
	end := application.Loop(display)
	if display.Err() != nil {
		return fault.Errorf("line mode stopped: %v", display.Err())
	}
	if end.Failure != nil {
		end.Failure = exitCodeOf(end.Failure) // It has been reported already.
	}
	return reportEnding(end, display.Signal())
}
