package blow

import (
	"knockback/rules/event"
	"knockback/rules/internal/board"
	"knockback/rules/internal/dice"
	"knockback/rules/internal/hero/attack/effect"
	"knockback/rules/internal/hero/edition"
	"knockback/rules/internal/hero/fight"
	"knockback/rules/internal/hero/grip"
	"knockback/rules/internal/table"
)

// halving are the conditions that halve DCV.
const halving = table.Prone | table.Stunned | table.Grabbed | table.Grabbing | table.Blinded | table.Surprised |
	table.Noncombat | table.Recovering

// ocv adds a character's own OCV to a sum: against someone, or against nobody, by hand or at range.
func ocv(f *fight.Fight, terms event.Terms, c *fight.Character, against int, ranged bool) event.Terms {
	holder := against != table.Nobody && f.All[against].Grip == c.ID
	hampered := c.Is(table.Grabbed) && !holder || c.Is(table.Grabbing) && (against == table.Nobody || against != c.Grip)
	from := len(terms)
	terms = terms.Add(c.OCV, "OCV").
		AddIf(hampered && f.ToHit.GrabHalvesOCV, -(c.OCV/2), "in a grab").
		Plus(c.OCVLevels, "levels")
	switch ocv := terms[from:].Total(); {
	case c.Is(table.Noncombat):
		terms = terms.Add(-ocv, "noncombat")
	case f.Helpless(c):
		terms = terms.Add(-ocv, "recovering")
	case c.Is(table.Blinded) && ranged:
		terms = terms.Add(-ocv, "blinded")
	case c.Is(table.Blinded):
		terms = terms.Plus(-(ocv / 2), "blinded")
	}
	return terms.AddIf(holder, f.ToHit.GrabbedOCV, "grabbed")
}

// dmcv is a character's defence against mental attacks.
func dmcv(e *edition.Edition, c *fight.Character) event.Terms {
	terms := event.Terms{}.Add(c.DMCV, "DMCV")
	if c.Is(table.Unconscious) {
		return terms.AddIf(e.ToHit.DMCVFalls, -c.DMCV, "unconscious")
	}
	return terms.AddIf(e.ToHit.DMCVFalls && c.Is(table.Stunned), -(c.DMCV / 2), "stunned")
}

// areaDCV is that of the place at which an area is aimed.
func areaDCV(f *fight.Fight, from, at board.Place) int {
	own := from.Cell == at.Cell && f.Board.Distance(from, at) <= 1
	if f.ToHit.NearAreaIsDCV0 && (own || f.Board.Adjacent(from, at)) {
		return 0
	}
	return f.ToHit.AreaDCV
}

// blowOCV adds the attacker's OCV with the blow's manoeuvre.
func blowOCV(f *fight.Fight, terms event.Terms, c *fight.Character, b *fight.Blow) event.Terms {
	rule := f.Rule(b.Maneuver)
	shift, _ := ManeuverCV(f.Edition, b)
	return ocv(f, terms, c, b.Target, b.Ranged).
		Plus(shift, b.Title()).
		Plus(-edition.Per(b.Velocity, rule.VelocityPerOCV), "velocity")
}

// DCV adds DCV and its modifiers to a sum, and then halves it once at most.
func DCV(f *fight.Fight, terms event.Terms, c *fight.Character) event.Terms {
	from := len(terms)
	terms = terms.Add(c.DCV, "DCV").
		Plus(c.DCVLevels, "target's levels").
		Plus(c.ManeuverDCV, "target's manoeuvre").
		AddIf(c.Is(table.Dodging), f.Maneuvers.Dodge.DCV, "dodging").
		AddIf(f.Floundering(c), f.ToHit.UnderwaterDCV, "under water")
	switch total := terms[from:].Total(); {
	case total < 0:
		return terms.Add(-total, "DCV stops at 0")
	case c.Is(table.Unconscious | table.Entangled):
		return terms.Plus(-total, (c.Conditions & (table.Unconscious | table.Entangled)).First())
	case f.Helpless(c):
		return terms.Plus(-total, "recovering")
	case c.Is(halving):
		return terms.Plus(-(total / 2), (c.Conditions & halving).Listed())
	}
	return terms
}

// mostTerms is room enough for a roll to hit, so that summing one need not allocate.
const mostTerms = 16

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

// NeedsInTheOpen is toHit before cover, which takes longer to work out than all the rest.
func NeedsInTheOpen(f *fight.Fight, c *fight.Character, b *fight.Blow) int {
	var room [mostTerms]event.Term
	return inTheOpen(f, room[:0], c, b).Total()
}

func inTheOpen(f *fight.Fight, terms event.Terms, c *fight.Character, b *fight.Blow) event.Terms {
	mental := effect.Of(&b.Attack).Mental
	terms = terms.Add(f.ToHit.Base, "base")
	if mental {
		terms = terms.Add(c.OMCV, "OMCV").Plus(c.OCVLevels, "levels")
	} else {
		terms = blowOCV(f, terms, c, b)
	}
	switch {
	case b.Area:
		terms = terms.Add(-areaDCV(f, c.Place(), b.At), "DCV of a cell")
	case mental:
		terms = terms.Less(dmcv(f.Edition, f.All[b.Target]))
	default:
		var room [mostTerms / 2]event.Term
		terms = terms.Less(DCV(f, room[:0], f.All[b.Target])).Plus(f.All[b.Target].Size, "size")
	}
	if b.Ranged && !mental {
		terms = terms.Plus(f.RangeModifier(f.CellsTo(c, b.At)), "range")
	}
	return terms
}

// coverFor is the penalty for what hides the target of a shot, and what that is.
func coverFor(f *fight.Fight, c *fight.Character, b *fight.Blow) (penalty int, from string) {
	if b.Thrown {
		return 0, ""
	}
	cover := cover(f, c.Place(), b.At)
	if Shielded(f, b) && f.ToHit.PartialCover <= cover {
		return f.ToHit.PartialCover, "hostage"
	}
	return cover, "cover"
}

func cover(f *fight.Fight, from, to board.Place) int {
	switch hidden, corners := f.Board.Cover(from, to); {
	case 4*hidden >= 3*corners:
		return f.ToHit.HeavyCover
	case 4*hidden >= corners:
		return f.ToHit.PartialCover
	}
	return 0
}

// ToBlock is what the target needs to block a blow, if they may try.
func ToBlock(f *fight.Fight, c *fight.Character, b *fight.Blow) (event.Terms, bool) {
	if b.Target == table.Nobody || b.Target == c.ID || b.Area || !effect.ByHand(&b.Attack) {
		return nil, false
	}
	target := f.All[b.Target]
	if !target.Is(table.Blocking) {
		return nil, false
	}
	return ocv(f, event.Terms{}.Add(f.ToHit.Base, "base"), target, c.ID, false).
		Plus(target.BlockOCV, "manoeuvre").
		Add(-blowOCV(f, nil, c, b).Total(), "attacker's OCV").
		Plus(target.Blocks*f.ToHit.BlockAgain, "earlier blocks"), true
}

// Shielded reports whether a hostage covers the target of a blow.
func Shielded(f *fight.Fight, b *fight.Blow) bool {
	return effect.Shot(&b.Attack) && !b.Area && grip.Hostage(f, f.All[b.Target]) != nil
}

// ChanceToHit is that of getting past any block and then hitting.
func ChanceToHit(f *fight.Fight, c *fight.Character, b *fight.Blow) float64 {
	if b.Target == c.ID && !b.Area {
		return 1
	}
	var room [mostTerms]event.Term
	chance := dice.Under(toHit(f, room[:0], c, b).Total())
	if needs, may := ToBlock(f, c, b); may {
		chance *= 1 - dice.Under(needs.Total())
	}
	return chance
}

// DodgeGains is how much a Dodge would raise someone's DCV.
func DodgeGains(f *fight.Fight, c *fight.Character) int {
	dodger, counter := *c, *c.Counter
	dodger.Counter = &counter
	dodger.Become(table.Dodging)
	return DCV(f, nil, &dodger).Total() - DCV(f, nil, c).Total()
}
