package charsheet

import (
	"strings"

	"knockback/game/editor"
	"knockback/render/internal/art/paint"
	"knockback/render/internal/form"
	"knockback/render/internal/panel"
	"knockback/render/internal/ui"
	"knockback/render/internal/ui/widget"
)

// A paper is the sheet as it reads: who they are, and a line for each thing that they have.
type paper struct {
	sheet   *editor.Sheet
	entries *form.Entries
	scroll  ui.Scroll
	// followed is the page whose line was last brought into sight.
	followed string
}

const linePadding, slotIndent = 7, 16

var (
	lineName    = ui.Strong.In(paint.Ink)
	lineText    = ui.Body.In(paint.Ink)
	lineWarning = ui.Small.In(paint.DeepRed)
)

func counterOf(sheet *editor.Sheet) paint.Counter {
	who, table := sheet.Character()
	counter := paint.Counters(table)[who.Name]
	counter.Ghostly = false
	return counter
}

func (p *paper) draw(c ui.Canvas, box ui.Box) {
	c.Sheet(box, paint.Cream)
	p.drawMasthead(c, box.CutTop(66))
	lines := p.sheet.Lines()
	lines, add := lines[:len(lines)-1], lines[len(lines)-1]
	button := widget.Button{Label: "+  " + add.Name, Look: widget.Primary, Click: settled(p.entries, add.Open)}
	foot := box.CutBottom(50).Inset(10, 9).Moved(0, -1)
	c.Fill(foot.Inset(-ui.InkWidth, -ui.InkWidth), ui.ButtonRadius+ui.InkWidth, paint.Ink)
	button.Draw(c, foot)

	box = box.Inset(ui.InkWidth, 0)
	var shown ui.Box
	flow := func(c ui.Canvas, column *ui.Box) {
		column.CutTop(6)
		p.warnOfFont(c, column)
		for _, line := range lines {
			if at := p.drawLine(c, line, column); line.Shown {
				shown = at
			}
		}
	}
	tall := c.Height(ui.Inside(box), flow)
	if id := p.sheet.Page().ID; id != p.followed && !shown.Empty() {
		const next = 34 // The place to add another slot comes into sight too.
		p.scroll.Offset = max(min(max(p.scroll.Offset, shown.Bottom()+next-box.H), shown.Y), 0)
		p.followed = id
	}
	p.scroll.Draw(c, box, tall, flow)
}

func (p *paper) drawMasthead(c ui.Canvas, head ui.Box) {
	who, _ := p.sheet.Character()
	counter := counterOf(p.sheet)
	panel.Masthead(c, head, counter.Color)
	c.Add(ui.Zone{Box: head, Click: settled(p.entries, p.sheet.Lines()[0].Open)})
	head = head.Inset(10, 8)
	panel.Medallion(c, counter, head.CutLeft(50))
	head.CutLeft(8)
	colour := paint.On(counter.Color)
	panel.DrawName(c, ui.Shout.Sized(23).In(colour), who.Name, head.CutTop(30))
	c.Block(ui.Label.Sized(12).In(colour), ui.Capital(who.Side)+" · "+who.Summary, head)
}

func (p *paper) warnOfFont(c ui.Canvas, column *ui.Box) {
	who, _ := p.sheet.Character()
	if warning := paint.FontWarning(who.Name); warning != "" {
		words := func(c ui.Canvas, column *ui.Box) { c.Paragraph(lineWarning, "The name: "+warning+".", column) }
		widget.Card(c, widget.CardBox(c, column, words), paint.Sand, words)
		column.CutTop(widget.CardGap)
	}
}

func (p *paper) drawLine(c ui.Canvas, line editor.Line, column *ui.Box) ui.Box {
	indent := 0
	if line.Slot {
		indent = slotIndent
	}
	words := func(c ui.Canvas, column *ui.Box) { writeLine(c, line, column) }
	box := column.CutTop(c.Height(column.W-indent-2*linePadding, words) + linePadding + 2)
	if gutter := box.CutLeft(indent); line.Slot {
		c.Fill(gutter.Centred(2, gutter.H), 0, paint.Slate)
	}
	switch {
	case line.Shown:
		c.Fill(box, ui.ButtonRadius, paint.Accent)
	case c.Hovered(box):
		c.Fill(box, ui.ButtonRadius, paint.Sand)
	default:
		c.Fill(new(box).CutBottom(1).Inset(linePadding, 0), 0, paint.Sand)
	}
	if line.Faulty {
		c.Outline(box, ui.ButtonRadius, 2, paint.Crimson)
	}
	c.Add(ui.Zone{Box: box, Click: settled(p.entries, line.Open)})
	words(c, new(box.Inset(linePadding, linePadding/2+1)))
	return box
}

// writeLine runs the text on from the name, as a printed sheet does.
func writeLine(c ui.Canvas, line editor.Line, column *ui.Box) {
	if line.Adds {
		c.Text(lineName.In(paint.Cobalt), "+  "+line.Name, column.CutTop(lineName.Height()))
		return
	}
	name, rest := line.Name, line.Text
	if rest != "" {
		name += ":"
	}
	if c.Width(lineName, name) > column.W*2/3 {
		c.Paragraph(lineName, name, column)
	} else {
		row := column.CutTop(lineText.Height())
		c.Run(lineName, name, &row)
		row.CutLeft(4)
		var first string
		first, rest = fitting(c, rest, row.W)
		c.Text(lineText, first, row)
	}
	for rest != "" {
		var next string
		if next, rest = fitting(c, rest, column.W); next == "" {
			next, rest = rest, ""
		}
		c.Paragraph(lineText, next, column)
	}
	c.Paragraph(lineWarning, line.Warning, column)
	if warning := paint.FontWarning(line.Name); warning != "" {
		c.Paragraph(lineWarning, "The name: "+warning+".", column)
	}
	if line.Faulty {
		c.Paragraph(lineWarning, "Something here needs mending.", column)
	}
}

// fitting splits off as much as fits in a width. It splits only at a comma, so that a figure stays with its word.
func fitting(c ui.Canvas, text string, width int) (first, rest string) {
	parts := strings.SplitAfter(text, ", ")
	joined := func(parts []string) string { return strings.TrimSpace(strings.Join(parts, "")) }
	n := 0
	for n < len(parts) && c.Width(lineText, joined(parts[:n+1])) <= width {
		n++
	}
	return joined(parts[:n]), joined(parts[n:])
}
