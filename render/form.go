package render

import (
	"cmp"
	"image/color"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"knockback/game/editor"
	"knockback/render/internal/art/paint"
	"knockback/render/internal/ui"
	"knockback/rules/view"
)

// A form is a dialog of values to fill in. It stays open, with all that was typed, until they are right.
type form struct {
	*entries
	title, verb string
	width       int
	accept      func() error
	// In a long form, Esc first leaves only the box.
	long bool
	// opening is what the entries read at first.
	opening map[string]string
	// problems are those of the values as they stand. refusal is why the last try to accept them failed.
	problems func() []string
	refusal  string
	// extras are further buttons, which close the form and then act.
	extras []choice
	scroll ui.Scroll
	body   ui.Box
}

// A question is one labelled value of a small form. With choices it is picked
// from a list; otherwise it is typed.
type question struct {
	label, value, help string
	choices            []string
	number             bool
}

// openForm asks for a few values. An error from accept is shown on the form, which stays open.
func (w *window) openForm(title string, questions []question, accept func(answers []string) error) *form {
	answers := make([]string, len(questions))
	for i, q := range questions {
		answers[i] = q.value
	}
	f := &form{title: title, verb: "OK", width: 460, accept: func() error { return accept(answers) }, problems: func() []string { return nil }}
	f.entries = newEntries(w, func() []editor.Group {
		var group editor.Group
		for i, q := range questions {
			entry := editor.Entry{ID: q.label, Label: q.label, Help: q.help, Value: answers[i], Choices: q.choices, Span: editor.Columns / 2}
			if len(q.choices) > 0 {
				entry.Holds, entry.Usual = view.OneOf, cmp.Or(q.value, q.choices[0])
			} else if q.number {
				entry.Holds = view.Number
			}
			entry.Set = func(typed string) { answers[i] = strings.TrimSpace(typed) }
			group.Entries = append(group.Entries, entry)
		}
		return []editor.Group{group}
	})
	f.show()
	f.step(1)
	return f
}

// submit closes the form first, as accepting may open something else.
func (f *form) submit() {
	f.settle()
	f.window.close()
	if err := f.accept(); err != nil {
		f.refusal = err.Error()
		f.window.open(f)
	}
}

func (f *form) update(in *ui.Input, _ bool) {
	if in.Acted() && !in.Left.Pressed && f.field != nil {
		f.refusal = ""
	}
	switch {
	case in.Pressed(ebiten.KeyEscape) && f.field != nil && f.long:
		f.settle()
	case in.Pressed(ebiten.KeyEscape):
		f.cancel()
	case in.Enter():
		f.submit()
	case in.Pressed(ebiten.KeyTab):
		f.step(map[bool]int{true: -1, false: 1}[in.Shift])
		if box, drawn := f.boxes[f.focus]; drawn {
			f.scroll.By(box.Y - box.Within(f.body.Inset(0, captionHeight)).Y)
		}
	case f.field != nil:
		f.field.Update()
	}
}

func (f *form) complaint() string {
	const most = 3
	problems := f.problems()
	if len(problems) > most {
		problems = append(problems[:most], "And more, which are outlined in red.")
	}
	return cmp.Or(strings.Join(problems, "\n"), f.refusal)
}

func (f *form) draw(c ui.Canvas) {
	const titleHeight, footHeight, margin = 46, 54, 14
	c.Fill(c.Box, 0, color.NRGBA{A: 150})
	c.Add(ui.Zone{Box: c.Box, Click: f.settle})

	width, complaint := min(f.width, c.Box.W-40), f.complaint()
	inside := ui.Inside(ui.Box{W: width - 2*margin})
	complain := func(c ui.Canvas, column *ui.Box) { c.Paragraph(ui.Body.In(paint.Red), complaint, column) }
	tall, complaining := c.Height(inside, f.flow), c.Height(inside, complain)
	box := c.Box.Centred(width, min(titleHeight+tall+footHeight, c.Box.H-24))
	box.H = min(box.H+complaining, c.Box.H-12-box.Y) // it grows downwards, so that nothing moves under the mouse
	c.Sheet(box, paint.Panel)

	box = box.Inset(margin, 0)
	c.Text(ui.Title.Sized(19), f.title, box.CutTop(titleHeight).Inset(8, 0))
	f.drawButtons(c, box.CutBottom(footHeight).Inset(8, 11))
	strip := box.CutBottom(complaining).Inset(8, 0)
	strip.Y += 5
	complain(c, &strip)
	f.body = box
	f.scroll.Draw(c, box, tall, f.flow)
	f.drawField(c)
}

func (f *form) drawButtons(c ui.Canvas, row ui.Box) {
	width := func(label string) int { return c.Width(ui.Label, label) + 36 }
	c.Button(row.CutRight(width(f.verb)+10), ui.Button{Label: f.verb, Look: ui.Primary, Click: f.submit})
	row.CutRight(8)
	c.Button(row.CutRight(width("Cancel")), ui.Button{Label: "Cancel", Click: f.cancel})
	for _, extra := range f.extras {
		c.Button(row.CutLeft(width(extra.label)), ui.Button{Label: extra.label, Click: func() {
			f.window.close()
			extra.take()
		}})
		row.CutLeft(8)
	}
}
