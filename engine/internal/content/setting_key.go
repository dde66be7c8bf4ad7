package content

import "strings"

// IsSettingKey reports whether a name starts as a key of --set does, such as moves or race.bat.hp.
func IsSettingKey(name string) bool {
	first, _, _ := strings.Cut(name, ".")
	return hasKey(new(Map).keys(), standardKey(first))
}
