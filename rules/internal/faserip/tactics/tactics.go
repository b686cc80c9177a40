// Package tactics is what a bot knows of FASERIP.
package tactics

import (
	"math"
	"slices"

	"knockback/rules/command"
	"knockback/rules/internal/board"
	"knockback/rules/internal/faserip/blow"
	"knockback/rules/internal/faserip/fight"
	"knockback/rules/internal/faserip/harm"
	"knockback/rules/internal/faserip/movement"
	"knockback/rules/internal/faserip/sheet"
	"knockback/rules/internal/faserip/turn"
	"knockback/rules/internal/table"
	"knockback/rules/view"
)

// A tactician is what a bot knows of FASERIP.
type tactician struct{ *fight.Fight }

// For advises bots.
func For(f *fight.Fight) table.Tactics { return tactician{f} }

func (tactician) Tempo() table.Tempo { return table.Tempo{Trials: 3600, TurnsToCross: 3, Cagey: true} }

func (t tactician) Mover(mine func(*table.Counter) bool) *table.Counter {
	for _, c := range t.Present {
		if t.Ready(c) && mine(c.Counter) {
			return c.Counter
		}
	}
	return nil
}

func (t tactician) Prepare(counter *table.Counter) (command.Command, bool) {
	c := t.Of(counter)
	if !c.Is(table.Grabbed | table.Prone) {
		return command.Command{}, false
	}
	inTime := turn.CheckTime(t.Fight, c, "") == nil
	switch {
	case c.Is(table.Grabbed) && inTime:
		return table.Advice(c.Does("escape").WithKeys(t.karmaToEscape(c)...), "tries to break the hold"), true
	case c.Pinned():
		return table.Advice(c.Does("end"), "is held fast"), true
	}
	if c.Is(table.Prone) && inTime && c.Rides == 0 {
		return table.Advice(c.Does("stand"), "gets up"), true
	}
	return command.Command{}, false
}

func (t tactician) Gaits(gaits []table.BotGait, counter *table.Counter, _ bool) []table.BotGait {
	c := t.Of(counter)
	if movement.CheckMobile(t.Fight, c) != nil {
		return gaits
	}
	wet, aloft := t.Board.Terrain(c.Place())&board.Wet != 0, t.Aloft(counter) && c.Is(table.Flying)
	for _, m := range sheet.Modes {
		if c.Speed(m) == 0 || m == table.Swimming && !t.Board.Has(board.Wet) {
			continue
		}
		gait, err := movement.Gait(t.Fight, c, m)
		if err == nil && gait.Allowed > gait.SoFar.Cost && (!aloft || m.Dives) {
			by := table.Keys("by", command.Word(m.Name))
			gaits = append(gaits, table.BotGait{Gait: gait, Keys: by, Striking: gait.Half})
		}
	}
	slices.SortStableFunc(gaits, func(a, b table.BotGait) int {
		speed := func(g table.BotGait) int {
			if g.Mode != table.Flight && wet != (g.Mode == table.Swimming) {
				return 0
			}
			return g.Rate
		}
		return speed(b) - speed(a)
	})
	return gaits
}

func (t tactician) Breach(counter *table.Counter, section int) (keys []command.Key, likely bool) {
	c := t.Of(counter)
	most := c.Strength
	for _, a := range c.Attacks {
		if a.Rank > most {
			most, keys = a.Rank, table.Keys("with", command.Name(a.Name))
		}
	}
	return keys, harm.Breaks(most, t.Board.Toughness(section))
}

func (tactician) Remedy(*table.Counter, board.Kind) ([]command.Key, bool) { return nil, false }

func (tactician) Unused(*table.Counter) []string { return nil }

func (t tactician) Lifts(counter, load *table.Counter) bool {
	return counter.Rides == 0 && t.Burden(t.Of(load)) == "" && t.Lifting.Person <= t.RankOf(t.Of(counter).Strength).Lifts
}

func (tactician) Seize(c, hostage *table.Counter) command.Command {
	return c.Does(command.Carry, command.Name(hostage.Name))
}

func (t tactician) Health(counter *table.Counter) float64 {
	return float64(t.Of(counter).Health) / float64(max(1, t.Of(counter).FullHealth()))
}

func (t tactician) Might(counter *table.Counter) float64 {
	c := t.Of(counter)
	might := menace(c) * (0.3 + 0.7*t.Health(counter) + karmaPrice*float64(c.KarmaLeft())/2)
	switch {
	case c.Is(table.Unconscious):
		return 0
	case c.Is(table.Stunned), c.Pinned():
		return 0.5 * might
	}
	return might
}

func (t tactician) Threat(counter *table.Counter) table.Threat {
	c := t.Of(counter)
	return table.Threat{
		Ranged: slices.ContainsFunc(c.Attacks, func(a sheet.Attack) bool { return a.Ranged() }),
		Flies:  c.Flight > 0, Lunge: max(c.Running, c.Flight) * t.Scene.Area,
	}
}

// Duel gives the attack that takes the most Health. A charge has its full run-up.
func (t tactician) Duel(counter, enemy *table.Counter) (best view.Duel) {
	c, target := t.Of(counter), t.Of(enemy)
	defer func(moved int) { c.Path.Cost = moved }(c.Path.Cost)
	c.Path.Cost = max(c.Running, c.Flight) * t.Scene.Area
	for i := range len(c.Attacks) + natural {
		a := arsenal(t.Book, c, i)
		b := t.blowAt(c, a, target)
		b.At = c.Place()
		o, wound := blow.Odds(t.Fight, b), float64(blow.Wound(t.Fight, b).Total())
		if best.Attack != "" && o.Hit*wound <= best.MeanStun || a.Kind == sheet.Charge && c.Path.Cost == 0 {
			continue
		}
		best = view.Duel{Attack: a.Name, Hit: o.Hit, Stunned: o.Stunned, MeanStun: o.Hit * wound}
		if wound > 0 {
			best.HitsToKnockOut = math.Ceil(float64(target.Health) / wound)
		}
	}
	return best
}
