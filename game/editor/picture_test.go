package editor

import (
	"testing"

	"knockback/game/internal/testbed"
	"knockback/maps"
	"knockback/rules/grid"
)

func picture(t *testing.T, kind maps.Kind) maps.Imported {
	t.Helper()
	return maps.Imported{Kind: kind, Pictures: map[string][]byte{"../../yard.png": testbed.PNG(t, 200, 100)}}
}

func TestTwoClicksLineAPictureUp(t *testing.T) {
	e := blank(t, "champions1", false)
	testbed.Must(t, e.Receive(picture(t, maps.Picture)))
	// It is fitted as 20″ × 10″, and its own squares are half an inch across.
	e.drag(Picture, grid.Inches{X: 3.1, Y: 2})
	e.drag(Picture, grid.Inches{X: 5.6, Y: 2})
	m := e.Table().Map
	if m.Picture.Size != (grid.Inches{X: 40, Y: 20}) || m.Picture.At != (grid.Inches{X: -0.2}) ||
		m.Grid != (grid.Grid{Columns: 40, Rows: 20}) {
		t.Errorf("%+v on %+v", m.Picture, m.Grid)
	}
}

func TestAPictureGoesOnTheFloorInView(t *testing.T) {
	e := blank(t, "hero5", false)
	e.tower()
	e.SetStorey(2)
	picture, err := maps.Import("../../maps/testdata/tan.webp")
	testbed.Must(t, err)
	testbed.Must(t, e.Receive(picture))
	if m := e.Table().Map; m.Picture.Name != "" || len(m.FloorPictures) != 1 || m.FloorPictures[0].Altitude != 2 {
		t.Fatalf("the map has %+v, and the floors %+v", m.Picture, m.FloorPictures)
	}
	testbed.Must(t, e.RemovePicture())
	if left := e.Picture(); left.Name != "" {
		t.Errorf("%+v is left", left)
	}
}
