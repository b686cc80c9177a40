// Package banner is the panel that floats over the map to hand a phase over, or to announce a victory.
package banner

import (
	"strings"
	"time"

	"knockback/game"
	"knockback/render/internal/art/paint"
	"knockback/render/internal/panel"
	"knockback/render/internal/ui"
	"knockback/render/internal/ui/widget"
)

// A hand-over slides in, counts as seen a little later, and then goes.
const (
	slides = 160 * time.Millisecond
	seen   = 500 * time.Millisecond
	stays  = 1900 * time.Millisecond
)

// A Sitting is what the panel needs of one.
type Sitting interface {
	Banner() *game.Banner
	SeeBanner()
	DismissBanner()
}

// Links are the ways on from a victory, and the user's wish for animation.
type Links struct {
	Restart, Leave func()
	// Onward is the likeliest way on, if there is one beyond those.
	Onward  *widget.Button
	Animate func() bool
}

// A Panel is the banner.
type Panel struct {
	sitting Sitting
	window  panel.Frames
	links   Links
	banner  *game.Banner
	age     time.Duration
}

// New makes the panel.
func New(s Sitting, w panel.Frames, links Links) *Panel {
	return &Panel{sitting: s, window: w, links: links}
}

func (p *Panel) Tick(elapsed time.Duration) {
	if banner := p.sitting.Banner(); banner != p.banner {
		p.banner, p.age = banner, 0
		p.window.Redraw()
		return
	}
	if p.banner == nil || p.age > stays {
		return
	}
	p.window.StayAwake()
	if p.age < slides {
		p.window.Redraw()
	}
	p.age += elapsed
	if p.age >= seen {
		p.sitting.SeeBanner()
	}
	if p.age > stays && !p.banner.Won {
		p.sitting.DismissBanner()
	}
}

func (p *Panel) Draw(c ui.Canvas, room *ui.Box, shown panel.Shown) {
	if p.banner == nil || shown.Acting {
		return
	}
	side := paint.Side(shown.Table.Sides, p.banner.Side)
	if p.banner.Won {
		p.drawVictory(c, *room, side, shown.Floor)
	} else {
		p.drawHandOver(c, *room, side, shown)
	}
}

// drawHandOver leaves the banner out rather than cover a card: the top strip says as much.
func (p *Panel) drawHandOver(c ui.Canvas, area ui.Box, side paint.Counter, shown panel.Shown) {
	banner, title, colour := p.banner, ui.Shout.Sized(23), paint.On(side.Color)
	width := max(c.Width(title, strings.ToUpper(banner.Title)), c.Width(ui.Label, banner.Detail))
	box := area.Centred(min(width+108, area.W), 58)
	box.Y = area.Y + 4
	box = shown.Floor.Quietest(box, box.Moved(area.X-box.X, 0), box.Moved(area.Right()-box.Right(), 0))
	if !shown.Floor.Free(box) {
		return
	}
	shown.Floor.Take(box)
	if left := 1 - float64(p.age)/float64(slides); left > 0 && p.links.Animate() {
		box.X -= int(60 * left * left)
	}
	c.Shape(paint.Shadow, box.Moved(ui.ShadowDrop+1, ui.ShadowDrop+1).Leaning(box.H/6)...)
	c.Slab(box, side.Color)
	row := box.Inset(20, 7)
	panel.Medallion(c, shown.Counters[shown.Actor], row.CutLeft(44))
	row.CutLeft(12)
	panel.DrawName(c, title.In(colour), banner.Title, row.CutTop(28))
	c.Fitted(ui.Label.Sized(12).In(colour), banner.Detail, row)
}

func (p *Panel) drawVictory(c ui.Canvas, area ui.Box, side paint.Counter, floor *panel.Floor) {
	box := area.Centred(min(520, area.W), 146)
	box.Y = area.Y + 8
	box = floor.Quietest(box, box.Moved(0, area.Bottom()-box.Bottom()))
	floor.Take(box)
	c.Float(box, paint.Panel)
	head, colour := box.CutTop(86), paint.On(side.Color)
	panel.Masthead(c, head, side.Color)
	head = head.Inset(22, 14)
	c.Icon("trophy", head.CutLeft(44), 40, paint.Accent)
	head.CutLeft(14)
	panel.DrawName(c, ui.Display.Sized(29).In(colour), p.banner.Title, head.CutTop(38))
	c.Fitted(ui.Label.In(colour), p.banner.Detail, head)

	buttons := []widget.Button{
		{Label: "Play on", Key: "Esc", Click: p.sitting.DismissBanner},
		{Label: "Restart", Click: p.links.Restart},
		{Label: "Start screen", Click: p.links.Leave},
	}
	if p.links.Onward != nil {
		buttons = append(buttons, *p.links.Onward)
	}
	buttons[len(buttons)-1].Look = widget.Primary
	widget.Buttons(c, box.Inset(7, 10), buttons...)
}
