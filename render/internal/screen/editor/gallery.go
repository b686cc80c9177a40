package editor

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"knockback/game/editor"
	"knockback/render/internal/art/ink"
	"knockback/render/internal/art/mat"
	"knockback/render/internal/art/paint"
	"knockback/render/internal/stage"
	"knockback/render/internal/ui"
	"knockback/rules/grid"
	"knockback/rules/view"
)

// The settings whose choices are shown as pictures.
const propChoice, kindChoice, floorChoice = "Prop/look", "Terrain/kind", "Terrain/look"

func pictured(entry editor.Entry) bool {
	return entry.ID == propChoice || entry.ID == kindChoice || entry.ID == floorChoice
}

// worded gives the tool's other settings.
func (s *Screen) worded() []editor.Group {
	group := s.editor.Options()[0]
	group.Entries = slices.DeleteFunc(slices.Clone(group.Entries), pictured)
	return []editor.Group{group}
}

// A gallery draws choices as they will look on the map.
type gallery struct{ swatches map[swatch]*ebiten.Image }

type swatch struct {
	kind, look    string
	width, height int
}

func (g *gallery) draw(c ui.Canvas, column *ui.Box, entry editor.Entry, choose func(string)) {
	const across, high, caption = 4, 52, 15
	column.CutTop(6)
	c.Text(ui.Small, entry.Label, column.CutTop(18))
	for choices := range slices.Chunk(entry.Choices, across) {
		row := column.CutTop(high).Inset(-2, 0)
		width := row.W / across
		for _, choice := range choices {
			box := row.CutLeft(width).Inset(2, 2)
			button := ui.Button{Click: func() { choose(choice) }}
			if entry.Has(choice) {
				button.Look = ui.Primary
			}
			c.Button(box, button)
			_, letters, _ := button.Look.Colours(false)
			c.Fitted(ui.Small.Sized(10).In(letters).Centred(), ui.Capital(choice), box.CutBottom(caption).Inset(1, 0))
			if c.Shows(box) {
				g.picture(c, entry.ID, choice, ui.Box{X: box.X + 2, Y: box.Y + 2, W: box.W - 4, H: box.H - 2})
			}
		}
	}
}

func (g *gallery) picture(c ui.Canvas, setting, choice string, box ui.Box) {
	place := c.Pixels(box)
	key := swatch{look: choice, width: place.Dx(), height: place.Dy()}
	switch setting {
	case propChoice:
		c.Fill(box, 2, paint.Sand)
		stage.DrawProp(c.Image, view.Section{Look: choice}, paint.Middle(place), 0.92*float64(place.Dy()), 0)
		return
	case kindChoice:
		key.kind, key.look = choice, ""
	}
	if g.swatches[key] == nil {
		g.swatches[key] = key.paint()
	}
	var options ebiten.DrawImageOptions
	options.GeoM.Translate(float64(place.Min.X), float64(place.Min.Y))
	c.Image.DrawImage(g.swatches[key], &options)
}

// paint shows the middle of a strip that is two cells deep.
func (s swatch) paint() *ebiten.Image {
	g, patch := grid.Grid{Columns: 9, Rows: 4}, view.Patch{Kind: s.kind, Look: s.look}
	for i := range 2 * g.Columns {
		patch.Cells = append(patch.Cells, g.Cell(g.Columns+i))
	}
	c := ink.New(s.width, s.height)
	c.Scale = float64(s.height) / 1.5
	c.Shift = paint.P(s.width, s.height).Mul(0.5).Sub(ink.P(4.5, 2).Mul(c.Scale))
	mat.New(&view.Map{Grid: g, Terrain: []view.Patch{patch}}, nil, nil).Ground(c)
	return ebiten.NewImageFromImage(c.Image)
}
