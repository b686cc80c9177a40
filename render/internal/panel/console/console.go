// Package console is the line in which a command is typed. It opens in the place of the actions.
package console

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"knockback/game"
	"knockback/render/internal/art/paint"
	"knockback/render/internal/panel"
	"knockback/render/internal/panel/actions"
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

// Dialogs are what the line is opened among.
type Dialogs interface {
	Open(ui.Layer)
	Close()
}

// A Panel notes where the line is to open, and takes no room.
type Panel struct {
	sitting Sitting
	dialogs Dialogs
	box     ui.Box
	// Each view keeps the line that the console was last closed on. The GM's may hold secrets.
	gmUnsent, playersUnsent string
}

// New makes the panel.
func New(s Sitting, d Dialogs) *Panel { return &Panel{sitting: s, dialogs: d} }

func (p *Panel) unsent() *string {
	if p.sitting.TableView() {
		return &p.playersUnsent
	}
	return &p.gmUnsent
}

func (p *Panel) Draw(_ ui.Canvas, room *ui.Box, _ panel.Shown) {
	p.box = new(*room).CutBottom(actions.Height)
}

// Open gives the keyboard to a new line.
func (p *Panel) Open() {
	p.sitting.Point(game.Spot{})
	example := "undo"
	if end, ok := p.sitting.EndButton(); ok {
		example = end.Command
	}
	p.dialogs.Open(&line{prompt: p, field: ui.NewField("A command, such as: " + example)})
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
	l.prompt.dialogs.Close()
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

func (l *line) Draw(c ui.Canvas) {
	const keys = "Enter runs it · ↑ earlier commands · Esc closes"
	c.Add(ui.Zone{Box: c.Box, Click: l.close, Menu: l.close})
	box := l.prompt.box
	c.Sheet(box, paint.Panel)
	c.Add(ui.Zone{Box: box, Click: func() {}})
	row := box.Inset(8, 8)
	c.Text(ui.Small.Right(), keys, row.CutRight(c.Width(ui.Small, keys)+16).Inset(4, 0))
	if panel.MayAllow(l.prompt.sitting) {
		panel.AllowButton(l.allow).Draw(c, row.CutRight(panel.AllowWidth))
		row.CutRight(8)
	}
	c.Fill(row, ui.ButtonRadius, paint.Ink)
	c.Outline(row, ui.ButtonRadius, 1.5, paint.Accent)
	l.field.Draw(c, row.Inset(10, 2))
}
