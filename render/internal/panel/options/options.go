// Package options is the row of pills with the options of the ready move and attack: dice, push, altitude and the like.
package options

import (
	"slices"

	"knockback/game"
	"knockback/render/internal/art/paint"
	"knockback/render/internal/panel"
	"knockback/render/internal/ui"
	"knockback/rules/view"
)

// Height is what the panel takes off the foot of its room.
const Height = ui.PillHeight + 5

const gap, arrow = 5, 22

var owner = ui.Shout.Sized(10.5)

// A Sitting is what the panel needs of one.
type Sitting interface {
	HandRevision() int
	Steppers() []game.Stepper
	Step(stepper game.Stepper, by int)
	Knockback() int
	AddKnockback(cells int)
}

// A Panel is the row of options.
type Panel struct {
	sitting Sitting
	window  panel.Window
	// row is the panel's room, and used the part that has pills.
	row, used ui.Box
	cache     ui.Cache[int]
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
	p.row = new(room.CutBottom(Height)).CutBottom(ui.PillHeight)
	if shown.Acting && p.cache.Fits(c, p.row) {
		p.cache.Again(c)
	} else {
		p.cache.Float(c, p.row, p.sitting.HandRevision(), func(c ui.Canvas, row ui.Box) {
			if p.sitting.Knockback() > 0 {
				p.drawKnockback(c, row, shown.Table.Unit)
			} else {
				p.drawSteppers(c, row)
			}
		})
	}
	shown.Floor.Take(p.used)
}

// drawKnockback takes the row while the sandbox has a distance to set.
func (p *Panel) drawKnockback(c ui.Canvas, row ui.Box, unit view.Unit) {
	pill := ui.Pill{Label: "Knockback", Value: unit.Length(p.sitting.Knockback()), Lit: true}
	p.used = row.Centred(180, row.H)
	drawStepped(c, p.used, pill, p.sitting.AddKnockback)
}

// drawStepped draws a pill with − and + at its ends.
func drawStepped(c ui.Canvas, box ui.Box, pill ui.Pill, step func(by int)) {
	pill.Ends = arrow
	c.Add(ui.Zone{Box: box, Step: step})
	c.Pill(box, pill)
	end := func(place ui.Box, icon string, by int) {
		if c.Hovered(place) {
			c.Fill(place.Inset(3, 3), arrow, paint.Sand)
		}
		c.Icon(icon, place, 9, paint.Ink)
		c.Add(ui.Zone{Box: place, Click: func() { step(by) }})
	}
	end(box.CutLeft(arrow+2), "minus", -1)
	end(box.CutRight(arrow+2), "plus", 1)
}

// A plan is the options that have room, and whether they have room for − and + too.
type plan struct {
	steppers []game.Stepper
	arrows   bool
}

func (plan plan) stepped(stepper game.Stepper) bool {
	return len(stepper.Choices) > 2 && (plan.arrows || stepper.Key == "altitude")
}

// pill has the value that needs the most room, so that a pill keeps its size as it is stepped.
func (plan plan) pillWidth(c ui.Canvas, stepper game.Stepper) (widest int) {
	pill := ui.Pill{Label: stepper.Label}
	if plan.stepped(stepper) {
		pill.Ends = arrow
	} else if len(stepper.Choices) > 2 {
		pill.Icon = "down"
	}
	for _, choice := range stepper.Choices {
		pill.Value = choice.Label
		widest = max(widest, c.PillWidth(pill))
	}
	return widest
}

// ownerWidth is the room for an action's name before the first of its options.
func (plan plan) ownerWidth(c ui.Canvas, i int) int {
	if i > 0 && plan.steppers[i-1].Of.ID == plan.steppers[i].Of.ID {
		return 0
	}
	return c.Width(owner, plan.steppers[i].Of.Label) + 18 + gap
}

func (plan plan) width(c ui.Canvas) (total int) {
	for i, stepper := range plan.steppers {
		total += plan.ownerWidth(c, i) + plan.pillWidth(c, stepper) + gap
	}
	return total
}

// drop leaves out one option: of the action that shows the most, the last that is set as usual.
func (plan *plan) drop() {
	shown := map[string]int{}
	for _, stepper := range plan.steppers {
		shown[stepper.Of.ID]++
	}
	worth := func(stepper game.Stepper) int {
		if stepper.At != stepper.Usual {
			return 0
		}
		if stepper.Of.Group == view.Moves {
			return -2 * shown[stepper.Of.ID]
		}
		return -shown[stepper.Of.ID]
	}
	least := 0
	for i, stepper := range plan.steppers {
		if worth(stepper) <= worth(plan.steppers[least]) {
			least = i
		}
	}
	plan.steppers = slices.Delete(plan.steppers, least, least+1)
}

// drawSteppers draws the options that fit. The rest are reached through a menu.
func (p *Panel) drawSteppers(c ui.Canvas, row ui.Box) {
	plan := plan{steppers: p.sitting.Steppers(), arrows: true}
	plan.arrows = plan.width(c) <= row.W
	rest, restWidth := ui.Pill{Value: "Options…", Tip: ui.Tip{Title: "All the options · O"}, Click: p.openOptions}, 0
	for len(plan.steppers) > 0 && plan.width(c)+restWidth > row.W {
		restWidth = c.PillWidth(rest)
		plan.drop()
	}
	row.W = plan.width(c) + restWidth
	p.used = row
	for i, stepper := range plan.steppers {
		if width := plan.ownerWidth(c, i); width > 0 {
			tag := row.CutLeft(width-gap).Inset(0, 2)
			c.Slab(tag, paint.Panel)
			c.Text(owner.Centred(), stepper.Of.Label, tag)
			c.Add(ui.Zone{Box: tag})
			row.CutLeft(gap)
		}
		p.drawStepper(c, stepper, row.CutLeft(plan.pillWidth(c, stepper)), plan.stepped(stepper))
		row.CutLeft(gap)
	}
	if restWidth > 0 {
		c.Pill(row, rest)
	}
}

func (p *Panel) drawStepper(c ui.Canvas, stepper game.Stepper, box ui.Box, stepped bool) {
	pill := ui.Pill{
		Label: stepper.Label, Value: stepper.Choices[stepper.At].Label, Lit: stepper.At != stepper.Usual,
		Tip: ui.Tip{Title: fullName(stepper), Text: stepper.Help}, Click: func() { p.openChoices(stepper, box) },
	}
	step := func(by int) { p.sitting.Step(stepper, by) }
	if stepped {
		drawStepped(c, box, pill, step)
		return
	}
	if len(stepper.Choices) > 2 {
		pill.Icon = "down"
	}
	c.Add(ui.Zone{Box: box, Step: step})
	c.Pill(box, pill)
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
	for _, stepper := range p.sitting.Steppers() {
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
