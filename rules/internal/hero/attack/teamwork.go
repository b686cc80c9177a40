package attack

import (
	"fmt"

	"knockback/rules/event"
	"knockback/rules/internal/hero/attack/blow"
	"knockback/rules/internal/hero/fight"
	"knockback/rules/internal/hero/phase"
	"knockback/rules/internal/refuse"
	"knockback/rules/internal/syntax"
	"knockback/rules/internal/table"
	"knockback/rules/internal/table/sight"
)

// Assist spends a phase on lending half an attack's dice to an ally's next.
func Assist(f *fight.Fight, cmd *syntax.Command) error {
	c, ally := f.Who(cmd), f.Of(f.Named(cmd.Args[1].Text))
	b, e := blow.Declare(f, c, cmd)
	d, cost, err := blow.Power(f, c, b, e)
	var willing error
	if ally == c || c.Opposes(ally.Counter) || ally.Is(table.Unconscious) {
		willing = refuse.Cannot("%s can assist only an ally who is conscious.", c.Name)
	}
	aim := table.Aim{Target: ally.ID, At: ally.Place()}
	b.Aim, b.Shots, b.Linked = aim, 0, ""
	bill := blow.Bill(f, c, b, cost)
	err = refuse.First(f.CheckReady(c), willing, err, CheckSolid(c, b), bill.Check(c),
		phase.CheckTime(f, c, max(1, phase.HalvesFor(c, &b.Attack)), "Assisting"), sight.Check(f.Table, c.Counter, aim))
	if err != nil {
		return err
	}
	b.Dice = d
	f.Acts(c)
	bill.Pay(f, c, payRule)
	defer phase.Finish(f, c)
	if !activates(f, c, b) {
		return nil
	}
	lent := ally.HelpedBy(c, &b.Attack, false)
	f.Foresee(func(p *table.Foresight) {
		p.Title = fmt.Sprintf("+%s to %s's next attack · %s", lent, ally.Name, bill)
	})
	f.Note(event.Assist, c, "%s lends %s to %s's next attack, with %s.", c, lent, ally, b.Title()).
		PublicAs("%s assists %s, with %s.", c, ally, b.Title())
	f.Because("An assist adds half of the helper's dice to the ally's next attack, " +
		"if it comes before the helper's next phase.")
	f.CueAttack(c.Counter, aim, true)
	return nil
}
