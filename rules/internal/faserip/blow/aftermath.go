package blow

import (
	"knockback/rules/event"
	"knockback/rules/internal/faserip/fight"
	"knockback/rules/internal/faserip/harm"
	"knockback/rules/internal/faserip/sheet"
	"knockback/rules/internal/faserip/slam"
	"knockback/rules/internal/table"
	"knockback/rules/internal/table/hurl"
	"knockback/rules/internal/table/rebuild"
	"knockback/rules/view"
)

// An aftermath adds to a blow's odds what walls and falls do to its target.
type aftermath struct {
	f    *fight.Fight
	odds *hurl.Odds
	// struck is the target as the blow leaves them.
	struck fight.Character
}

func aftermathOf(f *fight.Fight, b *Blow, o *hurl.Odds) *aftermath {
	o.InAll = &view.Toll{Stunned: o.Stunned, KnockedOut: o.KnockedOut, Mean: o.Means[0].Amount}
	a := &aftermath{f, o, *b.Foe}
	suffer(f, &a.struck, b.Kind, Damage(f, b))
	return a
}

// suffer takes damage off a copy of a character, and gives what got through.
func suffer(f *fight.Fight, c *fight.Character, kind sheet.Kind, dealt event.Terms) int {
	taken := harm.Through(f.Book, c, kind, dealt).Total()
	c.Health, c.FieldDown = max(0, c.Health-taken), c.FieldDown || c.FieldFallsTo(dealt.Total())
	return taken
}

// slammed counts the walls on one slam's way, and the fall at its end.
func (a *aftermath) slammed(r slam.Rush, trace hurl.Trace, chance float64) {
	c, lost := a.struck, 0
	for _, knock := range r.Knocks(a.f, trace) {
		lost += suffer(a.f, &c, sheet.Charge, harm.Collision(knock.Force.Total(), knock.Strength))
	}
	flying := c.Is(table.Flying)
	if !flying || c.Health == 0 ||
		rebuild.Supposing(a.f.Table, trace.Broken()).Board.Supports(c.FootprintAt(trace.End)) {
		thuds := harm.Descent(a.f, &c, trace.End, flying || trace.End != c.Place(), trace.Broken())
		a.odds.Fell(&trace, harm.Landings(thuds))
		lost += a.fall(&c, thuds)
	}
	a.odds.InAll.Mean += chance * float64(lost)
	if c.Health == 0 && a.struck.Health > 0 {
		a.odds.InAll.KnockedOut += chance
	}
}

// toppled counts the fall of a flyer or a clinger who is stunned or knocked out where they are.
func (a *aftermath) toppled() {
	c, o := a.struck, a.odds
	if !c.Is(table.Flying) && !a.f.OnAWall(c.Counter) {
		return
	}
	chance := o.Stunned + o.KnockedOut
	if c.Health == 0 {
		chance -= o.KnockedBack
	}
	o.InAll.Mean += chance * float64(a.fall(&c, harm.Descent(a.f, &c, c.Place(), true, nil)))
	if c.Health == 0 && a.struck.Health > 0 {
		o.InAll.Stunned, o.InAll.KnockedOut = 0, o.InAll.KnockedOut+o.Stunned
	}
}

func (a *aftermath) fall(c *fight.Character, thuds []harm.Thud) (lost int) {
	for _, thud := range thuds {
		lost += suffer(a.f, c, sheet.Charge, thud.Damage)
	}
	return lost
}
