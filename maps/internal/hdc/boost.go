package hdc

import (
	"slices"
	"strings"
)

// A boost is what an ability adds to a sheet while it works.
type boost struct {
	adds                   figures
	grants, breathes, safe []string
	// extra holds keys that only a power can have.
	extra table

	// points is its base cost, which is free of END unless it tires.
	points int
	tires  bool
	// perUse marks STR and movement, whose END the rules take as they are used.
	perUse bool
	// switched marks what must be a power of its own, and waits what then starts off.
	switched, waits bool
}

// join adds what another boost gives.
func (b *boost) join(other *boost) {
	b.adds = b.adds.plus(other.adds)
	b.grants = union(b.grants, other.grants...)
	b.breathes = union(b.breathes, other.breathes...)
	b.safe = union(b.safe, other.safe...)
}

// boosts read the abilities that add to a sheet. One gives nil if the rules have nothing like it.
var boosts = map[string]func(*reader, *ability) *boost{
	"ARMOR":            (*reader).protection,
	"FORCEFIELD":       (*reader).protection,
	"DAMAGERESISTANCE": (*reader).resistance,
	"COMBAT_LUCK":      (*reader).combatLuck,
	"DAMAGEREDUCTION":  (*reader).reduction,
	"DAMAGENEGATION":   (*reader).negation,
	"MENTALDEFENSE":    (*reader).mentalDefense,
	"POWERDEFENSE":     perPoint("power_defense", 1, 1),
	"FLASHDEFENSE":     (*reader).flashDefense,
	"KBRESISTANCE":     perPoint("knockback_resistance", 2, 1),
	"ABSORPTION":       (*reader).absorption,

	"FLIGHT":        (*reader).flight,
	"GLIDING":       moving("gliding", 1),
	"TELEPORTATION": moving("teleport", 2),
	"TUNNELING":     (*reader).tunneling,
	"SWINGING":      (*reader).swinging,
	"CLINGING":      (*reader).clinging,

	"GROWTH":           (*reader).growth,
	"DENSITYINCREASE":  (*reader).density,
	"SHRINKING":        (*reader).shrinking,
	"STRETCHING":       (*reader).stretching,
	"DESOLIDIFICATION": (*reader).desolid,
	"INVISIBILITY":     (*reader).invisibility,
	"AUTOMATON":        (*reader).automaton,
	"LIFESUPPORT":      (*reader).lifeSupport,
	"REGENERATION":     (*reader).regeneration,
	"HEALING":          (*reader).regeneration,

	"NIGHTVISION":           granting("night_vision", 5),
	"INFRAREDPERCEPTION":    granting("night_vision", 5),
	"ULTRAVIOLETPERCEPTION": granting("night_vision", 5),
	"ACTIVESONAR":           granting("other_sense", 15),
	"RADAR":                 granting("other_sense", 15),
	"SPATIALAWARENESS":      granting("other_sense", 22),
	"TARGETINGSENSE":        (*reader).targeting,
	"DETECT":                (*reader).targeting,
	"ENHANCEDPERCEPTION":    (*reader).perception,

	"LIGHTNING_REFLEXES_ALL": (*reader).reflexes,
	"COMBAT_LEVELS":          (*reader).generalLevels,
	"SKILL_LEVELS":           (*reader).generalLevels,
	"NAKEDMODIFIER":          (*reader).nakedAdvantage,
}

func (r *reader) boostOf(a *ability) *boost {
	if slices.Contains(characteristics, strings.ToLower(a.id())) {
		return r.characteristic(a)
	}
	if read := boosts[a.id()]; read != nil {
		return read(r, a)
	}
	return nil
}

// perPoint reads an ability whose levels add to one figure, at each edition's price.
func perPoint(key string, fifth, sixth int) func(*reader, *ability) *boost {
	return func(r *reader, a *ability) *boost {
		return &boost{adds: figures{key: a.levels()}, points: a.levels() * pick(r, fifth, sixth)}
	}
}

// granting reads an ability that sets one of the sheet's true-or-false keys.
func granting(key string, usualCost int) func(*reader, *ability) *boost {
	return func(_ *reader, a *ability) *boost {
		return &boost{grants: []string{key}, points: a.costOr(usualCost)}
	}
}

// costOr gives the fixed part of an ability's price, where the file has it.
func (a *ability) costOr(usual int) int {
	if cost := a.number("BASECOST"); cost > 0 {
		return cost
	}
	return usual
}
