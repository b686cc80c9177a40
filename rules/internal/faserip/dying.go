package faserip

import (
	"knockback/rules/event"
	"knockback/rules/internal/refuse"
	"knockback/rules/internal/syntax"
	"knockback/rules/internal/table"
)

// endurance is the number of what dying has left of a character's Endurance.
func (b *Book) endurance(c *Character) int {
	if c.RanksLost <= 0 {
		return c.Endurance
	}
	return b.ladder[max(0, b.rung(c.Endurance)-c.RanksLost)].Number
}

func (f *Fight) startDying(c *Character) {
	c.knockOut()
	c.Become(table.Dying)
	c.DyingSince = f.Round
}

// ebb takes a rank of Endurance, at the end of a round, from someone who was dying when it began.
func (f *Fight) ebb(c *Character) {
	if !c.Is(table.Dying) || c.DyingSince >= f.Round || f.Dying.RanksARound == 0 {
		return
	}
	c.RanksLost += f.Dying.RanksARound
	if ranks := f.rung(c.Endurance); c.RanksLost > ranks {
		c.RanksLost = ranks
		c.Cease(table.Dying)
		c.Become(table.Dead)
		f.Announce(c, "Dead", "%s is dead.", c).Public()
		return
	}
	f.Note(event.Dying, c, "%s is dying, and Endurance falls to %s.", c, f.rankOf(f.endurance(c)).name).Private()
	f.Because(f.Explain("dying"))
}

// stabilize is first aid, which takes the action and needs no roll.
func (f *Fight) stabilize(cmd *syntax.Command) error {
	c, patient := f.who(cmd), f.of(f.Named(cmd.Args[1].Text))
	if err := f.checkActs(c); err != nil {
		return err
	}
	if !patient.Is(table.Dying) {
		return refuse.Cannot("%s is not dying.", patient.Name)
	}
	aim := table.Aim{Target: patient.ID, At: patient.Place()}
	if err := refuse.First(f.checkTime(c, "First aid"), f.checkBeside(c, aim, "First aid")); err != nil {
		return err
	}
	f.begin(c)
	if c.able() {
		patient.Cease(table.Dying)
		patient.Out = 0
		f.Announce(patient, "Stable", "%s gives first aid, and %s is no longer dying.", c, patient).Public()
	}
	f.finish(c)
	return nil
}
