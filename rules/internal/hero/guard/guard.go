// Package guard has Dodge, Block, Dive for Cover and rolling with a blow, in one's phase or by aborting.
package guard

import (
	"cmp"

	"knockback/rules/command"
	"knockback/rules/event"
	"knockback/rules/internal/hero/attack/blow"
	"knockback/rules/internal/hero/edition"
	"knockback/rules/internal/hero/fight"
	"knockback/rules/internal/hero/limit"
	"knockback/rules/internal/hero/phase"
	"knockback/rules/internal/hero/sheet"
	"knockback/rules/internal/refuse"
	"knockback/rules/internal/syntax"
	"knockback/rules/internal/table"
	"knockback/rules/internal/table/move"
	"knockback/rules/internal/words"
)

// Defend is a Dodge, a Block or a Dive for Cover, in one's own phase or by aborting.
func Defend(f *fight.Fight, cmd *syntax.Command) error {
	c := f.Who(cmd)
	defence, _ := cmd.Usage.Verb.Defence()
	return Take(f, c, defence, c.Sheet.Attack(cmd.Text("with")), cmd)
}

// Take carries a defence out. If art is not nil, it is the martial manoeuvre to do it with.
func Take(
	f *fight.Fight, c *fight.Character, defence command.Verb, art *sheet.Attack, cmd *syntax.Command,
) error {
	_, aborts := cmd.Usage.Verb.Defence()
	var dive *move.Leg
	var may, time, way error
	if aborts {
		may = CheckAbort(f, c)
	} else {
		halves := phase.HalvesFor(c, cmp.Or(art, &sheet.Punch))
		may, time = f.CheckReady(c), phase.CheckTime(f, c, halves, "A "+words.Capital(string(defence)))
	}
	if defence == command.Dive {
		dive, way = planDive(f, c, cmd.Args[1].Place(c.Altitude))
	}
	if art != nil && art.Kind != string(defence) {
		way = refuse.Cannot("%s is not a %s.", art.Name, defence)
	}
	bill := BillFor(f.Edition, defence, art)
	if art != nil && aborts && art.Time != "" {
		time = refuse.Cannot("%s takes a whole phase, so nobody can abort to it.", art.Name)
	}
	if err := refuse.First(may, way, bill.Check(c), time); err != nil {
		return err
	}
	held := f.Ready(c)
	if aborts {
		abort(f, c)
	}
	f.Acts(c)
	c.LowerGuard()
	if art == nil || limit.Activates(f, c, art.Name, &art.Limits) {
		raise(f, c, defence, art, dive)
	} else {
		limit.Fizzle(f, c, art.Name)
	}
	bill.Pay(f, c, "A plain Dodge or Block may cost END, and a martial one only if its sheet says so.")
	if held {
		phase.Finish(f, c)
	}
	return nil
}

// Roll is the defence of rolling with a blow.
const Roll command.Verb = "roll"

// raise puts a defence up.
func raise(f *fight.Fight, c *fight.Character, defence command.Verb, art *sheet.Attack, dive *move.Leg) {
	if art != nil {
		c.ManeuverDCV, c.BlockOCV, c.BlockWith = art.DCV, art.OCV, art.Name
		if defence == command.Dodge {
			c.ManeuverDCV -= f.Maneuvers.Dodge.DCV
		}
	}
	switch defence {
	case Roll:
		c.Rolling, c.ManeuverDCV = true, -2
		f.Announce(c, "Rolling", "%s is ready to roll with a blow.", c).Public()
	case command.Dodge:
		c.Become(table.Dodging)
		f.Announce(c, "Dodging", "%s dodges: DCV %d.", c, blow.DCV(f, nil, c).Total()).PublicAs("%s dodges.", c)
	case command.Block:
		c.Become(table.Blocking)
		f.Announce(c, "Blocking", "%s is ready to block.", c).Public()
	default:
		diveFor(f, c, dive)
	}
}

// BillFor is the cost of a defence, which is a plain one if art is nil.
func BillFor(e *edition.Edition, defence command.Verb, art *sheet.Attack) limit.Bill {
	switch {
	case art != nil:
		return limit.Bill{Uses: []limit.Use{limit.OfAttack(art, max(0, art.END))}}
	case defence == command.Dodge, defence == command.Block:
		return limit.Bill{Effort: event.Terms{}.Add(e.Effort.DefenseEND, "for a "+words.Capital(string(defence)))}
	}
	return limit.Bill{}
}
