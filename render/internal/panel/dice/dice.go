// Package dice is the panel that asks for real dice. While it shows, nothing else answers the mouse or the keys.
package dice

import (
	"strconv"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"knockback/game"
	"knockback/render/internal/art/paint"
	"knockback/render/internal/panel"
	"knockback/render/internal/ui"
	"knockback/render/internal/ui/widget"
)

// A Sitting is what the panel needs of one.
type Sitting interface {
	Throw() *game.Throw
	TypeRoll(keys string)
	EraseRoll()
	NextRoll()
	BackToRoll(index int)
	FinishThrow()
	Defend()
	Cancel() bool
}

// A Panel is a strip at the foot of its room, with the story so far above it.
type Panel struct {
	sitting Sitting
	// missed is the throw that a click has gone past, until a key is pressed.
	missed *game.Throw
}

const height, buttonsWidth, keypadWidth = 118, 138, 180

// Tallest is what the strip and its story may take.
const Tallest = height + panel.Gap + mostTold + 2*voice

// New makes the panel.
func New(s Sitting) *Panel { return &Panel{sitting: s} }

// Type takes all the keys. It is for while there is a Throw.
func (p *Panel) Type(in *ui.Input) {
	s := p.sitting
	s.TypeRoll(in.Text())
	if in.Text() != "" {
		p.missed = nil
	}
	switch {
	case in.Typed("b") && mayDefend(s.Throw()):
		s.Defend()
	case in.Typed("b"):
		p.missed = s.Throw()
	case in.Pressed(ebiten.KeyEscape), in.Shortcut("z"):
		s.Cancel()
	case in.Repeated(ebiten.KeyBackspace):
		s.EraseRoll()
	case in.Pressed(ebiten.KeyTab) && in.Shift:
		s.BackToRoll(len(s.Throw().Made) - 1)
	case in.Pressed(ebiten.KeyTab):
		s.NextRoll()
	case in.Enter():
		s.FinishThrow()
	}
}

func mayDefend(throw *game.Throw) bool { return throw.Defender != "" && len(throw.Made) == 0 }

// Draw keeps the whole screen's mouse to itself.
func (p *Panel) Draw(c ui.Canvas, room *ui.Box, shown panel.Shown) {
	throw := p.sitting.Throw()
	if throw == nil {
		return
	}
	c.Modal()
	c.Add(ui.Zone{Box: c.Box, Click: func() { p.missed = throw }, Menu: func() { p.sitting.Cancel() }})
	strip := room.CutBottom(height)
	room.CutBottom(panel.Gap - 2)
	shown.Floor.Take(strip)
	c.Float(strip, paint.Panel)
	c.Add(ui.Zone{Box: strip, Click: func() { p.missed = nil }})
	strip = strip.Inset(7, 6)
	p.drawButtons(c, throw, strip.CutRight(buttonsWidth))
	strip.CutRight(8)
	p.drawKeypad(c, strip.CutRight(keypadWidth))
	told := ui.Box{X: room.X, Y: room.Y, W: strip.Right() - room.X, H: room.H}
	p.drawRolls(c, throw, strip.Inset(7, 0))
	shown.Floor.Take(drawStory(c, throw, &told))
}

func (p *Panel) drawButtons(c ui.Canvas, throw *game.Throw, column ui.Box) {
	s := p.sitting
	next := widget.Button{Label: "Next roll", Key: "Tab", Click: s.NextRoll}
	next.Tip.Text = "Tells what came of this one. Left blank, it rolls itself."
	done := widget.Button{Label: "Done", Key: "Enter", Look: widget.Primary, Click: s.FinishThrow}
	done.Tip.Text = "Takes what is typed. Any rolls still owed roll themselves."
	switch {
	case throw.Asking == nil:
		next.Look = widget.Greyed
	case !throw.Changing: // More may be owed, and they are the player's to roll.
		next.Look, done.Look, done.Label = widget.Primary, widget.Plain, "Roll the rest"
	}
	cancel := widget.Button{Label: "Cancel", Key: "Esc", Click: func() { s.Cancel() }}
	for i, button := range []widget.Button{next, done, cancel} {
		box := column.CutTop(column.H/(3-i)).Inset(0, 2)
		ground, text, _ := button.Look.Colours(c.Hovered(box))
		widget.Button{Look: button.Look, Tip: button.Tip, Click: button.Click}.Draw(c, box)
		box = box.Inset(9, 0)
		widget.KeyCap(c, button.Key, new(box.CutRight(widget.KeyCapWidth(c, button.Key))), ground)
		c.Fitted(ui.Strong.In(text), button.Label, box)
	}
}

var keypad = [][]string{{"1", "2", "3", "4", "5"}, {"6", "7", "8", "9", "0"}, {"/", ","}}

// drawKeypad gives the rest of its last row to Erase.
func (p *Panel) drawKeypad(c ui.Canvas, box ui.Box) {
	var row ui.Box
	for i, keys := range keypad {
		row = box.CutTop(box.H / (len(keypad) - i))
		for _, key := range keys {
			button := widget.Button{Label: key, Click: func() { p.sitting.TypeRoll(key) }}
			button.Draw(c, row.CutLeft(box.W/len(keypad[0])).Inset(2, 2))
		}
	}
	widget.Button{Label: "Erase", Click: p.sitting.EraseRoll}.Draw(c, row.Inset(2, 2))
}

func (p *Panel) drawRolls(c ui.Canvas, throw *game.Throw, box ui.Box) {
	heading, caption := box.CutTop(18), "REAL DICE"
	if throw.Changing {
		caption = "CHANGE A ROLL"
	}
	c.Run(ui.Caption.Sized(10).In(paint.Accent), caption, &heading)
	heading.CutLeft(8)
	panel.DrawTitle(c, ui.Small, throw.Title, heading)
	prompt := "No more dice are needed"
	if throw.Asking != nil {
		prompt = throw.Asking.Prompt
	}
	c.Block(ui.Title, prompt, box.CutTop(28))
	row := box.CutTop(34)
	const fieldWidth, madeWidth = 130, 76
	for i := max(len(throw.Made)-(row.W-fieldWidth)/(madeWidth+4), 0); i < len(throw.Made); i++ {
		p.drawMade(c, throw, i, row.CutLeft(madeWidth))
		row.CutLeft(4)
	}
	if mayDefend(throw) {
		label := throw.Defender + " defends"
		defend := widget.Button{Label: label, Click: p.sitting.Defend}
		defend.Tip = ui.Tip{Title: "Defend first · B", Text: "Until the first roll is made. The attack follows."}
		defend.Draw(c, row.CutRight(min(c.Width(ui.Label, label)+24, row.W-fieldWidth-8)).Inset(0, 3))
		row.CutRight(8)
	}
	if roll := throw.Asking; roll != nil {
		drawRollField(c, throw, row.CutLeft(min(max(fieldWidth, c.Width(typedStyle, roll.Value)+30), row.W)))
	}
	style, text := p.note(throw)
	c.Block(style, text, box)
}

// drawMade sets a roll that was typed off from one that the program made.
func (p *Panel) drawMade(c ui.Canvas, throw *game.Throw, index int, box ui.Box) {
	roll := throw.Made[index]
	value, look, tip := totalled(roll.Value), widget.Chosen, "You typed "+roll.Value+"."
	if roll.Value == "" {
		value, look, tip = strings.TrimSpace("auto "+roll.Fell), widget.Plain, "Knockback rolled it."
	}
	widget.Button{
		Look: look, Click: func() { p.sitting.BackToRoll(index) },
		Tip: ui.Tip{Title: roll.Prompt, Text: tip + " Click to change it."},
	}.Draw(c, box)
	_, text, lesser := look.Colours(false)
	box = box.Inset(3, 2)
	c.Text(ui.Small.Sized(10).In(lesser).Centred(), roll.Name, box.CutBottom(13))
	style := c.Shrunk(ui.Strong.In(text).Centred(), value, box.W)
	c.Text(style, c.End(style, value, box.W), box)
}

// totalled adds up a roll that was typed face by face.
func totalled(typed string) string {
	total := 0
	for face := range strings.SplitSeq(typed, ",") {
		pips, err := strconv.Atoi(face)
		if err != nil || face == typed {
			return typed
		}
		total += pips
	}
	return strconv.Itoa(total)
}

func (p *Panel) note(throw *game.Throw) (ui.Style, string) {
	switch {
	case throw.Fault != "":
		return ui.Small.In(paint.Red), throw.Fault
	case throw == p.missed:
		return ui.Small.In(paint.Accent), "To do something else first, press Esc."
	case throw.Asking == nil:
		return ui.Small, "Press Enter, or click a roll to change it."
	case throw.Changing && len(throw.Made) == 0:
		return ui.Small, "Type over it, and press Enter. The other rolls stay as they fell."
	case strings.Contains(throw.Asking.Example, "/"):
		return ui.Small, "Type STUN/BODY, like " + throw.Asking.Example + ", or leave it blank to roll itself."
	}
	return ui.Small, "Type it like " + throw.Asking.Example + ", or leave it blank to roll itself."
}

var typedStyle = ui.Figure.Sized(18).In(paint.Ink)

func drawRollField(c ui.Canvas, throw *game.Throw, box ui.Box) {
	value, edge := throw.Asking.Value, paint.Accent
	if throw.Fault != "" {
		edge = paint.Crimson
	}
	c.Fill(box, ui.ButtonRadius+1, edge)
	c.Fill(box.Inset(3, 3), ui.ButtonRadius-1, paint.Cream)
	box = box.Inset(12, 5)
	for value != "" && c.Width(typedStyle, value) > box.W-4 {
		value = value[1:]
	}
	if throw.Selected {
		c.Fill(ui.Box{X: box.X, Y: box.Y, W: c.Width(typedStyle, value), H: box.H}, 0, paint.Blue)
	}
	c.Run(typedStyle, value, &box)
	c.Fill(box.CutLeft(2).Inset(0, 2), 0, paint.Ink)
}
