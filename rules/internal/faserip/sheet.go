package faserip

import (
	"maps"
	"slices"
	"strings"

	"knockback/rules/internal/board"
	"knockback/rules/internal/form"
	"knockback/rules/internal/table"
)

const (
	highest     = 100_000
	typical     = 6
	usualArea   = 4
	mostAttacks = 100
	// unlimited is the range of an attack that states none.
	unlimited = 1000
)

// A Sheet is a character's rank numbers, and speeds in areas.
type Sheet struct {
	Fighting   int      `json:"fighting"`
	Agility    int      `json:"agility"`
	Strength   int      `json:"strength"`
	Endurance  int      `json:"endurance"`
	Reason     int      `json:"reason"`
	Intuition  int      `json:"intuition"`
	Psyche     int      `json:"psyche"`
	Armor      int      `json:"armor"`
	ForceField int      `json:"force_field"`
	Karma      int      `json:"karma"`
	Running    int      `json:"running"`
	Flight     int      `json:"flight"`
	Swimming   int      `json:"swimming"`
	Attacks    []Attack `json:"attacks"`
}

var abilities = []string{"fighting", "agility", "strength", "endurance", "reason", "intuition", "psyche"}

func (s *Sheet) ability(name string) *int {
	return []*int{&s.Fighting, &s.Agility, &s.Strength, &s.Endurance, &s.Reason, &s.Intuition, &s.Psyche}[slices.Index(abilities, name)]
}

func (s *Sheet) fullHealth() int { return s.Fighting + s.Agility + s.Strength + s.Endurance }

// The kinds of attack, each a column of results.
const (
	blunt    = "blunt"
	edged    = "edged"
	shooting = "shooting"
	energy   = "energy"
	force    = "force"
	charge   = "charge"
	grapple  = "grapple"
	thrown   = "thrown"
)

// An Attack is a weapon or a power.
type Attack struct {
	Name  string `json:"name"`
	Kind  string `json:"kind"`
	Rank  int    `json:"rank"`
	Range int    `json:"range"`
}

func (a *Attack) ranged() bool { return a.Kind == shooting || a.Kind == thrown || a.beam() }

// beam reports whether an attack goes on beyond its range, at a cost in columns.
func (a *Attack) beam() bool { return a.Kind == energy || a.Kind == force }

// handBlow reports whether an attack is one that can be evaded, and that a full hold makes certain.
func (a *Attack) handBlow() bool { return a.Kind == blunt || a.Kind == edged }

func (s *Sheet) punch() Attack { return Attack{Name: "Punch", Kind: blunt, Rank: s.Strength} }

var grappling = Attack{Name: "Grapple", Kind: grapple}

func (s *Sheet) attack(name string) *Attack {
	if i := slices.IndexFunc(s.Attacks, func(a Attack) bool { return strings.EqualFold(a.Name, name) }); i >= 0 {
		return &s.Attacks[i]
	}
	return nil
}

// ReadSheet reads a character's keys.
func (f *Fight) ReadSheet(counter *table.Counter, keys *form.Form) {
	c, s := f.of(counter), &Sheet{}
	for _, name := range abilities {
		*s.ability(name), _ = f.readRank(keys, name, typical)
	}
	s.Armor, _ = f.readRank(keys, "armor", 0)
	s.ForceField, _ = f.readRank(keys, "force_field", 0)
	s.Karma = keys.Int("karma", 0, 0, highest)
	speed := func(key string, usual int, ofRank func(*rank) int) int {
		number, named := f.readRank(keys, key, usual)
		if named {
			return ofRank(f.rankOf(number))
		}
		if keys.Has(key) && number*f.Scene.Area > form.LongestDistance {
			keys.FaultIs(key, "%d areas, which is over the limit of %d″", number, form.LongestDistance)
		}
		return number
	}
	land := func(r *rank) int { return r.Land }
	s.Running = speed("running", 1+reached(s.Endurance, f.Movement.FootFrom), land)
	s.Swimming = speed("swimming", f.Movement.Swimming, land)
	s.Flight = speed("flight", 0, func(r *rank) int { return r.Air })
	for _, attack := range keys.Tables("attack", mostAttacks) {
		s.Attacks = append(s.Attacks, f.readAttack(s, attack))
	}
	if c.Sheet == nil {
		c.Health = s.fullHealth()
	} else {
		c.Health = max(0, c.Health+s.fullHealth()-c.fullHealth())
	}
	c.KarmaSpent = min(c.KarmaSpent, s.Karma)
	c.Sheet = s
}

func (f *Fight) readAttack(s *Sheet, keys *form.Form) Attack {
	keys.Need("name", `"Claws"`)
	a := Attack{Name: keys.Name("name", ""), Kind: keys.Choice("kind", blunt, blunt, edged, shooting, energy, force)}
	if a.Kind != blunt {
		keys.Need("rank", `"Excellent"`)
	}
	a.Rank, _ = f.readRank(keys, "rank", s.Strength)
	a.Range = keys.Int("range", unlimited, 0, unlimited)
	if keys.Has("range") {
		// No map is this wide, and a range that is stated must not pass for none.
		a.Range = min(a.Range, unlimited-1)
	}
	if keys.Has("range") && a.Range > 0 && !a.ranged() {
		keys.Warn("range", "a %s attack is hand to hand, so its range does nothing", a.Kind)
	}
	if s.attack(a.Name) != nil {
		keys.Fault("name", "there is already an attack called %s", a.Name)
	}
	keys.Close()
	return a
}

func (b *Book) materialNames() []string { return slices.Sorted(maps.Keys(b.Materials)) }

func readMap(scene *table.Scene, keys *form.Form) {
	scene.Area = keys.Int("area", usualArea, 1, 100)
	scene.Ground = keys.Choice("ground", "concrete", readBook().materialNames()...)
}

// ReadWall gives a wall its strength, which is its armour.
func (f *Fight) ReadWall(w *board.Wall, keys *form.Form) {
	usual := "interior"
	if keys.Has("strength") {
		usual = ""
	}
	w.Material = keys.Choice("material", usual, f.materialNames()...)
	w.Toughness, _ = f.readRank(keys, "strength", f.Materials[w.Material])
}
