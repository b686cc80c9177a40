package faserip

import (
	"fmt"

	"knockback/rules/event"
	"knockback/rules/internal/board"
	"knockback/rules/internal/table"
)

// damage is a blow's, before armour. A charge adds its speed.
func (f *Fight) damage(b *blow) event.Terms {
	if b.Kind == charge {
		return f.momentum(b.Rank, f.areas(b.by.Path.Cost))
	}
	return event.Terms{}.Add(b.Rank, b.Name)
}

func (b *Book) momentum(body, areas int) event.Terms {
	return event.Terms{}.Add(body, "Endurance or armour").AddIf(true, areas*b.Charge.DamagePerArea, "speed")
}

// armor is what a character has against a kind of attack.
func (b *Book) armor(c *Character, kind string) int {
	switch {
	case kind == energy:
		return max(0, c.Armor-b.Damage.EnergyPierces)
	case kind != charge && kind != shooting && c.Is(table.Blocking):
		return c.Armor + c.Block
	}
	return c.Armor
}

func lessArmor(damage event.Terms, armor int) event.Terms {
	return damage.AddIf(true, -min(armor, damage.Total()), "armour")
}

// wound is what a hit does to its target.
func (f *Fight) wound(b *blow) event.Terms { return lessArmor(f.damage(b), f.armor(b.target, b.Kind)) }

// rebound is what the target's armour sends back to a charger, or nil if it sends nothing.
func (f *Fight) rebound(b *blow) event.Terms {
	damage, armor := f.damage(b).Total(), b.target.Armor
	if b.Kind != charge || armor == 0 || !f.Charge.AlwaysRebounds && armor <= damage {
		return nil
	}
	return lessArmor(event.Terms{}.Add(min(damage, armor), "stopped by the target's armour"), b.by.Armor)
}

// tells reports whether a hit can slam, stun or kill.
func (f *Fight) tells(b *blow) bool {
	return b.Kind == charge || f.damage(b).Total() >= f.armor(b.target, b.Kind)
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

// hurt takes damage off Health. At 0 the character is knocked out, and may be dying.
func (f *Fight) hurt(c *Character, source, kind string, damage event.Terms) {
	taken, had := damage.Total(), c.Health
	if c.Health = max(0, had-taken); taken > 0 {
		f.Wounded(c.Counter)
	}
	f.CountDamage(c.Counter, had-c.Health)
	f.Tell(func() event.Event {
		cue := event.Cue{Motion: event.Hurt, Who: c.Name, Label: fmt.Sprint(taken, " Health")}
		text := fmt.Sprintf("%s loses %d Health%s.", c.Name, taken, causes[source])
		if taken == 0 {
			cue.Motion, cue.Label, text = event.Say, "No damage", fmt.Sprintf("%s takes no damage%s.", c.Name, causes[source])
		}
		return event.Event{
			Type: "damage", Who: c.Name, Text: text, Rule: rules[source], Sums: []event.Sum{{Label: "Damage", Terms: damage}}, Cues: []event.Cue{cue},
			Fields: table.Fields(struct {
				Source string `json:"source"`
				Health int    `json:"health"`
			}{source, taken}),
		}
	})
	if had > 0 && c.Health == 0 {
		c.Out = f.Cup.One(c.Ask("rounds", "for the rounds unconscious"), d10).Total
		c.knockOut()
		f.Announce(c.Counter, "Unconscious", "%s is knocked out for %s.", c.Name, table.Plural(c.Out, "round"))
		f.killCheck(c, kind)
	}
}

func (c *Character) knockOut() {
	c.dropGuard()
	c.Become(table.Unconscious | table.Prone)
}

func (f *Fight) killCheck(c *Character, kind string) {
	if !c.Is(table.Dying) && f.endure(c, kill, killResults(kind)) == dying {
		c.knockOut()
		c.Become(table.Dying)
		f.Announce(c.Counter, "Dying", "%s is dying.", c.Name)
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
	f.Announce(c.Counter, "Stunned", "%s is stunned, and loses %s.", c.Name, table.Plural(c.Lost, "action"))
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
	if areas := f.areas(f.Fall(c.Counter, newcomer)); areas > 0 {
		f.hurt(c, "fall", charge, f.collision(c, f.momentum(c.charge().Rank, areas).Total(), f.Materials[f.Scene.Ground]))
	}
}

// Undermine drops someone under whom a pit has opened.
func (f *Fight) Undermine(c *table.Counter) { f.fall(f.of(c), true) }

// collision is what a body takes from something of that strength.
func (f *Fight) collision(c *Character, force, strength int) event.Terms {
	return lessArmor(event.Terms{}.Add(min(force, strength), "the lesser of force and strength"), c.Armor)
}

// burn hurts someone who acts at a place or enters it, once a round.
func (f *Fight) burn(c *Character, p board.Place) {
	if !c.Burnt && f.Board.Terrain(p)&board.Fire != 0 {
		c.Burnt = true
		f.hurt(c, "fire", energy, lessArmor(event.Terms{}.Add(f.Damage.Fire, "fire"), f.armor(c, energy)))
		f.topple(c)
	}
}
