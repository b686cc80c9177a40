package ui

import (
	"image"

	"github.com/ebitenui/ebitenui"
	nine "github.com/ebitenui/ebitenui/image"
	"github.com/ebitenui/ebitenui/widget"
	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/text/v2"

	"knockback/render/internal/art/paint"
)

// A Field is a line of text being edited. It is slow to draw, so keep one only
// while it has the keyboard.
type Field struct {
	form  ebitenui.UI
	root  *widget.Container
	input *widget.TextInput
	face  text.Face
	// style, scale and placeholder are what the input was made from.
	style       Style
	scale       float64
	placeholder string
	// opening keeps the click that opened the field from undoing its selection.
	opening bool
}

// NewField makes a field that has the keyboard.
func NewField(scale float64, placeholder string) *Field {
	f := &Field{style: Code.Sized(13), placeholder: placeholder}
	f.makeInput(scale)
	return f
}

func (f *Field) makeInput(scale float64) {
	f.scale, f.face, f.root = scale, Canvas{Scale: scale}.Font(f.style).Face(), widget.NewContainer()
	ground := nine.NewNineSliceColor(paint.Backdrop)
	f.input = widget.NewTextInput(
		widget.TextInputOpts.Image(&widget.TextInputImage{
			Idle: ground, Disabled: ground, Highlight: nine.NewNineSliceColor(paint.Chosen),
		}),
		widget.TextInputOpts.Color(&widget.TextInputColor{
			Idle: paint.Text, Disabled: paint.Faint, Caret: paint.Accent, DisabledCaret: paint.Faint,
		}),
		widget.TextInputOpts.Face(&f.face),
		widget.TextInputOpts.Padding(widget.NewInsetsSimple(int(2*scale))),
		widget.TextInputOpts.Placeholder(f.placeholder),
		widget.TextInputOpts.SubmitOnEnter(false),
	)
	f.root.AddChild(f.input)
	f.root.Validate()
	f.form = ebitenui.UI{Container: f.root, DisableDefaultFocus: true}
	f.input.Focus(true)
}

// Edit gives the field this tick's input.
func (f *Field) Edit(*Input) { f.Update() }

// Update gives the field this tick's input.
func (f *Field) Update() {
	f.opening = f.opening && ebiten.IsMouseButtonPressed(ebiten.MouseButtonLeft)
	if f.opening {
		return
	}
	f.form.Update()
	if !f.input.IsFocused() {
		f.input.Focus(true)
	}
}

// Text is what has been typed.
func (f *Field) Text() string { return f.input.GetText() }

// SetText replaces it.
func (f *Field) SetText(line string) { f.input.SetText(line) }

// Draw draws the field halfway down a box.
func (f *Field) Draw(c Canvas, b Box) {
	if c.Scale != f.scale { // The window has been resized.
		typed := f.Text()
		f.makeInput(c.Scale)
		f.SetText(typed)
	}
	_, height := f.input.PreferredSize()
	place := c.Pixels(b)
	top := place.Min.Y + (place.Dy()-height)/2
	f.input.SetLocation(image.Rect(place.Min.X, top, place.Max.X, top+height))
	f.form.Draw(c.Image)
}

// NewEntryField makes a field for a form, with its text selected so that typing replaces it.
func NewEntryField(scale float64, value, placeholder string) *Field {
	f := &Field{style: Body, placeholder: placeholder}
	f.makeInput(scale)
	f.input.SetText(value)
	f.input.SelectAll()
	f.opening = true
	return f
}
