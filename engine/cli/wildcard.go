package cli

import (
	"cmp"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/alecthomas/kong"

	"monsterm/engine/internal/base/fault"
)

// expandPathLists expands the wildcards in each positional argument that takes several paths.
func expandPathLists(context *kong.Context) error {
	for _, step := range context.Path {
		if step.Positional == nil {
			continue
		}
		paths, isList := step.Positional.Target.Addr().Interface().(*[]string)
		if !isList {
			continue
		}
		expanded, err := expandWildcards(*paths)
		if err != nil {
			return err
		}
		*paths = expanded
	}
	return nil
}

// expandWildcards replaces each pattern with the paths that match it. The name of a file that exists is no pattern.
func expandWildcards(args []string) ([]string, error) {
	var paths []string
	for _, arg := range args {
		matches := matchingPaths(arg)
		switch {
		case len(matches) > 0:
			paths = append(paths, matches...)
		case firstWildcard(arg) >= 0:
			return nil, fault.Place{File: arg}.Errorf("no file or folder matches this pattern").Fix("Check the path.")
		default:
			paths = append(paths, arg)
		}
	}
	return paths, nil
}

// firstWildcard returns the index of the first * or ?, or -1. The question mark of a volume such as \\?\C: is none.
func firstWildcard(pattern string) int {
	volume := len(filepath.VolumeName(pattern))
	if at := strings.IndexAny(pattern[volume:], "*?"); at >= 0 {
		return volume + at
	}
	return -1
}

// matchingPaths returns the paths that exist and match, sorted by name. filepath.Glob does not serve, since on
// Windows case does not count and brackets are ordinary characters.
func matchingPaths(pattern string) []string {
	if _, err := os.Lstat(pattern); err == nil {
		return []string{pattern}
	}
	wildcard := firstWildcard(pattern)
	if wildcard < 0 {
		return nil
	}
	dir, _ := filepath.Split(pattern[:wildcard])
	name, rest := pattern[len(dir):], ""
	if end := strings.IndexAny(name, "/"+string(filepath.Separator)); end >= 0 {
		name, rest = name[:end], name[end:]
	}
	var paths []string
	entries, _ := os.ReadDir(cmp.Or(dir, ".")) // a folder that cannot be read has no matches
	matcher := wildcardRegexp(name)
	for _, entry := range entries {
		hidden := strings.HasPrefix(entry.Name(), ".") && !strings.HasPrefix(name, ".")
		if !hidden && matcher.MatchString(entry.Name()) {
			paths = append(paths, matchingPaths(dir+entry.Name()+rest)...)
		}
	}
	return paths
}

// wildcardRegexp matches the names that fit a pattern, where * is any text and ? is any one character.
func wildcardRegexp(pattern string) *regexp.Regexp {
	literal := regexp.QuoteMeta(strings.ToValidUTF8(pattern, "\uFFFD"))
	return regexp.MustCompile(`(?is)^` + strings.NewReplacer(`\*`, ".*", `\?`, ".").Replace(literal) + `$`)
}
