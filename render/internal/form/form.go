// Package form is the dialogs in which values are filled in: a few questions,
// or one of the editor's long forms, such as a wall's.
package form

import (
	"cmp"
	"maps"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"knockback/render/internal/art/paint"
	"knockback/render/internal/shell"
	"knockback/render/internal/ui"
	"knockback/render/internal/ui/widget"
)

// A Form is a dialog of values to fill in. It stays open, with all that was typed, until they are right.
type Form struct {
	// Verb is on the button that accepts it.
	Verb string

	window  *shell.Window
	entries *Entries
	title   string
	width   int
	accept  func() error
	// In a long form, Esc first leaves only the box.
	long bool
	// opening is what the entries read at first.
	opening map[string]string
	// problems are those of the values as they stand. refusal is why the last try to accept them failed.
	problems func() []string
	refusal  string
	// remove, if it is set, takes what the form is about off the map.
	remove func()
	scroll ui.Scroll
	body   ui.Box
}

// show opens the form for the first time.
func (f *Form) show() {
	f.opening = f.entries.values()
	f.window.Dialogs.Open(f)
}

// Unkept makes a form a dialog.Draft.
func (f *Form) Unkept() (title string, changed bool) {
	return f.title, !maps.Equal(f.entries.values(), f.opening)
}

func (f *Form) cancel() { f.window.Drafts.Dismiss(f) }

// submit closes the form first, as accepting may open something else.
func (f *Form) submit() {
	f.entries.Settle()
	f.window.Dialogs.Close()
	if err := f.accept(); err != nil {
		f.refusal = err.Error()
		f.window.Dialogs.Open(f)
	}
}

func (f *Form) Update(in *ui.Input, _ bool) {
	typing := f.entries.Typing()
	if in.Acted() && !in.Left.Pressed && typing {
		f.refusal = ""
	}
	switch {
	case in.Pressed(ebiten.KeyEscape) && typing && f.long:
		f.entries.Settle()
	case in.Pressed(ebiten.KeyEscape):
		f.cancel()
	case in.Enter():
		f.submit()
	case in.Pressed(ebiten.KeyTab):
		f.entries.Tab(in.Way(), &f.scroll, f.body)
	default:
		f.entries.Type(in)
	}
}

func (f *Form) complaint() string {
	return cmp.Or(Complaint(f.problems()), f.refusal)
}

// Complaint words the first few of a form's problems.
func Complaint(problems []string) string {
	const most = 3
	if len(problems) > most {
		problems = append(problems[:most], "And more, which are outlined in red.")
	}
	return strings.Join(problems, "\n")
}

func (f *Form) Draw(c ui.Canvas) {
	const titleHeight, footHeight, margin = 40, 54, 14
	c.Dim()
	c.Add(ui.Zone{Box: c.Box, Click: f.entries.Settle})

	width, complaint := min(f.width, c.Box.W-40), f.complaint()
	inside := ui.Inside(ui.Box{W: width - 2*margin})
	complain := func(c ui.Canvas, column *ui.Box) { c.Paragraph(ui.Body.In(paint.Red), complaint, column) }
	tall, complaining := c.Height(inside, f.entries.Flow), c.Height(inside, complain)
	box := c.Box.Centred(width, min(titleHeight+tall+footHeight, c.Box.H-2*widget.FrameMargin))
	box.H = min(box.H+complaining, c.Box.H-12-box.Y) // it grows downwards, so that nothing moves under the mouse
	inner := widget.Frame(c, box, f.title)
	c.Add(ui.Zone{Box: box, Click: f.entries.Settle})

	box = inner.Inset(margin, 0)
	f.drawButtons(c, box.CutBottom(footHeight).Inset(8, 11))
	strip := box.CutBottom(complaining).Inset(8, 0)
	strip.Y += 5
	complain(c, &strip)
	f.body = box
	f.scroll.Draw(c, box, tall, f.entries.Flow)
	f.entries.DrawPad(c)
}

func (f *Form) drawButtons(c ui.Canvas, row ui.Box) {
	widget.AtRight(c, &row, widget.Button{Label: "Cancel", Click: f.cancel},
		widget.Button{Label: f.Verb, Look: widget.Primary, Click: f.submit})
	if f.remove != nil {
		widget.AtLeft(c, &row, widget.Button{Label: "Remove from the map", Click: f.remove})
	}
}
