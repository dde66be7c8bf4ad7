package main

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
)

// difference is one place at which the new program's result is not the release's.
type difference struct {
	path     string // "exit", "line 3" of a text, or a place in JSON such as ".monsters[2].x"
	old, new string
}

// differences compares exit codes and stdout, which is text or lines of JSON. The words on stderr may change.
func differences(old, new result) (found []difference) {
	if old.exit != new.exit {
		return []difference{{"exit", strconv.Itoa(old.exit), strconv.Itoa(new.exit)}}
	}
	oldLines, newLines := strings.Split(old.stdout, "\n"), strings.Split(new.stdout, "\n")
	newLines = slices.DeleteFunc(newLines, isAddedEvent)
	if len(oldLines) != len(newLines) {
		found = append(found, difference{"lines", strconv.Itoa(len(oldLines)), strconv.Itoa(len(newLines))})
	}
	for i := range min(len(oldLines), len(newLines)) {
		var was, is any
		switch {
		case oldLines[i] == newLines[i]:
		case json.Unmarshal([]byte(oldLines[i]), &was) == nil && json.Unmarshal([]byte(newLines[i]), &is) == nil:
			found = append(found, jsonDifferences("", was, is)...)
		default:
			found = append(found, difference{"line " + strconv.Itoa(i+1), oldLines[i], newLines[i]})
		}
	}
	return found
}

// jsonDifferences allows an object to gain keys, since that breaks no program.
func jsonDifferences(path string, old, new any) (found []difference) {
	oldObject, wasObject := old.(map[string]any)
	newObject, isObject := new.(map[string]any)
	oldList, wasList := old.([]any)
	newList, isList := new.([]any)
	switch {
	case wasObject && isObject:
		for _, key := range slices.Sorted(maps.Keys(oldObject)) {
			found = append(found, jsonDifferences(path+"."+key, oldObject[key], newObject[key])...)
		}
	case wasList && isList && len(oldList) == len(newList):
		for i := range oldList {
			found = append(found, jsonDifferences(fmt.Sprintf("%s[%d]", path, i), oldList[i], newList[i])...)
		}
	default:
		was, _ := json.Marshal(old)
		is, _ := json.Marshal(new)
		if string(was) != string(is) {
			found = append(found, difference{path, string(was), string(is)})
		}
	}
	return found
}
