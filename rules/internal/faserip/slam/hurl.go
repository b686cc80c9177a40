package slam

import (
	"fmt"
	"slices"

	"knockback/rules/event"
	"knockback/rules/internal/faserip/feat"
	"knockback/rules/internal/faserip/fight"
	"knockback/rules/internal/faserip/harm"
	"knockback/rules/internal/faserip/sheet"
	"knockback/rules/internal/faserip/universal"
	"knockback/rules/internal/story"
	"knockback/rules/internal/table"
	"knockback/rules/internal/table/fall"
	"knockback/rules/internal/table/hurl"
	"knockback/rules/internal/table/rebuild"
	"knockback/rules/internal/table/space"
)

// Check rolls the check against a slam, and sends the body as far as that says.
func Check(f *fight.Fight, c, by *fight.Character, line hurl.Line) {
	result := feat.Endure(f, c, feat.AgainstSlam(f.Book, c))
	if result != universal.None {
		Hurl(f, Of(f, c, result, by, line), event.Tumble, result != universal.Stagger)
	}
}

// Hurl carries a rush out.
func Hurl(f *fight.Fight, r Rush, motion event.Motion, prone bool) {
	c, trace := r.Who, Trace(f, r)
	from := c.Place()
	c.MoveTo(trace.End)
	tearLoose(f, c, &trace)
	trace.Impacts = slices.DeleteFunc(trace.Impacts, func(impact hurl.Impact) bool { return !r.charges(impact) })
	for i, knock := range r.Knocks(f, trace) {
		outcome := "slams into %s, and it holds"
		if knock.Through {
			outcome = "bursts through %s"
		}
		TellImpact(f, c, string(knock.Into), fmt.Sprintf(outcome, knock.Name(f.Table)), knock.Force, knock.Through)
		f.Cue(trace.Cues(c.Counter, motion, i)...)
		if knock.Through {
			rebuild.Break(f.Table, knock.Obstacle.Sections)
		}
		harm.Hurt(f, c, harm.Impact, sheet.Charge, harm.Collision(knock.Force.Total(), knock.Strength))
	}
	flying := c.Is(table.Flying)
	if prone {
		fall.Prone(f.Table, c.Counter)
	}
	hurl.TellLanded(f.Table, c.Counter, &trace, motion)
	for _, p := range trace.Way[1:] {
		harm.Burn(f, c, p)
	}
	// Whoever topples has fallen, and is not to fall into the same pit again.
	if toppled := !c.Able() && c.Is(table.Flying); toppled {
		harm.Topple(f, c)
	} else if motion == event.Tumble || !f.OnAWall(c.Counter) {
		harm.Fall(f, c, flying || c.Place() != from)
	}
}

// tearLoose parts a hurled body from its carrier, even if it has gone nowhere.
func tearLoose(f *fight.Fight, c *fight.Character, trace *hurl.Trace) {
	if c.Rides > 0 {
		space.Dismount(f.Table, c.Counter, trace.End)
		trace.End = c.Place()
	}
}

// TellImpact tells of a body meeting a wall or the ground.
func TellImpact(f *fight.Fight, c *fight.Character, into, does string, force event.Terms, through bool) {
	f.Tell(func() event.Event {
		return event.Event{
			Type: event.Impact, Who: c.Name, Text: fmt.Sprintf("%s, with force %d, %s.", c.Name, force.Total(), does),
			Rule: "A body charges whatever it meets, with no roll. " +
				"A wall breaks if the force is greater than its strength.",
			Sums: []event.Sum{{Label: "Force", Terms: force}},
			Fields: story.Fields(struct {
				Into    string `json:"into"`
				Force   int    `json:"force"`
				Through bool   `json:"through"`
			}{into, force.Total(), through}),
		}
	}, c).PublicAs("%s %s.", c, does).WithRule()
}
