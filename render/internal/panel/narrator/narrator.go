// Package narrator is the panel with a lesson's words, large enough for a room to read, and its buttons.
package narrator

import (
	"cmp"
	"fmt"

	"knockback/game"
	"knockback/render/internal/art/paint"
	"knockback/render/internal/panel"
	"knockback/render/internal/ui"
	"knockback/render/internal/ui/widget"
)

// A Lesson is what the panel needs of one.
type Lesson interface {
	Pages() []game.Page
	At() int
	Progress() game.Progress
}

// Links are what the buttons do.
type Links struct {
	Back, Next, Leave func()
	// Edition is the title of the lesson's rules, and Editions offers the others. It is nil if there are none.
	Edition  string
	Editions func(beside ui.Box)
}

// A Panel takes all its room, which is to be as tall as Height says.
type Panel struct {
	lesson Lesson
	pages  []game.Page
	links  Links
	fit    typeFit
	scroll ui.Scroll
	cache  ui.Cache[state]
}

// A typeFit is the type size and height that suit all of a lesson's steps on one screen, so that the map never jumps.
type typeFit struct {
	screen ui.Box
	style  ui.Style
	height int
}

type state struct {
	at, offset int
	progress   game.Progress
}

const buttonsWidth, headHeight, margin = 222, 36, 12

// New makes the panel.
func New(lesson Lesson, links Links) *Panel {
	return &Panel{lesson: lesson, pages: lesson.Pages(), links: links}
}

// Page is that of the present step.
func (p *Panel) Page() game.Page { return p.pages[p.lesson.At()] }

// Rewind scrolls back to the first of the words.
func (p *Panel) Rewind() { p.scroll = ui.Scroll{} }

// Height is what the panel needs on a screen.
func (p *Panel) Height(c ui.Canvas) int {
	if p.fit.screen != c.Box {
		p.fit = fitType(c, p.pages)
	}
	return p.fit.height
}

func fitType(c ui.Canvas, pages []game.Page) typeFit {
	const shortest, leastSize, foot = 122, 18, 10
	fit, width := typeFit{screen: c.Box}, ui.Inside(ui.Box{W: c.Box.W - buttonsWidth - margin})
	for size := min(c.Box.W/50, 28); ; size-- {
		fit.style, fit.height = ui.Body.Sized(float64(size)).In(paint.Ink), shortest
		for _, page := range pages {
			for _, words := range []string{page.Say, page.Hint, page.Then} {
				lines := len(c.Lines(fit.style, words, width))
				fit.height = max(fit.height, headHeight+lines*fit.style.Height()+foot)
			}
		}
		if fit.height <= max(c.Box.H*2/11, shortest) || size <= leastSize {
			fit.height = min(fit.height, c.Box.H/4)
			return fit
		}
	}
}

func (p *Panel) Draw(c ui.Canvas, room *ui.Box, shown panel.Shown) {
	now := state{at: p.lesson.At(), offset: p.scroll.Offset, progress: p.lesson.Progress()}
	if shown.Acting && now.progress != game.Told {
		now.progress = game.Playing // the words must not give the end away
	}
	p.cache.Draw(c, *room, now, func(c ui.Canvas, box ui.Box) {
		c.Ground(box, paint.Cream)
		controls := box.CutRight(buttonsWidth)
		c.Fill(controls, 0, paint.Panel)
		c.Fill(ui.Box{X: box.X, Y: box.Y, W: box.W + controls.W, H: 3}, 0, paint.Ink)
		p.drawButtons(c, controls.Inset(margin, margin-2), now.progress)
		box.CutLeft(margin)
		words := drawHead(c, p.Page(), now.progress, box.CutTop(headHeight).Inset(8, 0))
		p.scroll.Flow(c, box, func(c ui.Canvas, column *ui.Box) { c.Paragraph(p.fit.style, words, column) })
	})
}

// drawHead says how the step stands, and gives the words that go with that.
func drawHead(c ui.Canvas, page game.Page, progress game.Progress, row ui.Box) (words string) {
	row.CutTop(9)
	words, note, colour := page.Say, "", paint.Accent
	switch progress {
	case game.Waiting:
		note = "YOUR TURN"
	case game.Strayed:
		words, note, colour = page.Hint, "NOT QUITE", paint.Crimson
	case game.Done:
		words, note, colour = cmp.Or(page.Then, page.Say), "DONE", paint.Green
	case game.Told, game.Playing:
	}
	if note != "" {
		widget.Plate(c, ui.Shout.Sized(15), note, colour, &row)
		row.CutLeft(10)
	}
	c.Shouted(ui.Shout.Sized(20).In(paint.DeepRed), page.Title, row)
	return words
}

// drawSteps draws a strip with a piece for each step.
func (p *Panel) drawSteps(c ui.Canvas, strip ui.Box) {
	l := p.lesson
	for i := range p.pages {
		piece, colour := strip.CutLeft(strip.W/(len(p.pages)-i)).Inset(1, 0), paint.Border
		if i <= l.At() {
			colour = paint.Accent
		}
		c.Fill(piece, 0, colour)
	}
}

func (p *Panel) drawEdition(c ui.Canvas, row ui.Box) {
	if p.links.Editions == nil {
		c.Text(ui.Strong, p.links.Edition, row)
		return
	}
	pill := widget.Pill{Value: p.links.Edition, Icon: "down", Tip: ui.Tip{Text: "Take this lesson in another edition."}}
	box := row.CutLeft(pill.Width(c)).Inset(0, 1)
	pill.Click = func() { p.links.Editions(box) }
	pill.Draw(c, box)
}

func (p *Panel) drawButtons(c ui.Canvas, column ui.Box, progress game.Progress) {
	l := p.lesson
	head := column.CutTop(26)
	widget.Button{Label: "Leave", Click: p.links.Leave}.Draw(c, head.CutRight(58))
	p.drawEdition(c, head)
	steps := column.CutTop(26)
	c.Run(ui.Small.Sized(12.5), fmt.Sprintf("Step %d of %d", l.At()+1, len(p.pages)), &steps)
	steps.CutLeft(8)
	p.drawSteps(c, steps.Centred(steps.W, 6))
	back := widget.Button{Label: "Back", Key: "Backspace", Click: p.links.Back}
	next := widget.Button{Label: "Next", Key: "Space", Look: widget.Primary, Click: p.links.Next}
	switch {
	case l.Progress() == game.Playing:
		next.Label = "Skip"
	case progress == game.Waiting || progress == game.Strayed:
		next.Label, next.Look = "Show me", widget.Chosen
	case l.At() == len(p.pages)-1:
		next.Label = "Finish"
	}
	if progress == game.Strayed {
		back.Label, back.Look = "Try again", widget.Primary
	} else if l.At() == 0 {
		back.Label = "Restart"
	}
	row := column.CutBottom(min(column.H, 60))
	back.Draw(c, row.CutLeft(row.W/2-3))
	row.CutLeft(6)
	next.Draw(c, row)
}
