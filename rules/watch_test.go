package rules

import (
	"slices"
	"testing"

	"knockback/rules/event"
	"knockback/rules/grid"
	"knockback/rules/scenario"
	"knockback/rules/view"
)

var onlookers = Players("villains")

// A watch follows a battle as the players see and hear it.
type watch struct {
	*testing.T
	steps []Step
}

func watching(t *testing.T, file scenario.Node) *watch {
	t.Helper()
	return &watch{t, []Step{open(t, file)}}
}

func (w *watch) now() *Battle { return w.last().Battle }

func (w *watch) give(v Viewer, lines ...string) {
	w.Helper()
	for _, line := range lines {
		given, _ := w.now().Parse(line)
		step, err := v.Give(w.now(), given)
		if err != nil {
			w.Fatalf("%s: %v", line, err)
		}
		w.steps = append(w.steps, step)
	}
}

func (w *watch) do(lines ...string) {
	w.Helper()
	w.give(Viewer{}, lines...)
}

func (w *watch) seen() *view.Table { return w.now().SeenBy(onlookers).Table() }

func (w *watch) lastHeard() (text string, cues []event.Cue) {
	for _, e := range onlookers.Hears(w.steps[len(w.steps)-1:])[0].Events {
		text, cues = text+e.Text, append(cues, e.Cues...)
	}
	return text, cues
}

func (w *watch) last() Step { return w.steps[len(w.steps)-1] }

// wantAt checks how well the players know a place, and whether they see Bob anywhere.
func (w *watch) wantAt(cell string, altitude int, sight view.Sight, bob bool) {
	w.Helper()
	seen := w.seen()
	at, _ := grid.ParseCell(cell)
	_, shown := seen.Character("Bob")
	if got := seen.Map.Fog.On(altitude)[seen.Map.Grid.Index(at)]; got != sight || shown != bob {
		w.Errorf("after %q %s@%d has sight %d and Bob is shown: %v", w.last().Command, cell, altitude, got, shown)
	}
}

// wantStoreys checks the storeys that the players know of, and how many sections of floor.
func (w *watch) wantStoreys(floors int, storeys ...int) {
	w.Helper()
	m := w.seen().Map
	got := len(slices.DeleteFunc(slices.Clone(m.Sections), func(s view.Section) bool { return !s.Floor }))
	if got != floors || !slices.Equal(m.Storeys, storeys) || len(m.Fog.Storeys) != len(storeys) {
		w.Errorf("after %q they know %d sections of floor, on %v", w.last().Command, got, m.Storeys)
	}
}

func (w *watch) wantCharacters(count int) {
	w.Helper()
	if got := len(w.seen().Characters); got != count {
		w.Errorf("after %q the players see %d characters", w.last().Command, got)
	}
}

// replayed is the battle that the facts alone lead to.
func (w *watch) replayed() (b *Battle) {
	w.Helper()
	for _, step := range w.steps {
		var err error
		if b, err = b.Apply(step.Facts); err != nil {
			w.Fatalf("the facts of %q: %v", step.Command, err)
		}
	}
	return b
}
