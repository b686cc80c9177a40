package ui

import (
	"image"
	"math"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"knockback/render/internal/art/ink"
	"knockback/render/internal/art/paint"
	"knockback/render/internal/ui/device"
)

// A Field is a line of text being edited. Keep one only while it has the keyboard.
type Field struct {
	style       Style
	placeholder string
	draft       draft
	composing   string
	// earlier is what Ctrl-Z goes back through, and later what Ctrl-Y does.
	earlier, later []draft

	// place is where the field was drawn, and stops where its caret can stand, from the text's left end, in pixels.
	place    image.Rectangle
	stops    []int
	scrolled int
	// backwards is set if the text reads from right to left.
	backwards bool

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
	in.editing(device.TextBox{Caret: image.Pt(f.screenX(f.draft.caret), f.place.Min.Y), Copied: copied})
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
	if f.backwards {
		way = -way
	}
	from, to := f.draft.span()
	switch {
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
	pressed := in.Left.Pressed && in.Pixel.In(f.place)
	f.dragging = f.dragging && in.Left.Held
	if !pressed && !f.dragging {
		return
	}
	at := f.nearest(in.Pixel.X)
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

func (f *Field) screenX(stop int) int {
	if stop >= len(f.stops) {
		return f.place.Min.X
	}
	return f.place.Min.X - f.scrolled + f.stops[stop]
}

func (f *Field) nearest(x int) (best int) {
	away := func(stop int) int { return max(f.screenX(stop)-x, x-f.screenX(stop)) }
	for stop := range f.stops {
		if away(stop) < away(best) {
			best = stop
		}
	}
	return best
}

// Draw draws the field halfway down a box, scrolled so that the caret shows.
func (f *Field) Draw(c Canvas, b Box) {
	if !c.Shows(b) {
		f.place = image.Rectangle{}
		return
	}
	shown := f.draft
	if f.composing != "" {
		shown = shown.replaced(f.composing)
		shown.anchor, _ = f.draft.span()
	}
	font, text := c.Font(f.style), shown.text()
	c.record.add(text, b)
	f.place = c.Pixels(b)
	spans := f.measure(font, shown, max(c.px(2), 1))
	dst := c.Clipped(b).Image
	top := f.place.Min.Y + (f.place.Dy()-font.Height())/2
	left := f.place.Min.X - f.scrolled
	bar := func(from, to int) *ebiten.Image {
		return dst.SubImage(image.Rect(from, top, to, top+font.Height())).(*ebiten.Image)
	}
	from, to := shown.span()
	for _, span := range spans[from:to] {
		bar(left+span[0], left+span[1]).Fill(selection)
	}
	if text == "" {
		font.Draw(dst, font.Fit(f.placeholder, f.place.Dx()-c.px(4)), left+c.px(2), top, paint.Faint)
	}
	font.Draw(dst, text, left, top, paint.Text)
	caret := f.screenX(shown.caret)
	bar(caret, caret+max(c.px(2), 1)).Fill(paint.Accent)
}

var selection = ink.RGB(0x2d5fc4)

// measure finds the caret's stops and scrolls to it, and gives where each letter begins and ends.
func (f *Field) measure(font paint.Font, shown draft, caretWidth int) (spans [][2]int) {
	line := font.Set(shown.text())
	f.backwards = line.Backwards
	f.stops = append(f.stops[:0], 0)
	at := 0
	for _, letter := range shown.letters {
		begins, ends := line.Edges(at, at+len(letter))
		span := [2]int{int(math.Round(begins)), int(math.Round(ends))}
		if at == 0 {
			f.stops[0] = span[0]
		}
		spans, f.stops = append(spans, span), append(f.stops, span[1])
		at += len(letter)
	}
	room, caret := f.place.Dx()-2*caretWidth, f.stops[shown.caret]
	f.scrolled = min(f.scrolled, max(int(line.Width)-room, 0))
	f.scrolled = max(min(max(f.scrolled, caret-room), caret-caretWidth), -caretWidth)
	return spans
}
