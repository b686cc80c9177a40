package stage

import (
	"bytes"
	"image"
	"testing"

	"knockback/render/internal/art/paint"
	"knockback/rules/grid"
	"knockback/rules/view"
)

func TestAStillLeavesTheHiddenOut(t *testing.T) {
	still := NewStill(house(
		view.Character{Name: "Ann", At: cell(3, 3), Altitude: 2},
		view.Character{Name: "Lurker", At: cell(9, 9), Hidden: true},
		view.Character{Name: "Sniper", At: cell(3, 3), Altitude: 4, Hidden: true},
		view.Character{Name: "Spotter", At: cell(4, 3), Altitude: 4, Hidden: true},
	), nil, 60, 60)
	if still.Paint(); len(still.waiting) != 1 || still.waiting[0].Initials != "An" {
		t.Errorf("its counters are %+v", still.waiting)
	}
}

func TestAStillHasNoPictureUnderThePlayersFog(t *testing.T) {
	ready := make(chan error)
	album := &paint.Album{
		File:    func(name string) []byte { return []byte(name) },
		Decode:  func([]byte) (image.Image, error) { return image.NewGray(image.Rect(0, 0, 8, 8)), nil },
		Longest: 8,
		Done:    func(_ string, err error) { ready <- err },
	}
	album.Picture("lair.png")
	if err := <-ready; err != nil {
		t.Fatal(err)
	}
	for fog, want := range map[*view.Fog]int{nil: 1, {Faint: true}: 1, {}: 0} {
		table := bare(false, 4, 4)
		table.Map.Picture.Name, table.Map.Fog = "lair.png", fog
		if got := len(NewStill(table, album, 60, 60).pictures); got != want {
			t.Errorf("under the fog %+v it has %d pictures", fog, got)
		}
	}
}

func TestAStillLeavesTheGMsOwnLinesOut(t *testing.T) {
	painted := func(marks ...view.Mark) []byte {
		table := bare(false, 4, 4)
		table.Map.Marks = marks
		still := NewStill(table, nil, 80, 80)
		still.Paint()
		return still.Image.Pix
	}
	for _, hidden := range []bool{false, true} {
		line := view.Mark{Points: []grid.Inches{{X: 1, Y: 1}, {X: 3, Y: 3}}, Hidden: hidden}
		if drawn := !bytes.Equal(painted(), painted(line)); drawn == hidden {
			t.Errorf("hidden %v, and drawn %v", hidden, drawn)
		}
	}
}
