package cli

import (
	"strings"

	"github.com/alecthomas/kong"
)

// helpOf returns the help of a flag or an argument, from its tag or from longHelp. Kong's own variables would serve,
// but kong copies them all for each flag, which slows the start of every command.
func helpOf(value *kong.Value) string {
	if name, isLong := strings.CutPrefix(value.Help, "@"); isLong {
		return longHelp[name]
	}
	return kong.DefaultHelpValueFormatter(value)
}

// longHelp has the help texts that are too long for their struct tags, which cannot be broken over lines.
// A tag names one as help:"@arena_sides": the command or the group of flags, and then the field.
var longHelp = map[string]string{
	"play_file": "The name of a map or an example, or the path of a map or a save. " +
		"Without one, the start screen asks.",
	"play_line": "Read key names from stdin, and print the map after each line. " +
		"This is also what happens with no terminal.",

	"edit_file": "A file, which may be new; or a project's folder, to choose one of its files.",

	"run_file": "The name of a map or an example, or the path of a map or a save.",

	"map_dir":  "The project. By default it is the map file's, or else the current folder.",
	"map_game": "Play by these rules, in place of the map's own.",
	"map_set": "Change a setting of the map, such as race.bat.speed=200, spawn.bat=5, param.every=3 or " +
		"moves=4.",

	"input_keys": "Keys to press first: up, down, left, right, upleft and its fellows, wait, undo, redo, or " +
		"one character. right*5 is five rights, and param.every=3 changes that parameter.",
	"input_record": "Write a recording, which replays on any machine.",

	"lab_vary": "Try each of these values of a setting, with the same seeds. 4..8 is a range, and " +
		"0.5..0.7:0.02 one with a step. May be repeated.",

	"result_format":  "How to print the end state (screen).",
	"result_save":    "Save the end state: a .sav for people, a .json for programs, or Sokoban's .xsb.",
	"result_picture": "Write a .png of the end state, or a .gif of the whole run.",
	"result_cell":    "Draw the map alone, with N by N pixels to a cell. Below 12 a cell is a plain square of colour.",

	"replay_dir": "A project whose scripts and races replace the recorded ones, for --check and after " +
		"taking over.",

	"arena_sides": "Two sides, as in \"3 jackal vs kobold\"; or several races, folders or scripts, for a " +
		"round robin.",
	"arena_race": "What the minds from folders fight as, such as kobold or \"3 jackal\" (monster).",

	"sweep_file":   "The name of a map or an example, or a map's path.",
	"sweep_out":    "Where the rows go: runs.csv, or for a shard runs-I-of-N.csv.",
	"sweep_series": "Also write the score, the counts and the measures of every turn.",

	"tune_file": "The name of a map or an example, a map's path, or a duel such as \"3 jackal vs kobold\".",
	"tune_vary": "The setting to tune, and the range to search. 1..50:1 keeps a parameter to whole numbers.",
	"tune_goal": "The mean to reach: of won, lost or a sweep's column, or for a duel the rate at which " +
		"its first side wins.",
	"tune_turns": "The turns of each run: 100, or 200 in a duel, or 1000 in a game that ends its runs with stop.",

	"report_files": "What sweep wrote: one file, or all its shards.",
	"report_out":   "The page to write (report.html). It replaces an earlier report, and no other file.",

	"test_path":   "A folder to search for *_test.lua, or one such file. By default, the current folder.",
	"test_format": "How to print the results (text).",

	"check_path": "A project's folder, or one file. By default, the current folder.",

	"new_from":     "Copy this example, or this built-in map or game with all that it uses; or unpack this zip.",
	"new_course":   "Start a course for pupils, and not a game. With --from, copy that built-in course.",
	"learn_what":   "list, check, hint, show, solution, reset, checkpoint or class; or a chapter to open.",
	"learn_which":  "A chapter's number; by default, the one last worked on. For class, the pupils' folders.",
	"learn_course": "lua, monsters (the default), roguelike, or the folder of a teacher's course.",
	"learn_format": "How to print the result (text). class also has csv and html.",
	"arena_map":    "The ground, without its monsters or its game.",
	"arena_dir":    "The project. By default, the current folder.",
	"arena_out":    "A tournament's page (tournament.html).",
	"publish_file": "A map, a project, a recording or a course to open. By default, the start screen.",
	"publish_out":  "The site's folder; or a name that ends in .html, for one page.",
	"new_dir":      "The folder to make it in. No file that is there already is overwritten.",
}
