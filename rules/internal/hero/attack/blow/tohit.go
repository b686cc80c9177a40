package blow

import (
	"knockback/rules/event"
	"knockback/rules/internal/dice"
	"knockback/rules/internal/hero/attack/effect"
	"knockback/rules/internal/hero/damage"
	"knockback/rules/internal/hero/edition"
	"knockback/rules/internal/hero/fight"
	"knockback/rules/internal/hero/sheet"
	"knockback/rules/internal/table"
)

// A foe is whom an OCV is set against, if anyone, and how.
type foe struct {
	*fight.Character
	// with names the attack, for the levels that serve it.
	with           string
	ranged, unseen bool
}

// ocv adds a character's own OCV to a sum.
func ocv(f *fight.Fight, terms event.Terms, c *fight.Character, against foe) event.Terms {
	holder := against.Character != nil && against.Grip == c.ID
	hampered := c.Is(table.Grabbed) && !holder || c.Is(table.Grabbing) && (against.Character == nil || against.ID != c.Grip)
	from := len(terms)
	terms = terms.Add(c.OCV, "OCV").
		AddIf(hampered && f.ToHit.GrabHalvesOCV, -(c.OCV/2), "in a grab").
		Plus(c.LevelsFor(against.with).OCV, "levels")
	sightless := ""
	if c.Blind() {
		sightless = "blinded"
	} else if against.unseen {
		sightless = "unseen target"
	}
	switch ocv := terms[from:].Total(); {
	case c.Is(table.Noncombat):
		terms = terms.Add(-ocv, "noncombat")
	case f.Helpless(c):
		terms = terms.Add(-ocv, "recovering")
	case sightless != "" && against.ranged:
		terms = terms.Add(-ocv, sightless)
	case sightless != "":
		terms = terms.Plus(-(ocv / 2), sightless)
	}
	return terms.AddIf(holder, f.ToHit.GrabbedOCV, "grabbed")
}

// blowOCV adds the attacker's OCV with the blow's manoeuvre.
func blowOCV(f *fight.Fight, terms event.Terms, c *fight.Character, b *fight.Blow) event.Terms {
	against := foe{with: b.Name, ranged: !effect.ByHand(&b.Attack)}
	if b.Target != table.Nobody {
		against.Character = f.All[b.Target]
		against.unseen = (!b.Area || b.Picks) && f.Unseen(against.Character, c)
	}
	rule := f.Rule(b.Maneuver)
	shift, _ := ManeuverCV(f.Edition, b)
	if rule.ClassesPerOCV > 0 {
		const halfPointsInClass = 10
		shift -= effect.HalfPoints(f.Edition, &b.Attack) / halfPointsInClass / rule.ClassesPerOCV
	}
	terms = ocv(f, terms, c, against)
	if shift != 0 {
		terms = terms.Add(shift, b.Title())
	}
	terms = terms.Plus(-edition.Per(b.Velocity, rule.VelocityPerOCV), "velocity")
	if at := damage.LocationNamed(b.Location); at != nil {
		terms = terms.Add(at.OCV, at.Name).Plus(min(-at.OCV, c.LevelsAgainst(sheet.ForLocation, b.Name)), "levels against it")
	}
	return choices(f, terms, c, b)
}

// choices adds what an attacker has chosen, or must put up with, whatever CV the blow goes by.
func choices(f *fight.Fight, terms event.Terms, c *fight.Character, b *fight.Blow) event.Terms {
	const eachFurtherAttack = -2
	set := c.SetOn.Target != "" && b.Ranged && b.Target != table.Nobody && f.All[b.Target].Name == c.SetOn.Target
	return terms.Plus(b.Spread, "spread").
		Plus(-tooWeakBy(c, &b.Attack), "too little STR").
		Plus(eachFurtherAttack*len(b.Also), "Multiple Attack").
		AddIf(set, 1, "set")
}

// mostTerms is room enough for a roll to hit, so that summing one need not allocate.
const mostTerms = 20

// ToHit is the most that 3d6 may show.
func ToHit(f *fight.Fight, c *fight.Character, b *fight.Blow) event.Terms {
	return toHit(f, make(event.Terms, 0, mostTerms), c, b)
}

func toHit(f *fight.Fight, terms event.Terms, c *fight.Character, b *fight.Blow) event.Terms {
	terms = inTheOpen(f, terms, c, b)
	if effect.Shot(&b.Attack) {
		terms = terms.Plus(coverFor(f, c, b))
	}
	return terms.Plus(b.Modifier, "GM's modifier")
}

// NeedsInTheOpen is Needs before cover, which takes longer to work out than all the rest.
func NeedsInTheOpen(f *fight.Fight, c *fight.Character, b *fight.Blow) int {
	var room [mostTerms]event.Term
	return inTheOpen(f, room[:0], c, b).Total()
}

func inTheOpen(f *fight.Fight, terms event.Terms, c *fight.Character, b *fight.Blow) event.Terms {
	mental := effect.Of(&b.Attack).Mental
	terms = terms.Add(f.ToHit.Base, "base")
	if mental {
		terms = choices(f, terms.Add(c.OMCV, "OMCV").Plus(c.LevelsFor(b.Name).OCV, "levels"), c, b)
	} else {
		terms = blowOCV(f, terms, c, b)
	}
	switch {
	case b.Fans() && !b.Picks:
		terms = terms.Add(0, "DCV of a cone or line")
	case b.Area && !b.Picks:
		terms = terms.Add(-areaDCV(f, c.Footprint(), b.At), "DCV of a cell")
	case b.Sweeps:
		terms = terms.Add(-f.ToHit.AreaDCV, "DCV of a cell, for something long")
	case mental:
		terms = terms.Less(dmcv(f.Edition, f.All[b.Target]))
	default:
		var room [mostTerms / 2]event.Term
		target := f.All[b.Target]
		terms = terms.Less(dcv(f, room[:0], target, f.Unseen(c, target))).Plus(target.Size, "size")
	}
	if effect.Shot(&b.Attack) && !b.NoRangeModifier {
		terms = atRange(f, terms, c, b)
	}
	return terms
}

// Unresisted reports whether a blow needs no roll to hit: it is at oneself, or is a friendly one at a friend.
func Unresisted(f *fight.Fight, c *fight.Character, b *fight.Blow) bool {
	return b.Target == c.ID && !b.Area ||
		b.Target != table.Nobody && effect.Of(&b.Attack).Friendly && !c.Opposes(f.All[b.Target].Counter)
}

// ChanceToHit is that of getting past any block and then hitting.
func ChanceToHit(f *fight.Fight, c *fight.Character, b *fight.Blow) float64 {
	if Unresisted(f, c, b) {
		return 1
	}
	return dice.Under(Needs(f, c, b)) * (1 - ChanceOfBlock(f, c, b))
}

// Needs is the total of ToHit.
func Needs(f *fight.Fight, c *fight.Character, b *fight.Blow) int {
	var room [mostTerms]event.Term
	return toHit(f, room[:0], c, b).Total()
}
