package attack

import (
	"cmp"

	"knockback/rules/internal/board"
	"knockback/rules/internal/hero/attack/blow"
	"knockback/rules/internal/hero/attack/effect"
	"knockback/rules/internal/hero/fight"
	"knockback/rules/internal/refuse"
	"knockback/rules/internal/table/sight"
	"knockback/rules/internal/table/touch"
)

// CheckMuffled refuses a blow whose special effect the terrain stops.
func CheckMuffled(f *fight.Fight, c *fight.Character, b *fight.Blow) error {
	if b.Effect == "" {
		return nil
	}
	eye, spot := sight.Line(f.Table, c.Counter, b.Aim)
	if patch := f.Board.Muffler(b.Effect, eye, spot); patch != nil {
		return refuse.Blocked("%s stops %s: no %s attack goes into, out of or through it.",
			cmp.Or(patch.Label, "The terrain"), b.Name, b.Effect)
	}
	return nil
}

// CheckWindows refuses a shot through a window that it would not break.
func CheckWindows(f *fight.Fight, c *fight.Character, b *fight.Blow) error {
	if !effect.Shot(&b.Attack) {
		return nil
	}
	return sight.CheckWindows(f.Table, c.Counter, b.Aim)
}

// CheckRange refuses a blow whose target is out of reach or of sight, or that lacks its run-up.
func CheckRange(f *fight.Fight, c *fight.Character, b *fight.Blow) error {
	switch {
	case b.Fans():
		return nil
	case effect.ByHand(&b.Attack) && touch.CheckOutside(f.Table, f.Striker(c, b).Counter, b.Aim) != nil:
		return touch.CheckOutside(f.Table, f.Striker(c, b).Counter, b.Aim)
	case effect.ByHand(&b.Attack) && !within(f, c, b):
		return outOfReach(f, c, b)
	case b.Range > 0 && !effect.ByHand(&b.Attack) && f.DistanceTo(c.Counter, b.Aim) > b.Range:
		return refuse.OutOfReach("%s carries %s, and %s is %s away.",
			b.Name, f.Length(b.Range), f.NameOf(b.Aim), f.Length(f.DistanceTo(c.Counter, b.Aim)))
	case b.Maneuver.Moving() && c.RunUp() == 0 && !c.ThrownAt():
		return refuse.OutOfReach("A %s needs a run-up of at least %s.", b.Maneuver.Title(), f.Length(1))
	case effect.ByHand(&b.Attack), b.Clears == board.Smoke && !sight.Walled(f.Table, c.Counter, b.Aim):
		return nil
	case effect.Of(&b.Attack).Mental && c.Blind():
		return refuse.NoSight("%s is blinded, and a mental attack needs sight.", c.Name)
	case effect.Of(&b.Attack).Mental && !b.Area && f.Unseen(f.All[b.Target], c):
		return refuse.NoSight("%s cannot see %s, and a mental attack needs sight.", c.Name, f.NameOf(b.Aim))
	}
	return sight.Check(f.Table, c.Counter, b.Aim)
}

// within reports whether a blow by hand can be struck from where the attacker is.
func within(f *fight.Fight, c *fight.Character, b *fight.Blow) bool {
	fist := board.Footprint{Place: c.Place(), Shape: f.Striker(c, b).Shape.Head()}
	return b.Target == c.ID && !b.AtTangle || touch.Reaches(f.Table, fist, b.Aim, blow.Reach(c, b))
}

func outOfReach(f *fight.Fight, c *fight.Character, b *fight.Blow) error {
	reach, away := blow.Reach(c, b), f.DistanceTo(c.Counter, b.Aim)
	switch {
	case reach == 1, away == 1:
		return touch.NotBeside(f.Table, c.Counter, b.Aim, b.Title())
	case away > reach:
		return refuse.OutOfReach("%s reaches %s, and %s is %s away.", b.Title(), f.Length(reach), f.NameOf(b.Aim), f.Length(away))
	}
	return refuse.NoSight("%s cannot see %s, and reaching needs sight.", c.Name, f.NameOf(b.Aim))
}
