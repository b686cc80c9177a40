// Package tactics is what a bot knows of HERO.
package tactics

import (
	"fmt"

	"knockback/rules/command"
	"knockback/rules/internal/hero/attack/effect"
	"knockback/rules/internal/hero/edition"
	"knockback/rules/internal/hero/fight"
	"knockback/rules/internal/hero/grip"
	"knockback/rules/internal/hero/sheet"
	"knockback/rules/internal/table"
)

// A tactician is what a bot knows of HERO.
type tactician struct{ *fight.Fight }

// For advises bots.
func For(f *fight.Fight) table.Tactics { return tactician{f} }

func (tactician) Tempo() table.Tempo { return table.Tempo{Trials: 1200, TurnsToCross: 1} }

func (t tactician) Mover(mine func(*table.Counter) bool) *table.Counter {
	if id := t.Timing.Actor; id != table.Nobody && mine(t.All[id].Counter) {
		return t.All[id].Counter
	}
	return nil
}

func (t tactician) Health(counter *table.Counter) float64 {
	c := t.Of(counter)
	body := float64(c.Body) / float64(max(1, c.FullBody))
	if c.Automaton || c.Vehicle {
		return max(0, body)
	}
	return max(0, min(float64(c.Stun)/float64(max(1, c.FullStun)), body+0.25))
}

func (t tactician) Might(counter *table.Counter) float64 {
	c := t.Of(counter)
	might := effect.Menace(t.Fight, c)
	switch {
	case c.Is(table.Dead), c.Is(table.Unconscious) && (c.Minion || c.Automaton):
		return 0
	case c.Is(table.Unconscious):
		return might * max(0, 0.15+0.007*float64(c.Stun))
	case c.Is(table.Stunned | table.Aborted | table.Entangled | table.Blinded):
		might *= 0.8
	case c.Is(table.Prone | table.Grabbed):
		might *= 0.94
	}
	if !c.PaysNoEND() {
		might *= 0.85 + 0.15*min(1, float64(c.End)/float64(max(1, c.FullEnd)))
	}
	return might * (0.3 + 0.7*t.Health(counter))
}

func (t tactician) Lifts(counter, load *table.Counter) bool {
	return grip.Burden(t.Fight, t.Of(load)) == "" && t.Of(load).Mass <= grip.Lift(t.Of(counter).STR) && counter.Rides == 0
}

func (t tactician) Seize(c, hostage *table.Counter) command.Command {
	if t.Of(c).Grip == hostage.ID {
		return c.Does(command.Carry, command.Name(hostage.Name))
	}
	return c.Does(command.Attack, command.Name(hostage.Name)).WithKeys(by(edition.Grab)...)
}

func (t tactician) Threat(counter *table.Counter) table.Threat {
	c := t.Of(counter)
	threat := table.Threat{Flies: c.Flight > 0, Lunge: max(c.Running, c.Flight, c.Teleport) / 4}
	if c.Delayed != nil {
		threat.Lands = c.Delayed.At
	}
	for i := range c.Attacks {
		a := &c.Attacks[i]
		threat.Ranged = threat.Ranged || a.Dice.Halves > 0 && !effect.ByHand(a) && !effect.Of(a).Friendly
	}
	return threat
}

// Unused lists the attacks whose results are the GM's to rule on, and those that are too big for their multipower.
func (t tactician) Unused(counter *table.Counter) (unused []string) {
	c := t.Of(counter)
	for _, a := range c.Attacks {
		switch e := effect.Of(&a); {
		case !fits(c, &a):
			unused = append(unused, fmt.Sprintf("%s (too big for %s)", a.Name, a.Pool))
		case !used(&a) && !e.Guards && !e.Escapes && e.Builds == nil && a.Clears == 0:
			unused = append(unused, a.Name)
		}
	}
	return unused
}

// fits reports whether an attack at full power fits in its multipower, with all else switched off.
func fits(c *fight.Character, a *sheet.Attack) bool { return c.CheckPool(nil, a.Name, a.Slot) == nil }
