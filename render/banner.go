package render

import (
	"time"

	"knockback/game"
	"knockback/render/internal/art/paint"
	"knockback/render/internal/ui"
)

// A hand-over slides in, counts as seen a little later, and then goes.
const (
	bannerSlide = 160 * time.Millisecond
	bannerSeen  = 500 * time.Millisecond
	bannerTime  = 1900 * time.Millisecond
)

type bannerView struct {
	banner *game.Banner
	age    time.Duration
}

func (b *battle) passBanner(elapsed time.Duration) {
	s, v := b.sitting, &b.banner
	if s.Banner() != v.banner {
		*v = bannerView{banner: s.Banner()}
		b.window.redraw()
		return
	}
	if v.banner == nil || v.age > bannerTime {
		return
	}
	if b.window.stayAwake(); v.age < bannerSlide {
		b.window.redraw()
	}
	if v.age += elapsed; v.age >= bannerSeen {
		s.SeeBanner()
	}
	if v.age > bannerTime && !v.banner.Won {
		s.DismissBanner()
	}
}

func (b *battle) drawBanner(c ui.Canvas, area ui.Box) {
	banner := b.banner.banner
	if banner == nil || b.acting() {
		return
	}
	c = c.Clipped(area)
	if banner.Won {
		b.drawVictory(c, banner, area)
		return
	}
	side := paint.Side(b.shown.Sides, banner.Side)
	title, ink := ui.Title.Sized(22), paint.On(side.Color)
	box := area.Centred(min(max(c.Width(title, banner.Title), c.Width(ui.Body, banner.Detail))+104, area.W-24), 62)
	box.Y = area.Y + 12
	if left := 1 - float64(b.banner.age)/float64(bannerSlide); left > 0 && b.window.settings.Animate {
		box.Y -= int(74 * left * left)
	}
	c.Sheet(box, side.Color)
	row := box.Inset(16, 7)
	c.Counter(b.counters[b.shownActor], row.CutLeft(44), 20)
	row.CutLeft(12)
	c.Text(title.In(ink), banner.Title, row.CutTop(29))
	c.Text(ui.Body.In(ink), banner.Detail, row)
}

func (b *battle) drawVictory(c ui.Canvas, banner *game.Banner, area ui.Box) {
	side := paint.Side(b.shown.Sides, banner.Side)
	box := area.Centred(min(480, area.W-24), 146)
	box.Y = area.Y + 16
	c.Sheet(box, paint.Backdrop)
	c.Add(ui.Zone{Box: box})
	head, ink := box.CutTop(88).Inset(6, 6), paint.On(side.Color)
	c.Fill(head, 6, side.Color)
	head = head.Inset(16, 8)
	c.Icon("trophy", head.CutLeft(44), 40, paint.Accent)
	head.CutLeft(14)
	c.Text(c.Shrunk(ui.Display.Sized(28).In(ink), banner.Title, head.W), banner.Title, head.CutTop(38))
	c.Text(ui.Body.In(ink), banner.Detail, head)

	row := box.Inset(9, 0)
	row.CutBottom(14)
	buttons := []ui.Button{
		{Label: "Play on", Key: "Esc", Click: b.sitting.DismissBanner},
		{Label: "Restart", Click: b.restart},
		{Label: "Start screen", Look: ui.Primary, Click: b.leave},
	}
	for i, button := range buttons {
		c.Button(row.CutLeft(row.W/(len(buttons)-i)).Inset(3, 0), button)
	}
}
