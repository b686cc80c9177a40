package effect

import (
	"fmt"

	"knockback/rules/event"
	"knockback/rules/internal/hero/damage"
	"knockback/rules/internal/hero/fight"
	"knockback/rules/internal/story"
	"knockback/rules/internal/table/hurl"
	"knockback/rules/view"
)

// A Hit is a blow that has reached someone, with its dice rolled.
type Hit struct {
	Fight            *fight.Fight
	Attacker, Target *fight.Character
	Blow             *fight.Blow
	Harm             damage.Harm
}

// An Outlook is a blow that is being aimed at someone, and what is foreseen of it.
type Outlook struct {
	Fight            *fight.Fight
	Attacker, Target *fight.Character
	Blow             *fight.Blow
	// Odds comes with the chance to hit.
	Odds *hurl.Odds
	// EachRoll yields each way that the dice of a hit can fall.
	EachRoll func(each func(h *damage.Harm, chance float64))
	// Figures are further lines for the forecast.
	Figures []view.Figure
}

// Do applies a hit.
func (hit Hit) Do() { Of(&hit.Blow.Attack).Apply(hit) }

// tell sends the event of an effect, with the total as it was rolled. Success is nil for one that cannot fail.
func (hit Hit) tell(success *bool, format string, args ...any) story.Line {
	return hit.Fight.Tell(func() event.Event {
		return event.Event{
			Type: event.Affected, Who: hit.Target.Name, Text: fmt.Sprintf(format, args...), Rolls: hit.Harm.Rolls(),
			Fields: story.Fields(struct {
				Kind    string `json:"kind"`
				Total   int    `json:"total"`
				Success *bool  `json:"success,omitempty"`
			}{hit.Blow.Kind, hit.Harm.Roll.Total, success}),
		}
	}, hit.Target, hit.Attacker)
}

// show adds a sum to the event that tell sent.
func (hit Hit) show(label string, terms event.Terms) {
	hit.Fight.Working(func() ([]event.Sum, []event.Roll) {
		return []event.Sum{{Label: label, Terms: terms}}, hit.Harm.Rolls()
	})
}

// source is the attack as its attacker's.
func (hit Hit) source() fight.Source { return fight.Source{From: hit.Attacker.ID, With: hit.Blow.Name} }

// hit is one that has been foreseen, with those dice.
func (o *Outlook) hit(h *damage.Harm) Hit {
	return Hit{Fight: o.Fight, Attacker: o.Attacker, Target: o.Target, Blow: o.Blow, Harm: *h}
}

// mean averages something over the falls of a hit's dice.
func (o *Outlook) mean(of func(Hit) int) (mean float64) {
	o.EachRoll(func(h *damage.Harm, chance float64) { mean += chance * float64(of(o.hit(h))) })
	return mean
}

// showMean adds the average of something, on a hit.
func (o *Outlook) showMean(label string, of func(Hit) int) {
	o.Figures = append(o.Figures, view.Figure{Label: label, Value: fmt.Sprintf("%.1f", o.mean(of))})
}

// showChance adds the chance of hitting, and of something then being so.
func (o *Outlook) showChance(label string, that func(Hit) bool) {
	share := 0.0
	o.EachRoll(func(h *damage.Harm, chance float64) {
		if that(o.hit(h)) {
			share += chance
		}
	})
	o.Figures = append(o.Figures, view.ChanceOf(label, o.Odds.Hit*share))
}
