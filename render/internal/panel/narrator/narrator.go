// Package narrator is the panel with a lesson's words, large enough for a room to read, and its buttons.
package narrator

import (
	"cmp"
	"fmt"

	"knockback/game"
	"knockback/render/internal/art/paint"
	"knockback/render/internal/panel"
	"knockback/render/internal/ui"
)

// A Lesson is what the panel needs of one.
type Lesson interface {
	Pages() []game.Page
	At() int
	Progress() game.Progress
}

// Links are what the buttons do.
type Links struct{ Back, Next, Leave func() }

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

const buttonsWidth, headHeight, margin = 214, 30, 12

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
	const shortest, leastSize, foot = 112, 18, 10
	fit, width := typeFit{screen: c.Box}, ui.Inside(ui.Box{W: c.Box.W - buttonsWidth - margin})
	for size := min(c.Box.W/50, 28); ; size-- {
		fit.style, fit.height = ui.Body.Sized(float64(size)), shortest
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
		c.Ground(box, paint.Panel)
		p.drawSteps(c, ui.Box{X: box.X, Y: box.Y, W: box.W, H: 4})
		p.drawButtons(c, box.CutRight(buttonsWidth).Inset(margin, margin), now.progress)
		box.CutLeft(margin)
		words := drawHead(c, p.Page(), now.progress, box.CutTop(headHeight).Inset(8, 0))
		p.scroll.Flow(c, box, func(c ui.Canvas, column *ui.Box) { c.Paragraph(p.fit.style, words, column) })
	})
}

// drawHead says how the step stands, and gives the words that go with that.
func drawHead(c ui.Canvas, page game.Page, progress game.Progress, row ui.Box) (words string) {
	row.CutTop(8)
	words, note, colour := page.Say, "", paint.Accent
	switch progress {
	case game.Waiting:
		note = "YOUR TURN"
	case game.Strayed:
		words, note, colour = page.Hint, "NOT QUITE", paint.Red
	case game.Done:
		words, note, colour = cmp.Or(page.Then, page.Say), "DONE", paint.Green
	case game.Told, game.Playing:
	}
	if note != "" {
		badge := row.CutLeft(c.Width(ui.Caption, note)+20).Inset(0, 1)
		c.Fill(badge, 10, colour)
		c.Text(ui.Caption.In(paint.Dark).Centred(), note, badge)
		row.CutLeft(10)
	}
	c.Text(ui.Title.In(paint.Accent), page.Title, row)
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

func (p *Panel) drawButtons(c ui.Canvas, column ui.Box, progress game.Progress) {
	l := p.lesson
	head := column.CutTop(26)
	c.Button(head.CutRight(64), ui.Button{Label: "Leave", Click: p.links.Leave})
	c.Text(ui.Label.In(paint.Dim), fmt.Sprintf("Step %d of %d", l.At()+1, len(p.pages)), head)
	back := ui.Button{Label: "Back", Key: "Backspace", Click: p.links.Back}
	next := ui.Button{Label: "Next", Key: "Space", Look: ui.Primary, Click: p.links.Next}
	switch {
	case l.Progress() == game.Playing:
		next.Label = "Skip"
	case progress == game.Waiting || progress == game.Strayed:
		next.Label, next.Look = "Show me", ui.Chosen
	case l.At() == len(p.pages)-1:
		next.Label = "Finish"
	}
	if progress == game.Strayed {
		back.Label, back.Look = "Try again", ui.Primary
	} else if l.At() == 0 {
		back.Label = "Restart"
	}
	row := column.CutBottom(min(column.H-8, 54))
	c.Button(row.CutLeft(row.W/2-3), back)
	row.CutLeft(6)
	c.Button(row, next)
}
