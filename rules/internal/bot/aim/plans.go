package aim

import (
	"cmp"
	"slices"

	"knockback/rules/command"
	"knockback/rules/grid"
	"knockback/rules/internal/table"
)

// A Plan is a command, and the attack that it is to lead to, if any.
type Plan struct{ First, Then command.Command }

// PlaceOf writes where someone is, as the target of an area.
func PlaceOf(t *table.Table, c *table.Counter) command.Value {
	if c.Altitude == 0 && !t.Board.Storeyed() {
		return command.OnlyCell(c.At)
	}
	return command.OnlyPlace(grid.Place(c.Place()))
}

func (p *Picker) attackOf(s *Strike) command.Command {
	at := command.Name(s.target.Name)
	if s.weapon.Area {
		at = PlaceOf(p.Table, s.target)
	}
	attack := p.Who.Does(command.Attack, at)
	attack.Keys = make([]command.Key, 0, 1+len(s.Keys))
	if s.weapon.Own {
		attack.Keys = append(attack.Keys, command.Key{Name: "with", Value: command.Name(s.weapon.Name)})
	}
	attack.Keys = append(append(attack.Keys, s.weapon.Keys...), s.Keys...)
	return attack
}

// PlanOf words a strike that has been confirmed.
func (p *Picker) PlanOf(s *Strike) Plan {
	clause := func(words string) string {
		if words == "" {
			return ""
		}
		return ", " + words
	}
	verb, approach := "attacks ", "moves in to hit "
	switch w := s.weapon; {
	case w.Friendly:
		verb, approach = "helps ", "moves to help "
	case w.RunUp > 0:
		approach = "takes a run at "
	case w.Ranged && p.exposure(s.prospect, s.at) < p.exposure(s.prospect, p.Body.Place()):
		approach = "gets out of harm’s way, to shoot at "
	case w.Ranged:
		approach = "finds a better shot at "
	}
	if s.gait == nil && s.First != "" {
		ready := table.Advice(p.Who.Does(s.First), "gets steady, for a long shot at "+s.target.Name)
		return Plan{First: ready, Then: p.attackOf(s)}
	}
	if s.gait == nil {
		reason := verb + s.target.Name + " with " + s.weapon.Name + clause(s.Manner) + clause(s.Purpose)
		return Plan{First: table.Advice(p.attackOf(s), reason)}
	}
	plan := Plan{First: table.Advice(s.move, approach+s.target.Name+clause(s.Purpose))}
	if p.level == table.Hard {
		plan.Then = p.attackOf(s)
	}
	return plan
}

// Varied orders the strikes by worth, less something for each better one that is much the same.
func (p *Picker) Varied() []Strike {
	strikes := slices.Clone(p.strikes)
	byWorth := func(x, y Strike) int { return cmp.Compare(y.Worth, x.Worth) }
	slices.SortStableFunc(strikes, byWorth)
	for i := range strikes {
		s := &strikes[i]
		for _, better := range strikes[:i] {
			if better.target == s.target && better.weapon == s.weapon && better.Manner == s.Manner {
				s.Worth *= 0.6
			} else if better.target == s.target {
				s.Worth *= 0.9
			}
		}
	}
	slices.SortStableFunc(strikes, byWorth)
	return strikes
}
