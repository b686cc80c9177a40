// Package effect has a file for each kind of attack, which reads its keys, applies a hit, and gives its odds and
// worth.
package effect

import (
	"cmp"
	"math"
	"slices"

	"knockback/rules/internal/board"
	"knockback/rules/internal/form"
	"knockback/rules/internal/hero/damage"
	"knockback/rules/internal/hero/edition"
	"knockback/rules/internal/hero/fight"
	"knockback/rules/internal/hero/sheet"
	"knockback/rules/view"
)

// A Building is what an attack puts on the map.
type Building struct {
	Raise   func(f *fight.Fight, c *fight.Character, b *fight.Blow, line []board.Place)
	Foresee func(f *fight.Fight, line []board.Place) []view.Figure
}

var effects []*Effect

// register adds a kind. Each kind's file calls it from init.
func register(e Effect) {
	effects = append(effects, &e)
	slices.SortFunc(effects, func(a, b *Effect) int {
		return cmp.Or(cmp.Or(a.Place, math.MaxInt)-cmp.Or(b.Place, math.MaxInt), cmp.Compare(a.Kind, b.Kind))
	})
}

// Kinds lists those of which something is true.
func Kinds(that func(*Effect) bool) (kinds []string) {
	for _, e := range effects {
		if that(e) {
			kinds = append(kinds, e.Kind)
		}
	}
	return kinds
}

// An Effect is all that is particular to one kind of attack. Leave out what does not apply.
type Effect struct {
	// Kind is its word in a scenario. Kinds are offered by Place, and those with none last.
	Kind  string
	Place int
	// Scale says what its dice cost. Without one, they are 5 points each.
	Scale func(e *edition.Edition) damage.Scale

	// Hurts says that it does STUN, and Wounds that it does BODY too: to walls as well, and with knockback.
	Hurts, Wounds bool
	// Killing and Totalled say how its dice are counted, if not as normal STUN and BODY.
	Killing, Totalled bool
	// Mental says that it goes from mind to mind: by OMCV and DMCV, whatever the range and cover.
	Mental bool
	// Diceless says that it needs no dice. Guards says that it is a way to Block or Dodge, and Escapes to get free.
	Diceless, Guards, Escapes bool
	// Friendly says that it may be aimed at oneself, and needs no roll to hit anyone but an enemy.
	// Benign says that it does good, so that a selective area picks friends.
	Friendly, Benign bool
	// Sways says that it is made at a level. Ghostly says that it touches the desolid, as mental attacks do too.
	Sways, Ghostly bool
	// Maneuver is the only one by which it can be delivered. Then it is a matter of STR, and no dice are rolled for it.
	Maneuver edition.Maneuver
	// CV gives the OCV and DCV that it has unless its keys say otherwise.
	CV func(e *edition.Edition) (ocv, dcv int)
	// END gives its cost, if that does not follow from its dice.
	END func(e *edition.Edition, s *sheet.Sheet, a sheet.Attack) int

	// Keys labels the keys that only it has, and Read reads them.
	Keys form.Labels
	Read func(keys *form.Form, a *sheet.Attack)
	// Describe says what it is on a card, in place of its dice and kind.
	Describe func(f *fight.Fight, a *sheet.Attack) string

	// Apply does to one character what a hit does, short of knockback.
	Apply func(hit Hit)
	// Foresee gives the odds of what Apply would do. Those of STUN, BODY and knockback are worked out for it.
	Foresee func(o *Outlook)
	// Worth is that of a hit to a bot, in knockouts. Bots do not use what has none.
	Worth func(f *fight.Fight, target *fight.Character, a *sheet.Attack) float64
	// Builds is for what is put on a line of cells, and not done to anyone.
	Builds *Building
}

// Of gives an attack's effect.
func Of(a *sheet.Attack) *Effect { return named(a.Kind) }

// named finds a kind. One that is not known, as in a damaged save, is normal.
func named(kind string) *Effect {
	if kind == sheet.Normal { // It is the first, and bots ask after it all the time.
		return effects[0]
	}
	for _, e := range effects {
		if e.Kind == kind {
			return e
		}
	}
	return effects[0]
}
