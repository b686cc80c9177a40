package blow

import (
	"knockback/rules/event"
	"knockback/rules/internal/board"
	"knockback/rules/internal/hero/attack/effect"
	"knockback/rules/internal/hero/fight"
	"knockback/rules/internal/hero/grip"
	"knockback/rules/internal/hero/sheet"
	"knockback/rules/internal/table"
	"knockback/rules/internal/table/sight"
)

// coverFor is the penalty for what hides the target of a shot, and what that is.
func coverFor(f *fight.Fight, c *fight.Character, b *fight.Blow) (penalty int, from string) {
	if b.Thrown {
		return 0, ""
	}
	if b.Target != table.Nobody && f.All[b.Target].Aboard() && (!b.Area || b.Picks) {
		return f.ToHit.HeavyCover, "cover"
	}
	eye, spot := sight.Line(f.Table, c.Counter, b.Sighted())
	cover := cover(f, eye, spot)
	if Shielded(f, b) && f.ToHit.PartialCover <= cover {
		return f.ToHit.PartialCover, "hostage"
	}
	return cover, "cover"
}

func cover(f *fight.Fight, from, to board.Place) int {
	switch hidden, corners := f.Cover(from, to); {
	case 4*hidden >= 3*corners:
		return f.ToHit.HeavyCover
	case 4*hidden >= corners:
		return f.ToHit.PartialCover
	}
	return 0
}

// atRange adds the range modifier, and what cancels it.
func atRange(f *fight.Fight, terms event.Terms, c *fight.Character, b *fight.Blow) event.Terms {
	const forBracing = 2
	penalty := -f.RangeModifier(f.DistanceTo(c.Counter, b.Sighted()))
	if penalty <= 0 {
		return terms.Plus(-penalty, "range")
	}
	levels := min(penalty, c.LevelsAgainst(sheet.ForRange, b.Name))
	return terms.Add(-penalty, "range").Plus(levels, "levels against range").
		AddIf(c.Stance.Braced, min(penalty-levels, forBracing), "braced")
}

// Shielded reports whether a hostage covers the target of a blow.
func Shielded(f *fight.Fight, b *fight.Blow) bool {
	return effect.Shot(&b.Attack) && !b.Area && grip.Hostage(f, f.All[b.Target]) != nil
}
