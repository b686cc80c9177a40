package faserip

import (
	"knockback/rules/internal/faserip/attack"
	"knockback/rules/internal/faserip/defence"
	"knockback/rules/internal/faserip/feat"
	"knockback/rules/internal/faserip/fight"
	"knockback/rules/internal/faserip/gm"
	"knockback/rules/internal/faserip/hold"
	"knockback/rules/internal/faserip/movement"
	"knockback/rules/internal/faserip/round"
	"knockback/rules/internal/faserip/sheet"
	"knockback/rules/internal/faserip/turn"
	"knockback/rules/internal/form"
	"knockback/rules/internal/syntax"
	"knockback/rules/internal/table"
	"knockback/rules/internal/table/parse"
)

var verbs = table.Verbs[*fight.Fight]{}.
	With("move WHO [CELL…] path=STEPS by=MODE altitude=N detour=YES", movement.Move).
	With("attack WHO TARGET with=ATTACK maneuver=MANEUVER power=N effect=hit|slam|any veer=left|right|no "+
		"toward=HEADING modifier=±N karma=N dodging=YES also=WHO runup=auto by=MODE via=CELLS", attack.Make).
	With("end WHO", turn.End).
	With("surrender WHO", turn.Withdraw(table.Surrendered)).
	With("flee WHO", turn.Withdraw(table.Fled)).
	With("search WHO", turn.Search).
	With("stand WHO", movement.Stand).
	With("land WHO", movement.Land).
	With("dodge WHO karma=N", defence.Defend).
	With("block WHO karma=N", defence.Defend).
	With("evade WHO WHO karma=N", defence.Defend).
	With("abort WHO dodge karma=N", defence.Defend).
	With("abort WHO block karma=N", defence.Defend).
	With("abort WHO evade WHO karma=N", defence.Defend).
	With("escape WHO karma=N", hold.Escape).
	With("carry WHO THING", hold.Carry).
	With("throw WHO THING TARGET modifier=±N karma=N", attack.Throw).
	With("drop WHO [CELL]", hold.Drop).
	With("stabilize WHO WHO", hold.Stabilize).
	With("open WHO STEP", movement.UseDoor).
	With("close WHO STEP", movement.UseDoor).
	With("check WHO fighting|agility|strength|endurance|reason|intuition|psyche modifier=±N karma=N", feat.Check).
	With("initiative KEY=VALUE…", round.Initiative).
	With("gm set WHO health=N karma=N altitude=N side=NAME", gm.Set).
	With("gm condition WHO NAME…", gm.Condition).
	With("gm phase WHO resume=YES", gm.Phase).
	With("gm knockback WHO N toward=HEADING from=CELL", gm.Knockback).
	With("gm pull CELL N radius=N", gm.Pull).
	With("gm damage WHO N", gm.Damage).
	With("gm rest days=N", gm.Rest)

// Do carries out a FASERIP command. All but a few first roll any initiative that is pending.
func (f system) Do(cmd *syntax.Command) error {
	verb, do := cmd.Usage.Verb, verbs.For(cmd)
	_, aborts := verb.Defence()
	inRound := !cmd.Usage.GM() && verb != "check" && verb != "initiative"
	if inRound || verb == "gm phase" {
		round.EnsureInitiative(f.Fight, f.Who(cmd))
	}
	if inRound && f.Anyway && !aborts && !f.Ready(f.Who(cmd)) {
		return round.CutIn(f.Fight, f.Who(cmd), func() error { return do(f.Fight, cmd) })
	}
	return do(f.Fight, cmd)
}

// Knows judges the name of a mode, an attack or a manoeuvre.
func (f system) Knows(counter *table.Counter, name syntax.Value) error {
	switch c := f.Of(counter); {
	case name.Slot == syntax.Mode && table.ModeNamed(sheet.Modes, name.Text) == nil:
		return parse.UnknownMode(f.Table, sheet.Modes, name.Text)
	case name.Slot == syntax.Attack && c.Sheet.AttackNamed(name.Text) == nil:
		var known []string
		for _, attack := range c.Attacks {
			known = append(known, attack.Name)
		}
		return parse.UnknownAttack(counter, name.Text, known)
	case name.Slot == syntax.Maneuver:
		if _, found := form.Match(name.Text, append([]string{"strike"}, sheet.Maneuvers...)); !found {
			return parse.Unknown(f.Table, "manoeuvre", name.Text, sheet.Maneuvers)
		}
	}
	return nil
}
