package tile

import (
	"fmt"
	"image/color"
	"math"

	"knockback/render/internal/art/paint"
	"knockback/render/internal/ui"
	"knockback/render/internal/ui/widget"
	"knockback/rules/view"
)

// grade goes by the share as it is shown, so that the word and the figure agree.
func grade(share float64) (word string, colour color.NRGBA) {
	switch percent := math.RoundToEven(100 * share); {
	case percent > 85:
		return "Very easy", paint.Green
	case percent > 65:
		return "Easy", paint.Green
	case percent >= 35:
		return "Even", paint.Cream
	case percent >= 15:
		return "Hard", paint.DeepRed
	}
	return "Very hard", paint.DeepRed
}

// drawDifficulty tags the foot of a built-in's picture.
func (t *Tile) drawDifficulty(c ui.Canvas, picture ui.Box) {
	d := t.difficulty
	if d.Battles == 0 {
		return
	}
	share := float64(d.Wins) / float64(d.Battles)
	word, colour := grade(share)
	label := fmt.Sprintf("%s · %s win %s", word, d.Side, view.Percent(share))
	row := new(picture.Inset(5, 5)).CutBottom(widget.TagHeight)
	tag := row.CutLeft(min(widget.TagWidth(c, label), row.W))
	widget.Tag(c, tag, label, colour)
	tip := ui.Tip{Title: word + " for " + d.Side}
	tip.Text = fmt.Sprintf("They won %d of %d battles in which normal bots played every side.", d.Wins, d.Battles)
	c.Add(ui.Zone{Box: tag, Click: t.Open, Tip: tip})
}
