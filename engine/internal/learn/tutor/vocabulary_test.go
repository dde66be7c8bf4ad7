package tutor

import (
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"

	"monsterm/engine/internal/base/syntax"
	"monsterm/engine/internal/script/api"
)

// assumed has the course that the reader of a course is told to follow first.
var assumed = map[string]string{"roguelike": "lua"}

var (
	token    = regexp.MustCompile(`---@\w+|[A-Za-z_]\w*|\d+(\.\d+)?|\.\.\.?|[=~<>]=|\S`)
	codeSpan = regexp.MustCompile("`([^`]+)`")

	keywords = strings.Fields(`and break do else elseif end false for function if in local nil not or repeat return
		then true until while`)
	operators = strings.Fields("+ - * / % ^ # == ~= <= >= < > = .. ... [ { :")
	libraries = strings.Fields("math string table")
	standard  = strings.Fields(`assert error ipairs next pairs pcall print require select tonumber tostring type unpack
		setmetatable`)
)

// tokensOf returns a script's names and signs, and the tags of its annotations. It leaves out strings and comments.
func tokensOf(code string) (tokens []string) {
	var state syntax.State
	for line := range strings.SplitSeq(code, "\n") {
		var spans []syntax.Span
		spans, state = syntax.Lua.Line(line, state)
		var plain strings.Builder
		for _, span := range spans {
			if strings.HasPrefix(span.Text, "---@") {
				plain.WriteString(token.FindString(span.Text))
			} else if span.Style != syntax.Comment && span.Style != syntax.String {
				plain.WriteString(span.Text)
			}
		}
		tokens = append(tokens, token.FindAllString(plain.String(), -1)...)
	}
	return tokens
}

func isField(name string) bool {
	return slices.ContainsFunc(api.Classes, func(class *api.Class) bool {
		return slices.ContainsFunc(class.Fields, func(f *api.Field) bool { return f.Name == name })
	})
}

func isCallback(name string) bool {
	return slices.ContainsFunc(api.Callbacks(), func(c *api.Callback) bool { return c.Name == name })
}

// needed returns the words of Lua and of the API that a script uses, and not the names that it makes up.
func needed(code string) (words []string) {
	tokens := slices.Concat([]string{"", ""}, tokensOf(code), []string{""})
	own := map[string]bool{}
	for i := 2; i < len(tokens)-1; i++ {
		owner, before, word, after := tokens[i-2], tokens[i-1], tokens[i], tokens[i+1]
		if before == "local" || owner == "local" && before == "function" {
			own[word] = true
		}
		var isNeeded bool
		switch {
		case slices.Contains(keywords, word), slices.Contains(operators, word), strings.HasPrefix(word, "---@"):
			isNeeded = true
		case before == ":", before == "." && slices.Contains(libraries, owner):
			isNeeded = true
		case before == ".":
			isNeeded = isField(word) && !slices.Contains([]string{"mem", "data", "param"}, owner)
		case own[word]:
		case after == "(" || after == "{":
			isNeeded = api.FunctionNamed(word) != nil || isCallback(word) || slices.Contains(standard, word)
		default:
			isNeeded = api.GlobalNamed(word) != nil
		}
		if isNeeded {
			words = append(words, word)
		}
	}
	return words
}

// introduce adds the words that a text's sentences have in backquotes. To show a word in an example is not enough.
func introduce(known map[string]bool, text string) {
	for _, span := range codeSpan.FindAllStringSubmatch(block.ReplaceAllString(text, ""), -1) {
		for _, word := range token.FindAllString(span[1], -1) {
			known[word] = true
		}
	}
}

func notIntroduced(known map[string]bool, code string) []string {
	words := slices.DeleteFunc(needed(code), func(word string) bool { return known[word] })
	slices.Sort(words)
	return slices.Compact(words)
}

func TestNoWordIsUsedBeforeItIsIntroduced(t *testing.T) {
	for _, name := range BuiltIn {
		t.Run(name, func(t *testing.T) {
			known := map[string]bool{}
			if first := assumed[name]; first != "" {
				for _, ch := range course(t, first).Chapters {
					introduce(known, ch.Text)
				}
			}
			for _, ch := range course(t, name).Chapters {
				introduce(known, ch.Text)
				for part, texts := range map[string]map[string]string{starterDir: ch.given, solutionDir: ch.solution} {
					for _, file := range slices.Sorted(maps.Keys(texts)) {
						if words := notIntroduced(known, texts[file]); path.Ext(file) == ".lua" && len(words) > 0 {
							t.Errorf("%s uses %q", path.Join(ch.Folder, part, file), words)
						}
					}
				}
			}
		})
	}
}

func TestWhatCountsAsNotIntroduced(t *testing.T) {
	known := map[string]bool{}
	introduce(known, "Write `function think(me)`, `local a = 1` and `end`.\n\n```lua\nwhile true do end\n```\n")
	got := notIntroduced(known, `---@return Action
		function think(me) -- if
			local line = "for" .. math.floor(me.hp % 2) .. me.mem.speed
			while line(turn) do return toward(player) end
		end`)
	want := strings.Fields("% ---@return .. do floor hp mem player return toward turn while")
	if !slices.Equal(got, want) {
		t.Error(got)
	}
}
