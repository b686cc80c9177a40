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
	"knockback/render/internal/ui/widget"
	"knockback/rules/grid"
	"knockback/rules/view"
)

// A showing is how a setting's choices are drawn.
type showing int

const (
	inWords showing = iota
	asProps
	asFloors
	asTerrain
	asPaints
	asTints
)

var showings = map[string]showing{
	"Prop/look": asProps, "Block/look": asProps, "Prop/color": asPaints, "Block/color": asPaints,
	"Terrain/look": asFloors, "Wall/floor": asFloors, "Terrain/color": asTints, "Wall/floor_color": asTints,
	"Terrain/kind": asTerrain, "Floor/look": asFloors, "Floor/color": asTints,
	"Building/floor": asFloors, "Building/floor_color": asTints,
}

func pictured(entry editor.Entry) bool { return showings[entry.ID] != inWords }

// Props are painted boldly, and floors are tinted, so that they stay behind the counters.
var wells = map[showing][]widget.Well{
	asPaints: {
		{Name: "Red", Hex: "#d9574a"}, {Name: "Orange", Hex: "#ee8f35"}, {Name: "Yellow", Hex: "#f2cc55"},
		{Name: "Green", Hex: "#3f9159"}, {Name: "Blue", Hex: "#3f7fb8"}, {Name: "White", Hex: "#e9e7df"},
		{Name: "Black", Hex: "#3a3f5c"},
	},
	asTints: {
		{Name: "Red", Hex: "#d08a8c"}, {Name: "Pink", Hex: "#f6dcd4"}, {Name: "Gold", Hex: "#e3c878"},
		{Name: "Green", Hex: "#a9d0a4"}, {Name: "Blue", Hex: "#a9c4e4"}, {Name: "Violet", Hex: "#c0b2dc"},
		{Name: "Grey", Hex: "#9aa1b4"},
	},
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
	column.CutTop(4)
	c.Text(ui.Small, entry.Label, column.CutTop(18))
	if colours := wells[showings[entry.ID]]; colours != nil {
		widget.Wells(c, column.CutTop(28), paint.Raised, colours, entry.Value, choose)
		return
	}
	for choices := range slices.Chunk(entry.Choices, across) {
		row := column.CutTop(high).Inset(-2, 0)
		width := row.W / across
		for _, choice := range choices {
			box := row.CutLeft(width).Inset(2, 2)
			button := widget.Button{Click: func() { choose(choice) }}
			if entry.Has(choice) {
				button.Look = widget.Primary
			}
			button.Draw(c, box)
			_, letters, _ := button.Look.Colours(false)
			c.Fitted(ui.Small.Sized(10).In(letters).Centred(), ui.Capital(choice), box.CutBottom(caption).Inset(1, 0))
			if c.Shows(box) {
				g.picture(c, showings[entry.ID], choice, ui.Box{X: box.X + 2, Y: box.Y + 2, W: box.W - 4, H: box.H - 2})
			}
		}
	}
}

func (g *gallery) picture(c ui.Canvas, as showing, choice string, box ui.Box) {
	place := c.Pixels(box)
	key := swatch{look: choice, width: place.Dx(), height: place.Dy()}
	switch as {
	case asProps:
		c.Fill(box, 2, paint.Sand)
		block := view.Section{Look: choice, Block: true, Material: "brick"}
		stage.DrawProp(c.Image, block, paint.Middle(place), 0.92*float64(place.Dy()), 0)
		return
	case asTerrain:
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
