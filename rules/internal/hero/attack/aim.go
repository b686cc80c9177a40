package attack

import (
	"knockback/rules/event"
	"knockback/rules/internal/hero/fight"
	"knockback/rules/internal/hero/phase"
	"knockback/rules/internal/refuse"
	"knockback/rules/internal/syntax"
	"knockback/rules/internal/table"
	"knockback/rules/internal/table/sight"
)

// Set spends a phase on taking aim.
func Set(f *fight.Fight, cmd *syntax.Command) error {
	c, target := f.Who(cmd), f.Named(cmd.Args[1].Text)
	var other error
	if target == c.Counter {
		other = refuse.Cannot("%s cannot be their own target.", c.Name)
	}
	err := refuse.First(f.CheckReady(c), other, phase.CheckTime(f, c, fight.HalvesInPhase, "Setting"),
		sight.Check(f.Table, c.Counter, table.AimOn(target)))
	if err != nil {
		return err
	}
	f.Acts(c)
	c.SetOn = fight.SetOn{Target: target.Name, From: c.Place()}
	f.Note(event.Stance, c, "%s takes aim at %s.", c, target).Public().WithRule()
	f.Because(f.Explain("set"))
	f.Cue(event.Cue{Motion: event.Say, Who: c.Name, Label: "Set"})
	phase.Finish(f, c)
	return nil
}

// Brace steadies a character's aim, for no time and half their DCV.
func Brace(f *fight.Fight, cmd *syntax.Command) error {
	c := f.Who(cmd)
	if err := f.CheckReady(c); err != nil {
		return err
	}
	if c.Stance.Braced {
		return refuse.Cannot("%s is already braced.", c.Name)
	}
	c.Stance.Braced = true
	f.Note(event.Stance, c, "%s braces.", c).Public().WithRule()
	f.Because(f.Explain("braced"))
	f.Cue(event.Cue{Motion: event.Say, Who: c.Name, Label: "Braced"})
	return nil
}
