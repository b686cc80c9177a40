package faserip

import (
	"fmt"

	"knockback/rules/event"
	"knockback/rules/internal/board"
	"knockback/rules/internal/story"
	"knockback/rules/internal/table"
	"knockback/rules/internal/words"
)

// damage is a blow's, before armour. A charge adds its speed.
func (f *Fight) damage(b *blow) event.Terms {
	if b.Kind == charge {
		return f.momentum(b.Rank, f.areas(b.by.Path.Cost))
	}
	return event.Terms{}.Add(b.Rank, b.Name)
}

func (b *Book) momentum(body, areas int) event.Terms {
	return event.Terms{}.Add(body, "Endurance or armour").Plus(areas*b.Charge.DamagePerArea, "speed")
}

// protection is what a character has against a kind of attack: armour or a force field, and a block.
func (b *Book) protection(c *Character, kind string) event.Term {
	armor, field := c.Armor, c.ForceField-b.Damage.FieldWeaker
	if kind == energy {
		armor, field = max(0, c.Armor-b.Damage.EnergyPierces), c.ForceField
	}
	best := event.Term{Label: "armour", Value: armor}
	if field > armor && !c.FieldDown {
		best = event.Term{Label: "force field", Value: field}
	}
	if kind != charge && kind != shooting && kind != energy && c.Is(table.Blocking) {
		best.Label += " and block"
		best.Value += c.Block
	}
	return best
}

func (c *Character) fieldFallsTo(damage int) bool {
	return c.ForceField > 0 && !c.FieldDown && damage > c.ForceField
}

// through is what gets past a character's protection.
func (b *Book) through(c *Character, kind string, damage event.Terms) event.Terms {
	stops := b.protection(c, kind)
	return damage.Plus(-min(stops.Value, damage.Total()), stops.Label)
}

// wound is what a hit does to its target.
func (f *Fight) wound(b *blow) event.Terms { return f.through(b.target, b.Kind, f.damage(b)) }

// rebound is what the target's protection sends back to a charger, or nil if it sends nothing.
func (f *Fight) rebound(b *blow) event.Terms {
	if b.Kind != charge {
		return nil
	}
	damage, stops := f.damage(b).Total(), f.protection(b.target, charge)
	if stops.Value == 0 || !f.Charge.AlwaysRebounds && stops.Value <= damage {
		return nil
	}
	return event.Terms{}.Add(min(damage, stops.Value), "stopped by the target's "+stops.Label)
}

// recoil is what a charger takes of the rebound.
func (f *Fight) recoil(b *blow) int { return f.through(b.by, charge, f.rebound(b)).Total() }

// tells reports whether a hit can slam, stun or kill.
func (f *Fight) tells(b *blow) bool {
	return b.Kind == charge || f.damage(b).Total() >= f.protection(b.target, b.Kind).Value
}

var (
	causes = map[string]string{"recoil": " from the rebound", "impact": " from the impact", "fall": " from the fall", "fire": " from the fire"}
	rules  = map[string]string{
		"attack": "Armour comes off each attack's damage, and the rest comes off Health.",
		"recoil": "What the target's armour stopped rebounds, and the charger takes it less their own armour.",
		"impact": "A body that meets a wall takes the lesser of its own force and the wall's strength, less its armour.",
		"fall":   "A fall of a whole area or more is a charge at the ground.",
		"fire":   "Fire burns whoever acts in it or enters it, once a round.",
	}
)

// hurt takes damage, less protection, off Health. At 0 the character is knocked out, and may be dying.
func (f *Fight) hurt(c *Character, source, kind string, dealt event.Terms) {
	f.hurtBy(nil, c, source, kind, dealt)
}

// hurtBy is hurt, for damage that rebounds off someone.
func (f *Fight) hurtBy(other *table.Counter, c *Character, source, kind string, dealt event.Terms) {
	damage := f.through(c, kind, dealt)
	taken, had := damage.Total(), c.Health
	c.Health = max(0, had-taken)
	if taken > 0 {
		f.Wounded(c.Counter)
	}
	f.CountDamage(c.Counter, had-c.Health)
	line := f.Tell(func() event.Event {
		cue := event.Cue{Motion: event.Hurt, Who: c.Name, Label: fmt.Sprint(taken, " Health")}
		text := fmt.Sprintf("%s loses %d Health%s.", c.Name, taken, causes[source])
		if taken == 0 {
			cue.Motion, cue.Label, text = event.Say, "No damage", fmt.Sprintf("%s takes no damage%s.", c.Name, causes[source])
		}
		return event.Event{
			Type: event.Damage, Who: c.Name, Text: text, Rule: rules[source], Sums: []event.Sum{{Label: "Damage", Terms: damage}}, Cues: []event.Cue{cue},
			Fields: story.Fields(struct {
				Source string `json:"source"`
				Health int    `json:"health"`
			}{source, taken}),
		}
	}, c).WithRule()
	switch {
	case source == "attack":
		line.PublicAs("%s is struck.", c).Labelled("Struck")
	case source != "recoil":
		line.Private()
	case taken > 0:
		line.Behind(other).Private()
	default:
		// That there is a rebound at all shows that the target has armour.
		line.About(other).Private()
	}
	if c.fieldFallsTo(dealt.Total()) {
		c.FieldDown = true
		f.Note(event.Field, c, "%s's force field goes down.", c).Public()
		f.Because("Damage above a force field's number brings it down, until its owner's next action begins.")
		f.Cue(event.Cue{Motion: event.Say, Who: c.Name, Label: "Field down"})
	}
	if had > 0 && c.Health == 0 && !c.Is(table.Dead) {
		c.Out = f.Cup.One(c.Ask("rounds", "for the rounds unconscious"), d10).Total
		c.knockOut()
		f.Announce(c, "Unconscious", "%s is knocked out for %s.", c, words.Plural(c.Out, "round")).
			PublicAs("%s is knocked out.", c)
		f.killCheck(c, kind)
	}
}

func (c *Character) knockOut() {
	c.dropGuard()
	c.Evasion = evasion{}
	c.Become(table.Unconscious | table.Prone)
}

func (f *Fight) killCheck(c *Character, kind string) {
	if !c.Is(table.Dying|table.Dead) && f.endure(c, kill, killResults(kind)) == dying {
		f.startDying(c)
		f.Announce(c, "Dying", "%s is dying.", c).Public()
	}
}

func (f *Fight) stun(c *Character, result string) {
	rounds := 1
	switch result {
	case none:
		return
	case longStun:
		rounds = f.Cup.One(c.Ask("rounds", "for the rounds stunned"), d10).Total
	}
	c.Lost = max(c.Lost, rounds)
	c.Become(table.Stunned)
	f.Announce(c, "Stunned", "%s is stunned, and loses %s.", c, words.Plural(c.Lost, "action")).
		PublicAs("%s is stunned.", c)
}

// topple brings down a flyer who can no longer stay up.
func (f *Fight) topple(c *Character) {
	if c.Is(table.Flying) && !c.able() {
		c.Cease(table.Flying)
		c.Become(table.Prone)
		f.fall(c, true)
	}
}

func (f *Fight) fall(c *Character, newcomer bool) {
	if c.Rides > 0 {
		return
	}
	areas := f.areas(f.Fall(c.Counter, newcomer))
	f.CarryAlong()
	if areas > 0 {
		force := f.momentum(f.charge(c).Rank, areas)
		f.hurt(c, "fall", charge, collision(force.Total(), f.Materials[f.Scene.Ground]))
	}
}

// Undermine drops someone under whom a pit has opened.
func (f *Fight) Undermine(c *table.Counter) { f.fall(f.of(c), true) }

// collision is the damage of meeting something of that strength, before protection.
func collision(force, strength int) event.Terms {
	return event.Terms{}.Add(min(force, strength), "the lesser of force and strength")
}

// bruise is what a body takes of a collision.
func (f *Fight) bruise(c *Character, force, strength int) int {
	return f.through(c, charge, collision(force, strength)).Total()
}

// burn hurts someone who acts at a place or enters it, once a round.
func (f *Fight) burn(c *Character, p board.Place) {
	if !c.Burnt && f.Board.Terrain(p)&board.Fire != 0 {
		c.Burnt = true
		f.hurt(c, "fire", energy, event.Terms{}.Add(f.Damage.Fire, "fire"))
		f.topple(c)
	}
}
