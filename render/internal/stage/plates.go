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

// rim is what a counter's signs stand against.
func (sg *signer) rim(p *piece) disc {
	if p.spine != nil {
		// Its signs stand off its lowest side.
		lowest := slices.MaxFunc([]ink.Pt{p.centre, along(p.spine, 0.15), along(p.spine, 0.85)}, func(a, b ink.Pt) int {
			return int((a.Y - b.Y) / 4)
		})
		return disc{lowest, 1.2 * p.radius}
	}
	if sg.aimedAt(p) && !p.giant() {
		return disc{p.centre, 1.3*p.radius + sg.px(1)}
	}
	return disc{p.centre, p.radius}
}

// signCounters gives out names first, then heights and conditions. Those who matter are served first.
func (sg *signer) signCounters(pieces []piece) {
	var first, rest, markers []*piece
	for i := range pieces {
		switch p := &pieces[i]; {
		case p.Fade > 0 || !sg.sees(p.centre, 0):
		case sg.matters(p):
			first = append(first, p)
		case p.faint():
			markers = append(markers, p)
		case sg.eye.counterRadius() >= sg.px(namedFrom) && p.Aboard == "":
			rest = append(rest, p)
		default:
			sg.pinConditions(p, sg.conditionsOf(p))
		}
	}
	for _, p := range first {
		sg.signs.near(sg.plateOf(p), sg.rim(p), plateWays(p))
	}
	var crowded []*piece
	for _, p := range rest {
		if !sg.signs.beside(sg.plateOf(p), sg.rim(p), plateWays(p)) {
			crowded = append(crowded, p)
		}
	}
	for _, p := range slices.Concat(first, rest) {
		sg.tagCounter(p)
	}
	// Twins carry their numbers, which do in a crowd.
	for _, p := range crowded {
		if sg.counters[p.Name].Mark == "" {
			sg.signs.near(sg.plateOf(p), sg.rim(p), plateWays(p))
		}
	}
	for _, p := range markers {
		if sg.eye.counterRadius() >= sg.px(namedFrom) {
			sg.signs.beside(sg.markerTag(p), sg.rim(p), rightFirst)
		}
	}
}

// markerTag is the height of someone on another storey.
func (sg *signer) markerTag(p *piece) paint.Tag {
	text := sg.levelText(p.Altitude, sg.storey, "at")
	return paint.Tag{Text: text, Size: 0.9 * sg.plateSize(), Ground: paint.Card, Color: paint.Cream}
}

// plateWays keeps a flyer's plate off their shadow.
func plateWays(p *piece) []ink.Pt {
	if p.aloft() {
		return aboveFirst
	}
	return belowFirst
}

func (sg *signer) plateOf(p *piece) paint.Tag {
	plate := paint.Tag{Text: p.Name, Size: sg.plateSize(), Ground: paint.Ink}
	if p.presence == storey.Below {
		plate.Text += " ▼"
	}
	switch {
	case slices.Contains(sg.Active, p.Name):
		plate.Ground = paint.Accent
	case p.Name == sg.Selected:
		plate.Ground = paint.Blue
	case p.Out():
		plate.Color = paint.Dim
	}
	return plate.Wrapped()
}

func (sg *signer) heightTag(altitude int) paint.Tag {
	text := "▲ " + sg.table.Unit.Length(altitude)
	if altitude < 0 {
		text = "▼ " + sg.table.Unit.Length(-altitude)
	}
	return paint.Tag{Text: text, Size: sg.plateSize(), Ground: paint.Cream}
}

// tagHeight says nothing of someone who stands on the floor in view, or on the ground.
func (sg *signer) tagHeight(p *piece) {
	tag := sg.heightTag(p.Altitude)
	switch {
	case p.Aboard != "":
	case p.faint():
		sg.signs.near(sg.markerTag(p), sg.rim(p), rightFirst)
	case p.Altitude != 0 && (p.Altitude != sg.storey || p.air != 0):
		if p.presence == storey.Below {
			tag.Text = sg.levelName(p.Altitude, "at")
		}
		sg.signs.near(tag, sg.rim(p), rightFirst)
	}
	if tag.Text = sg.table.Unit.Length(p.Tall) + " tall"; p.Tall > 1 && !p.faint() {
		sg.signs.beside(tag, sg.rim(p), rightFirst)
	}
}

func (sg *signer) tagCounter(p *piece) {
	if p.Moving || p.Crashing {
		return
	}
	sg.tagHeight(p)
	const mostWords = 2
	var pinned []string
	for i, name := range sg.conditionsOf(p) {
		tag := paint.ConditionTag(name, 0.92*sg.plateSize())
		if i >= mostWords || slices.Contains(lasting, name) || !sg.signs.beside(tag, sg.rim(p), rightFirst) {
			pinned = append(pinned, name)
		}
	}
	sg.pinConditions(p, pinned)
}

var (
	// gravest are told first.
	gravest = []string{"hidden", "dead", "dying", "unconscious", "stunned", "controlled", "entangled", "grabbed"}
	// lasting conditions would be on the map all evening, so they have an icon and not a word.
	lasting = []string{"powered", "carrying", "assisted", "flying"}
)

// conditionsOf leaves out what goes without saying.
func (sg *signer) conditionsOf(p *piece) (names []string) {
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
func (sg *signer) pinConditions(p *piece, names []string) {
	if !sg.detailed(p) || p.faint() {
		return
	}
	radius := max(sg.px(5), 0.3*min(p.radius, sg.eye.counterRadius()))
	for i, step := range []float64{0, -1, 1, -2}[:min(4, len(names))] {
		angle := step*1.95*radius/p.radius - 0.8*math.Pi
		sg.pins = append(sg.pins, pin{names[i], disc{p.centre.Add(ink.Polar(p.radius, angle)), radius}})
	}
}
