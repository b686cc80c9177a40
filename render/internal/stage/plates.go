package stage

import (
	"cmp"
	"math"
	"slices"

	"knockback/render/internal/art/ink"
	"knockback/render/internal/art/paint"
	"knockback/render/internal/art/storey"
)

// namedFrom is the radius, at 100%, below which only those who matter just now have plates.
const namedFrom = 8.5

// plateSize is the type of a name: it follows the zoom a little, and is always large enough to read.
func (f *frame) plateSize() float64 {
	return f.style.growth() * min(f.px(12.5), f.inch(0.22, 10))
}

// matters reports whether someone is acting, aimed at or pointed at.
func (f *frame) matters(p *piece) bool {
	pointed := f.pointedCell()
	return slices.Contains(f.Active, p.Name) || f.aimedAt(p) || p.Name == f.Selected || p.Moving ||
		pointed != nil && p.covers(*pointed)
}

// rim is what a counter's signs stand against.
func (f *frame) rim(p *piece) disc {
	if p.spine != nil {
		// Its signs stand off its lowest side.
		lowest := slices.MaxFunc([]ink.Pt{p.centre, along(p.spine, 0.15), along(p.spine, 0.85)}, func(a, b ink.Pt) int {
			return int((a.Y - b.Y) / 4)
		})
		return disc{lowest, 1.2 * p.radius}
	}
	if f.aimedAt(p) && !p.giant() {
		return disc{p.centre, 1.3*p.radius + f.px(1)}
	}
	return disc{p.centre, p.radius}
}

// signCounters gives out names first, then heights and conditions. Those who matter are served first.
func (f *frame) signCounters(pieces []piece) {
	var first, rest, markers []*piece
	for i := range pieces {
		switch p := &pieces[i]; {
		case p.Fade > 0 || !f.sees(p.centre, 0):
		case f.matters(p):
			first = append(first, p)
		case p.faint():
			markers = append(markers, p)
		case f.eye.counterRadius() >= f.px(namedFrom) && p.Aboard == "":
			rest = append(rest, p)
		default:
			f.pinConditions(p, f.conditionsOf(p))
		}
	}
	for _, p := range first {
		f.signs.near(f.plateOf(p), f.rim(p), plateWays(p))
	}
	var crowded []*piece
	for _, p := range rest {
		if !f.signs.beside(f.plateOf(p), f.rim(p), plateWays(p)) {
			crowded = append(crowded, p)
		}
	}
	for _, p := range slices.Concat(first, rest) {
		f.tagCounter(p)
	}
	// Twins carry their numbers, which do in a crowd.
	for _, p := range crowded {
		if f.counters[p.Name].Mark == "" {
			f.signs.near(f.plateOf(p), f.rim(p), plateWays(p))
		}
	}
	for _, p := range markers {
		if f.eye.counterRadius() >= f.px(namedFrom) {
			f.signs.beside(f.markerTag(p), f.rim(p), rightFirst)
		}
	}
}

// markerTag is the height of someone on another storey.
func (f *frame) markerTag(p *piece) paint.Tag {
	text := f.levelText(p.Altitude, f.storey, "at")
	return paint.Tag{Text: text, Size: 0.9 * f.plateSize(), Ground: paint.Card, Color: paint.Cream}
}

// plateWays keeps a flyer's plate off their shadow.
func plateWays(p *piece) []ink.Pt {
	if p.aloft() {
		return aboveFirst
	}
	return belowFirst
}

func (f *frame) plateOf(p *piece) paint.Tag {
	plate := paint.Tag{Text: p.Name, Size: f.plateSize(), Ground: paint.Ink}
	if p.presence == storey.Below {
		plate.Text += " ▼"
	}
	switch {
	case slices.Contains(f.Active, p.Name):
		plate.Ground = paint.Accent
	case p.Name == f.Selected:
		plate.Ground = paint.Blue
	case p.Out():
		plate.Color = paint.Dim
	}
	return plate
}

func (f *frame) heightTag(altitude int) paint.Tag {
	text := "▲ " + f.table.Unit.Length(altitude)
	if altitude < 0 {
		text = "▼ " + f.table.Unit.Length(-altitude)
	}
	return paint.Tag{Text: text, Size: f.plateSize(), Ground: paint.Cream}
}

// tagHeight says nothing of someone who stands on the floor in view, or on the ground.
func (f *frame) tagHeight(p *piece) {
	tag := f.heightTag(p.Altitude)
	switch {
	case p.Aboard != "":
	case p.faint():
		f.signs.near(f.markerTag(p), f.rim(p), rightFirst)
	case p.Altitude != 0 && (p.Altitude != f.storey || p.air != 0):
		if p.presence == storey.Below {
			tag.Text = f.levelName(p.Altitude, "at")
		}
		f.signs.near(tag, f.rim(p), rightFirst)
	}
	if tag.Text = f.table.Unit.Length(p.Tall) + " tall"; p.Tall > 1 && !p.faint() {
		f.signs.beside(tag, f.rim(p), rightFirst)
	}
}

func (f *frame) tagCounter(p *piece) {
	if p.Moving || p.Crashing {
		return
	}
	f.tagHeight(p)
	const mostWords = 2
	var pinned []string
	for i, name := range f.conditionsOf(p) {
		tag := paint.ConditionTag(name, 0.92*f.plateSize())
		if i >= mostWords || slices.Contains(lasting, name) || !f.signs.beside(tag, f.rim(p), rightFirst) {
			pinned = append(pinned, name)
		}
	}
	f.pinConditions(p, pinned)
}

var (
	// gravest are told first.
	gravest = []string{"hidden", "dead", "dying", "unconscious", "stunned", "controlled", "entangled", "grabbed"}
	// lasting conditions would be on the map all evening, so they have an icon and not a word.
	lasting = []string{"powered", "carrying", "assisted", "flying"}
)

// conditionsOf leaves out what goes without saying.
func (f *frame) conditionsOf(p *piece) (names []string) {
	for _, condition := range p.Conditions {
		switch name := condition.Name; {
		case name == "flying" && p.air > 0, name == "aboard":
		case p.Out() && (name == "prone" || name == "stunned"), p.Is("dead") && name == "unconscious":
		default:
			names = append(names, name)
		}
	}
	rank := func(name string) int {
		if slices.Contains(lasting, name) {
			return len(gravest) + 2
		}
		return cmp.Or(slices.Index(gravest, name)+1, len(gravest)+1)
	}
	slices.SortStableFunc(names, func(a, b string) int { return rank(a) - rank(b) })
	return names
}

// pinConditions sets icons round the counter's own left edge, where there is always room.
func (f *frame) pinConditions(p *piece, names []string) {
	if !f.detailed(p) || p.faint() {
		return
	}
	radius := max(f.px(5), 0.3*min(p.radius, f.eye.counterRadius()))
	for i, step := range []float64{0, -1, 1, -2}[:min(4, len(names))] {
		angle := step*1.95*radius/p.radius - 0.8*math.Pi
		paint.Condition(f.dst, names[i], p.centre.Add(ink.Polar(p.radius, angle)), radius)
	}
}
