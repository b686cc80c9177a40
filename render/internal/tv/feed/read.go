package feed

import (
	"cmp"
	"encoding/json"
	"errors"
	"io"
	"maps"
	"slices"

	"knockback/rules/view"
)

// A Reader puts frames together again. What has not changed keeps its pointer.
type Reader struct {
	from  *json.Decoder
	frame Frame
	// ground is the map without its fog.
	ground *view.Map
	fog    *view.Fog
}

// NewReader reads what a Writer wrote.
func NewReader(from io.Reader) *Reader { return &Reader{from: json.NewDecoder(from)} }

// longestSide is the most cells along a map.
const longestSide = 500

// Read waits for the next frame. A stream that ends between frames gives io.EOF.
func (r *Reader) Read() (Frame, error) {
	var m message
	if err := r.from.Decode(&m); err != nil {
		return Frame{}, err
	}
	if m.Scene != nil {
		*r = Reader{from: r.from, frame: Frame{Scene: *m.Scene}}
	}
	if err := r.takeTable(&m); err != nil {
		return Frame{}, err
	}
	if m.Retaken != nil {
		if err := check(m.Retaken.Map); err != nil {
			return Frame{}, err
		}
	}
	f := &r.frame
	f.Cues, f.Retaken = m.Cues, m.Retaken
	if m.Pictures != nil {
		maps.Copy(m.Pictures, f.Pictures)
		f.Pictures = m.Pictures
	}
	if m.Caption != nil {
		f.Caption = *m.Caption
	}
	if p := m.Pointing; p != nil {
		if p.Reach != nil {
			p.Reach.Combat = p.Combat
		}
		f.Preview, f.Target, f.Storey = p.Preview, p.Target, p.Storey
		if !sameReach(f.Reach, p.Reach) { // The stage outlines each new one afresh.
			f.Reach = p.Reach
		}
	}
	f.Direction = *cmp.Or(m.Direction, &f.Direction)
	return *f, nil
}

func sameReach(a, b *view.Reach) bool {
	return a != nil && b != nil && a.Half == b.Half && a.Full == b.Full && a.Combat == b.Combat &&
		maps.Equal(a.Cells, b.Cells) && maps.Equal(a.Places, b.Places)
}

var errNoMap = errors.New("a scene has no map")

func (r *Reader) takeTable(m *message) error {
	r.ground = cmp.Or(m.Map, r.ground)
	if m.Fog != nil {
		r.fog = m.Fog.Fog
	}
	latest := cmp.Or(m.Table, r.frame.Table)
	switch {
	case latest == nil || r.ground == nil:
		return errNoMap
	case m.Map == nil && m.Fog == nil:
		if m.Table != nil {
			m.Table.Map, r.frame.Table = r.frame.Table.Map, m.Table
		}
		return nil
	}
	table, ground := *latest, *r.ground
	table.Map, ground.Fog = &ground, r.fog
	r.frame.Table = &table
	return check(&ground)
}

func fits(fog *view.Fog, cells int) bool {
	return len(fog.Cells) == cells && !slices.ContainsFunc(fog.Storeys, func(s view.StoreyFog) bool { return len(s.Cells) != cells })
}

func check(m *view.Map) error {
	if m == nil {
		return errNoMap
	}
	switch g := m.Grid; {
	case min(g.Columns, g.Rows) < 1 || max(g.Columns, g.Rows) > longestSide:
		return errors.New("a map is of an impossible size")
	case m.Fog != nil && !fits(m.Fog, g.Count()):
		return errors.New("the fog does not fit its map")
	case slices.ContainsFunc(m.Marks, func(mark view.Mark) bool { return len(mark.Points) == 0 }):
		return errors.New("a mark is nowhere")
	}
	return nil
}
