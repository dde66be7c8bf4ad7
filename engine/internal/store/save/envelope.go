package save

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strings"

	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/base/files"
	"monsterm/engine/internal/base/text"
	"monsterm/engine/internal/content"
)

// envelope is how every stored file starts.
type envelope struct {
	Format   string `json:"format"`
	Version  int    `json:"version"`
	Checksum string `json:"checksum,omitzero"`
}

// The version in which each sort of file is written. Every older one must still be read.
var (
	saveEnvelope      = envelope{Format: "monsterm save", Version: 2}
	recordingEnvelope = envelope{Format: "monsterm recording", Version: 2}
)

// wrote recognises the files of this sort, of any version and as text or JSON.
func (want envelope) wrote() func(io.Reader) bool {
	return files.StartsWith(`^\s*` + want.Format + ` \d|"format":\s*"` + want.Format + `"`)
}

// accept refuses a file of another sort, or a newer one.
func (want envelope) accept(got envelope, place fault.Place) error {
	switch {
	case got.Format != want.Format || got.Version < 1:
		return place.Errorf("this is not a %s", want.Format).Fix("Check that it is the right file.")
	case got.Version > want.Version:
		const form = "this %s is of version %d, and this monsterm reads only up to %d"
		return place.Errorf(form, want.Format, got.Version, want.Version).Fix("Open it with a newer monsterm.")
	}
	return nil
}

func damaged(place fault.Place, how string) *fault.Error {
	return place.Errorf("the file is damaged: %s", strings.TrimPrefix(how, "json: ")).Fix("Use an earlier copy of it.")
}

func cutShort(place fault.Place) error {
	return place.Errorf("the file is cut short").Fix("Copy it again, or use an earlier copy.")
}

func wrongChecksum(place fault.Place) error {
	return damaged(place, "its checksum does not match").
		Fix("Use an earlier copy; or if you changed it on purpose, take the checksum out.")
}

// marshal is JSON on one line, with nothing in it that a terminal would obey.
func marshal[T any](v T) ([]byte, error) {
	var out bytes.Buffer
	err := text.WriteJSON(&out, v)
	return bytes.TrimSpace(out.Bytes()), err
}

// unmarshal refuses a key that it does not know, since that would be lost.
func unmarshal[T any](raw []byte, into *T, place fault.Place) error {
	err := decodeStrictly(raw, into)
	if _, wrongType := errors.AsType[*json.UnmarshalTypeError](err); wrongType {
		// To JSON 1.0 is 1, and some programs write it so; but Go takes it for no whole number.
		plain, _ := canonical(raw)
		*into = *new(T)
		err = decodeStrictly(plain, into)
	}
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		key := goNames.ReplaceAllString(wrong.Field, "")
		return damaged(place, fmt.Sprintf("%s cannot be this %s", key, wrong.Value))
	} else if err != nil {
		return damaged(place, err.Error())
	}
	return nil
}

// goNames matches the embedded types that encoding/json puts in the path of a key.
var goNames = regexp.MustCompile(`\b([A-Z]\w*|envelope|document|cells)\.`)

func decodeStrictly[T any](raw []byte, into *T) error {
	decoder := json.NewDecoder(bytes.NewReader(raw))
	decoder.DisallowUnknownFields()
	return decoder.Decode(into)
}

// openJSON checks a file's envelope and checksum, and then reads it into a document.
func openJSON[T any](file content.File, want envelope, into *T) error {
	place := fault.Place{File: file.Name}
	var got struct {
		Format, Checksum string
		Version          float64
	}
	err := json.NewDecoder(strings.NewReader(file.Text)).Decode(&got)
	looksOurs := strings.Contains(file.Text[:min(200, len(file.Text))], want.Format)
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok && looksOurs {
		return damaged(file.Line(1+strings.Count(file.Text[:syntax.Offset], "\n")), err.Error())
	} else if errors.Is(err, io.ErrUnexpectedEOF) || errors.Is(err, io.EOF) {
		return cutShort(place)
	}
	if err := want.accept(envelope{Format: got.Format, Version: int(min(got.Version, 1e9))}, place); err != nil {
		return err
	}
	raw := []byte(file.Text)
	all, err := members(raw)
	if err != nil {
		return damaged(place, err.Error())
	}
	if got.Checksum != "" {
		if sum, err := checksum(all); err != nil || sum != got.Checksum {
			return wrongChecksum(place)
		}
	}
	return unmarshal(raw, into, place)
}
