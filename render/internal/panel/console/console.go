// Package console is the panel in which a command is typed: a prompt, which opens into a line across the screen.
package console

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"knockback/game"
	"knockback/render/internal/art/paint"
	"knockback/render/internal/panel"
	"knockback/render/internal/ui"
)

// A Sitting is what the panel needs of one.
type Sitting interface {
	panel.Refuser
	Point(game.Spot)
	EndButton() (game.Button, bool)
	Consider(*game.Plan)
	Draft(line string)
	Type(line string) bool
	Typed() []string
	TableView() bool
}

// A Window is what the line is opened on.
type Window interface {
	Open(ui.Layer)
	Close()
	Scale() float64
}

// A Panel is the prompt, at the foot of its room.
type Panel struct {
	sitting Sitting
	window  Window
	// Each view keeps the line that the console was last closed on. The GM's may hold secrets.
	gmUnsent, playersUnsent string
}

// New makes the panel.
func New(s Sitting, w Window) *Panel { return &Panel{sitting: s, window: w} }

func (p *Panel) unsent() *string {
	if p.sitting.TableView() {
		return &p.playersUnsent
	}
	return &p.gmUnsent
}

func (p *Panel) Draw(c ui.Canvas, room *ui.Box, _ panel.Shown) {
	foot := room.CutBottom(46)
	c.Fill(foot, 0, paint.Panel)
	box := foot.Inset(8, 7)
	c.Fill(box, 7, paint.Backdrop)
	c.Text(ui.Small.Sized(12.5), "Press / to type a command", box.Inset(12, 0))
	c.Add(ui.Zone{Box: box, Click: p.Open})
}

// Open gives the keyboard to a new line.
func (p *Panel) Open() {
	p.sitting.Point(game.Spot{})
	example := "undo"
	if end, ok := p.sitting.EndButton(); ok {
		example = end.Command
	}
	p.window.Open(&line{prompt: p, field: ui.NewField(p.window.Scale(), "A command, such as: "+example)})
}

// A line is a command being typed. It stays open after a refusal, to be mended.
type line struct {
	prompt *Panel
	field  *ui.Field
	draft  string
	// back counts how many lines up the history the text came from.
	back int
}

func (l *line) close() {
	if l.draft != "" {
		*l.prompt.unsent() = l.draft
	}
	l.prompt.sitting.Consider(nil)
	l.prompt.window.Close()
}

func (l *line) Update(in *ui.Input, _ bool) {
	s := l.prompt.sitting
	l.field.Edit(in)
	if way := in.Axis(ebiten.KeyArrowDown, ebiten.KeyArrowUp); way != 0 {
		l.recall(way)
	}
	if typed := l.field.Text(); typed != l.draft {
		l.draft = typed
		s.Draft(typed)
	}
	switch {
	case in.Pressed(ebiten.KeyEscape):
		l.close()
	case in.Enter() && s.Type(l.draft):
		l.draft, *l.prompt.unsent() = "", ""
		l.close()
	}
}

func (l *line) allow() {
	l.draft = ""
	l.close()
	l.prompt.sitting.Allow()
}

func (l *line) recall(way int) {
	typed := l.prompt.sitting.Typed()
	if unsent := *l.prompt.unsent(); unsent != "" {
		typed = slices.Compact(append(slices.Clone(typed), unsent))
	}
	l.back = min(max(l.back+way, 0), len(typed))
	if l.back == 0 {
		l.field.SetText("")
	} else {
		l.field.SetText(typed[len(typed)-l.back])
	}
}

// Draw takes the whole foot of the screen, to have room for a long line.
func (l *line) Draw(c ui.Canvas) {
	const height = 58
	const keys = "Enter runs it · ↑ earlier commands · Esc closes"
	c.Add(ui.Zone{Box: c.Box, Click: l.close, Menu: l.close})
	ground := ui.Box{Y: c.Box.H - height, W: c.Box.W, H: height}
	c.Fill(ground, 0, paint.Backdrop)
	box := ground.Inset(8, 9)
	c.Outline(box, 7, 1.5, paint.Accent)
	c.Add(ui.Zone{Box: box, Click: func() {}})
	row := box.Inset(12, 3)
	c.Text(ui.Small.Right(), keys, row.CutRight(c.Width(ui.Small, keys)+12))
	if panel.MayAllow(l.prompt.sitting) {
		c.Button(row.CutRight(panel.AllowWidth).Inset(0, 3), panel.AllowButton(l.allow))
	}
	l.field.Draw(c, row)
}
