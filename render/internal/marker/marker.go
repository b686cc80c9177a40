// Package marker is the marker pen, the labels and the rubber for both. It works the same in the editor and in a
// battle: each stroke is one of the GM's commands, and so it is saved and can be undone.
package marker

import (
	"errors"
	"image"
	"slices"
	"strconv"
	"strings"

	"knockback/render/internal/form"
	"knockback/render/internal/shell"
	"knockback/render/internal/stage"
	"knockback/render/internal/ui"
	"knockback/rules/command"
	"knockback/rules/grid"
	"knockback/rules/view"
)

// A Tool is what a press on the map does. Its value is its name.
type Tool string

// The tools.
const (
	Pen    Tool = "Pen"
	Label  Tool = "Label"
	Rubber Tool = "Rub out"
)

// Help says how a tool is used.
func (t Tool) Help() string {
	return map[Tool]string{
		Pen:    "Drag to draw. With Shift the line is straight.",
		Label:  "Click where the words go, or click a label to change it.",
		Rubber: "Click or drag over lines and labels.",
	}[t]
}

// Links join a Marker to its screen.
type Links struct {
	// Marks are those that the viewer may see.
	Marks func() []view.Mark
	// Give carries out a command. Its error is for the marker to show.
	Give func(command.Command) error
	// Public reports whether the players are watching, so that nothing can be kept from them. It may be nil.
	Public func() bool
}

// A Marker is the tools with their settings.
type Marker struct {
	Tool Tool

	window *shell.Window
	stage  *stage.View
	links  Links
	// ink has the settings of the next mark.
	ink view.Mark

	// trail is where the pointer has been since the press, and is nil without one.
	trail []image.Point
	// pointer is nil while the mouse is off the map.
	pointer *image.Point
	grip    stage.Grip
}

// New makes a marker, with the pen in hand.
func New(w *shell.Window, v *stage.View, links Links) *Marker {
	return &Marker{Tool: Pen, window: w, stage: v, links: links, ink: view.Mark{Size: "medium"}}
}

// Cancel drops a stroke that is half done, and reports whether there was one.
func (m *Marker) Cancel() bool {
	busy := m.trail != nil
	m.trail = nil
	return busy
}

// Mouse draws with the left button, pans with the others, and zooms with the wheel.
func (m *Marker) Mouse(in *ui.Input, overMap bool) {
	m.pointer = nil
	if overMap {
		m.pointer = new(in.Pixel)
	}
	switch {
	case m.trail != nil && (in.Right.Pressed || in.Middle.Pressed):
		m.Cancel()
	case m.trail != nil && in.Shift && m.Tool == Pen:
		m.trail = []image.Point{m.trail[0], in.Pixel}
	case m.trail != nil && in.Pixel != m.trail[len(m.trail)-1]:
		m.trail = append(m.trail, in.Pixel)
	case m.trail != nil, !overMap:
	case in.Left.Pressed:
		m.trail = []image.Point{in.Pixel}
	case in.Right.Pressed:
		m.grip.Take(in, &in.Right)
	case in.Middle.Pressed:
		m.grip.Take(in, &in.Middle)
	case in.Wheel != 0:
		m.stage.Wheel(in)
	}
	m.grip.Pull(in, m.stage)
	if m.trail != nil && !in.Left.Held {
		m.release()
		m.trail = nil
	}
}

// Drawing reports whether a stroke is under way, during which the map must hold still.
func (m *Marker) Drawing() bool { return m.trail != nil }

func (m *Marker) release() {
	switch m.Tool {
	case Pen:
		line := m.line()
		m.window.Dialogs.Complain(m.links.Give(inked("gm pen", line).With("points", spots(line.Points...))))
	case Label:
		m.askForLabel()
	case Rubber:
		m.rub()
	}
}

func (m *Marker) public() bool { return m.links.Public != nil && m.links.Public() }

// next is a mark with the settings in use.
func (m *Marker) next(points ...grid.Inches) view.Mark {
	mark := m.ink
	mark.Points, mark.Hidden = points, mark.Hidden && !m.public()
	mark.Altitude = m.stage.Storey()
	return mark
}

// inView are the marks on the storey in view.
func (m *Marker) inView() []view.Mark {
	elsewhere := func(mark view.Mark) bool { return mark.Altitude != m.stage.Storey() }
	return slices.DeleteFunc(slices.Clone(m.links.Marks()), elsewhere)
}

func (m *Marker) line() view.Mark {
	var points []grid.Inches
	for _, p := range simplified(m.trail) {
		points = append(points, m.spot(p))
	}
	return m.next(points...)
}

func (m *Marker) askForLabel() {
	at := m.trail[len(m.trail)-1]
	label := m.next(m.spot(at))
	if old, found := m.labelAt(at); found {
		label = old
	}
	question := form.Question{Label: "Text", Value: label.Text}
	form.Ask(m.window, "Label", []form.Question{question}, func(answers []string) error {
		if answers[0] == "" {
			return errors.New("Type some words, or choose Cancel.")
		}
		order := inked("gm label", label).With("text", command.Name(answers[0])).With("at", spots(label.Points...))
		if label.Sign {
			order = order.With("sign", command.Word("true"))
		}
		return m.links.Give(order)
	})
}

func (m *Marker) labelAt(p image.Point) (view.Mark, bool) {
	for _, mark := range slices.Backward(m.inView()) {
		if mark.Text != "" && p.In(m.stage.SignBox(mark)) {
			return mark, true
		}
	}
	return view.Mark{}, false
}

func (m *Marker) rub() {
	doomed := m.touched(m.trail)
	if len(doomed) == 0 {
		m.window.Remarks.Say("There is no line or label there.")
		return
	}
	var starts []grid.Inches
	for _, mark := range doomed {
		starts = append(starts, mark.Points[0])
	}
	order := command.New("gm rub", "").With("points", spots(starts...))
	if !slices.ContainsFunc(doomed, func(mark view.Mark) bool { return mark.Hidden != doomed[0].Hidden }) {
		order = order.With("hidden", command.Word(strconv.FormatBool(doomed[0].Hidden)))
	}
	if len(m.inView()) < len(m.links.Marks()) {
		order = order.With("altitude", command.Word(strconv.Itoa(m.stage.Storey())))
	}
	m.window.Dialogs.Complain(m.links.Give(order))
}

func inked(verb command.Verb, mark view.Mark) command.Command {
	order := command.New(verb, "").With("size", command.Word(mark.Size))
	if mark.Color != "" {
		order = order.With("color", command.Word(mark.Color))
	}
	if mark.Hidden {
		order = order.With("hidden", command.Word("true"))
	}
	if mark.Altitude != 0 {
		order = order.With("altitude", command.Word(strconv.Itoa(mark.Altitude)))
	}
	return order
}

func spots(points ...grid.Inches) command.Value {
	number := func(inches float64) string { return strconv.FormatFloat(inches, 'f', -1, 64) }
	pairs := make([]string, len(points))
	for i, p := range points {
		pairs[i] = number(p.X) + "/" + number(p.Y)
	}
	return command.Word(strings.Join(pairs, ","))
}
