// Package banner is the panel that floats over the map to hand a phase over, or to announce a victory.
package banner

import (
	"time"

	"knockback/game"
	"knockback/render/internal/art/paint"
	"knockback/render/internal/panel"
	"knockback/render/internal/ui"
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
	Animate        func() bool
}

// A Panel is the banner.
type Panel struct {
	sitting Sitting
	window  panel.Window
	links   Links
	banner  *game.Banner
	age     time.Duration
}

// New makes the panel.
func New(s Sitting, w panel.Window, links Links) *Panel {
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
		p.drawVictory(c.Clipped(*room), *room, side)
	} else {
		p.drawHandOver(c.Clipped(*room), *room, side, shown.Counters[shown.Actor])
	}
}

func (p *Panel) drawHandOver(c ui.Canvas, area ui.Box, side, actor paint.Counter) {
	banner, title, ink := p.banner, ui.Title.Sized(22), paint.On(side.Color)
	box := area.Centred(min(max(c.Width(title, banner.Title), c.Width(ui.Body, banner.Detail))+104, area.W-24), 62)
	box.Y = area.Y + 12
	if left := 1 - float64(p.age)/float64(slides); left > 0 && p.links.Animate() {
		box.Y -= int(74 * left * left)
	}
	c.Sheet(box, side.Color)
	row := box.Inset(16, 7)
	c.Counter(actor, row.CutLeft(44), 20)
	row.CutLeft(12)
	c.Text(title.In(ink), banner.Title, row.CutTop(29))
	c.Text(ui.Body.In(ink), banner.Detail, row)
}

func (p *Panel) drawVictory(c ui.Canvas, area ui.Box, side paint.Counter) {
	box := area.Centred(min(480, area.W-24), 146)
	box.Y = area.Y + 16
	c.Sheet(box, paint.Backdrop)
	c.Add(ui.Zone{Box: box})
	head, ink := box.CutTop(88).Inset(6, 6), paint.On(side.Color)
	c.Fill(head, 6, side.Color)
	head = head.Inset(16, 8)
	c.Icon("trophy", head.CutLeft(44), 40, paint.Accent)
	head.CutLeft(14)
	c.Fitted(ui.Display.Sized(28).In(ink), p.banner.Title, head.CutTop(38))
	c.Text(ui.Body.In(ink), p.banner.Detail, head)

	row := box.Inset(9, 0)
	row.CutBottom(14)
	c.Buttons(row,
		ui.Button{Label: "Play on", Key: "Esc", Click: p.sitting.DismissBanner},
		ui.Button{Label: "Restart", Click: p.links.Restart},
		ui.Button{Label: "Start screen", Look: ui.Primary, Click: p.links.Leave},
	)
}
