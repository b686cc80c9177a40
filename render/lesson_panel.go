package render

import (
	"cmp"
	"fmt"

	"knockback/game"
	"knockback/render/internal/art/paint"
	"knockback/render/internal/stage"
	"knockback/render/internal/ui"
)

// A lessonFit is the type size and height that suit all of a lesson's steps on one screen, so that the map never jumps.
type lessonFit struct {
	screen ui.Box
	style  ui.Style
	height int
}

type lessonState struct {
	at, offset int
	progress   game.Progress
}

const lessonButtons, lessonHead, lessonMargin = 214, 30, 12

// arrange lays the battle out in the room that a lesson's words leave. They take the timeline's strip too.
func (b *battle) arrange(c ui.Canvas) {
	screen, l := c.Box, b.lesson
	if l == nil {
		b.layout.arrange(screen)
		return
	}
	if l.fit.screen != screen {
		l.fit = fitLesson(c, l.pages)
	}
	l.box = screen.CutBottom(l.fit.height)
	screen.H += timelineHeight
	b.layout.arrange(screen)
	b.layout.side.H -= timelineHeight
}

func fitLesson(c ui.Canvas, pages []game.Page) lessonFit {
	const shortest, leastSize, foot = 112, 18, 10
	fit, width := lessonFit{screen: c.Box}, ui.Inside(ui.Box{W: c.Box.W - lessonButtons - lessonMargin})
	for size := min(c.Box.W/50, 28); ; size-- {
		fit.style, fit.height = ui.Body.Sized(float64(size)), shortest
		for _, page := range pages {
			for _, words := range []string{page.Say, page.Hint, page.Then} {
				fit.height = max(fit.height, lessonHead+len(c.Lines(fit.style, words, width))*fit.style.Height()+foot)
			}
		}
		if fit.height <= max(c.Box.H*2/11, shortest) || size <= leastSize {
			fit.height = min(fit.height, c.Box.H/4)
			return fit
		}
	}
}

func (b *battle) drawLesson(c ui.Canvas) {
	l := b.lesson
	if l == nil {
		return
	}
	state := lessonState{at: l.At(), offset: l.scroll.Offset, progress: l.Progress()}
	if b.acting() && state.progress != game.Told {
		state.progress = game.Playing // the words must not give the end away
	}
	page := l.pages[state.at]
	if marked, ok := b.layout.panelCalled(page.Panel); ok {
		c.Outline(marked.Inset(1, 1), 6, 3, paint.Blue)
	}
	if state.progress != game.Done && !b.acting() {
		b.drawPointers(c.Clipped(b.layout.mat))
	}
	l.panel.Draw(c, l.box, state, func(c ui.Canvas, box ui.Box) {
		c.Fill(box, 0, paint.Panel)
		c.Add(ui.Zone{Box: box})
		b.drawLessonSteps(c, ui.Box{X: box.X, Y: box.Y, W: box.W, H: 4})
		b.drawLessonButtons(c, box.CutRight(lessonButtons).Inset(lessonMargin, lessonMargin), state.progress)
		box.CutLeft(lessonMargin)
		words := drawLessonHead(c, page, state.progress, box.CutTop(lessonHead).Inset(8, 0))
		l.scroll.Flow(c, box, func(c ui.Canvas, column *ui.Box) { c.Paragraph(l.fit.style, words, column) })
	})
}

// drawPointers rings the cells that a step points at, to be seen from across a room. A whole patch is only lit.
func (b *battle) drawPointers(c ui.Canvas) {
	const mostRings = 8
	if cells := b.lesson.Cells(); len(cells) <= mostRings {
		for _, cell := range cells {
			at := b.mat.Position(cell)
			centre, radius := paint.P(at.X, at.Y), 0.62*b.mat.CellSize()+4*c.Scale
			paint.Ring(c.Image, centre, radius, 6*c.Scale, paint.White)
			paint.Ring(c.Image, centre, radius, 3.5*c.Scale, paint.Mix(paint.Blue, paint.Chosen, 0.45))
		}
	}
}

func (l *layout) panelCalled(name string) (ui.Box, bool) {
	bar := l.bar
	bar.H -= timelineHeight
	box, ok := map[string]ui.Box{
		"chart": {X: l.roster.W, Y: l.top.Y, W: l.top.W - l.roster.W - l.side.W, H: l.top.H},
		"menu":  {X: l.side.X, Y: l.top.Y, W: l.side.W, H: l.top.H},
		"order": l.order, "roster": l.roster, "actions": bar, "log": l.side, "tools": l.tools,
	}[name]
	return box, ok
}

// drawLessonHead says how the step stands, and gives the words that go with that.
func drawLessonHead(c ui.Canvas, page game.Page, progress game.Progress, row ui.Box) (words string) {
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

// drawLessonSteps draws a strip with a piece for each step.
func (b *battle) drawLessonSteps(c ui.Canvas, strip ui.Box) {
	l := b.lesson
	for i := range l.pages {
		piece, colour := strip.CutLeft(strip.W/(len(l.pages)-i)).Inset(1, 0), paint.Border
		if i <= l.At() {
			colour = paint.Accent
		}
		c.Fill(piece, 0, colour)
	}
}

func (b *battle) drawLessonButtons(c ui.Canvas, column ui.Box, progress game.Progress) {
	l := b.lesson
	head := column.CutTop(26)
	c.Button(head.CutRight(64), ui.Button{Label: "Leave", Click: b.leaveLesson})
	c.Text(ui.Label.In(paint.Dim), fmt.Sprintf("Step %d of %d", l.At()+1, len(l.pages)), head)
	back := ui.Button{Label: "Back", Key: "Backspace", Click: b.lessonBack}
	next := ui.Button{Label: "Next", Key: "Space", Look: ui.Primary, Click: b.lessonNext}
	switch {
	case l.Progress() == game.Playing:
		next.Label = "Skip"
	case progress == game.Waiting || progress == game.Strayed:
		next.Label, next.Look = "Show me", ui.Chosen
	case l.At() == len(l.pages)-1:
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

// pointOut adds the cells that a lesson points at. A preview of its own is shown without the learner's choices.
func (b *battle) pointOut(overlay *stage.Overlay) {
	if b.lesson == nil {
		return
	}
	if len(overlay.Lit) == 0 {
		overlay.Lit = b.lesson.Cells()
	}
	if b.lesson.Previewing() {
		overlay.Hover, overlay.Cursor = nil, nil
	}
	// The next character's reach would only draw the eye from what has just been shown.
	if progress := b.lesson.Progress(); progress != game.Waiting && progress != game.Strayed && overlay.Hover == nil && overlay.Cursor == nil {
		overlay.Reach = nil
	}
}
