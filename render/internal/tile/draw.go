package tile

import (
	"fmt"
	"strings"

	"knockback/render/internal/art/paint"
	"knockback/render/internal/ui"
	"knockback/render/internal/ui/widget"
)

var (
	titleStyle   = ui.Shout.Sized(16).In(paint.Ink)
	summaryStyle = ui.Body.Sized(12).In(paint.Slate)
)

const titleHeight, moreSide = 30, 24

// DrawGround draws the tile's frame, and gives the room inside it. What is not shown in full goes in the tip.
func (t *Tile) DrawGround(c ui.Canvas, lit bool, tip ui.Tip) ui.Box {
	paper := paint.Cream
	if c.Hovered(t.Box) || t.Ticked {
		paper = paint.Mix(paper, paint.Accent, 0.6)
	}
	c.Sheet(t.Box, paper)
	if lit {
		c.Outline(t.Box.Inset(-3, -3), ui.SheetRadius+3, 3, paint.Accent)
	}
	zone := ui.Zone{Box: t.Box, Click: t.Open, Tip: tip}
	if t.More != nil {
		zone.Menu = func() { t.More(ui.Box{X: c.Mouse().X, Y: c.Mouse().Y}) }
	}
	c.Add(zone)
	return t.Box.Inset(ui.InkWidth, ui.InkWidth)
}

// drawTitle gives a long one two lines, and the tile's menu its button.
func (t *Tile) drawTitle(c ui.Canvas, row ui.Box) {
	if t.More != nil {
		button := row.CutRight(moreSide).Centred(moreSide, moreSide)
		widget.Button{Icon: "menu", Tip: ui.Tip{Text: "More: M"}, Click: func() { t.More(button) }}.Draw(c, button)
		row.CutRight(4)
	}
	c.Name(titleStyle, t.Title, row)
}

// drawTags puts the badge in the top left corner of a picture, and the rules in the right.
func (t *Tile) drawTags(c ui.Canvas, picture ui.Box) {
	row := picture.Inset(5, 5)
	row.H = widget.TagHeight
	if t.Badge != "" {
		widget.Tag(c, row.CutLeft(widget.TagWidth(c, t.Badge)), t.Badge, paint.Accent)
	}
	if t.Table != nil && widget.TagWidth(c, t.Table.Rules) < row.W {
		widget.Tag(c, row.CutRight(widget.TagWidth(c, t.Table.Rules)), t.Table.Rules, paint.Ink)
	}
}

// drawScene draws a map over its title, and under that so many lines of its summary.
func (t *Tile) drawScene(c ui.Canvas, lit bool, lines int) {
	if t.Trouble != "" {
		t.drawTrouble(c, lit)
		return
	}
	summary, tip := c.Lines(summaryStyle, t.Summary, t.Box.W-20), ui.Tip{}
	if len(summary) > lines {
		summary, tip = firstSentence(c, t.Summary, t.Box.W-20, lines), ui.Tip{Title: t.Title, Text: t.Summary}
	}
	box := t.DrawGround(c, lit, tip)
	caption := box.CutBottom(titleHeight+lines*summaryStyle.Height()+min(lines, 1)*4).Inset(8, 0)
	c.Fill(box.CutBottom(ui.InkWidth), 0, paint.Ink)
	t.drawPicture(c, box)
	c.Outline(t.Box, ui.SheetRadius, ui.InkWidth+1, paint.Ink)
	t.drawTags(c, box)
	t.drawDifficulty(c, box)
	t.drawTitle(c, caption.CutTop(titleHeight))
	for _, line := range summary {
		c.Text(summaryStyle, line, caption.CutTop(summaryStyle.Height()).Moved(0, -2))
	}
}

// DrawStrip draws a small map beside the title and the summary, with the badge as a button.
func (t *Tile) DrawStrip(c ui.Canvas, lit bool) {
	row := t.DrawGround(c, lit, ui.Tip{})
	t.drawPicture(c, row.CutLeft(110))
	c.Fill(row.CutLeft(ui.InkWidth), 0, paint.Ink)
	c.Outline(t.Box, ui.SheetRadius, ui.InkWidth+1, paint.Ink)
	badge := row.CutRight(124).Centred(106, 32)
	c.Slab(badge, paint.Accent)
	c.Shouted(titleStyle.Sized(15).Centred(), t.Badge, badge.Inset(6, 0))
	row = row.Inset(12, 4)
	c.Name(titleStyle.Sized(18), t.Title, row.CutTop(27))
	c.Fitted(summaryStyle.Sized(13), t.Summary, row)
}

// firstSentence stands for a text that is too long, if it fits.
func firstSentence(c ui.Canvas, text string, width, most int) []string {
	first, _, cut := strings.Cut(text, ". ")
	if lines := c.Lines(summaryStyle, first+".", width); cut && len(lines) <= most {
		return lines
	}
	return nil
}

// drawCharacter draws the first character of the table: their badge, name and chief figures.
func (t *Tile) drawCharacter(c ui.Canvas, lit bool) {
	if t.Trouble != "" {
		t.drawTrouble(c, lit)
		return
	}
	box := t.DrawGround(c, lit, ui.Tip{})
	if !c.Shows(box) {
		return
	}
	who := t.Table.Characters[0]
	counter, face := t.Album.Counters(t.Table)[who.Name], box.CutLeft(72)
	c.Fill(face, 0, paint.Mix(counter.Color, paint.Ink, 0.55))
	c.Fill(box.CutLeft(ui.InkWidth), 0, paint.Ink)
	c.Outline(t.Box, ui.SheetRadius, ui.InkWidth+1, paint.Ink)
	widget.Counter(c, counter, face, 27)
	if t.Ticked {
		tick := ui.Box{X: face.X + 3, Y: face.Y + 3, W: 22, H: 22}
		widget.Tag(c, tick, "", paint.Accent)
		c.Icon("check", tick, 13, paint.Ink)
	}
	box = box.Inset(8, 2)
	t.drawTitle(c, box.CutTop(titleHeight))
	var figures []string
	for _, gauge := range who.Gauges {
		figures = append(figures, fmt.Sprint(gauge.Label, " ", gauge.Max))
	}
	c.Fitted(summaryStyle.In(paint.Ink), who.Summary, box.CutTop(16))
	c.Fitted(summaryStyle.In(paint.Ink), strings.Join(figures, " · "), box.CutTop(16))
	foot := box.CutTop(widget.TagHeight+2).Inset(0, 1)
	if t.Badge != "" {
		widget.Tag(c, foot.CutLeft(widget.TagWidth(c, t.Badge)), t.Badge, paint.Accent)
		foot.CutLeft(4)
	}
	c.Fitted(summaryStyle, t.Table.Rules, foot)
}

// drawTrouble says as much as fits in whole lines. The tip has all of it.
func (t *Tile) drawTrouble(c ui.Canvas, lit bool) {
	box := t.DrawGround(c, lit, ui.Tip{Title: t.Title, Warning: t.Trouble})
	box = box.Inset(8, 2)
	head := box.CutTop(titleHeight)
	widget.Tag(c, head.CutLeft(22).Centred(22, 22), "!", paint.DeepRed)
	head.CutLeft(6)
	t.drawTitle(c, head)
	style := summaryStyle.Sized(11.5).In(paint.DeepRed)
	lines, room := c.Lines(style, t.Trouble, box.W), box.H/style.Height()
	if len(lines) > room && room > 0 {
		lines = append(lines[:room-1], "Click to read the rest.")
	}
	for _, line := range lines {
		c.Text(style, line, box.CutTop(style.Height()))
	}
}
