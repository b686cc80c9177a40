package options

import (
	"knockback/render/internal/ui"
	"knockback/render/internal/ui/widget"
	"knockback/rules/view"
)

// ways are those that the sandbox can knock someone, in the order in which U goes through them.
var ways = []struct {
	rise        int
	label, help string
}{
	{0, "Level", "The way that the pointer shows."},
	{-1, "Down", "Straight down, through any floors that break."},
	{1, "Up", "Straight up, and then they fall."},
}

// sandboxed reports whether the sandbox has someone in it, and so has the row.
func (p *Panel) sandboxed() bool {
	_, settable := p.sitting.KnockbackWay()
	return settable
}

func (p *Panel) nextWay() {
	rise, _ := p.sitting.KnockbackWay()
	for i, way := range ways {
		if way.rise == rise {
			p.sitting.SetKnockbackWay(ways[(i+1)%len(ways)].rise)
		}
	}
}

// drawSandbox draws the ways, and the distance once there is one.
func (p *Panel) drawSandbox(c ui.Canvas, row ui.Box, unit view.Unit) {
	const wayWidth, distanceWidth = 62, 180
	row = row.Centred(len(ways)*(wayWidth+gap)+distanceWidth, row.H)
	p.used = []ui.Box{row}
	rise, _ := p.sitting.KnockbackWay()
	for _, way := range ways {
		widget.Pill{
			Value: way.label, Lit: way.rise == rise, Tip: ui.Tip{Title: way.label + " · U", Text: way.help},
			Click: func() { p.sitting.SetKnockbackWay(way.rise) },
		}.Draw(c, row.CutLeft(wayWidth))
		row.CutLeft(gap)
	}
	if cells := p.sitting.Knockback(); cells > 0 {
		drawStepped(c, row, widget.Pill{Label: "Knockback", Value: unit.Length(cells), Lit: true}, p.sitting.AddKnockback)
	}
}
