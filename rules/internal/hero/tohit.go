package hero

import (
	"fmt"

	"knockback/rules/event"
	"knockback/rules/internal/board"
	"knockback/rules/internal/dice"
	"knockback/rules/internal/story"
	"knockback/rules/internal/table"
)

// halving are the conditions that halve DCV.
const halving = table.Prone | table.Stunned | table.Grabbed | table.Grabbing | table.Blinded | table.Surprised |
	table.Noncombat | table.Recovering

var threeDice = dice.Whole(3)

func (f *Fight) helpless(c *Character) bool {
	return c.Is(table.Recovering) && f.Recovery.LeavesHelpless
}

// ocv adds a character's own OCV to a sum: against someone, or against nobody, by hand or at range.
func (f *Fight) ocv(terms event.Terms, c *Character, against int, ranged bool) event.Terms {
	holder := against != table.Nobody && f.All[against].Grip == c.ID
	hampered := c.Is(table.Grabbed) && !holder || c.Is(table.Grabbing) && (against == table.Nobody || against != c.Grip)
	from := len(terms)
	terms = terms.Add(c.OCV, "OCV").
		AddIf(hampered && f.ToHit.GrabHalvesOCV, -(c.OCV/2), "in a grab").
		Plus(c.OCVLevels, "levels")
	switch ocv := terms[from:].Total(); {
	case c.Is(table.Noncombat):
		terms = terms.Add(-ocv, "noncombat")
	case f.helpless(c):
		terms = terms.Add(-ocv, "recovering")
	case c.Is(table.Blinded) && ranged:
		terms = terms.Add(-ocv, "blinded")
	case c.Is(table.Blinded):
		terms = terms.Plus(-(ocv / 2), "blinded")
	}
	return terms.AddIf(holder, f.ToHit.GrabbedOCV, "grabbed")
}

// dmcv is a character's defence against mental attacks.
func (e *Edition) dmcv(c *Character) event.Terms {
	terms := event.Terms{}.Add(c.DMCV, "DMCV")
	if c.Is(table.Unconscious) {
		return terms.AddIf(e.ToHit.DMCVFalls, -c.DMCV, "unconscious")
	}
	return terms.AddIf(e.ToHit.DMCVFalls && c.Is(table.Stunned), -(c.DMCV / 2), "stunned")
}

// areaDCV is that of the place at which an area is aimed.
func (f *Fight) areaDCV(from, at board.Place) int {
	if f.ToHit.NearAreaIsDCV0 && (from.Cell == at.Cell && f.Board.Distance(from, at) <= 1 || f.Board.Adjacent(from, at)) {
		return 0
	}
	return f.ToHit.AreaDCV
}

// floundering reports whether a character is under water, and cannot breathe there.
func (f *Fight) floundering(c *Character) bool {
	return f.Board.Terrain(c.Place())&board.Underwater != 0 && !c.breathes(board.Underwater)
}

// blowOCV adds the attacker's OCV with the blow's manoeuvre.
func (f *Fight) blowOCV(terms event.Terms, c *Character, b *Blow) event.Terms {
	rule := f.rule(b.Maneuver)
	ocv, _ := f.maneuverCV(b)
	return f.ocv(terms, c, b.Target, b.Ranged).
		Plus(ocv, b.title()).
		Plus(-per(b.Velocity, rule.VelocityPerOCV), "velocity")
}

// dcv adds DCV and its modifiers to a sum, and then halves it once at most.
func (f *Fight) dcv(terms event.Terms, c *Character) event.Terms {
	from := len(terms)
	terms = terms.Add(c.DCV, "DCV").
		Plus(c.DCVLevels, "target's levels").
		Plus(c.ManeuverDCV, "target's manoeuvre").
		AddIf(c.Is(table.Dodging), f.Maneuvers.Dodge.DCV, "dodging").
		AddIf(f.floundering(c), f.ToHit.UnderwaterDCV, "under water")
	switch total := terms[from:].Total(); {
	case total < 0:
		return terms.Add(-total, "DCV stops at 0")
	case c.Is(table.Unconscious | table.Entangled):
		return terms.Plus(-total, (c.Conditions & (table.Unconscious | table.Entangled)).First())
	case f.helpless(c):
		return terms.Plus(-total, "recovering")
	case c.Is(halving):
		return terms.Plus(-(total / 2), (c.Conditions & halving).Listed())
	}
	return terms
}

// less appends terms with their signs turned.
func less(terms, others event.Terms) event.Terms {
	for _, term := range others {
		terms = terms.Add(-term.Value, term.Label)
	}
	return terms
}

// mostTerms is room enough for a roll to hit, so that summing one need not allocate.
const mostTerms = 16

// toHit is the most that 3d6 may show.
func (f *Fight) toHit(c *Character, b *Blow) event.Terms {
	terms := f.inTheOpen(make(event.Terms, 0, mostTerms), c, b)
	if shot(&b.Attack) {
		terms = terms.Plus(f.coverFor(c, b))
	}
	return terms.Plus(b.Modifier, "GM's modifier")
}

// needsInTheOpen is toHit before cover, which takes longer to work out than all the rest.
func (f *Fight) needsInTheOpen(c *Character, b *Blow) int {
	var room [mostTerms]event.Term
	return f.inTheOpen(room[:0], c, b).Total()
}

func (f *Fight) inTheOpen(terms event.Terms, c *Character, b *Blow) event.Terms {
	mental := effectOf(&b.Attack).Mental
	terms = terms.Add(f.ToHit.Base, "base")
	if mental {
		terms = terms.Add(c.OMCV, "OMCV").Plus(c.OCVLevels, "levels")
	} else {
		terms = f.blowOCV(terms, c, b)
	}
	switch {
	case b.Area:
		terms = terms.Add(-f.areaDCV(c.Place(), b.At), "DCV of a cell")
	case mental:
		terms = less(terms, f.dmcv(f.All[b.Target]))
	default:
		var room [mostTerms / 2]event.Term
		terms = less(terms, f.dcv(room[:0], f.All[b.Target])).Plus(f.All[b.Target].Size, "size")
	}
	if b.Ranged && !mental {
		terms = terms.Plus(f.rangeModifier(f.Board.Distance(c.Place(), b.At)), "range")
	}
	return terms
}

// coverFor is the penalty for what hides the target of a shot, and what that is.
func (f *Fight) coverFor(c *Character, b *Blow) (penalty int, from string) {
	if b.thrown {
		return 0, ""
	}
	cover := f.cover(c.Place(), b.At)
	if f.shielded(b) && f.ToHit.PartialCover <= cover {
		return f.ToHit.PartialCover, "hostage"
	}
	return cover, "cover"
}

func (f *Fight) cover(from, to board.Place) int {
	switch hidden, corners := f.Board.Cover(from, to); {
	case 4*hidden >= 3*corners:
		return f.ToHit.HeavyCover
	case 4*hidden >= corners:
		return f.ToHit.PartialCover
	}
	return 0
}

// toBlock is what the target needs to block a blow, if they may try.
func (f *Fight) toBlock(c *Character, b *Blow) (event.Terms, bool) {
	if b.Target == table.Nobody || b.Target == c.ID || b.Area || !byHand(&b.Attack) || !f.All[b.Target].Is(table.Blocking) {
		return nil, false
	}
	target := f.All[b.Target]
	return f.ocv(event.Terms{}.Add(f.ToHit.Base, "base"), target, c.ID, false).
		Plus(target.BlockOCV, "manoeuvre").
		Add(-f.blowOCV(nil, c, b).Total(), "attacker's OCV").
		Plus(target.Blocks*f.ToHit.BlockAgain, "earlier blocks"), true
}

// rollToHit gives by how much the roll missed, which is 0 for a hit.
func (f *Fight) rollToHit(c *Character, b *Blow) (missedBy int) {
	needs := f.toHit(c, b)
	ask := c.Ask(dice.HitRoll, "to hit "+f.NameOf(b.Aim))
	ask.Needs, ask.Under = needs.Total(), true
	ask.Unseen = b.Target != table.Nobody && f.All[b.Target].Hidden
	roll := f.Cup.Total(ask, threeDice)
	hit := dice.Succeeds(roll.Total, ask.Needs)
	outcome := "Miss"
	if hit {
		outcome = "Hit"
	}
	f.Tell(func() event.Event {
		return event.Event{
			Type: event.Attack, Who: c.Name,
			Text:  fmt.Sprintf("%s attacks %s with %s: needs %d, rolls %d. %s.", c.Name, f.NameOf(b.Aim), b.title(), ask.Needs, roll.Total, outcome),
			Rule:  "An attack hits if 3d6 shows no more than 11 + OCV − DCV, with modifiers. A 3 always hits and an 18 always misses.",
			Sums:  []event.Sum{{Label: "Needs", Terms: needs}},
			Rolls: []event.Roll{table.Shown("to hit", threeDice, roll, fmt.Sprint(roll.Total))},
			Fields: story.Fields(struct {
				Target    string      `json:"target"`
				Needs     int         `json:"needs"`
				Rolled    int         `json:"rolled"`
				Hit       bool        `json:"hit"`
				Modifiers event.Terms `json:"modifiers"`
			}{f.NameOf(b.Aim), ask.Needs, roll.Total, hit, needs}),
		}
	}, c, f.Aimed(b.Aim)).WithRule().WithRolls().
		PublicAs("%s attacks %s with %s: rolls %d. %s.", c, f.NameOf(b.Aim), b.title(), roll.Total, outcome)
	f.CueAttack(c.Counter, b.Aim, !byHand(&b.Attack))
	if hit {
		return 0
	}
	if b.Target != table.Nobody {
		f.Cue(event.Cue{Motion: event.Say, Who: f.NameOf(b.Aim), Label: "Miss"})
	}
	return max(1, roll.Total-ask.Needs)
}
