package stage

import (
	"image"
	"slices"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"knockback/render/internal/stage/place"
	"knockback/rules/view"
)

// aim draws an attack that may break a section, and gives its tag.
func (v *View) aim(t *testing.T, risk view.Risk, word string) place.Sign {
	t.Helper()
	forecast := &view.Forecast{From: cell(0, 2), To: cell(1, 2), Walls: []view.Risk{risk}}
	v.Draw(ebiten.NewImage(window.Max.X, window.Max.Y), Overlay{Preview: &view.Preview{Forecast: forecast}, Carded: true})
	at := slices.IndexFunc(v.Signs(), func(s place.Sign) bool { return strings.Contains(s.Text, word) })
	if at < 0 {
		t.Fatalf("no tag says %q", word)
	}
	return v.Signs()[at]
}

func TestTagsNameStoreysAsTheSwitchDoes(t *testing.T) {
	table := house()
	top := &table.Map.Sections[len(table.Map.Sections)-1]
	top.Look, top.Material = "roof", "wood"
	v := showing(table)
	for _, c := range [][2]string{
		{v.scene.LevelText(2, 4, "at"), "▼ 1st"},
		{v.scene.LevelText(4, 2, "to"), "▲ to Roof"},
		{v.scene.LevelText(5, 2, "at"), "▲ at 5″"},
		{v.aim(t, view.Risk{Section: len(table.Map.Sections) - 1, Hit: 0.5}, "holds").Text, "Roof: wood floor · hit 50% · holds"},
	} {
		if c[0] != c[1] {
			t.Errorf("got %q, want %q", c[0], c[1])
		}
	}
}

func TestTheCardCoversLandingsSoonerThanAWallsRisk(t *testing.T) {
	v := showing(house())
	tag := v.aim(t, view.Risk{Hit: 0.8, Broken: 0.7}, "breaks").Box
	free := tag.Inset(-20)
	v.last.clutter = v.last.clutter.With(10,
		image.Rect(0, 0, free.Min.X, 1000), image.Rect(free.Max.X, 0, 1000, 1000),
		image.Rect(free.Min.X, 0, free.Max.X, free.Min.Y), image.Rect(free.Min.X, free.Max.Y, free.Max.X, 1000))
	if card, _ := v.Beside(cell(1, 2), image.Pt(250, 300)); card.Overlaps(tag) {
		t.Errorf("the card at %v covers the tag at %v", card, tag)
	}
}
