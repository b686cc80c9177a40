// Package options is the row of pills with the options of the ready move and attack: dice, push, altitude and the like.
package options

import (
	"knockback/game"
	"knockback/render/internal/art/paint"
	"knockback/render/internal/panel"
	"knockback/render/internal/ui"
	"knockback/render/internal/ui/widget"
)

// Height is what each row takes off the foot of the panel's room.
const Height = widget.PillHeight + 5

const gap, arrow = 5, 22

// roomy is the width from which the screen can spare another row, and so nothing is folded away.
const roomy = 900

var owner = ui.Shout.Sized(10.5)

// A Sitting is what the panel needs of one.
type Sitting interface {
	HandRevision() int
	Steppers() []game.Stepper
	Step(stepper game.Stepper, by int)
	Knockback() int
	AddKnockback(cells int)
	KnockbackWay() (rise int, settable bool)
	SetKnockbackWay(rise int)
}

// A Panel is the row of options.
type Panel struct {
	sitting Sitting
	window  panel.Window
	// folds says that one row is too few on a small screen, and unfolded that more are wanted, from phase to phase.
	folds, unfolded bool
	rows            []plan
	planned         state
	// box is the panel's room, and used the part of each row that has pills.
	box   ui.Box
	used  []ui.Box
	cache ui.Cache[state]
}

// state is what the rows depend on.
type state struct {
	revision, width int
	scale           float64
	unfolded        bool
}

// New makes the panel.
func New(s Sitting, w panel.Window) *Panel { return &Panel{sitting: s, window: w} }

func (p *Panel) Keys(in *ui.Input) {
	if in.Typed("o") {
		p.openOptions()
	}
	if in.Typed("u") {
		p.nextWay()
	}
}

// Draw leaves the options as they were while an animation plays, so as not to give its end away.
func (p *Panel) Draw(c ui.Canvas, room *ui.Box, shown panel.Shown) {
	now := state{p.sitting.HandRevision(), room.W, c.Scale, p.unfolded}
	if shown.Acting && p.rows != nil {
		now.revision = p.planned.revision
	}
	if now != p.planned {
		p.planned = now
		p.plan(c, room.W)
	}
	p.box = room.CutBottom(Height * len(p.rows))
	p.box.CutTop(Height - widget.PillHeight)
	if shown.Acting && p.cache.Fits(c, p.box) {
		p.cache.Again(c)
	} else {
		p.cache.Float(c, p.box, now, func(c ui.Canvas, box ui.Box) {
			if p.sandboxed() {
				p.drawSandbox(c, box, shown.Table.Unit)
			} else {
				p.drawRows(c, box)
			}
		})
	}
	for _, used := range p.used {
		shown.Floor.Take(used)
	}
}

// plan shares the options out among rows of a width. There is always one.
func (p *Panel) plan(c ui.Canvas, width int) {
	all := plan{steppers: p.sitting.Steppers()}
	for all.trim < bare && all.width(c) > width {
		all.trim++
	}
	long := all.width(c) > width && !p.sandboxed()
	p.folds = long && width < roomy
	switch fold := p.foldPill().Width(c); {
	case !long:
		p.rows = []plan{all}
	case !p.folds:
		p.rows = all.wrapped(c, width, 0)
	case p.unfolded:
		p.rows = all.wrapped(c, width, fold)
	default:
		p.rows = []plan{all.within(c, width-fold)}
	}
}

// drawStepped draws a pill with − and + at its ends.
func drawStepped(c ui.Canvas, box ui.Box, pill widget.Pill, step func(by int)) {
	pill.Ends = arrow
	c.Add(ui.Zone{Box: box, Step: step})
	pill.Draw(c, box)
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

// drawRows draws the options that fit, and a pill that unfolds the rest or folds them away.
func (p *Panel) drawRows(c ui.Canvas, box ui.Box) {
	p.used = nil
	for i, plan := range p.rows {
		row := box.CutTop(Height)
		row = row.CutTop(widget.PillHeight)
		used := row
		p.drawPlan(c, plan, &row)
		if i == len(p.rows)-1 && p.folds {
			fold := p.foldPill()
			fold.Draw(c, row.CutLeft(fold.Width(c)))
		}
		used.W -= row.W
		p.used = append(p.used, used)
	}
}

func (p *Panel) foldPill() widget.Pill {
	pill := widget.Pill{Value: "Options", Icon: "up", Tip: ui.Tip{Title: "Show all the options", Text: "O lists them."}}
	if p.unfolded {
		pill = widget.Pill{Value: "Fewer", Icon: "down", Tip: ui.Tip{Title: "Keep the options to one row"}}
	}
	pill.Click = func() { p.unfolded = !p.unfolded }
	return pill
}

func (p *Panel) drawPlan(c ui.Canvas, plan plan, row *ui.Box) {
	for i, stepper := range plan.steppers {
		if width := plan.ownerWidth(c, i); width > 0 {
			tag := row.CutLeft(width-gap).Inset(0, 2)
			c.Slab(tag, paint.Panel)
			c.Text(owner.Centred(), stepper.Of.Label, tag)
			c.Add(ui.Zone{Box: tag})
			row.CutLeft(gap)
		}
		p.drawStepper(c, plan, stepper, row.CutLeft(plan.pillWidth(c, stepper)))
		row.CutLeft(gap)
	}
}

func (p *Panel) drawStepper(c ui.Canvas, plan plan, stepper game.Stepper, box ui.Box) {
	pill := plan.pill(stepper)
	pill.Lit, pill.Tip = stepper.At != stepper.Usual, ui.Tip{Title: fullName(stepper), Text: stepper.Help}
	pill.Click = func() { p.openChoices(stepper, box) }
	step := func(by int) { p.sitting.Step(stepper, by) }
	if plan.stepped(stepper) {
		drawStepped(c, box, pill, step)
		return
	}
	c.Add(ui.Zone{Box: box, Step: step})
	pill.Draw(c, box)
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
			Take: func() { p.openChoices(stepper, p.box) },
		})
	}
	if len(items) == 0 {
		p.window.Say("The actions that are ready have no options.")
		return
	}
	p.window.OpenMenu(ui.Menu{Beside: p.box, Items: items, Start: ui.AtFirst})
}

func fullName(stepper game.Stepper) string { return stepper.Of.Label + ": " + stepper.Label }
