package sheet

import (
	"knockback/rules/internal/faserip/book"
	"knockback/rules/internal/faserip/universal"
	"knockback/rules/internal/form"
)

const (
	typical     = 6
	mostAttacks = 100
)

// Read reads a character's keys, for a map with that many cells to an area.
func Read(b *book.Book, area int, keys *form.Form) *Sheet {
	s := &Sheet{}
	for _, name := range Abilities {
		*s.Ability(name) = b.ReadAbility(keys, name, typical)
	}
	s.Armor, _ = b.ReadRank(keys, "armor", 0)
	s.ForceField, _ = b.ReadRank(keys, "force_field", 0)
	s.Karma = keys.Int("karma", 0, 0, universal.Highest)
	speed := func(key string, usual int, ofRank func(*universal.Rank) int) int {
		number, named := b.ReadRank(keys, key, usual)
		if named {
			return ofRank(b.RankOf(number))
		}
		if keys.Has(key) && number*area > form.LongestDistance {
			keys.FaultIs(key, "%d areas, which is over the limit of %d″", number, form.LongestDistance)
		}
		return number
	}
	land := func(r *universal.Rank) int { return r.Land }
	s.Running = speed("running", 1+universal.Reached(s.Endurance, b.Movement.FootFrom), land)
	s.Swimming = speed("swimming", b.Movement.Swimming, land)
	s.Flight = speed("flight", 0, func(r *universal.Rank) int { return r.Air })
	for _, attack := range keys.Tables("attack", mostAttacks) {
		s.Attacks = append(s.Attacks, readAttack(b, s, attack))
	}
	return s
}

// written are the kinds that an attack on a sheet may have.
var written = []string{string(Blunt), string(Edged), string(Shooting), string(Energy), string(Force)}

func readAttack(b *book.Book, s *Sheet, keys *form.Form) Attack {
	keys.Need("name", `"Claws"`)
	a := Attack{Name: keys.Name("name", "")}
	a.Kind = Kind(keys.Choice("kind", string(Blunt), written...))
	if a.Kind != Blunt {
		keys.Need("rank", `"Excellent"`)
	}
	a.Rank, _ = b.ReadRank(keys, "rank", s.Strength)
	a.Range = keys.Int("range", Unlimited, 0, Unlimited)
	if keys.Has("range") {
		// No map is this wide, and a range that is stated must not pass for none.
		a.Range = min(a.Range, Unlimited-1)
	}
	if keys.Has("range") && a.Range > 0 && !a.Ranged() {
		keys.Warn("range", "a %s attack is hand to hand, so its range does nothing", a.Kind)
	}
	if s.AttackNamed(a.Name) != nil {
		keys.Fault("name", "there is already an attack called %s", a.Name)
	}
	keys.Close()
	return a
}
