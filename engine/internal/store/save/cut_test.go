package save

import (
	"path/filepath"
	"strings"
	"testing"

	"monsterm/engine/internal/base/files"
)

func TestARecordingThatIsTooLongKeepsItsFirstTurns(t *testing.T) {
	rec, err := ReadRecording(files.Disk{}, "testdata/v1-market.rec")
	if err != nil {
		t.Fatal(err)
	}
	for range 20 {
		rec.Steps = append(rec.Steps, rec.Steps[1:31]...)
	}
	path := filepath.Join(t.TempDir(), "long.rec")
	err = writeRecording(files.Disk{}, path, rec, 30_000)
	if err == nil || !strings.Contains(err.Error(), "ends early, at turn") {
		t.Fatal("writing it gave:", err)
	}
	cut, err := ReadRecording(files.Disk{}, path)
	if err != nil || len(cut.Steps) < 10 || len(cut.Steps) >= len(rec.Steps) {
		t.Errorf("reading it gave %v", err)
	}
}
