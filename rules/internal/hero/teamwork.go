package hero

import (
	"cmp"
	"fmt"
	"slices"

	"knockback/rules/event"
	"knockback/rules/internal/dice"
	"knockback/rules/internal/refuse"
	"knockback/rules/internal/story"
	"knockback/rules/internal/syntax"
	"knockback/rules/internal/table"
)

// A Help is dice that someone has lent to a character's next attack.
type Help struct {
	// From is the helper's ID. The help lapses at their next phase.
	From int       `json:"from"`
	Kind string    `json:"kind"`
	Dice dice.Dice `json:"dice"`
	// Thrown is the speed of being thrown, which is run-up enough.
	Thrown bool `json:"thrown,omitempty"`
}

func (c *Character) helpedBy(helper *Character, a *Attack, thrown bool) dice.Dice {
	half := dice.Dice{Halves: a.Dice.Halves / 2}
	c.Helps = append(slices.Clip(c.Helps), Help{From: helper.ID, Kind: a.Kind, Dice: half, Thrown: thrown})
	return half
}

func (c *Character) thrownAt() bool {
	return slices.ContainsFunc(c.Helps, func(h Help) bool { return h.Thrown })
}

func (c *Character) forgetHelp(lapsed func(Help) bool) {
	if slices.ContainsFunc(c.Helps, lapsed) {
		c.Helps = slices.DeleteFunc(slices.Clone(c.Helps), lapsed)
	}
}

// blowDice gives the dice to roll: the base, the manoeuvre, any help, and what the terrain does to the effect.
func (f *Fight) blowDice(c *Character, b *Blow, base dice.Dice) dice.Dice {
	d, scale := f.maneuverDice(b, base), scaleOf(f.Edition, b.Kind)
	for _, help := range c.Helps {
		if help.Kind == b.Kind {
			d.Halves += help.Dice.Halves
		} else {
			d = scale.WithClasses(d, scaleOf(f.Edition, help.Kind).HalfPoints(help.Dice)/10)
		}
	}
	for _, patch := range f.Board.Traited(c.Place(), b.At) {
		for _, boost := range patch.Boosts {
			if boost.Of == b.Effect {
				d = scale.WithClasses(d, boost.By)
			}
		}
	}
	if byHand(&b.Attack) && f.floundering(c) {
		d = scale.WithClasses(d, f.Damage.UnderwaterClasses)
	}
	return d
}

func (f *Fight) assist(cmd *syntax.Command) error {
	c, ally := f.who(cmd), f.of(f.Named(cmd.Args[1].Text))
	b, e := f.declare(c, cmd)
	d, cost, err := f.power(c, b, e)
	var willing error
	if ally == c || c.Opposes(ally.Counter) || ally.Is(table.Unconscious) {
		willing = refuse.Cannot("%s can assist only an ally who is conscious.", c.Name)
	}
	aim := table.Aim{Target: ally.ID, At: ally.Place()}
	if err = refuse.First(f.checkReady(c), willing, err, checkLimits(c, &b.Attack), f.checkTime(c, 1, "Assisting"), f.CheckSight(c.Counter, aim)); err != nil {
		return err
	}
	b.Dice = d
	lent := ally.helpedBy(c, &b.Attack, false)
	f.Foresee(func(p *table.Foresight) {
		p.Title = fmt.Sprintf("+%s to %s's next attack · %d END", lent, ally.Name, cost.Total())
	})
	f.acts(c)
	f.pay(c, &b.Attack, cost)
	f.Note(event.Assist, c, "%s lends %s to %s's next attack, with %s.", c, lent, ally, b.title()).
		PublicAs("%s assists %s, with %s.", c, ally, b.title())
	f.Because("An assist adds half of the helper's dice to the ally's next attack, if it comes before the helper's next phase.")
	f.CueAttack(c.Counter, aim, true)
	f.finishPhase(c)
	return nil
}

// presence rolls a Presence Attack and lists whom it impresses. What they then do is for the GM.
func (f *Fight) presence(cmd *syntax.Command) error {
	c := f.who(cmd)
	if c.Is(table.Unconscious) {
		return refuse.Cannot("%s is unconscious.", c.Name)
	}
	d := strengthDice(c.PRE)
	d.Halves = max(0, min(d.Halves+2*cmd.Number("dice"), 2*dice.Most))
	roll := f.Cup.Total(c.Ask(dice.PlainRoll, "for a Presence Attack"), d)
	type effect struct {
		Who string `json:"who"`
		By  int    `json:"by"`
	}
	effects, text := []effect{}, ""
	for by := 30; by >= 0; by -= 10 {
		impressed := slices.DeleteFunc(slices.Clone(f.Present), func(other *Character) bool {
			margin := roll.Total - other.PRE
			return other.Side == c.Side || other.Is(table.Unconscious) || margin < by || by < 30 && margin >= by+10
		})
		for _, other := range impressed {
			effects = append(effects, effect{other.Name, by})
		}
		if len(impressed) > 0 && by > 0 {
			text += fmt.Sprintf(" Beaten by %d: %s.", by, namesOf(impressed))
		} else if len(impressed) > 0 {
			text += fmt.Sprintf(" Matched: %s.", namesOf(impressed))
		}
	}
	f.Tell(func() event.Event {
		return event.Event{
			Type: event.Presence, Who: c.Name, Text: fmt.Sprintf("%s makes a Presence Attack of %d.%s", c.Name, roll.Total, cmp.Or(text, " Nobody is impressed.")),
			Rule:  "A Presence Attack is 1d6 for each 5 PRE, against each onlooker's PRE. It takes no time, and the GM decides what they do.",
			Rolls: []event.Roll{table.Shown(d.String(), d, roll, fmt.Sprint(roll.Total))},
			Fields: story.Fields(struct {
				Dice    float64  `json:"dice"`
				Rolled  int      `json:"rolled"`
				Effects []effect `json:"effects"`
			}{d.Count(), roll.Total, effects}),
		}
	}, c).WithRule().WithRolls().
		Behind(c).Retold("%s makes a Presence Attack. The GM says who is impressed.", c)
	return nil
}
