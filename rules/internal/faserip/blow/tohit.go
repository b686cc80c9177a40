package blow

import (
	"cmp"

	"knockback/rules/event"
	"knockback/rules/internal/dice"
	"knockback/rules/internal/faserip/feat"
	"knockback/rules/internal/faserip/fight"
	"knockback/rules/internal/faserip/sheet"
	"knockback/rules/internal/faserip/universal"
	"knockback/rules/internal/table"
)

// attackResults are the columns of the kinds of attack.
var attackResults = map[sheet.Kind]universal.Results{
	sheet.Blunt:    {universal.Miss, universal.Hit, universal.Slam, universal.Stun},
	sheet.Charge:   {universal.Miss, universal.Hit, universal.Slam, universal.Stun},
	sheet.Edged:    {universal.Miss, universal.Hit, universal.Stun, universal.Kill},
	sheet.Shooting: {universal.Miss, universal.Hit, universal.Bullseye, universal.Kill},
	sheet.Energy:   {universal.Miss, universal.Hit, universal.Bullseye, universal.Kill},
	sheet.Force:    {universal.Miss, universal.Hit, universal.Bullseye, universal.Stun},
	sheet.Grapple:  {universal.Miss, universal.Miss, universal.PartialHold, universal.FullHold},
	sheet.Thrown:   {universal.Miss, universal.Hit, universal.Hit, universal.Stun},
}

// shiftsOf gives the column shifts that come of the attack itself.
func shiftsOf(f *fight.Fight, b *Blow) (shifts event.Terms) {
	c, target := b.By, b.Foe
	switch {
	case b.Kind == sheet.Charge:
		shifts = shifts.Add(min(f.Areas(c.Path.Cost), f.Charge.MostShift), "run-up")
	case b.Beam():
		shifts = shifts.Plus(-max(0, RangeOf(f, b)-b.free), "range")
	case b.Ranged():
		shifts = shifts.Plus(-RangeOf(f, b), "range")
	}
	if band := universal.Reached(f.Areas(target.Earlier+target.Path.Cost), f.Shifts.MovingFrom); band > 0 {
		shifts = shifts.AddIf(b.Ranged(), f.Shifts.MovingTarget[band-1], "moving target")
	}
	return shifts.
		AddIf(target.Is(table.Dodging) && (b.Ranged() || b.Kind == sheet.Charge), target.Dodge, "dodge").
		AddIf(b.UsesOpening(), f.Feats.Evade[c.Opening.Color], "last round's evasion").
		AddIf(b.Dodging, f.Shifts.Dodging, "while dodging").
		AddIf(c.Escaped == universal.Red, f.Shifts.AfterEscape, "after escaping").
		Plus(b.Haste, "two attacks").
		Plus(b.Modifier, "GM's modifier")
}

// Certain reports whether a blow is a plain hit with no roll, being the holder's at someone in a full hold.
func (b *Blow) Certain() bool {
	return b.HandBlow() && b.Foe.Pinned() && b.Foe.Hold.By == b.By.ID+1
}

// Evaded reports whether the target has tried to evade this attacker's blows.
func (b *Blow) Evaded() bool { return b.HandBlow() && b.Foe.Evasion.Foe == b.By.ID+1 }

// UsesOpening reports whether the blow profits by last round's evasion.
func (b *Blow) UsesOpening() bool { return b.HandBlow() && b.By.Opening.Foe == b.Foe.ID+1 }

// CountsAs is the colour that a roll counts as. A failed evasion walks into the blow.
func (b *Blow) CountsAs(rolled universal.Color) universal.Color {
	if b.Evaded() && b.Foe.Evasion.Color == universal.White {
		return max(rolled, universal.Green)
	}
	return rolled
}

func (b *Blow) resultOf(rolled universal.Color) universal.Result {
	switch {
	case b.Certain():
		return universal.Hit
	case b.Evaded() && b.Foe.Evasion.Color > universal.White:
		return universal.Miss
	}
	return attackResults[b.Kind][min(b.CountsAs(rolled), b.Most)]
}

// ToHit is the roll to hit, with the results that the attacker will take.
func ToHit(f *fight.Fight, b *Blow) feat.Feat {
	ft := feat.Feat{Name: dice.HitRoll, Shifts: shiftsOf(f, b), Karma: b.Karma}
	for c := range ft.Results {
		ft.Results[c] = b.resultOf(universal.Color(c))
	}
	return feat.Deed(f.Book, b.By, b.RolledOn(), ft)
}

// TwiceFeat is the Fighting FEAT that two attacks need.
func TwiceFeat(f *fight.Fight, c *fight.Character) feat.Feat {
	needs := universal.Yellow - universal.Color(cmp.Compare(f.Rung(c.Fighting), f.Rung(f.TwoAttacks.Intensity)))
	ft := feat.Feat{Name: dice.CheckRoll, Kind: "fighting", Purpose: "to attack twice", Results: universal.PlainResults}
	for lower := range needs {
		ft.Results[lower] = universal.Failure
	}
	return feat.Deed(f.Book, c, "fighting", ft)
}

// SecondOf is the second attack, if the FEAT succeeds. Karma goes to the first that is rolled.
func SecondOf(f *fight.Fight, b *Blow) *Blow {
	second := *b.Second
	second.Haste = f.TwoAttacks.Success
	if b.Foe != nil && !b.Certain() {
		second.Karma = 0
	}
	return &second
}
