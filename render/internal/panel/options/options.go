// Package options is the panel with the options of the ready move and attack: dice, push, altitude and the like.
package options

import (
	"slices"

	"knockback/game"
	"knockback/render/internal/art/paint"
	"knockback/render/internal/panel"
	"knockback/render/internal/ui"
	"knockback/rules/view"
)

const (
	stepArrow  = 20
	stepCaret  = 11 // marks a list, where there is no room for arrows
	stepperGap = 5
	allOptions = 84 // the button for options that do not fit
)

var (
	stepperName  = ui.Small
	stepperValue = ui.Label.Sized(12)
)

// Height is what the panel takes off the top of its room.
const Height = 30

// A Sitting is what the panel needs of one.
type Sitting interface {
	HandRevision() int
	Buttons(room int) (row, more []game.Button)
	Steppers() []game.Stepper
	Step(stepper game.Stepper, by int)
	Knockback() int
	AddKnockback(cells int)
}

// A Panel is the row of options.
type Panel struct {
	sitting Sitting
	window  panel.Window
	row     ui.Box
	cache   ui.Cache[int]
}

// New makes the panel.
func New(s Sitting, w panel.Window) *Panel { return &Panel{sitting: s, window: w} }

func (p *Panel) Keys(in *ui.Input) {
	if in.Typed("o") {
		p.openOptions()
	}
}

// Draw leaves the options as they were while an animation plays, so as not to give its end away.
func (p *Panel) Draw(c ui.Canvas, room *ui.Box, shown panel.Shown) {
	box := room.CutTop(Height)
	if shown.Acting && p.cache.Fits(c, box) {
		p.cache.Again(c)
		return
	}
	p.row = box.Inset(8, 2)
	p.cache.Draw(c, box, p.sitting.HandRevision(), func(c ui.Canvas, box ui.Box) {
		c.Ground(box, paint.Backdrop)
		if p.sitting.Knockback() > 0 {
			p.drawKnockback(c, p.row, shown.Table.Unit)
		} else {
			p.drawSteppers(c, p.row)
		}
	})
}

// drawKnockback takes the row while the sandbox has a distance to set.
func (p *Panel) drawKnockback(c ui.Canvas, row ui.Box, unit view.Unit) {
	s := p.sitting
	c.Run(ui.Caption, "KNOCKBACK", &row)
	row.CutLeft(8)
	box := row.CutLeft(130)
	c.Fill(box, 6, paint.Chosen)
	c.Button(box.CutLeft(30), ui.Button{Icon: "minus", Click: func() { s.AddKnockback(-1) }})
	c.Button(box.CutRight(30), ui.Button{Icon: "plus", Click: func() { s.AddKnockback(1) }})
	c.Text(ui.Label.Centred(), unit.Length(s.Knockback()), box)
}

// steppers are the options that the next click can use. While something other than an attack is
// being aimed, those of the ready move and attack are not among them.
func (p *Panel) steppers() []game.Stepper {
	steppers := p.sitting.Steppers()
	ready, _ := p.sitting.Buttons(0)
	for _, button := range ready {
		if button.Aiming && button.Group != view.Attacks && !button.RunUp {
			return slices.DeleteFunc(steppers, func(stepper game.Stepper) bool { return stepper.Of.ID != button.ID })
		}
	}
	return steppers
}

// drawSteppers draws the options that fit. The rest are reached through a menu.
func (p *Panel) drawSteppers(c ui.Canvas, row ui.Box) {
	steppers := p.steppers()
	widths := func(arrows int) (each []int, total int) {
		for i, stepper := range steppers {
			each = append(each, stepperWidth(c, stepper)+max(2*arrows, stepCaret))
			total += each[i] + stepperGap + headingWidth(c, steppers, i)
		}
		return each, total
	}
	arrows := stepArrow
	if _, total := widths(arrows); total > row.W {
		arrows = 0
	}
	each, total := widths(arrows)
	if total > row.W {
		c.Button(row.CutRight(allOptions), ui.Button{Label: "Options…", Click: p.openOptions})
	}
	for i, stepper := range steppers {
		heading := headingWidth(c, steppers, i)
		if heading+each[i] > row.W {
			return
		}
		c.Text(ui.Caption.Centred(), stepper.Of.Label, row.CutLeft(heading))
		p.drawStepper(c, stepper, row.CutLeft(each[i]), arrows)
		row.CutLeft(stepperGap)
	}
}

// headingWidth is the room for an action's name before the first of its options.
func headingWidth(c ui.Canvas, steppers []game.Stepper, i int) int {
	if i > 0 && steppers[i-1].Of.ID == steppers[i].Of.ID {
		return 0
	}
	return min(c.Width(ui.Caption, steppers[i].Of.Label), 110) + 12
}

// stepperWidth fits the widest choice, so that the arrows stay under the mouse.
func stepperWidth(c ui.Canvas, stepper game.Stepper) int {
	widest := 0
	for _, choice := range stepper.Choices {
		widest = max(widest, c.Width(stepperValue, choice.Label))
	}
	return c.Width(stepperName, stepper.Label) + widest + 16
}

func (p *Panel) drawStepper(c ui.Canvas, stepper game.Stepper, box ui.Box, arrows int) {
	ground := paint.Card
	if stepper.At != stepper.Usual {
		ground = paint.Chosen
	}
	c.Fill(box, 6, ground)
	whole, beside := box, box
	turn := func(notches float64) { p.sitting.Step(stepper, int(max(min(notches*100, 1), -1))) }
	c.Add(ui.Zone{Box: box, Wheel: turn})
	if arrows > 0 {
		p.drawArrow(c, stepper, box.CutLeft(arrows), "minus", -1)
		p.drawArrow(c, stepper, box.CutRight(arrows), "plus", 1)
	}
	if c.Hovered(box) {
		c.Fill(box, 6, paint.Fade(paint.White, 0.1))
	}
	tip := ui.Tip{Title: fullName(stepper), Text: stepper.Help}
	c.Add(ui.Zone{Box: box, Click: func() { p.openChoices(stepper, beside) }, Tip: tip})
	box = box.Inset(6, 0)
	if arrows == 0 {
		c.Outline(whole, 6, 1, paint.Border)
		c.Icon("down", whole.CutRight(stepCaret+7), 8, paint.Text)
		box.CutRight(stepCaret)
	}
	c.Run(stepperName, stepper.Label, &box)
	c.Text(stepperValue.Right(), stepper.Choices[stepper.At].Label, box)
}

func (p *Panel) drawArrow(c ui.Canvas, stepper game.Stepper, box ui.Box, icon string, by int) {
	colour := paint.Text
	if to := stepper.At + by; to < 0 || to >= len(stepper.Choices) {
		colour = paint.Border
	} else if c.Hovered(box) {
		c.Fill(box, 6, paint.Fade(paint.White, 0.1))
	}
	c.Icon(icon, box, 9, colour)
	c.Add(ui.Zone{Box: box, Click: func() { p.sitting.Step(stepper, by) }})
}

// openChoices lists an option's values, or flips one that has only two.
func (p *Panel) openChoices(stepper game.Stepper, beside ui.Box) {
	if len(stepper.Choices) == 2 {
		p.sitting.Step(stepper, 1-2*stepper.At)
		return
	}
	items := make([]ui.Item, len(stepper.Choices))
	for i, choice := range stepper.Choices {
		take := func() { p.sitting.Step(stepper, i-stepper.At) }
		items[i] = ui.Item{Label: choice.Label, Ticked: i == stepper.At, Take: take}
	}
	p.window.OpenMenu(ui.Menu{Beside: beside, Items: items, Start: ui.ScrollToTicked})
}

func (p *Panel) openOptions() {
	var items []ui.Item
	for _, stepper := range p.steppers() {
		items = append(items, ui.Item{
			Label: fullName(stepper), Detail: stepper.Choices[stepper.At].Label, Help: stepper.Help,
			Take: func() { p.openChoices(stepper, p.row) },
		})
	}
	if len(items) == 0 {
		p.window.Say("The actions that are ready have no options.")
		return
	}
	p.window.OpenMenu(ui.Menu{Beside: p.row, Items: items, Start: ui.AtFirst})
}

func fullName(stepper game.Stepper) string { return stepper.Of.Label + ": " + stepper.Label }
