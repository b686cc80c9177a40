package throw

import (
	"cmp"

	"knockback/rules/internal/board"
	"knockback/rules/internal/hero/attack/blow"
	"knockback/rules/internal/hero/damage"
	"knockback/rules/internal/hero/fight"
	"knockback/rules/internal/refuse"
	"knockback/rules/internal/table"
)

// tossOf is the throw that a grab is to end in.
func tossOf(f *fight.Fight, c *fight.Character, b *fight.Blow) (*fight.Character, *toss) {
	thrown, str := f.All[b.Target], cmp.Or(b.Force, c.STR)
	to := board.Place{Cell: b.To, Altitude: thrown.Altitude}
	if b.ToAltitude > 0 {
		to.Altitude = b.ToAltitude - 1
	}
	t := &toss{name: thrown.Name, to: to, dice: damage.StrengthDice(str), furthest: Range(str, thrown.Mass), str: str}
	if t.furthest > 0 && t.to != thrown.Place() {
		aimThrow(f, c, thrown, t)
	}
	return thrown, t
}

// CheckAtOnce refuses a grab that is to end in a throw which cannot be made.
func CheckAtOnce(f *fight.Fight, c *fight.Character, b *fight.Blow) error {
	switch thrown, t := tossOf(f, c, b); {
	case t.furthest < 1 && !c.Secret && !thrown.Secret:
		return checkStrength(t.str, thrown)
	case t.to == thrown.Place():
		return refuse.Cannot("%s is already at %s.", thrown.Name, t.to.Cell)
	default:
		return checkFooting(c, thrown)
	}
}

// AtOnce throws whoever a blow has just grabbed, with no roll to keep hold and no more END.
func AtOnce(f *fight.Fight, c *fight.Character, b *fight.Blow) {
	if thrown, t := tossOf(f, c, b); c.Grip == thrown.ID && len(t.trace.Way) > 0 {
		heave(f, c, thrown, t)
	}
}

// ForeseeAtOnce adds the throw to the forecast of the grab.
func ForeseeAtOnce(f *fight.Fight, p *table.Foresight, c *fight.Character, b *fight.Blow) {
	thrown, t := tossOf(f, c, b)
	made, aimed := p.Forecast.Hit, p.Forecast.Hit
	if t.aim != nil {
		aimed *= blow.ChanceToHit(f, c, t.aim)
		p.Chance(table.AllSheets, "Hits "+f.NameOf(t.aim.Aim), aimed)
	}
	if why := shortfall(f, t); why != "" {
		p.Note(table.AllSheets, "The throw: "+why)
	}
	showFlight(f, p, c, thrown, t, made, aimed)
}
