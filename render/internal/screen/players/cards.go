package players

import (
	"image"

	"knockback/render/internal/art/paint"
	"knockback/render/internal/tv/feed"
	"knockback/render/internal/ui"
)

// drawWaiting fills the screen until there is a scene.
func drawWaiting(c ui.Canvas) {
	c.Fill(c.Box, 0, paint.Panel)
	paint.Lettering(c.Image, "KNOCKBACK", paint.Middle(c.Image.Bounds()), 110*c.Scale, paint.Pose{Turn: -0.06})
}

// drawRuler draws the bar that the GM measures. Its length is in pixels, whatever the scale.
func drawRuler(c ui.Canvas) {
	card := c.Box.Centred(max(int(feed.RulerPixels/c.Scale)+80, 460), 170)
	c.Sheet(card, paint.Panel)
	c.Text(ui.Shout.Sized(28).Centred(), "Measure the yellow bar", card.CutTop(80))
	bar := c.Pixels(card.Inset(0, 24).Moved(0, -12))
	left := (bar.Min.X + bar.Max.X - feed.RulerPixels) / 2
	paint.Rect(c.Image, image.Rect(left, bar.Min.Y, left+feed.RulerPixels, bar.Max.Y), paint.Accent)
}
