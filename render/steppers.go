package render

import (
	"knockback/game"
	"knockback/render/internal/art/paint"
	"knockback/render/internal/ui"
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

// drawSteppers draws the options of the ready move and attack. Those that do
// not fit are reached through a menu.
func (b *battle) drawSteppers(c ui.Canvas, row ui.Box) {
	b.layout.steppers = row
	steppers := b.sitting.Steppers()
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
		c.Button(row.CutRight(allOptions), ui.Button{Label: "Options…", Click: b.openOptions})
	}
	for i, stepper := range steppers {
		heading := headingWidth(c, steppers, i)
		if heading+each[i] > row.W {
			return
		}
		c.Text(ui.Caption.Centred(), stepper.Of.Label, row.CutLeft(heading))
		b.drawStepper(c, stepper, row.CutLeft(each[i]), arrows)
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

func (b *battle) drawStepper(c ui.Canvas, stepper game.Stepper, box ui.Box, arrows int) {
	ground := paint.Card
	if stepper.At != stepper.Usual {
		ground = paint.Chosen
	}
	c.Fill(box, 6, ground)
	whole, beside := box, box
	c.Add(ui.Zone{Box: box, Wheel: func(notches float64) { b.sitting.Step(stepper, int(max(min(notches*100, 1), -1))) }})
	if arrows > 0 {
		b.drawArrow(c, stepper, box.CutLeft(arrows), "minus", -1)
		b.drawArrow(c, stepper, box.CutRight(arrows), "plus", 1)
	}
	if c.Hovered(box) {
		c.Fill(box, 6, paint.Fade(paint.White, 0.1))
	}
	c.Add(ui.Zone{Box: box, Click: func() { b.openChoices(stepper, beside) }, Tip: ui.Tip{Title: stepper.Of.Label + ": " + stepper.Label, Text: stepper.Help}})
	box = box.Inset(6, 0)
	if arrows == 0 {
		c.Outline(whole, 6, 1, paint.Border)
		c.Icon("down", whole.CutRight(stepCaret+7), 8, paint.Text)
		box.CutRight(stepCaret)
	}
	c.Run(stepperName, stepper.Label, &box)
	c.Text(stepperValue.Right(), stepper.Choices[stepper.At].Label, box)
}

func (b *battle) drawArrow(c ui.Canvas, stepper game.Stepper, box ui.Box, icon string, by int) {
	colour := paint.Text
	if to := stepper.At + by; to < 0 || to >= len(stepper.Choices) {
		colour = paint.Border
	} else if c.Hovered(box) {
		c.Fill(box, 6, paint.Fade(paint.White, 0.1))
	}
	c.Icon(icon, box, 9, colour)
	c.Add(ui.Zone{Box: box, Click: func() { b.sitting.Step(stepper, by) }})
}

// openChoices lists an option's values, or flips one that has only two.
func (b *battle) openChoices(stepper game.Stepper, beside ui.Box) {
	if len(stepper.Choices) == 2 {
		b.sitting.Step(stepper, 1-2*stepper.At)
		return
	}
	items := make([]item, len(stepper.Choices))
	for i, choice := range stepper.Choices {
		items[i] = item{label: choice.Label, ticked: i == stepper.At, take: func() { b.sitting.Step(stepper, i-stepper.At) }}
	}
	b.window.openMenu(beside, items).reveal = true
}

func (b *battle) openOptions() {
	var items []item
	for _, stepper := range b.sitting.Steppers() {
		items = append(items, item{
			label: stepper.Of.Label + ": " + stepper.Label, detail: stepper.Choices[stepper.At].Label, help: stepper.Help,
			take: func() { b.openChoices(stepper, b.layout.steppers) },
		})
	}
	if len(items) == 0 {
		b.window.say("The actions that are ready have no options.")
		return
	}
	b.window.openMenu(b.layout.steppers, items).step(1)
}
