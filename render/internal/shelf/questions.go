package shelf

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"knockback/render/internal/art/paint"
	"knockback/render/internal/shell"
	"knockback/render/internal/shell/dialog"
	"knockback/render/internal/ui"
	"knockback/render/internal/ui/widget"
)

// A question has a few answers, side by side.
type question struct {
	label   string
	answers []widget.Segment
}

// A quiz is a dialog of questions, over a preview of what the answers come to. The arrow keys work it.
type quiz struct {
	*dialog.Dialog
	ask func() []question
	at  int
}

func openQuiz(w *shell.Window, title string, ask func() []question, preview ui.Flow, choices ...dialog.Choice) {
	q := &quiz{ask: ask}
	q.Dialog = w.Dialogs.New(title, 660, func(c ui.Canvas, column *ui.Box) {
		q.flow(c, column)
		preview(c, column)
	})
	q.Choices = choices
	w.Dialogs.Open(q)
}

func (q *quiz) flow(c ui.Canvas, column *ui.Box) {
	const labelWidth = 124
	questions := q.ask()
	for i, asked := range questions {
		answers, style := *column, ui.Label
		label := answers.CutLeft(labelWidth)
		label.H = widget.SegmentHeight
		if mark := label.CutLeft(14); i == q.at%len(questions) {
			c.Icon("right", mark, 9, paint.Accent)
			style = style.In(paint.Accent)
		}
		c.Text(style, asked.label, label)
		widget.Segments(c, &answers, asked.answers)
		column.CutTop(answers.Y - column.Y + 8)
	}
}

func (q *quiz) Update(in *ui.Input, overZone bool) {
	questions := q.ask()
	across, down := in.Axis(ebiten.KeyArrowLeft, ebiten.KeyArrowRight), in.Axis(ebiten.KeyArrowUp, ebiten.KeyArrowDown)
	switch {
	case across != 0 && len(questions) > 0:
		answers := questions[q.at%len(questions)].answers
		chosen := slices.IndexFunc(answers, func(answer widget.Segment) bool { return answer.Chosen })
		answers[min(max(chosen+across, 0), len(answers)-1)].Take()
	case down != 0 && len(questions) > 1:
		q.at = (q.at + down + len(questions)) % len(questions)
	default:
		q.Dialog.Update(in, overZone)
	}
}

// notesFlow sets out what a choice would change, or why it cannot be made.
func notesFlow(c ui.Canvas, column *ui.Box, notes []string, err error) {
	style := ui.Body.In(paint.Ink)
	if err != nil {
		style, notes = style.In(paint.DeepRed), []string{err.Error()}
	}
	if len(notes) == 0 {
		return
	}
	flow := func(c ui.Canvas, column *ui.Box) {
		for i, note := range notes {
			column.CutTop(min(i, 1) * 6)
			c.Paragraph(style, note, column)
		}
	}
	column.CutTop(4)
	widget.Card(c, widget.CardBox(c, column, flow), paint.Cream, flow)
}
