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

// boosts read the abilities that add to any sheet alike. One gives nil if the rules have nothing like it.
var boosts = map[string]func(template, *ability) *boost{
	"ARMOR":            protection,
	"FORCEFIELD":       protection,
	"DAMAGERESISTANCE": resistance,
	"COMBAT_LUCK":      combatLuck,
	"DAMAGENEGATION":   negation,
	"MENTALDEFENSE":    mentalDefense,
	"POWERDEFENSE":     perPoint("power_defense", 1, 1),
	"FLASHDEFENSE":     flashDefense,
	"KBRESISTANCE":     perPoint("knockback_resistance", 2, 1),
	"ABSORPTION":       absorption,

	"CLINGING": clinging,

	"STRETCHING":       stretching,
	"DESOLIDIFICATION": desolid,
	"INVISIBILITY":     invisibility,
	"AUTOMATON":        automaton,
	"LIFESUPPORT":      lifeSupport,

	"NIGHTVISION":           granting("night_vision", 5),
	"INFRAREDPERCEPTION":    granting("night_vision", 5),
	"ULTRAVIOLETPERCEPTION": granting("night_vision", 5),
	"ACTIVESONAR":           granting("other_sense", 15),
	"RADAR":                 granting("other_sense", 15),
	"SPATIALAWARENESS":      granting("other_sense", 22),
	"TARGETINGSENSE":        targeting,
	"DETECT":                targeting,
	"ENHANCEDPERCEPTION":    perception,

	"LIGHTNING_REFLEXES_ALL": reflexes,
	"COMBAT_LEVELS":          generalLevels,
	"SKILL_LEVELS":           generalLevels,
}

// bodilyBoosts read those that hang on the rest of the physique, or leave a mark on it.
var bodilyBoosts = map[string]func(*physique, *ability) *boost{
	"DAMAGEREDUCTION": (*physique).reduction,
	"FLIGHT":          (*physique).flight,
	"GLIDING":         moving("gliding", 1),
	"TELEPORTATION":   moving("teleport", 2),
	"TUNNELING":       (*physique).tunneling,
	"SWINGING":        (*physique).swinging,
	"GROWTH":          (*physique).growth,
	"DENSITYINCREASE": (*physique).density,
	"SHRINKING":       (*physique).shrinking,
	"REGENERATION":    (*physique).regeneration,
	"HEALING":         (*physique).regeneration,
	"NAKEDMODIFIER":   (*physique).nakedAdvantage,
}

func (ph *physique) boostOf(a *ability) *boost {
	if slices.Contains(characteristics, strings.ToLower(a.id())) {
		return ph.characteristic(a)
	}
	if read := boosts[a.id()]; read != nil {
		return read(ph.template, a)
	}
	if read := bodilyBoosts[a.id()]; read != nil {
		return read(ph, a)
	}
	return nil
}

// perPoint reads an ability whose levels add to one figure, at each edition's price.
func perPoint(key string, fifth, sixth int) func(template, *ability) *boost {
	return func(tp template, a *ability) *boost {
		return &boost{adds: figures{key: a.levels()}, points: a.levels() * pick(tp, fifth, sixth)}
	}
}

// granting reads an ability that sets one of the sheet's true-or-false keys.
func granting(key string, usualCost int) func(template, *ability) *boost {
	return func(_ template, a *ability) *boost {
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
