package actions

import (
	"slices"
	"strings"

	"knockback/game"
	"knockback/render/internal/ui"
	"knockback/rules/command"
	"knockback/rules/view"
)

// The headings of More, in order.
const (
	moving    = "MOVE"
	attacking = "ATTACK"
	defending = "DEFEND"
	powers    = "POWERS AND LEVELS"
	helping   = "HELP AND CARRY"
	other     = "OTHER"
	rolling   = "ROLLS"
)

var headings = []string{moving, attacking, defending, powers, helping, other, rolling}

var headingOfGroup = map[view.Group]string{
	view.Moves: moving, view.Attacks: attacking, view.Defences: defending, view.Rolls: rolling,
}

// headingOfVerb sorts the many actions of no particular group.
var headingOfVerb = map[command.Verb]string{
	"stand": moving, "land": moving, command.Open: moving, "close": moving,
	"set": attacking, "brace": attacking,
	command.Dodge: defending, command.Block: defending, command.Dive: defending, "evade": defending,
	"deflect": defending, "resist": defending, "escape": defending, "recover": defending,
	"power": powers, "levels": powers,
	"assist": helping, "stabilize": helping, command.Carry: helping, command.Drop: helping,
}

func headingOf(action game.Button) string {
	if heading, known := headingOfGroup[action.Group]; known {
		return heading
	}
	if heading, known := headingOfVerb[action.Order.Verb]; known {
		return heading
	}
	return other
}

// openMore lists the actions that are not on the row, under headings.
func (p *Panel) openMore() {
	groups := map[string][]ui.Item{}
	for _, action := range p.more {
		heading := headingOf(action)
		groups[heading] = append(groups[heading], ui.Item{
			Label: action.Label, Detail: strings.TrimSpace(action.Detail + "   " + action.Key),
			Help: action.Help, Refusal: action.Refusal,
			Take: func() { p.sitting.Choose(action.ID) },
		})
	}
	var items []ui.Item
	for _, heading := range headings {
		if len(groups[heading]) > 0 {
			items = append(items, ui.Item{Label: heading})
			items = append(items, groups[heading]...)
		}
	}
	if len(items) > 0 {
		p.window.OpenMenu(ui.Menu{Beside: p.moreButton.Inset(0, -margin), Items: items})
	}
}

// Unseen keeps More up to date while the row is hidden, so that its key still reaches every action.
func (p *Panel) Unseen(beside ui.Box) {
	bar, more := p.sitting.Buttons(all)
	p.more, p.moreButton = slices.Concat(bar, more), beside
	p.cache.Spoil()
}
