package blow

import (
	"knockback/rules/event"
	"knockback/rules/internal/board"
	"knockback/rules/internal/hero/edition"
	"knockback/rules/internal/hero/fight"
	"knockback/rules/internal/hero/sheet"
	"knockback/rules/internal/table"
)

// halving are the conditions that halve DCV.
const halving = table.Prone | table.Stunned | table.Grabbed | table.Grabbing | table.Blinded | table.Surprised |
	table.Noncombat | table.Recovering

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

// DodgeGains is how much a Dodge would raise someone's DCV.
func DodgeGains(f *fight.Fight, c *fight.Character) int {
	dodger, counter := *c, *c.Counter
	dodger.Counter = &counter
	dodger.Become(table.Dodging)
	return DCV(f, nil, &dodger).Total() - DCV(f, nil, c).Total()
}
