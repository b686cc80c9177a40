package knockback

import (
	"knockback/rules/event"
	"knockback/rules/internal/dice"
	"knockback/rules/internal/hero/check"
	"knockback/rules/internal/hero/damage"
	"knockback/rules/internal/hero/edition"
	"knockback/rules/internal/hero/fight"
	"knockback/rules/internal/hero/wall"
	"knockback/rules/internal/hero/wound"
	"knockback/rules/internal/table"
	"knockback/rules/internal/table/fall"
	"knockback/rules/internal/table/hurl"
	"knockback/rules/internal/table/rebuild"
)

// collide resolves the i-th impact of a trace.
func collide(f *fight.Fight, c *fight.Character, trace *hurl.Trace, i int) {
	impact := trace.Impacts[i]
	d := ImpactDice(impact)
	f.Enters(c.Counter, trace.Way[:impact.Steps+1]...)
	TellImpact(f, c, impact, d)
	if !f.Quiet {
		f.Cue(trace.Cues(c.Counter, event.Tumble, i)...)
	}
	if impact.Through {
		rebuild.Break(f.Table, impact.Obstacle.Sections)
	}
	what := "the collision"
	if impact.Other == nil {
		what = "hitting " + impact.Name(f.Table)
	}
	h := f.RollImpact(c, damage.FromImpact, what, d)
	wound.Jolt(f, c, h)
	for _, other := range impact.Others {
		wound.Jolt(f, f.Of(other), h)
	}
	if len(impact.Obstacle.Sections) > 0 && !impact.Through && f.Knockback.HurtsWalls {
		wall.Wreck(f, impact.Obstacle, &h)
	}
}

// ImpactDice is a die for each point of force, and for a wall no more than its toughness.
func ImpactDice(impact hurl.Impact) dice.Dice {
	if impact.Other != nil {
		return dice.Whole(impact.Cells)
	}
	return dice.Whole(min(impact.Cells, impact.Obstacle.Toughness))
}

// hitGround ends a knockback over open ground, where Acrobatics may help.
func hitGround(f *fight.Fight, c *fight.Character, trace *hurl.Trace, force int) {
	reeling := c.Is(table.Flying) && c.Is(table.Stunned)
	wasProne, saved := c.Is(table.Prone), landsWell(f, c, force)
	fall.Prone(f.Table, c.Counter)
	if saved && f.Knockback.AcrobaticsKeepsFooting && !reeling {
		c.Cease(table.Prone)
	}
	hurl.TellLanded(f.Table, c.Counter, trace, event.Tumble)
	if wasProne && !c.Is(table.Prone) {
		f.Note(event.Stood, c, "%s was prone, and comes out of the tumble standing.", c).Public()
		f.Because("An Acrobatics roll against knockback avoids the damage, and leaves the target on their feet.")
	}
	if d := dice.Whole(force / f.Knockback.ForcePerGroundDie); !saved && d.Halves > 0 {
		TellGround(f, c, d)
		wound.Jolt(f, c, f.RollImpact(c, damage.FromImpact, "hitting the ground", d))
	}
}

// landsWell makes an Acrobatics roll, for someone who has the skill and the wits to use it.
func landsWell(f *fight.Fight, c *fight.Character, force int) bool {
	if c.Acrobatics <= 0 || c.Is(table.Unconscious) || c.Is(table.Stunned) && !f.Knockback.AcrobaticsWhenStunned {
		return false
	}
	return check.Roll(f, c, check.Test{
		Name: dice.AcrobaticsRoll, Kind: "acrobatics", Purpose: "to land well",
		Needs: toTumble(f.Edition, c, force), Skill: true,
	})
}

func toTumble(e *edition.Edition, c *fight.Character, force int) event.Terms {
	return event.Terms{}.Add(c.Acrobatics, "Acrobatics").
		AddIf(e.Knockback.AcrobaticsPenalty == "down", -(force/2), "knockback").
		AddIf(e.Knockback.AcrobaticsPenalty == "up", -((force + 1) / 2), "knockback")
}
