package shell

import (
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func TestWordsAreQuotedForCmdAndPowerShell(t *testing.T) {
	for word, want := range map[string]string{
		`--dir`:                `--dir`,
		`.\proj\`:              `.\proj\`,
		`C:\maps\den.map`:      `C:\maps\den.map`,
		`race.bat.speed=200`:   `race.bat.speed=200`,
		`C:\Ana's maps\a.map`:  `"C:\Ana's maps\a.map"`,
		`\\server\pupils$\ana`: `"\\server\pupils$\ana"`,
		`right*5 < > ! ^ $`:    `"right*5 < > ! ^ $"`,
		`param.a=1,2`:          `"param.a=1,2"`,
		`-a.map`:               `"-a.map"`,
		`@keys.txt`:            `"@keys.txt"`,
		`a&b|c;d`:              `"a&b|c;d"`,
		`param.word="a b"`:     `"param.word=&#34;a b&#34;"`,
		`%PATH% $HOME $(dir)`:  `"&#37;PATH&#37; &#36;HOME &#36;(dir)"`,
		`my proj\`:             `"my proj&#92;"`,
		"a`b”\n":               `"a&#96;b&#8221;&#10;"`,
		`&#34;`:                `"&#38;#34;"`,
	} {
		if got := quoteForWindows(word); got != want {
			t.Errorf("%s is quoted as %s, not as %s", word, got, want)
		}
	}
}

func TestAnyWordComesBackFromAWindowsLine(t *testing.T) {
	special := regexp.MustCompile("[\"“”„`%\\x00-\\x1f]|\\$[\\w{(]|\\\\$")
	pieces := append(strings.Split("a 1\\\"“”„`%$({&#;,-'é\n\x1e\x1f", ""), "&#34;", "&#65;")
	rapid.Check(t, func(t *rapid.T) {
		word := strings.Join(rapid.SliceOfN(rapid.SampledFrom(pieces), 1, 12).Draw(t, "pieces"), "")
		arg := quoteForWindows(word)
		if arg != word {
			arg = arg[1 : len(arg)-1]
			if special.MatchString(arg) {
				t.Fatalf("a shell would act on %s", arg)
			}
		}
		if got := UnescapeWindowsWords([]string{arg})[0]; got != word {
			t.Fatalf("%q came back as %q", word, got)
		}
	})
}

func TestOtherCharacterReferencesStayText(t *testing.T) {
	args := []string{"&#65;", "&#32;", "&#034;", "&quot;", "&#34"}
	if got := UnescapeWindowsWords(args); !slices.Equal(got, args) {
		t.Errorf("%q became %q", args, got)
	}
}

func TestUnixShellsReadWordsBack(t *testing.T) {
	words := []string{"=word", "a=b", "my proj", `a\`, `it's "$HOME"`, "`ls`!", "*", "~"}
	for _, shell := range []string{"bash", "zsh"} {
		t.Run(shell, func(t *testing.T) {
			if _, err := exec.LookPath(shell); err != nil {
				t.Skip(shell, "is not installed")
			}
			out, err := exec.Command(shell, "-c", `printf '%s\n' `+mapAndJoin(words, QuoteForUnix)).CombinedOutput()
			if err != nil || string(out) != strings.Join(words, "\n")+"\n" {
				t.Errorf("%v:\n%s", err, out)
			}
		})
	}
}
