package options

import (
	"slices"

	"knockback/game"
	"knockback/render/internal/ui"
	"knockback/render/internal/ui/widget"
	"knockback/rules/view"
)

// A plan is the options that have room, and how much of each they have room for.
type plan struct {
	steppers []game.Stepper
	trim     trim
}

// A trim is what the pills have besides their words.
type trim int

const (
	arrows   trim = iota // − and +
	chevrons             // the sign that a click opens a list
	bare
)

// pill is an option's, without − and +.
func (p plan) pill(stepper game.Stepper) widget.Pill {
	pill := widget.Pill{Label: stepper.Label, Value: stepper.Choices[stepper.At].Label}
	if len(stepper.Choices) > 2 && p.trim == chevrons && !p.stepped(stepper) {
		pill.Icon = "down"
	}
	return pill
}

func (p plan) stepped(stepper game.Stepper) bool {
	return len(stepper.Choices) > 2 && (p.trim == arrows || stepper.Key == "altitude" || stepper.Key == "height")
}

// pillWidth allows for the widest value of a pill with − and +, so that they hold still as it is stepped.
func (p plan) pillWidth(c ui.Canvas, stepper game.Stepper) (widest int) {
	pill := p.pill(stepper)
	if !p.stepped(stepper) {
		return pill.Width(c)
	}
	pill.Ends = arrow
	for _, choice := range stepper.Choices {
		pill.Value = choice.Label
		widest = max(widest, pill.Width(c))
	}
	return widest
}

// ownerWidth is the room for an action's name before the first of its options.
func (p plan) ownerWidth(c ui.Canvas, i int) int {
	if i > 0 && p.steppers[i-1].Of.ID == p.steppers[i].Of.ID {
		return 0
	}
	return c.Width(owner, p.steppers[i].Of.Label) + 18 + gap
}

func (p plan) width(c ui.Canvas) (total int) {
	for i, stepper := range p.steppers {
		total += p.ownerWidth(c, i) + p.pillWidth(c, stepper) + gap
	}
	return total
}

// drop leaves out one option: of the action that shows the most, the last that is set as usual.
// Those of an action that is being aimed go last.
func (p *plan) drop() {
	shown := map[string]int{}
	for _, stepper := range p.steppers {
		shown[stepper.Of.ID]++
	}
	worth := func(stepper game.Stepper) int {
		if stepper.At != stepper.Usual {
			return 0
		}
		if stepper.Aiming {
			return -1
		}
		if stepper.Of.Group == view.Moves {
			return -1 - 2*shown[stepper.Of.ID]
		}
		return -1 - shown[stepper.Of.ID]
	}
	least := 0
	for i, stepper := range p.steppers {
		if worth(stepper) <= worth(p.steppers[least]) {
			least = i
		}
	}
	p.steppers = slices.Delete(p.steppers, least, least+1)
}

// within is the plan with as many of its options as fit in a width.
func (p plan) within(c ui.Canvas, width int) plan {
	for len(p.steppers) > 0 && p.width(c) > width {
		p.drop()
	}
	return p
}

// wrapped is all of a plan in rows of a width, with some room left at the end of the last.
func (p plan) wrapped(c ui.Canvas, width, left int) (rows []plan) {
	for p.width(c) > width-left && len(p.steppers) > 0 {
		row := p
		for len(row.steppers) > 1 && row.width(c) > width {
			row.steppers = row.steppers[:len(row.steppers)-1]
		}
		rows, p.steppers = append(rows, row), p.steppers[len(row.steppers):]
	}
	return append(rows, p)
}
