package orders

import (
	"cmp"
	"strings"

	"knockback/rules/command"
	"knockback/rules/internal/hero/attack/effect"
	"knockback/rules/internal/hero/sheet"
	"knockback/rules/internal/table"
	"knockback/rules/view"
)

func damageOrder(c *table.Counter) view.Order {
	return view.Order{
		Label: "Damage…", Title: "Damage " + c.Name,
		Questions: []view.Question{
			{Label: "Dice", Usual: "4d6", Help: "Defences come off it."},
			{Label: "Kind", Usual: sheet.Normal, Choices: effect.Kinds(func(e *effect.Effect) bool { return e.Hurts })},
			{Label: "Against", Usual: "PD", Choices: []string{"PD", "ED"}},
		},
		Write: func(answers []string) command.Command {
			return c.Does("gm damage", command.Word(answers[0])).
				With("kind", command.Word(answers[1])).
				With("defense", command.Word(strings.ToLower(answers[2])))
		},
	}
}

// changeable lists the figures that an effect can change, in the order of a sheet.
var changeable = strings.Fields(`str dex con int ego pre com body pd ed spd rec end stun ocv dcv omcv dmcv rpd red
	running swimming leaping flight gliding swinging teleport tunneling knockback_resistance
	mass mental_defense flash_defense tunnel_def size acrobatics per levels regeneration
	power_defense hardened_pd hardened_ed pd_negation ed_negation mental_negation
	pd_reduction ed_reduction mental_reduction reach initiative`)

func effectOrder(c *table.Counter) view.Order {
	return view.Order{
		Label: "Effect…", Help: "Raise or lower a figure of the sheet for a while.", Title: "An effect on " + c.Name,
		Questions: []view.Question{
			{Label: "Called", Usual: "Drained"},
			{Label: "Changes", Usual: changeable[0], Choices: changeable},
			{Label: "By", Usual: "-5", Help: "A minus lowers it."},
			{Label: "Until", Usual: "turn", Choices: []string{"phase", "turn", "never"}},
		},
		Write: func(answers []string) command.Command {
			return c.Does("gm effect", command.Name(cmp.Or(answers[0], "Effect"))).
				With(answers[1], command.Word(answers[2])).
				With("until", command.Word(answers[3]))
		},
	}
}

// For offers the GM damage and effects.
func For(c *table.Counter) []view.Order {
	return []view.Order{damageOrder(c), effectOrder(c)}
}
