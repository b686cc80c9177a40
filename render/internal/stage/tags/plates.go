package tags

import (
	"cmp"
	"math"
	"slices"

	"knockback/render/internal/art/ink"
	"knockback/render/internal/art/paint"
	"knockback/render/internal/art/storey"
	"knockback/render/internal/stage/piece"
	"knockback/render/internal/stage/place"
)

// namedFrom is the radius, at 100%, below which only those who matter just now have plates.
const namedFrom = 8.5

// rim is what a counter's signs stand against.
func (sg *signer) rim(p *piece.Piece) place.Disc {
	if p.Spine != nil {
		// Its signs stand off its lowest side.
		lowest := slices.MaxFunc([]ink.Pt{p.Centre, p.Spine.Along(0.15), p.Spine.Along(0.85)}, func(a, b ink.Pt) int {
			return int((a.Y - b.Y) / 4)
		})
		return place.Disc{Centre: lowest, Radius: 1.2 * p.Radius}
	}
	if sg.AimedAt(p) && !p.Giant() {
		return place.Disc{Centre: p.Centre, Radius: 1.3*p.Radius + sg.Px(1)}
	}
	return place.Disc{Centre: p.Centre, Radius: p.Radius}
}

// signCounters gives out names first, then heights and conditions. Those who matter are served first.
func (sg *signer) signCounters(pieces []piece.Piece) {
	var first, rest, markers []*piece.Piece
	for i := range pieces {
		switch p := &pieces[i]; {
		case p.Fade > 0 || !sg.Sees(p.Centre, 0):
		case sg.Matters(p):
			first = append(first, p)
		case p.Faint():
			markers = append(markers, p)
		case sg.CounterRadius() >= sg.Px(namedFrom) && p.Aboard == "":
			rest = append(rest, p)
		default:
			sg.pinConditions(p, sg.conditionsOf(p))
		}
	}
	for _, p := range first {
		sg.signs.Near(sg.plateOf(p), sg.rim(p), plateWays(p))
	}
	var crowded []*piece.Piece
	for _, p := range rest {
		if !sg.signs.Beside(sg.plateOf(p), sg.rim(p), plateWays(p)) {
			crowded = append(crowded, p)
		}
	}
	for _, p := range slices.Concat(first, rest) {
		sg.tagCounter(p)
	}
	// Twins carry their numbers, which do in a crowd.
	for _, p := range crowded {
		if sg.Counter(p.Name).Mark == "" {
			sg.signs.Near(sg.plateOf(p), sg.rim(p), plateWays(p))
		}
	}
	for _, p := range markers {
		if sg.CounterRadius() >= sg.Px(namedFrom) {
			sg.signs.Beside(sg.markerTag(p), sg.rim(p), place.RightFirst)
		}
	}
}

// markerTag is the height of someone on another storey.
func (sg *signer) markerTag(p *piece.Piece) paint.Tag {
	text := sg.LevelText(p.Altitude, sg.Storey, "at")
	return paint.Tag{Text: text, Size: 0.9 * sg.PlateSize(), Ground: paint.Card, Color: paint.Cream}
}

// plateWays keeps a flyer's plate off their shadow.
func plateWays(p *piece.Piece) []ink.Pt {
	if p.Aloft() {
		return place.AboveFirst
	}
	return place.BelowFirst
}

func (sg *signer) plateOf(p *piece.Piece) paint.Tag {
	plate := paint.Tag{Text: p.Name, Size: sg.PlateSize(), Ground: paint.Ink}
	if p.Presence == storey.Below {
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
	text := "▲ " + sg.Table.Unit.Length(altitude)
	if altitude < 0 {
		text = "▼ " + sg.Table.Unit.Length(-altitude)
	}
	return paint.Tag{Text: text, Size: sg.PlateSize(), Ground: paint.Cream}
}

// tagHeight says nothing of someone who stands on the floor in view, or on the ground.
func (sg *signer) tagHeight(p *piece.Piece) {
	tag := sg.heightTag(p.Altitude)
	switch {
	case p.Aboard != "":
	case p.Faint():
		sg.signs.Near(sg.markerTag(p), sg.rim(p), place.RightFirst)
	case p.Altitude != 0 && (p.Altitude != sg.Storey || p.Air != 0):
		if p.Presence == storey.Below {
			tag.Text = sg.LevelName(p.Altitude, "at")
		}
		sg.signs.Near(tag, sg.rim(p), place.RightFirst)
	}
	if tag.Text = sg.Table.Unit.Length(p.Tall) + " tall"; p.Tall > 1 && !p.Faint() {
		sg.signs.Beside(tag, sg.rim(p), place.RightFirst)
	}
}

func (sg *signer) tagCounter(p *piece.Piece) {
	if p.Moving || p.Crashing {
		return
	}
	sg.tagHeight(p)
	const mostWords = 2
	var pinned []string
	for i, name := range sg.conditionsOf(p) {
		tag := paint.ConditionTag(name, 0.92*sg.PlateSize())
		if i >= mostWords || slices.Contains(lasting, name) || !sg.signs.Beside(tag, sg.rim(p), place.RightFirst) {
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
func (sg *signer) conditionsOf(p *piece.Piece) (names []string) {
	for _, condition := range p.Conditions {
		switch name := condition.Name; {
		case name == "flying" && p.Air > 0, name == "aboard":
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
func (sg *signer) pinConditions(p *piece.Piece, names []string) {
	if !sg.Detailed(p) || p.Faint() {
		return
	}
	radius := max(sg.Px(5), 0.3*min(p.Radius, sg.CounterRadius()))
	for i, step := range []float64{0, -1, 1, -2}[:min(4, len(names))] {
		angle := step*1.95*radius/p.Radius - 0.8*math.Pi
		sg.pins = append(sg.pins, pin{names[i], place.Disc{Centre: p.Centre.Add(ink.Polar(p.Radius, angle)), Radius: radius}})
	}
}
