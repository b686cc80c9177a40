package feed

import (
	"encoding/json"
	"io"
	"reflect"
	"slices"

	"knockback/game"
	"knockback/rules/view"
)

// A Writer writes frames, and waits for each to be taken.
type Writer struct {
	to *json.Encoder
	// sent has each part as it last went, and pictured the pictures that have gone in this scene.
	sent     message
	pictured map[string]bool
}

// NewWriter begins a stream.
func NewWriter(to io.Writer) *Writer { return &Writer{to: json.NewEncoder(to)} }

// Write sends what is new in a frame, if anything is.
func (w *Writer) Write(f Frame) error {
	if w.sent.Scene == nil || *w.sent.Scene != f.Scene {
		w.sent, w.pictured, f.Cues, f.Retaken = message{}, map[string]bool{}, nil, nil
	}
	ground := *f.Table.Map
	ground.Fog = nil
	pointed := pointing{Preview: f.Preview, Target: f.Target, Reach: f.Reach, Storey: f.Storey}
	if f.Reach != nil {
		pointed.Combat = f.Reach.Combat
	}
	m := message{
		Scene:     ifNew(&w.sent.Scene, &f.Scene),
		Map:       ifNew(&w.sent.Map, &ground),
		Fog:       ifNew(&w.sent.Fog, &fog{f.Table.Map.Fog}),
		Table:     ifNew(&w.sent.Table, shown(f.Table)),
		Caption:   ifNew(&w.sent.Caption, new(append(game.Caption{}, f.Caption...))),
		Pointing:  ifNew(&w.sent.Pointing, &pointed),
		Direction: ifNew(&w.sent.Direction, &f.Direction),
		Pictures:  w.newPictures(f.Pictures),
		Cues:      f.Cues,
	}
	if f.Retaken != nil {
		m.Retaken = shown(f.Retaken)
		m.Retaken.Map = f.Retaken.Map
	}
	if reflect.ValueOf(m).IsZero() {
		return nil
	}
	return w.to.Encode(m)
}

func ifNew[T any](sent **T, part *T) *T {
	if reflect.DeepEqual(*sent, part) {
		return nil
	}
	*sent = part
	return part
}

func (w *Writer) newPictures(all map[string][]byte) (fresh map[string][]byte) {
	for name, file := range all {
		if w.pictured[name] {
			continue
		}
		if fresh == nil {
			fresh = map[string][]byte{}
		}
		fresh[name], w.pictured[name] = file, true
	}
	return fresh
}

// PicturesOf gathers the files of those pictures that a table names, and no others.
func PicturesOf(table *view.Table, file func(name string) []byte) map[string][]byte {
	names := []string{table.Map.Picture.Name}
	for _, floor := range table.Map.FloorPictures {
		names = append(names, floor.Name)
	}
	for _, who := range table.Characters {
		names = append(names, who.Portrait)
	}
	pictures := map[string][]byte{}
	for _, name := range names {
		if data := file(name); data != nil {
			pictures[name] = data
		}
	}
	return pictures
}

// A Mailbox holds the latest frame for someone who may be slow to take it. One goroutine puts, and never waits.
type Mailbox chan Frame

// NewMailbox makes an empty one.
func NewMailbox() Mailbox { return make(Mailbox, 1) }

// mostCues are kept for a screen that has fallen behind. With more, it jumps to the present.
const mostCues = 200

// Put replaces any frame that has not been taken, but keeps its cues unless they are being played again.
func (box Mailbox) Put(f Frame) {
	select {
	case missed := <-box:
		if missed.Scene == f.Scene && len(missed.Cues) <= mostCues && f.Retaken == nil {
			f.Cues, f.Retaken = slices.Concat(missed.Cues, f.Cues), missed.Retaken
		}
	default:
	}
	box <- f
}
