package ui

import (
	"image"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"knockback/render/internal/art/ink"
	"knockback/render/internal/art/paint"
	"knockback/render/internal/ui/device"
)

// A Field is text being edited, in a line or wrapped. Keep one only while it has the keyboard.
type Field struct {
	style       Style
	placeholder string
	draft       draft
	composing   string
	// earlier is what Ctrl-Z goes back through, and later what Ctrl-Y does.
	earlier, later []draft

	// laid is how it was last drawn.
	laid fieldLayout
	// aim is the click that opened it, until it has been drawn and the caret can be put there.
	aim *image.Point

	dragging bool
	clicked  time.Time
}

// NewField makes a field that has the keyboard.
func NewField(placeholder string) *Field {
	return &Field{style: Code.Sized(13), placeholder: placeholder}
}

// NewEntryField makes a field for a form, with its text selected so that typing replaces it.
func NewEntryField(value, placeholder string) *Field {
	f := &Field{style: Body, placeholder: placeholder, draft: newDraft(value)}
	f.SelectAll()
	return f
}

// NewProseField makes one with nothing selected, since a stray letter must not replace whole sentences.
func NewProseField(value string) *Field { return &Field{style: Body, draft: newDraft(value)} }

// Text is what has been typed.
func (f *Field) Text() string { return f.draft.text() }

// SetText replaces it, and puts the caret at the end.
func (f *Field) SetText(line string) { f.change(newDraft(line)) }

// SelectAll selects the text, so that typing replaces it.
func (f *Field) SelectAll() { f.draft.anchor, f.draft.caret = 0, len(f.draft.letters) }

func (f *Field) change(next draft) {
	if next.text() != f.Text() {
		f.earlier, f.later = append(f.earlier, f.draft), nil
	}
	f.draft = next
}

// Edit gives the field this tick's input.
func (f *Field) Edit(in *Input) {
	f.point(in)
	f.moveCaret(in)
	f.erase(in)
	copied := f.shortcuts(in)
	if typed := asOneLine(in.Text()); typed != "" {
		f.change(f.draft.replaced(typed))
	}
	f.composing = in.keys.Composing
	in.editing(device.TextBox{Caret: f.laid.at(f.draft.caret), Copied: copied})
}

func (f *Field) shortcuts(in *Input) (copied string) {
	switch {
	case in.Shortcut("a"):
		f.SelectAll()
	case in.Shortcut("c"):
		copied = f.draft.selected()
	case in.Shortcut("x"):
		copied = f.draft.selected()
		f.change(f.draft.replaced(""))
	case in.Shortcut("y"), in.Shortcut("z") && in.Shift:
		f.travel(&f.later, &f.earlier)
	case in.Shortcut("z"):
		f.travel(&f.earlier, &f.later)
	}
	return copied
}

func (f *Field) travel(from, to *[]draft) {
	if last := len(*from) - 1; last >= 0 {
		*to = append(*to, f.draft)
		f.draft, *from = (*from)[last], (*from)[:last]
	}
}

// stride is where the caret gets to by one letter, or by a word with Ctrl or a Mac's Option.
func (f *Field) stride(in *Input, way int) int {
	if in.Ctrl || in.Alt {
		return f.draft.word(f.draft.caret, way)
	}
	return f.draft.caret + way
}

func (f *Field) moveCaret(in *Input) {
	way := in.Axis(ebiten.KeyArrowLeft, ebiten.KeyArrowRight)
	if f.laid.backwards {
		way = -way
	}
	from, to := f.draft.span()
	switch down := in.Axis(ebiten.KeyArrowUp, ebiten.KeyArrowDown); {
	case down != 0 && len(f.laid.rows) > 1:
		next := f.laid.at(f.draft.caret).Add(image.Pt(0, down*f.laid.pitch+f.laid.pitch/2))
		f.draft = f.draft.moved(f.laid.nearest(next), in.Shift)
	case in.Pressed(ebiten.KeyHome):
		f.draft = f.draft.moved(0, in.Shift)
	case in.Pressed(ebiten.KeyEnd):
		f.draft = f.draft.moved(len(f.draft.letters), in.Shift)
	case way < 0 && from < to && !in.Shift:
		f.draft = f.draft.moved(from, false)
	case way > 0 && from < to && !in.Shift:
		f.draft = f.draft.moved(to, false)
	case way != 0:
		f.draft = f.draft.moved(f.stride(in, way), in.Shift)
	}
}

func (f *Field) erase(in *Input) {
	way, doomed := in.Axis(ebiten.KeyBackspace, ebiten.KeyDelete), f.draft
	if way == 0 {
		return
	}
	if doomed.anchor == doomed.caret {
		doomed = doomed.moved(f.stride(in, way), true)
	}
	f.change(doomed.replaced(""))
}

// point puts the caret where the mouse is pressed. A drag selects, and a double click takes the word.
func (f *Field) point(in *Input) {
	if in.Left.Pressed && f.laid.stops == nil && f.draft.anchor == f.draft.caret {
		f.aim = new(in.Pixel)
	}
	pressed := in.Left.Pressed && in.Pixel.In(f.laid.place)
	f.dragging = f.dragging && in.Left.Held
	if !pressed && !f.dragging {
		return
	}
	at := f.laid.nearest(in.Pixel)
	switch {
	case !pressed:
		f.draft = f.draft.moved(at, true)
	case at == f.draft.caret && time.Since(f.clicked) < TwoClicks:
		end := f.draft.word(at, 1)
		f.draft = f.draft.moved(f.draft.word(end, -1), false).moved(end, true)
	default:
		f.draft = f.draft.moved(at, in.Shift)
		f.dragging, f.clicked = true, time.Now()
	}
}

// Draw draws the field halfway down a box, scrolled so that the caret shows.
func (f *Field) Draw(c Canvas, b Box) {
	shown := f.shown()
	f.draw(c, b, shown, []string{shown.text()}, b.Centred(b.W, f.style.Height()))
}

// DrawWrapped draws it down a box, in the lines that a Paragraph would have.
func (f *Field) DrawWrapped(c Canvas, b Box) {
	shown := f.shown()
	lines := c.Font(f.style).Wrap(shown.text(), max(c.px(b.W)-1, 1))
	f.draw(c, b.Inset(-caretWidth, 0), shown, lines, new(b).CutTop(f.style.Height()))
}

// shown is the draft, with what is being composed in its place.
func (f *Field) shown() draft {
	if f.composing == "" {
		return f.draft
	}
	shown := f.draft.replaced(f.composing)
	shown.anchor, _ = f.draft.span()
	return shown
}

const caretWidth = 2

var selection = ink.RGB(0x2d5fc4)

func (f *Field) draw(c Canvas, b Box, shown draft, lines []string, first Box) {
	if c.Image == nil {
		return
	}
	c = c.Clipped(b)
	font, caret, l := c.Font(f.style), max(c.px(caretWidth), 1), &f.laid
	l.place, l.pitch = c.Pixels(c.Box), c.px(first.H)
	l.lay(font, shown.letters, lines)
	l.origin = c.Pixels(first).Min.Add(image.Pt(0, (l.pitch-font.Height())/2))
	if len(lines) == 1 && first.W == b.W {
		l.scrollTo(shown.caret, c.Pixels(b).Dx(), caret)
	}
	if f.aim != nil {
		f.draft, f.aim = f.draft.moved(l.nearest(*f.aim), false), nil
		shown = f.shown()
	}
	if !c.Shows(b) {
		return
	}
	c.record.add(shown.text(), b)
	from, to := shown.span()
	for _, letter := range l.letters[from:to] {
		paint.Rect(c.Image, letter.Add(l.origin), selection)
	}
	if len(shown.letters) == 0 {
		font.Draw(c.Image, font.Fit(f.placeholder, l.place.Dx()-3*caret), l.origin.X+caret, l.origin.Y, paint.Faint)
	}
	for i, row := range l.rows {
		font.Draw(c.Image, row, l.origin.X, l.origin.Y+i*l.pitch, paint.Text)
	}
	paint.Rect(c.Image, image.Rect(0, 0, caret, font.Height()).Add(l.at(shown.caret)), paint.Accent)
}
