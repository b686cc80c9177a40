package recovery

import (
	"knockback/rules/internal/dice"
	"knockback/rules/internal/hero/check"
	"knockback/rules/internal/hero/fight"
	"knockback/rules/internal/hero/phase"
	"knockback/rules/internal/refuse"
	"knockback/rules/internal/syntax"
	"knockback/rules/internal/table"
)

// Stabilize is first aid: half a phase and an INT roll, to stop someone dying.
func Stabilize(f *fight.Fight, cmd *syntax.Command) error {
	c, patient := f.Who(cmd), f.Of(f.Named(cmd.Args[1].Text))
	switch err := f.CheckReady(c); {
	case err != nil:
		return err
	case !patient.Is(table.Dying):
		return refuse.Cannot("%s is not dying.", patient.Name)
	case patient == c:
		return refuse.Cannot("%s needs someone else's first aid.", c.Name)
	}
	if err := phase.TakeHalf(f, c, "First aid"); err != nil {
		return err
	}
	var far error
	if !f.Touching(c.Counter, patient.Counter) {
		far = refuse.OutOfReach("%s must be next to %s to give first aid.", c.Name, patient.Name)
	}
	if err := f.Unless(far); err != nil {
		return err
	}
	needs := check.CharacteristicRoll(c.INT, "INT").Plus(min(0, patient.Body)/2, "BODY below 0")
	firstAid := check.Test{
		Name: dice.PlainRoll, Kind: "int", Purpose: "to stabilize " + patient.Name,
		Needs: needs, Other: patient.Counter,
	}
	if check.Roll(f, c, firstAid) {
		patient.Cease(table.Dying)
		f.Announce(patient, "Stable", "%s is no longer dying.", patient).Public()
	}
	return nil
}
