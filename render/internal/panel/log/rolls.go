package log

import (
	"fmt"

	"knockback/render/internal/art/paint"
	"knockback/render/internal/ui"
	"knockback/render/internal/ui/widget"
	"knockback/rules"
)

const rollHeight, rollGap = 22, 4

// A rollButton is one of the latest entry's rolls, at its place in a block of them.
type rollButton struct {
	widget.Pill
	box ui.Box
}

// layRolls sets the rolls out in at most so many rows of that width. If they do not all fit, the last place
// counts the rest, and opens the drawer.
func (p *Panel) layRolls(c ui.Canvas, rolls []rules.Rolled, width, rows int) (buttons []rollButton, height int) {
	row, used := ui.Box{W: width, H: rollHeight}, 1
	for i, roll := range rolls {
		pill := widget.Pill{
			Label: roll.Name, Value: roll.Value, Click: func() { p.sitting.ChangeRoll(i) },
			Tip: ui.Tip{Title: roll.Prompt, Text: "Click to change this roll. The others stay as they fell."},
		}
		more := widget.Pill{
			Value: fmt.Sprint("+", len(rolls)-i), Click: func() { p.open = true }, Tip: ui.Tip{Text: "The rest of its rolls"},
		}
		wide := pill.Width(c)
		if wide > row.W && used < rows {
			row, used = ui.Box{Y: row.Bottom() + rollGap, W: width, H: rollHeight}, used+1
		}
		needs := wide
		if used == rows && i < len(rolls)-1 {
			needs += rollGap + more.Width(c)
		}
		if needs > row.W {
			buttons = append(buttons, rollButton{more, row.CutLeft(more.Width(c))})
			break
		}
		buttons = append(buttons, rollButton{pill, row.CutLeft(wide)})
		row.CutLeft(rollGap)
	}
	if len(buttons) == 0 {
		return nil, 0
	}
	return buttons, row.Bottom() + rollGap
}

// rollsWidth is what a log of that width has for them, beside a die.
func rollsWidth(width int) int { return width - 2*side - indent }

func drawRolls(c ui.Canvas, buttons []rollButton, box ui.Box) {
	if len(buttons) == 0 {
		return
	}
	box = box.Inset(side, 0)
	widget.Die(c, new(box.CutLeft(indent)).CutTop(rollHeight).Centred(14, 14).Moved(-3, 0), 5, paint.Cream)
	for _, button := range buttons {
		button.Pill.Draw(c, button.box.Moved(box.X, box.Y))
	}
}

// openRolls lists the latest entry's rolls, so that one can be changed without a mouse.
func (p *Panel) openRolls() {
	var items []ui.Item
	for i, roll := range p.sitting.LatestRolls() {
		change := func() { p.sitting.ChangeRoll(i) }
		items = append(items, ui.Item{Label: "Change " + roll.Name, Detail: roll.Value, Help: roll.Prompt, Take: change})
	}
	if len(items) == 0 {
		p.window.Say("The latest entry has no roll to change.")
		return
	}
	p.window.OpenMenu(ui.Menu{Beside: p.box, Items: items, Start: ui.AtFirst})
}
