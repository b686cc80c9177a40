package actions

import (
	"cmp"
	"fmt"
	"strings"

	"knockback/rules/command"
	"knockback/rules/internal/hero/attack/effect"
	"knockback/rules/internal/hero/fight"
	"knockback/rules/internal/hero/guard"
	"knockback/rules/internal/hero/limit"
	"knockback/rules/internal/hero/line"
	"knockback/rules/internal/hero/pace"
	"knockback/rules/internal/hero/phase"
	"knockback/rules/internal/hero/sheet"
	"knockback/rules/internal/table/offer"
	"knockback/rules/internal/words"
	"knockback/rules/view"
)

// defences offers Dodge, Block and Dive for Cover, in one's own phase or as aborts.
func defences(f *fight.Fight, c *fight.Character, aborts bool) (actions []view.Action) {
	add := func(a view.Action, art *sheet.Attack, barred error) {
		defence := command.Verb(a.ID)
		may := phase.CheckTime(f, c, phase.HalvesFor(c, cmp.Or(art, &sheet.Punch)), "A defence")
		a.Group, a.Order = view.Others, c.Does(defence)
		if aborts {
			may = guard.CheckAbort(f, c)
			a.Label, a.Group, a.Main = "Abort to "+a.Label, view.Defences, defence != guard.Roll
			a.Order.Verb = command.Abort(defence)
		}
		a.ID = string(a.Order.Verb)
		if art != nil {
			a.Order = a.Order.With("with", command.Name(art.Name))
			a.ID += " " + a.Order.Keys[0].String()
			a.Detail = strings.Join(limit.Labels(c, limit.OfAttack(art, 0)), " · ")
		}
		actions = append(actions, offer.Judged(a, barred, guard.BillFor(f.Edition, defence, art).Check(c), may))
	}
	add(view.Action{
		ID: "dodge", Label: "Dodge", Detail: fmt.Sprintf("%+d DCV", f.Maneuvers.Dodge.DCV), Help: f.Explain("dodging"),
	}, nil, nil)
	add(view.Action{ID: "block", Label: "Block", Help: f.Explain("blocking")}, nil, nil)
	add(view.Action{
		ID: "dive", Label: "Dive for Cover", Aim: view.AtCell,
		Help: "A DEX roll at −1 a cell to get up to a half move away, ending prone.",
	}, nil, pace.CheckFree(c))
	for _, art := range c.Attacks {
		if effect.Of(&art).Guards && (!aborts || art.Time == "") {
			add(view.Action{ID: art.Kind, Label: art.Name, Help: words.Sentence(line.Attack(f, c, &art))}, &art, nil)
		}
	}
	if aborts {
		add(view.Action{ID: string(guard.Roll), Label: "Roll with It", Help: f.Explain("rolling")}, nil, nil)
	}
	return actions
}
