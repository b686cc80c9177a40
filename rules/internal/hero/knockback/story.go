package knockback

import (
	"fmt"
	"slices"

	"knockback/rules/event"
	"knockback/rules/internal/dice"
	"knockback/rules/internal/hero/fight"
	"knockback/rules/internal/story"
	"knockback/rules/internal/table"
	"knockback/rules/internal/table/hurl"
)

// Tell logs a knockback of that force, after so many dice were rolled against it.
func Tell(f *fight.Fight, c *fight.Character, against, force int) {
	line := f.Tell(func() event.Event {
		e := event.Event{
			Type: event.Knockback, Who: c.Name, Text: fmt.Sprintf("%s is knocked back %s.", c.Name, f.Length(force)),
			Rule: "Knockback is the BODY rolled, before defences, less the dice and any resistance. " +
				"At 0 the target is knocked down.",
			Fields: story.Fields(struct {
				Dice  int `json:"dice"`
				Cells int `json:"cells"`
			}{against, force}),
		}
		if force == 0 {
			e.Text, e.Cues = c.Name+" is knocked down.", []event.Cue{{Motion: event.Thud, Who: c.Name}}
		} else if force < 0 {
			e.Text = "No knockback."
		}
		return e
	}, c).Public().WithRule().WithRolls()
	if force > 0 {
		line.PublicAs("%s is knocked back.", c)
	}
}

type impactFields struct {
	Into    string  `json:"into"`
	Dice    float64 `json:"dice"`
	Through bool    `json:"through"`
}

// TellImpact logs a hurled body hitting someone or a wall.
func TellImpact(f *fight.Fight, c *fight.Character, impact hurl.Impact, d dice.Dice) {
	line := f.Tell(func() event.Event {
		e := event.Event{
			Type: event.Impact, Who: c.Name, Fields: story.Fields(impactFields{string(impact.Into), d.Count(), impact.Through}),
		}
		if impact.Other != nil {
			e.Text = fmt.Sprintf("%s crashes into %s: %s to both.", c.Name, impact.Name(f.Table), d)
			e.Rule = "In a collision both take the one roll. " +
				"The one who was hurled stops short, and the other stays put."
			return e
		}
		wall := impact.Obstacle
		e.Text = fmt.Sprintf("%s slams into %s for %s, and goes no further.", c.Name, impact.Name(f.Table), d)
		e.Rule = "A wall does 1d6 for each point of force, up to its toughness. " +
			"A greater force breaks it, and goes on with what is left."
		if impact.Bounds() {
			e.Rule = "The ground and the ceiling never break, and do 1d6 for each point of force that is left."
		}
		if impact.Through {
			e.Text = fmt.Sprintf("%s bursts through %s for %s.", c.Name, f.WallName(wall.Toughest), d)
			left := event.Terms{}.Add(impact.Cells, "force").Add(-wall.Toughness, "toughness")
			e.Sums = []event.Sum{{Label: "Force left", Terms: left}}
		}
		return e
	}, c)
	switch {
	case f.Quiet:
	case slices.ContainsFunc(impact.Others, func(other *table.Counter) bool { return other.Hidden }):
		// The rule would say that it was a person.
		line.Retold("%s crashes into something.", c)
	case impact.Other != nil:
		for _, other := range impact.Others {
			line = line.About(other)
		}
		line.WithRule().PublicAs("%s crashes into %s.", c, impact.Name(f.Table))
	case impact.Through:
		line.WithRule().PublicAs("%s bursts through %s.", c, f.WallName(impact.Obstacle.Toughest))
	default:
		line.WithRule().PublicAs("%s slams into %s, and goes no further.", c, impact.Name(f.Table))
	}
}

// TellGround logs a hurled body hitting open ground.
func TellGround(f *fight.Fight, c *fight.Character, d dice.Dice) {
	f.Tell(func() event.Event {
		return event.Event{
			Type: event.Impact, Who: c.Name, Text: fmt.Sprintf("%s hits the ground for %s.", c.Name, d),
			Rule: fmt.Sprintf("Open ground does 1d6 for each %s of knockback.",
				f.Length(f.Knockback.ForcePerGroundDie)),
			Cues:   []event.Cue{{Motion: event.Thud, Who: c.Name}},
			Fields: story.Fields(impactFields{"ground", d.Count(), false}),
		}
	}, c).Private()
}
