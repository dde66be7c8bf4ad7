package save

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"

	"monsterm/engine/internal/content"
	"monsterm/engine/internal/fault"
	"monsterm/engine/internal/text"
)

// envelope is how every stored file starts.
type envelope struct {
	Format   string `json:"format"`
	Version  int    `json:"version"`
	Checksum string `json:"checksum,omitzero"`
}

// The newest version of each sort of file. Every older one must still be read.
var (
	saveEnvelope      = envelope{Format: "monsterm save", Version: 1}
	recordingEnvelope = envelope{Format: "monsterm recording", Version: 1}
)

// accept refuses a file of another sort, or a newer one.
func (want envelope) accept(got envelope, place fault.Place) error {
	switch {
	case got.Format != want.Format || got.Version < 1:
		return place.Errorf("this is not a %s", want.Format).Fix("Check that it is the right file.")
	case got.Version > want.Version:
		return place.Errorf("this %s is of version %d, and this monsterm reads only up to %d", want.Format, got.Version, want.Version).
			Fix("Open it with a newer monsterm.")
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
	return damaged(place, "its checksum does not match").Fix("Use an earlier copy; or if you changed it on purpose, take the checksum out.")
}

// marshal is JSON on one line, with nothing in it that a terminal would obey.
func marshal[T any](v T) ([]byte, error) {
	var out bytes.Buffer
	err := text.WriteJSON(&out, v)
	return bytes.TrimSpace(out.Bytes()), err
}

// unmarshal refuses a key that it does not know, since that would be lost.
func unmarshal[T any](raw []byte, into *T, place fault.Place) error {
	decoder := json.NewDecoder(bytes.NewReader(raw))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(into); err != nil {
		return damaged(place, err.Error())
	}
	return nil
}

// member is a key of a JSON object, with its value.
type member struct {
	key   string
	value json.RawMessage
}

// members splits a JSON object, in its order.
func members(object []byte) (all []member, err error) {
	decoder := json.NewDecoder(bytes.NewReader(object))
	if token, err := decoder.Token(); err != nil || token != json.Delim('{') {
		return nil, errors.Join(err, errors.New("it is no JSON object"))
	}
	for decoder.More() {
		key, err := decoder.Token()
		m := member{key: fmt.Sprint(key)}
		if err = errors.Join(err, decoder.Decode(&m.value)); err != nil {
			return nil, err
		}
		all = append(all, m)
	}
	_, err = decoder.Token()
	return all, err
}

// elements splits a JSON array. It returns nil for any other value.
func elements(value json.RawMessage) (all []json.RawMessage) {
	if value[0] == '[' && json.Unmarshal(value, &all) != nil {
		return nil
	}
	return all
}

// sealJSON writes a document, which must start with its envelope, with a
// checksum. Each member has a line, and so has each element of a list.
func sealJSON[T any](document T) ([]byte, error) {
	compact, err := marshal(document)
	if err != nil {
		return nil, err
	}
	all, err := members(compact)
	out := []byte("{\n")
	for _, m := range all {
		out = fmt.Appendf(out, "%q: ", m.key)
		list := elements(m.value)
		for i, element := range list {
			out = append(append(out, []string{"[\n  ", ",\n  "}[min(i, 1)]...), element...)
		}
		if len(list) > 0 {
			m.value = []byte("\n]")
		} else if string(m.value) == "null" {
			m.value = []byte("[]")
		}
		out = append(append(out, m.value...), ",\n"...)
	}
	sum, sumErr := checksumOfJSON(string(out) + `"checksum": ""}`)
	return fmt.Appendf(out, "\"checksum\": %q\n}\n", sum), errors.Join(err, sumErr)
}

// checksumOfJSON goes by the values alone, so that a program may lay the file out and order its keys anew.
func checksumOfJSON(source string) (string, error) {
	var document map[string]any
	if err := json.Unmarshal([]byte(source), &document); err != nil {
		return "", err
	}
	delete(document, "checksum")
	canonical, err := json.Marshal(document)
	return text.Digest(string(canonical)), err
}

// openJSON checks a file's envelope and checksum, and then reads it into a document.
func openJSON[T any](file content.File, want envelope, into *T) error {
	place := fault.Place{File: file.Name}
	var got envelope
	err := json.NewDecoder(strings.NewReader(file.Text)).Decode(&got)
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok && strings.Contains(file.Text[:min(200, len(file.Text))], want.Format) {
		return damaged(file.Line(1+strings.Count(file.Text[:syntax.Offset], "\n")), err.Error())
	} else if errors.Is(err, io.ErrUnexpectedEOF) || errors.Is(err, io.EOF) {
		return cutShort(place)
	}
	if err := want.accept(got, place); err != nil {
		return err
	}
	if sum, err := checksumOfJSON(file.Text); err != nil {
		return damaged(place, err.Error())
	} else if got.Checksum != "" && got.Checksum != sum {
		return wrongChecksum(place)
	}
	return unmarshal([]byte(file.Text), into, place)
}
