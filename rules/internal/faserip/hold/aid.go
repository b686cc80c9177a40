package hold

import (
	"knockback/rules/internal/faserip/fight"
	"knockback/rules/internal/faserip/turn"
	"knockback/rules/internal/refuse"
	"knockback/rules/internal/syntax"
	"knockback/rules/internal/table"
	"knockback/rules/internal/table/touch"
)

// Stabilize is first aid, which takes the action and needs no roll.
func Stabilize(f *fight.Fight, cmd *syntax.Command) error {
	c, patient := f.Who(cmd), f.Of(f.Named(cmd.Args[1].Text))
	if err := turn.CheckActs(f, c); err != nil {
		return err
	}
	if !patient.Is(table.Dying) {
		return refuse.Cannot("%s is not dying.", patient.Name)
	}
	aim := table.AimOn(patient.Counter)
	if err := refuse.First(turn.CheckTime(f, c, "First aid"), touch.CheckBeside(f.Table, c.Counter, aim, "First aid")); err != nil {
		return err
	}
	turn.Begin(f, c)
	if c.Able() {
		patient.Cease(table.Dying)
		patient.Out = 0
		f.Announce(patient, "Stable", "%s gives first aid, and %s is no longer dying.", c, patient).Public()
	}
	f.Finish(c)
	return nil
}
