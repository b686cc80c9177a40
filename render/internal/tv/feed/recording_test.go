package feed

import (
	"bytes"
	"cmp"
	"fmt"
	"testing"

	"knockback/game"
	"knockback/render/internal/panel/paneltest"
)

// A recording is a sitting whose every moment goes down a pipe.
type recording struct {
	*game.Sitting
	t    *testing.T
	sent bytes.Buffer
	to   *Writer
	last Frame
}

// record sends a sitting's first moment.
func record(t *testing.T, s *game.Sitting) *recording {
	r := &recording{Sitting: s, t: t}
	r.to = NewWriter(&r.sent)
	r.SetWatched(true)
	r.send()
	return r
}

// twin records a scenario, with its secrets filled in.
func twin(t *testing.T, scenario string, secrets ...any) *recording {
	return record(t, paneltest.Scene(t, fmt.Sprintf(scenario, secrets...)))
}

func (r *recording) send() {
	r.t.Helper()
	shown := r.Spectacle()
	r.last = Frame{Scene: 1, Spectacle: shown, Pictures: PicturesOf(shown.Table, r.Game().Picture)}
	if err := r.to.Write(r.last); err != nil {
		r.t.Fatal(err)
	}
}

func (r *recording) do(lines ...string) {
	r.t.Helper()
	for _, line := range lines {
		paneltest.Do(r.t, r.Sitting, line)
		r.send()
	}
}

func (r *recording) point(cell, who string) {
	r.Point(game.Spot{OnMap: cell != "", Cell: paneltest.Cell(r.t, cmp.Or(cell, "A1")), Who: who})
	r.send()
}

func sameBytes(t *testing.T, one, other *recording) {
	t.Helper()
	if a, b := one.sent.String(), other.sent.String(); a != b {
		at := 0
		for at < min(len(a), len(b)) && a[at] == b[at] {
			at++
		}
		at = max(at-200, 0)
		t.Fatalf("the twins differ:\n%.500s\n\n%.500s", a[at:], b[at:])
	}
}

// inStep has twins do something that the players see, and fails unless both send it alike.
func inStep(t *testing.T, one, other *recording, step func(*recording)) {
	t.Helper()
	before := one.sent.Len()
	step(one)
	step(other)
	if one.sent.Len() == before {
		t.Fatal("a step that the players see has sent nothing")
	}
	sameBytes(t, one, other)
}
