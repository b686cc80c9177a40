package tags

import (
	"image"

	"knockback/render/internal/art/paint"
	"knockback/render/internal/art/storey"
	"knockback/render/internal/stage/outline"
	"knockback/render/internal/stage/pixel"
	"knockback/render/internal/stage/place"
	"knockback/rules/grid"
)

// signEnd gives the height at which a move would end.
func (sg *signer) signEnd() {
	route := sg.Route()
	if route == nil || len(route.Cells) < 2 {
		return
	}
	end := route.Cells[len(route.Cells)-1]
	if tag, needed := sg.endTag(end, route.Altitude); needed {
		sg.signs.Near(tag, place.Disc{Centre: sg.At(end), Radius: sg.CounterRadius()}, place.RightFirst)
	}
}

// endTag gives the height at which a move ends, unless that goes without saying.
func (sg *signer) endTag(cell grid.Cell, altitude int) (tag paint.Tag, needed bool) {
	tag = sg.heightTag(altitude)
	if altitude >= 0 && (sg.Presence(cell, altitude) != storey.Here || sg.Band().High <= altitude) {
		tag.Text = sg.LevelText(altitude, sg.Storey, "to")
	}
	return tag, altitude != sg.Storey
}

// signStairs says where the stairs in view lead, and in the colour of the reach if the move can go on there.
func (sg *signer) signStairs(onward bool) {
	if sg.CounterRadius() < sg.Px(namedFrom) {
		return
	}
	for _, end := range sg.StairsInView() {
		at := sg.At(end.From.Cell)
		c, reached := outline.ColorAt(sg.Reach, end.To)
		if !reached {
			c = paint.Sand
		}
		if reached == onward && sg.Sees(at, 0) {
			text := sg.LevelText(end.To.Altitude, end.From.Altitude, "to")
			tag := paint.Tag{Text: text, Size: 0.9 * sg.PlateSize(), Ground: c}
			sg.signs.Beside(tag, place.Disc{Centre: at, Radius: 0.48 * sg.Zoom}, place.AboveFirst)
		}
	}
}

// labelZone sets a zone's tag on its outline.
func (sg *signer) labelZone(z *outline.Zone) {
	tag := paint.Tag{Text: z.Label, Size: sg.Lettered(10), Ground: z.Color}
	half, room := pixel.Pt(tag.Extent()).Mul(0.5), sg.Room
	sg.signs.Add(tag, tag.Extent(), func(yield func(image.Point) bool) {
		for _, spot := range z.Spots {
			at := sg.ToScreen(spot)
			if pixel.Around(at, half).In(room) && !yield(pixel.Of(at.Sub(half))) {
				return
			}
		}
	})
}
