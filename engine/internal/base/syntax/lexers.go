package syntax

import (
	"strings"

	"github.com/alecthomas/chroma/v2"
)

// The rules are our own, for two reasons. Importing chroma's collection has every start of the program read some
// 250 languages, which doubles the time of a short run. And its rules need the whole text, where these take a line.

// The tokens that run on into the next line.
const (
	unclosedString  = chroma.StringHeredoc
	unclosedComment = chroma.CommentMultiline
)

var styles = map[chroma.TokenType]Style{
	chroma.Name: Name, chroma.Keyword: Keyword, chroma.KeywordConstant: Constant, chroma.Number: Constant,
	chroma.String: String, unclosedString: String, chroma.Comment: Comment, unclosedComment: Comment,
}

// LuaKeywords are the words that cannot be names.
var LuaKeywords = strings.Fields(
	"and break do else elseif end false for function if in local nil not or repeat return then true until while")

var lexers = map[Language]chroma.Lexer{
	Lua:  chroma.MustNewLexer(&chroma.Config{Name: "Lua"}, luaRules),
	TOML: chroma.MustNewLexer(&chroma.Config{Name: "TOML"}, tomlRules),
}

func luaRules() chroma.Rules {
	return chroma.Rules{"root": {
		{Pattern: `--\[(=*)\[.*?\]\1\]`, Type: chroma.Comment},
		{Pattern: `--\[=*\[.*`, Type: unclosedComment},
		{Pattern: `--.*`, Type: chroma.Comment},
		{Pattern: `\[(=*)\[.*?\]\1\]`, Type: chroma.String},
		{Pattern: `\[=*\[.*`, Type: unclosedString},
		{Pattern: `"(\\.?|[^"\\])*"?|'(\\.?|[^'\\])*'?`, Type: chroma.String},
		{Pattern: `0[xX][0-9a-fA-F]+|(\d+\.?\d*|\.\d+)([eE][-+]?\d+)?`, Type: chroma.Number},
		{Pattern: `(true|false|nil)\b`, Type: chroma.KeywordConstant},
		{Pattern: `(` + strings.Join(LuaKeywords, "|") + `)\b`, Type: chroma.Keyword},
		{Pattern: `\w+`, Type: chroma.Name},
		{Pattern: `\s+|\.\.\.?|[=~<>]=|.`, Type: chroma.Text},
	}}
}

func tomlRules() chroma.Rules {
	return chroma.Rules{"root": {
		{Pattern: `#.*`, Type: chroma.Comment},
		{Pattern: `(?<=^\s*)\[\[?[A-Za-z_][\w.-]*\]?\]?`, Type: chroma.Keyword},
		{Pattern: `"""(\\.|[^\\])*?"""|'''.*?'''`, Type: chroma.String},
		{Pattern: `(""").*|(''').*`, Type: unclosedString},
		{Pattern: `"(\\.?|[^"\\])*"?|'[^']*'?`, Type: chroma.String},
		{Pattern: `[\w-]+(?=[\w.-]*\s*=)`, Type: chroma.Name},
		{Pattern: `(true|false)\b`, Type: chroma.KeywordConstant},
		{Pattern: `[-+]?\d[\w.]*`, Type: chroma.Number},
		{Pattern: `\w+`, Type: chroma.Name},
		{Pattern: `\s+|.`, Type: chroma.Text},
	}}
}
