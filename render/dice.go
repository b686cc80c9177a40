package render

import (
	"cmp"
	"slices"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"knockback/game"
	"knockback/render/internal/art/paint"
	"knockback/render/internal/ui"
)

// diceItems switches real dice for each side.
func (b *battle) diceItems() []item {
	return b.sideItems("REAL DICE FOR", "Ask for this side’s rolls, to be typed in.", b.sitting.RealDice(), &b.window.settings.RealDice)
}

// sideItems tick sides in and out of a setting, which may name the sides of other battles too.
func (b *battle) sideItems(heading, help string, ticked []string, setting *[]string) []item {
	items, sides := []item{{label: heading}}, b.sitting.Table().Sides
	for _, side := range sides {
		on := slices.Contains(ticked, side)
		items = append(items, item{label: capital(side), help: help, ticked: on, take: func() {
			others := slices.DeleteFunc(slices.Clone(*setting), func(name string) bool {
				return slices.ContainsFunc(sides, func(side string) bool { return strings.EqualFold(side, name) })
			})
			*setting = slices.Concat(others, slices.DeleteFunc(slices.Clone(ticked), func(name string) bool { return name == side }))
			if !on {
				*setting = append(*setting, side)
			}
			b.window.keepSettings()
		}})
	}
	return items
}

// diceKeys takes all the keys while rolls are being typed.
func (b *battle) diceKeys(in *ui.Input) {
	s := b.sitting
	s.TypeRoll(in.Text())
	switch {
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

// drawThrow draws the strip that asks for real dice, over the whole foot of the screen.
func (b *battle) drawThrow(c ui.Canvas, throw *game.Throw) {
	s, screen := b.sitting, c.Box
	c.Modal()
	c.Add(ui.Zone{Box: screen, Menu: func() { s.Cancel() }})
	strip := screen.CutBottom(b.layout.bar.H)
	c.Fill(strip, 0, paint.Backdrop)
	c.Fill(strip.CutTop(2), 0, paint.Accent)
	strip = strip.Centred(min(strip.W, 1200), strip.H).Inset(14, 8)

	buttons := strip.CutRight(150)
	next := ui.Button{Label: "Next roll  (Tab)", Click: s.NextRoll, Tip: ui.Tip{Text: "Left blank, this one rolls itself."}}
	if throw.Asking == nil {
		next.Look = ui.Greyed
	}
	for i, button := range []ui.Button{
		next,
		{Label: "Done  (Enter)", Look: ui.Primary, Click: s.FinishThrow, Tip: ui.Tip{Text: "Any rolls still owed roll themselves."}},
		{Label: "Cancel  (Esc)", Click: func() { s.Cancel() }},
	} {
		c.Button(buttons.CutTop(buttons.H/(3-i)).Inset(0, 2), button)
	}
	strip.CutRight(12)
	b.layout.keypad = strip.CutRight(220)
	b.drawKeypad(c, b.layout.keypad)
	strip.CutRight(16)
	b.drawRolls(c, throw, strip)
}

var keypad = [][]string{{"1", "2", "3", "4", "5"}, {"6", "7", "8", "9", "0"}, {"/", ",", "Erase"}}

func (b *battle) drawKeypad(c ui.Canvas, box ui.Box) {
	for i, keys := range keypad {
		row := box.CutTop(box.H / (len(keypad) - i))
		for _, key := range keys {
			if len(key) > 1 {
				c.Button(row.Inset(2, 2), ui.Button{Label: key, Click: b.sitting.EraseRoll})
			} else {
				c.Button(row.CutLeft(box.W/len(keypad[0])).Inset(2, 2), ui.Button{Label: key, Click: func() { b.sitting.TypeRoll(key) }})
			}
		}
	}
}

func (b *battle) drawRolls(c ui.Canvas, throw *game.Throw, box ui.Box) {
	c.Text(ui.Small.Sized(12.5), throw.Title, box.CutTop(18))
	prompt, note, noteStyle := "No more dice are needed", "Press Enter, or click a roll to change it.", ui.Small.Sized(12.5)
	if roll := throw.Asking; roll != nil {
		prompt, note = roll.Prompt, "Type it like "+roll.Example+", or leave it blank to roll itself."
	}
	if throw.Fault != "" {
		note, noteStyle = throw.Fault, noteStyle.In(paint.Red)
	}
	c.Text(c.Shrunk(ui.Title.Sized(19), prompt, box.W), prompt, box.CutTop(30))
	row := box.CutTop(38)
	const fieldWidth, madeWidth = 170, 88
	for i := max(len(throw.Made)-(row.W-fieldWidth)/(madeWidth+6), 0); i < len(throw.Made); i++ {
		roll := throw.Made[i]
		c.Button(row.CutLeft(madeWidth), ui.Button{
			Label: cmp.Or(roll.Value, "rolls itself"), Detail: roll.Name, Click: func() { b.sitting.BackToRoll(i) },
			Tip: ui.Tip{Title: roll.Prompt, Text: "Click to change it."},
		})
		row.CutLeft(6)
	}
	if roll := throw.Asking; roll != nil {
		drawRollField(c, roll.Value, throw.Fault != "", row.CutLeft(min(max(fieldWidth, c.Width(ui.Title, roll.Value)+30), row.W)))
	}
	box.CutTop(3)
	c.Paragraph(noteStyle, note, &box)
}

func drawRollField(c ui.Canvas, value string, bad bool, box ui.Box) {
	edge := paint.Accent
	if bad {
		edge = paint.Red
	}
	c.Fill(box, 7, paint.Panel)
	c.Outline(box, 7, 2, edge)
	box = box.Inset(12, 8)
	for value != "" && c.Width(ui.Title, value) > box.W-4 {
		value = value[1:]
	}
	c.Run(ui.Title, value, &box)
	c.Fill(box.CutLeft(2), 0, edge)
}
