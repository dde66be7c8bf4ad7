package files

import (
	"fmt"
	"testing"
	"time"

	"monsterm/engine/internal/base/text"
)

func TestAMirrorTellsOfEachChangeOnce(t *testing.T) {
	m := NewMirror()
	expect := func(err error, want string) {
		t.Helper()
		got := ""
		names := map[string]string{text.Digest("one"): "one", text.Digest("two"): "two"}
		for _, c := range m.Changes() {
			got += fmt.Sprintf("%s %s>%s %q;", c.Path, names[c.Before], names[c.Digest], c.Bytes)
		}
		if err != nil || got != want {
			t.Errorf("got %s, %v", got, err)
		}
	}
	then := time.Unix(1e9, 0)
	m.Receive(Change{Path: "a/b", Bytes: []byte("one"), Digest: text.Digest("one"), Modified: then})
	info, err := m.Stat("a/b")
	if expect(err, ""); !info.ModTime().Equal(then) {
		t.Error(info.ModTime())
	}
	expect(m.Replace("a/b", []byte("one")), "")
	expect(m.Replace("/a/../a/b", []byte("two")), `a/b one>two "two";`)
	expect(m.Copy("a", "c"), `c/b >two "two";`)
	expect(m.Remove("a/b"), `a/b two> "";`)
	m.Receive(Change{Path: "c/b"})
	if expect(nil, ""); m.Exists("c/b") {
		t.Error("the file is still there")
	}
}
