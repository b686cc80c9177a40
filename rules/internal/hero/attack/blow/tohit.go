package blow

import (
	"knockback/rules/event"
	"knockback/rules/internal/board"
	"knockback/rules/internal/dice"
	"knockback/rules/internal/hero/attack/effect"
	"knockback/rules/internal/hero/damage"
	"knockback/rules/internal/hero/edition"
	"knockback/rules/internal/hero/fight"
	"knockback/rules/internal/hero/grip"
	"knockback/rules/internal/hero/sheet"
	"knockback/rules/internal/table"
	"knockback/rules/internal/table/sight"
)

// halving are the conditions that halve DCV.
const halving = table.Prone | table.Stunned | table.Grabbed | table.Grabbing | table.Blinded | table.Surprised |
	table.Noncombat | table.Recovering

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

// dmcv is a character's defence against mental attacks.
func dmcv(e *edition.Edition, c *fight.Character) event.Terms {
	terms := event.Terms{}.Add(c.DMCV, "DMCV")
	if c.Is(table.Unconscious) {
		return terms.AddIf(e.ToHit.DMCVFalls, -c.DMCV, "unconscious")
	}
	return terms.AddIf(e.ToHit.DMCVFalls && c.Is(table.Stunned), -(c.DMCV / 2), "stunned")
}

// areaDCV is that of the place at which an area is aimed.
func areaDCV(f *fight.Fight, from board.Footprint, at board.Place) int {
	if f.ToHit.NearAreaIsDCV0 && f.Board.Touching(from, at.Footprint()) {
		return 0
	}
	return f.ToHit.AreaDCV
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
		shift -= effect.ScaleOf(f.Edition, b.Kind).Classes(b.Dice) / rule.ClassesPerOCV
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

// DCV adds DCV and its modifiers to a sum, and then halves it once at most.
func DCV(f *fight.Fight, terms event.Terms, c *fight.Character) event.Terms {
	return dcv(f, terms, c, false)
}

// dcv is DCV, against an attacker who may be unseen.
func dcv(f *fight.Fight, terms event.Terms, c *fight.Character, unseen bool) event.Terms {
	from := len(terms)
	terms = terms.Add(c.DCV, "DCV").
		Plus(c.LevelsFor("").DCV, "target's levels").
		Plus(c.ManeuverDCV, "target's manoeuvre").
		AddIf(c.Is(table.Dodging), f.Maneuvers.Dodge.DCV, "dodging").
		AddIf(f.Floundering(c), f.ToHit.UnderwaterDCV, "under water")
	halved := c.Conditions & halving
	if !c.Blind() {
		halved &^= table.Blinded
	}
	switch total := terms[from:].Total(); {
	case total < 0:
		return terms.Add(-total, "DCV stops at 0")
	case c.Is(table.Unconscious | table.Entangled):
		return terms.Plus(-total, (c.Conditions & (table.Unconscious | table.Entangled)).First())
	case f.Helpless(c):
		return terms.Plus(-total, "recovering")
	case c.Stance.Concentration == sheet.ZeroDCV:
		return terms.Plus(-total, "concentrating")
	case halved != 0:
		return terms.Plus(-(total / 2), halved.Listed())
	case unseen:
		return terms.Plus(-(total / 2), "unseen attacker")
	case c.Stance.Halving() != "":
		return terms.Plus(-(total / 2), c.Stance.Halving())
	}
	return terms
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

// NeedsInTheOpen is toHit before cover, which takes longer to work out than all the rest.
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
	switch hidden, corners := f.Board.Cover(from, to); {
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

// Unresisted reports whether a blow needs no roll to hit: it is at oneself, or is a friendly one at a friend.
func Unresisted(f *fight.Fight, c *fight.Character, b *fight.Blow) bool {
	return b.Target == c.ID && !b.Area ||
		b.Target != table.Nobody && effect.Of(&b.Attack).Friendly && !c.Opposes(f.All[b.Target].Counter)
}

// Shielded reports whether a hostage covers the target of a blow.
func Shielded(f *fight.Fight, b *fight.Blow) bool {
	return effect.Shot(&b.Attack) && !b.Area && grip.Hostage(f, f.All[b.Target]) != nil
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

// DodgeGains is how much a Dodge would raise someone's DCV.
func DodgeGains(f *fight.Fight, c *fight.Character) int {
	dodger, counter := *c, *c.Counter
	dodger.Counter = &counter
	dodger.Become(table.Dodging)
	return DCV(f, nil, &dodger).Total() - DCV(f, nil, c).Total()
}
