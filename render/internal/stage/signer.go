package stage

import (
	"image"
	"image/color"
	"slices"

	"knockback/render/internal/art/paint"
	"knockback/render/internal/art/storey"
	"knockback/rules/grid"
)

// A signer chooses a frame's plates and tags, and their places. It draws nothing until it is told to, so that
// they can be laid out again round the panels that have come to lie on them.
type signer struct {
	*frame
	signs signs
	pins  []pin
	// risks are the signs of what may break.
	risks []sign
}

// A pin is a condition's icon on the edge of a counter.
type pin struct {
	condition string
	disc
}

// sign lays the signs out, clear of what is covered. Those that matter most just now are served first.
func (f *frame) sign(covered []image.Rectangle) *signer {
	sg := &signer{frame: f, signs: signs{within: f.eye.rect, discs: f.discs, covered: covered, spared: f.mapLabels}}
	sg.signEnd()
	sg.signForecast(f.inView)
	sg.signCounters(f.inView)
	before := len(sg.signs.placed)
	sg.signRisks()
	sg.risks = slices.Clone(sg.signs.placed[before:])
	sg.signArea(f.forecast())
	sg.signArea(f.Threat)
	sg.signStairs(true)
	for i := range slices.Backward(f.zones) {
		sg.labelZone(&f.zones[i])
	}
	sg.signStairs(false)
	return sg
}

// obstacles keep a card off the signs, and off those of what may break before all else.
func (sg *signer) obstacles() (all []obstacle) {
	for _, sign := range sg.signs.placed {
		all = append(all, obstacle{sign.box, 12})
	}
	for _, sign := range sg.risks {
		all = append(all, obstacle{sign.box, 200})
	}
	return all
}

// clearOf gives these signs if none of them is covered, and otherwise a new layout.
func (sg *signer) clearOf(covered []image.Rectangle) *signer {
	if slices.ContainsFunc(sg.signs.placed, func(s sign) bool { return slices.ContainsFunc(covered, s.reach().Overlaps) }) {
		return sg.sign(covered)
	}
	sg.signs.covered = covered
	return sg
}

func (sg *signer) draw() {
	for _, pin := range sg.pins {
		if !slices.ContainsFunc(sg.signs.covered, pin.under) {
			paint.Condition(sg.dst, pin.condition, pin.centre, pin.radius)
		}
	}
	sg.signs.draw(sg.dst)
}

// signEnd gives the height at which a move would end.
func (sg *signer) signEnd() {
	route := sg.route()
	if route == nil || len(route.Cells) < 2 {
		return
	}
	end := route.Cells[len(route.Cells)-1]
	if tag, needed := sg.endTag(end, route.Altitude); needed {
		sg.signs.near(tag, disc{sg.at(end), sg.eye.counterRadius()}, rightFirst)
	}
}

// signStairs says where the stairs in view lead, and in the colour of the reach if the move can go on there.
func (sg *signer) signStairs(onward bool) {
	if sg.eye.counterRadius() < sg.px(namedFrom) {
		return
	}
	for _, end := range sg.stairsInView() {
		at := sg.at(end.From.Cell)
		if c, reached := sg.reachColor(end.To); reached == onward && sg.sees(at, 0) {
			text := sg.levelText(end.To.Altitude, end.From.Altitude, "to")
			tag := paint.Tag{Text: text, Size: 0.9 * sg.plateSize(), Ground: c}
			sg.signs.beside(tag, disc{at, 0.48 * sg.eye.zoom}, aboveFirst)
		}
	}
}

func (sg *signer) reachColor(p grid.Place) (c color.NRGBA, reached bool) {
	if sg.Reach == nil {
		return paint.Sand, false
	}
	cost, reached := sg.Reach.Places[p]
	for _, b := range bandsOf(sg.Reach) {
		if reached && cost <= b.most {
			return b.color, true
		}
	}
	return paint.Sand, false
}

// endTag gives the height at which a move ends, unless that goes without saying.
func (sg *signer) endTag(cell grid.Cell, altitude int) (tag paint.Tag, needed bool) {
	tag = sg.heightTag(altitude)
	if altitude >= 0 && (sg.presence(cell, altitude) != storey.Here || sg.band().High <= altitude) {
		tag.Text = sg.levelText(altitude, sg.storey, "to")
	}
	return tag, altitude != sg.storey
}

// labelZone sets a zone's tag on its outline.
func (sg *signer) labelZone(z *zone) {
	tag := paint.Tag{Text: z.label, Size: sg.lettered(10), Ground: z.color}
	half, room := fromPixel(tag.Extent()).Mul(0.5), sg.eye.room()
	sg.signs.add(tag, tag.Extent(), func(yield func(image.Point) bool) {
		for _, spot := range z.spots {
			at := sg.eye.toScreen(spot)
			if boxAround(at, half).In(room) && !yield(toPixel(at.Sub(half))) {
				return
			}
		}
	})
}

// A Sign is a plate or a tag, and the pixels that it takes.
type Sign struct {
	Text string
	Box  image.Rectangle
}

// Signs are those of the last frame. While its panels are being drawn, they are where they would be with none.
func (v *View) Signs() []Sign {
	all := make([]Sign, len(v.signed))
	for i, sign := range v.signed {
		all[i] = Sign{sign.Text, sign.box}
	}
	return all
}
