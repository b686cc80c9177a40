package blow

import (
	"cmp"

	"knockback/rules/internal/form"
	"knockback/rules/internal/hero/attack/effect"
	"knockback/rules/internal/hero/edition"
	"knockback/rules/internal/hero/fight"
	"knockback/rules/internal/hero/limit"
	"knockback/rules/internal/hero/sheet"
	"knockback/rules/internal/syntax"
	"knockback/rules/scenario"
)

// Declare reads what an attack command asks for, but not its targets.
func Declare(f *fight.Fight, c *fight.Character, cmd *syntax.Command) (*fight.Blow, Effort) {
	b := new(fight.Blow)
	return b, DeclareInto(b, f, c, cmd)
}

// DeclareInto is Declare, for a blow that there is room for already.
func DeclareInto(b *fight.Blow, f *fight.Fight, c *fight.Character, cmd *syntax.Command) Effort {
	maneuver := edition.Strike
	if name, named := cmd.Key("maneuver"); named {
		known, _ := form.Match(name.Text, f.ManeuverNames())
		maneuver = cmp.Or(edition.Maneuver(known), maneuver)
	}
	*b = Plain(f.Edition, maneuver)
	if with, named := cmd.Key("with"); named {
		*b = With(c, c.Sheet.Attack(with.Text))
		if maneuver != edition.Strike {
			b.Maneuver = maneuver
		}
	}
	TakeWheel(f, c, b)
	b.Modifier, b.Team = cmd.Number("modifier"), scenario.Fold(cmd.Text("team"))
	b.Spread, b.Level = cmd.Number("spread"), cmd.Number("level")
	b.Location, b.Wanted = scenario.Fold(cmd.Text("aim")), cmd.Text("focus")
	b.Throws = cmd.Text("then") == "throw"
	if shots, given := cmd.Key("shots"); given && b.Shots > 0 {
		b.Shots = shots.Number
	}
	e := Effort{Push: cmd.Number("push")}
	if less, given := cmd.Key("dice"); given {
		e.dice = &less.Dice
	}
	return e
}

// Plain is a manoeuvre that is made with STR alone.
func Plain(e *edition.Edition, m edition.Maneuver) fight.Blow {
	b := fight.Blow{Attack: sheet.Punch, Maneuver: m}
	if m.Grapples() {
		b.Kind, b.OCV, b.DCV = string(m), e.Rule(m).OCV, e.Rule(m).DCV
	}
	return b
}

// With is the usual use of an attack: by its own manoeuvre, and with as many shots as it has.
func With(c *fight.Character, a *sheet.Attack) fight.Blow {
	b := fight.Blow{Attack: *a, Maneuver: UsualManeuver(a)}
	if a.Autofire > 1 {
		b.Shots = a.Autofire
		if a.Charges > 0 {
			b.Shots = max(1, min(b.Shots, limit.ChargesLeft(c, limit.OfAttack(a, 0))))
		}
	}
	return b
}

// UsualManeuver is that by which an attack is delivered unless another is asked for.
func UsualManeuver(a *sheet.Attack) edition.Maneuver {
	return cmp.Or(effect.Of(a).Maneuver, edition.Strike)
}

// Reach is how far off a blow by hand may be struck.
func Reach(c *fight.Character, b *fight.Blow) int {
	if b.Maneuver == edition.MoveThrough || b.Rams {
		return 1
	}
	return max(1, c.Reach, b.Reach)
}

// TakeWheel makes a driver's Move Through or Move By a ram, with the vehicle's STR.
func TakeWheel(f *fight.Fight, c *fight.Character, b *fight.Blow) {
	if vehicle := f.Driven(c.Counter); vehicle != nil && b.Maneuver.Moving() {
		b.Rams, b.STR = true, max(1, f.Of(vehicle).STR)
	}
}
