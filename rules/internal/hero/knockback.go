package hero

import (
	"fmt"
	"slices"

	"knockback/rules/event"
	"knockback/rules/internal/board"
	"knockback/rules/internal/dice"
	"knockback/rules/internal/story"
	"knockback/rules/internal/table"
	"knockback/rules/internal/table/hurl"
)

// soft is where a hurled body hits no ground.
const soft = board.Wet | board.Pit | board.ZeroG

// knockbackDice counts the dice taken from the BODY that an attack rolled.
func (f *Fight) knockbackDice(h *harm, target *Character) event.Terms {
	terrain := f.Board.Terrain(target.Place())
	terms := event.Terms{}.
		Add(f.Knockback.Dice, "base").
		AddIf(target.Is(table.Flying), f.Knockback.Flying, "target is flying").
		AddIf(terrain&board.ZeroG != 0, f.Knockback.ZeroG, "zero-g").
		AddIf(terrain&board.Underwater != 0, f.Knockback.Underwater, "target is under water").
		AddIf(h.killing, f.Knockback.Killing, "killing attack").
		AddIf(h.martial, f.Knockback.Martial, "martial attack")
	return terms.AddIf(terms.Total() < 0, -terms.Total(), "never below none")
}

// resistance is what comes off knockback after the dice.
func (c *Character) resistance() event.Terms {
	return event.Terms{}.
		Plus(c.KnockbackResistance, "knockback resistance").
		Plus(doublings(c.Mass), "mass").
		Plus(c.Resist, "flight")
}

// knockback rolls against the BODY of a hit, and reports whether the target was moved.
func (f *Fight) knockback(c, target *Character, h *harm, away table.Line) bool {
	count := f.knockbackDice(h, target)
	against := dice.Whole(count.Total())
	ask := c.Ask(dice.KnockbackRoll, "to take off "+target.Name+"'s knockback")
	ask.Unseen = target.Hidden
	roll := f.Cup.Total(ask, against)
	force := less(event.Terms{}.Add(h.body, "BODY rolled").Add(-roll.Total, "rolled against it"), target.resistance())
	f.tellKnockback(target, count.Total(), force.Total())
	f.Working(func() ([]event.Sum, []event.Roll) {
		return []event.Sum{{Label: "Dice to roll against it", Terms: count}, {Label: "Knockback", Terms: force}},
			[]event.Roll{table.Shown("against knockback", against, roll, fmt.Sprint(roll.Total))}
	})
	return f.hurl(target, force.Total(), away)
}

// trace follows a knockback of that force. A wall gives way to a force greater
// than its toughness, and takes that much off it.
func (f *Fight) trace(target *Character, force int, away table.Line) hurl.Trace {
	return hurl.Follow(f.Table, hurl.Body{
		Who: target.Counter, Line: away, Cells: force, Passes: f.passesOver,
		Wall: func(wall hurl.Impact) (bool, int) {
			return wall.Cells > wall.Obstacle.Toughness, wall.Cells - wall.Obstacle.Toughness
		},
	})
}

func (f *Fight) passesOver(c *table.Counter) bool {
	return c.Is(table.Prone) && f.Knockback.PassesTheProne
}

// hurl knocks a character down or back, and reports whether they were moved.
func (f *Fight) hurl(c *Character, force int, away table.Line) bool {
	if force < 0 {
		return false
	}
	f.Dismount(c.Counter, c.At)
	c.Drift = Drift{}
	from, flying := c.Place(), c.Is(table.Flying)
	if force == 0 {
		f.spoil(c, "knocked down")
		c.Floor()
		f.fall(c, flying)
		return false
	}
	f.spoil(c, "knocked back")
	trace := f.trace(c, force, away)
	c.At = trace.End
	for i := range trace.Impacts {
		f.collide(c, &trace, i)
	}
	f.catchLedge(c, &trace)
	c.At = trace.End
	if len(trace.Impacts) > 0 || f.Board.Aloft(c.Place()) || f.Board.Terrain(c.Place())&soft != 0 || trace.Caught {
		c.Floor()
		hurl.TellLanded(f.Table, c.Counter, &trace, event.Tumble)
	} else {
		f.hitGround(c, &trace, force)
	}
	for _, cell := range trace.Cells[1:] {
		f.sufferTerrain(c, board.Place{Cell: cell, Altitude: c.Altitude})
	}
	f.fall(c, flying || c.At != from.Cell)
	return trace.Distance > 0
}

// catchLedge lets someone who would come down just past an edge try to catch it.
// The GM may allow it from further out by typing the roll.
func (f *Fight) catchLedge(c *Character, trace *hurl.Trace) {
	overPit := func(i int) bool { return f.Board.Terrain(board.Place{Cell: trace.Cells[i]})&board.Pit != 0 }
	end := slices.Index(trace.Cells, trace.End)
	edge := end
	for edge >= 0 && overPit(edge) {
		edge--
	}
	if edge < 0 || edge == end || f.Board.Aloft(c.Place()) || c.Is(table.Unconscious) || f.Drop(board.Place{Cell: trace.End}, true) == 0 {
		return
	}
	ledge := board.Place{Cell: trace.Cells[edge]}
	if end-edge > f.Knockback.LedgeReach && !f.Cup.Has(dice.PlainRoll) || !f.Free(ledge, c.Counter) {
		return
	}
	trace.Caught = f.roll(c, c.dexTest("to catch the edge"))
	if trace.Caught {
		trace.End, trace.Distance = ledge.Cell, f.Board.Grid.Distance(trace.Cells[0], ledge.Cell)
	}
}

// collide resolves the i-th impact of a trace.
func (f *Fight) collide(c *Character, trace *hurl.Trace, i int) {
	impact := trace.Impacts[i]
	d := impactDice(impact)
	f.Enters(trace.Cells[1 : impact.Steps+1]...)
	f.tellImpact(c, impact, d)
	if !f.Quiet {
		f.Cue(trace.Cues(c.Counter, event.Tumble, i)...)
	}
	if impact.Through {
		f.Break(impact.Obstacle.Sections)
	}
	what := "the collision"
	if impact.Other == nil {
		what = "hitting " + f.WallName(impact.Obstacle.Toughest)
	}
	h := f.rollImpact(c, FromImpact, what, d)
	f.hurt(c, h)
	if impact.Other != nil {
		f.hurt(f.of(impact.Other), h)
	} else if !impact.Through && f.Knockback.HurtsWalls {
		f.wreck(impact.Obstacle, &h)
	}
}

// impactDice is a die for each point of force, and for a wall no more than its toughness.
func impactDice(impact hurl.Impact) dice.Dice {
	if impact.Other != nil {
		return dice.Whole(impact.Cells)
	}
	return dice.Whole(min(impact.Cells, impact.Obstacle.Toughness))
}

// hitGround ends a knockback over open ground, where Acrobatics may help.
func (f *Fight) hitGround(c *Character, trace *hurl.Trace, force int) {
	reeling := c.Is(table.Flying) && c.Is(table.Stunned)
	saved := c.Acrobatics > 0 && !c.Is(table.Unconscious) && (!c.Is(table.Stunned) || f.Knockback.AcrobaticsWhenStunned) &&
		f.roll(c, test{name: dice.AcrobaticsRoll, kind: "acrobatics", purpose: "to land well", needs: f.toTumble(c, force), skill: true})
	if c.Floor(); saved && f.Knockback.AcrobaticsKeepsFooting && !reeling {
		c.Cease(table.Prone)
	}
	hurl.TellLanded(f.Table, c.Counter, trace, event.Tumble)
	if d := dice.Whole(force / f.Knockback.ForcePerGroundDie); !saved && d.Halves > 0 {
		f.tellGround(c, d)
		f.hurt(c, f.rollImpact(c, FromImpact, "hitting the ground", d))
	}
}

func (e *Edition) toTumble(c *Character, force int) event.Terms {
	return event.Terms{}.Add(c.Acrobatics, "Acrobatics").
		AddIf(e.Knockback.AcrobaticsPenalty == "down", -(force/2), "knockback").
		AddIf(e.Knockback.AcrobaticsPenalty == "up", -((force + 1) / 2), "knockback")
}

func (f *Fight) tellKnockback(c *Character, against, force int) {
	line := f.Tell(func() event.Event {
		e := event.Event{
			Type: event.Knockback, Who: c.Name, Text: fmt.Sprintf("%s is knocked back %s.", c.Name, f.Length(force)),
			Rule: "Knockback is the BODY rolled, before defences, less the dice and any resistance. At 0 the target is knocked down.",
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

func (f *Fight) tellImpact(c *Character, impact hurl.Impact, d dice.Dice) {
	line := f.Tell(func() event.Event {
		e := event.Event{Type: event.Impact, Who: c.Name, Fields: story.Fields(impactFields{"wall", d.Count(), impact.Through})}
		if impact.Other != nil {
			e.Text = fmt.Sprintf("%s crashes into %s: %s to both.", c.Name, impact.Other.Name, d)
			e.Rule = "In a collision both take the one roll. The one who was hurled stops short, and the other stays put."
			e.Fields = story.Fields(impactFields{"character", d.Count(), false})
			return e
		}
		wall := impact.Obstacle
		e.Text = fmt.Sprintf("%s slams into %s for %s, and goes no further.", c.Name, f.WallName(wall.Toughest), d)
		e.Rule = "A wall does 1d6 for each point of force, up to its toughness. A greater force breaks it, and goes on with what is left."
		if impact.Through {
			e.Text = fmt.Sprintf("%s bursts through %s for %s.", c.Name, f.WallName(wall.Toughest), d)
		}
		if impact.Through {
			e.Sums = []event.Sum{{Label: "Force left", Terms: event.Terms{}.Add(impact.Cells, "force").Add(-wall.Toughness, "toughness")}}
		}
		return e
	}, c).WithRule()
	switch {
	case f.Quiet:
	case impact.Other != nil && impact.Other.Hidden:
		line.Retold("%s crashes into something.", c)
	case impact.Other != nil:
		line.PublicAs("%s crashes into %s.", c, impact.Other)
	case impact.Through:
		line.PublicAs("%s bursts through %s.", c, f.WallName(impact.Obstacle.Toughest))
	default:
		line.PublicAs("%s slams into %s, and goes no further.", c, f.WallName(impact.Obstacle.Toughest))
	}
}

func (f *Fight) tellGround(c *Character, d dice.Dice) {
	f.Tell(func() event.Event {
		return event.Event{
			Type: event.Impact, Who: c.Name, Text: fmt.Sprintf("%s hits the ground for %s.", c.Name, d),
			Rule:   fmt.Sprintf("Open ground does 1d6 for each %s of knockback.", f.Length(f.Knockback.ForcePerGroundDie)),
			Cues:   []event.Cue{{Motion: event.Thud, Who: c.Name}},
			Fields: story.Fields(impactFields{"ground", d.Count(), false}),
		}
	}, c).Private()
}
