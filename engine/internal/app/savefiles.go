package app

import (
	"path/filepath"
	"slices"
	"strings"
	"time"

	"monsterm/engine/internal/base/files"
	"monsterm/engine/internal/store/save"
)

// savePath is the file that a typed name means. It gets the usual extension if it has none, and ~ is the home folder.
func savePath(disk files.Disk, typed string) string {
	if filepath.Ext(typed) == "" {
		typed += save.DefaultExtension
	}
	return homePath(disk, typed)
}

// homePath is a typed path, with the home folder in the place of a ~ at its start.
func homePath(disk files.Disk, typed string) string {
	if home := disk.Home(); home != "" && strings.HasPrefix(filepath.ToSlash(typed), "~/") {
		return filepath.Join(home, typed[len("~/"):])
	}
	return typed
}

// shortPath is a path as savePath reads it, with ~ for the home folder.
func shortPath(disk files.Disk, path string) string {
	if home := disk.Home(); home != "" && filepath.IsAbs(path) {
		if within, ok := disk.Within(path, home); ok {
			return filepath.Join("~", within)
		}
	}
	return path
}

// savesIn lists a folder's saves, the newest first.
func savesIn(disk files.Disk, dir string) (paths []string) {
	times := map[string]time.Time{}
	for _, entry := range disk.List(dir) {
		path := filepath.Join(dir, entry.Name())
		if info, err := entry.Info(); err == nil && !entry.IsDir() && save.LooksLikeSave(disk, path) {
			paths = append(paths, path)
			times[path] = info.ModTime()
		}
	}
	slices.SortStableFunc(paths, func(a, b string) int { return times[b].Compare(times[a]) })
	return paths
}
