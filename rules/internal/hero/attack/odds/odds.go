// Package odds works out exactly what a blow will do to its target, with the code that resolves it: the stages of
// the defence for each fall of the dice, and the tracer for each knockback.
package odds

import (
	"slices"

	"knockback/rules/internal/hero/attack/effect"
	"knockback/rules/internal/hero/damage"
	"knockback/rules/internal/hero/fight"
	"knockback/rules/internal/hero/limit"
	"knockback/rules/internal/table/hurl"
	"knockback/rules/view"
)

// An Aim is a blow at its first target, as its shape would deliver it.
type Aim struct {
	Fight    *fight.Fight
	Attacker *fight.Character
	Blow     *fight.Blow
	// Share is the chance that the target is among those whom a good roll reaches.
	Share float64
	// Lost counts the classes that come off the roll of the blow, or of one that goes along with it.
	Lost func(*fight.Blow) int
	// Away is the line of any knockback.
	Away hurl.Line
}

// A Forecast is what is foreseen of an Aim.
type Forecast struct {
	hurl.Odds
	// Stun is the chance of each amount getting through one hit.
	Stun []float64
	// Hurts and KnocksBack say whether any of its attacks does.
	Hurts, KnocksBack bool
	// MeanHits counts those of the blow itself.
	MeanHits float64
	// Frees is the chance that a blow at an entangle breaks it.
	Frees float64
	// Figures are those of its effects, and of any recoil.
	Figures []view.Figure
	Omits   []string
}

// The multiplications that a forecast may take: for the blows themselves, and for following them through impacts.
const (
	mostWork            = 30_000_000
	mostWorkWithImpacts = 1_200_000
)

// Foresee works an aim out.
func Foresee(aim Aim) *Forecast {
	f, b := aim.Fight, aim.Blow
	v := &volley{Aim: aim, target: f.All[b.Target], rolls: map[hitSort][]roll{}, Forecast: &Forecast{}}
	v.Target, v.Means = v.target.Place(), []hurl.Mean{{Of: "stun"}, {Of: "body"}}
	v.ways = waysOf(f, aim.Attacker, b, aim.Share*limit.ChanceToActivate(&b.Limits))
	v.blows = []*fight.Blow{b}
	if len(b.Along) > 0 {
		v.blows = append(v.blows, b.With(b.Along[0]))
	}
	var linked float64
	for _, w := range v.ways {
		v.Hit += w.chance
		v.MeanHits += w.chance * float64(1+w.plain+w.pulled)
		linked += w.chance * float64(min(1, w.linked))
	}
	if b.AtTangle {
		v.foreseeTearing()
		return v.Forecast
	}
	for _, each := range v.blows {
		if effect.Touches(&each.Attack, v.target) {
			v.Hurts = v.Hurts || effect.Of(&each.Attack).Hurts
			v.KnocksBack = v.KnocksBack || effect.KnocksBack(&each.Attack) && !v.target.Aboard()
		}
	}
	if v.Hurts || v.KnocksBack {
		v.foreseeDamage()
		v.foreseeKnockback()
	}
	for i, each := range v.blows {
		v.foreseeEffect(each, [...]float64{v.Hit, linked}[i])
	}
	return v.Forecast
}

// A volley is a forecast in the making.
type volley struct {
	Aim
	*Forecast
	target *fight.Character
	// blows are the blow itself, and any that goes along with it.
	blows []*fight.Blow
	ways  ways
	rolls map[hitSort][]roll
}

func (v *volley) omit(what string) {
	if !slices.Contains(v.Omits, what) {
		v.Omits = append(v.Omits, what)
	}
}

// harm is that of one of the blows, before its dice are rolled.
func (v *volley) harm(b *fight.Blow, how manner) damage.Harm {
	h := effect.HarmOn(v.Fight.Edition, b, v.target.Defender())
	h.Pulled, h.Softened = how.pulled, how.softened
	return h
}

func (v *volley) eachRoll(b *fight.Blow, how manner, each func(h *damage.Harm, chance float64)) {
	v.harm(b, how).EachRollLess(v.Fight.Edition, effect.ScaleOf(v.Fight.Edition, b.Kind), v.Lost(b), each)
}

// foreseeEffect lets an effect that is not damage speak for itself.
func (v *volley) foreseeEffect(b *fight.Blow, hit float64) {
	foresee := effect.Of(&b.Attack).Foresee
	if foresee == nil || !effect.Touches(&b.Attack, v.target) {
		return
	}
	own := &hurl.Odds{Hit: hit, Target: v.Target}
	o := &effect.Outlook{
		Fight: v.Fight, Attacker: v.Attacker, Target: v.target, Blow: b, Odds: own,
		EachRoll: func(each func(*damage.Harm, float64)) { v.eachRoll(b, manner{}, each) },
	}
	foresee(o)
	v.Figures = append(v.Figures, o.Figures...)
	switch {
	case !v.Hurts && !v.KnocksBack && b == v.Blow:
		own.Means = v.Means
		v.Odds = *own
	case own.KnockedOut > 0:
		v.omit("what " + b.Title() + " and the rest come to together")
	}
	if v.MeanHits > v.Hit+1e-9 {
		v.omit("what further hits of " + b.Title() + " add")
	}
}
