package hdc

import (
	"cmp"
	"math"
	"slices"
	"strings"
)

const kilosInPound = 0.45359237

// A physique is a character's figures, and all else that holds whatever is switched on.
type physique struct {
	template
	report *report
	// own is what the character has for good, with figures as bought above their bases.
	own boost
	// sheet is the figures with every power off, and starting with some on.
	sheet, starting figures

	vulnerable, vulnerableBody table
	reductions                 []reduction
	tirelessParts              []tirelessPart
	nonresistant, tireless     []string

	noncombatMultiple, regenerationTurns int
	// vehicleSize is a vehicle's levels of Size.
	vehicleSize int
}

func (ph *physique) readCharacteristics(root *element) []*ability {
	section := root.child("CHARACTERISTICS")
	ph.own.adds["mass"] = usualMass
	if pounds := root.child("CHARACTER_INFO").decimal("WEIGHT"); pounds > 0 {
		ph.own.adds["mass"] = max(1, int(math.Round(pounds*kilosInPound)))
	}
	abilities := flatten(section)
	readEach(abilities, ph.readCharacteristic)
	// A modifier here is on the whole characteristic, which is known only now.
	whole := ph.worked(ph.own.adds)
	for _, a := range abilities {
		key := strings.ToLower(a.id())
		if slices.Contains(characteristics, key) {
			ph.own.join(ph.refine(a, key, whole[key]))
		}
	}
	lacks := strings.Fields("STR DEX CON INT EGO PRE BODY REC END STUN")
	lacks = slices.DeleteFunc(lacks, func(tag string) bool { return section.child(tag) != nil })
	if len(lacks) > 0 && !ph.vehicle {
		ph.report.skip("Having no %s: an ordinary person's values stand in", strings.Join(lacks, ", "))
	}
	return abilities
}

func (ph *physique) readCharacteristic(a *ability) bool {
	key, n := strings.ToLower(a.id()), a.levels()
	var adds figures
	switch {
	case slices.Contains(characteristics, key):
		adds = figures{key: n}
	case key == "size" && ph.vehicle:
		ph.vehicleSize = n
		adds = figures{"str": 5 * n, "body": n, "size": 2 * n / 3, "mass": doubled(n) - ph.own.adds["mass"]}
	case key == "def":
		adds = figures{"pd": 2 + n, "ed": 2 + n, "rpd": 2 + n, "red": 2 + n}
	}
	ph.own.adds = ph.own.adds.plus(adds)
	return adds != nil
}

// doubled is 100 kg doubled n times. The rules take the resistance to knockback from that.
func doubled(n int) int { return usualMass << within(n, 0, 23) }

// tenths are the prices of a point of each characteristic, where that is not 1.
var tenths = [2]figures{
	{"dex": 30, "con": 20, "body": 20, "ego": 20, "com": 5, "spd": 100, "rec": 20, "end": 5, "running": 20},
	{
		"dex": 20, "ocv": 50, "dcv": 50, "omcv": 30, "dmcv": 30, "spd": 100, "end": 2, "stun": 5,
		"swimming": 5, "leaping": 5,
	},
}

// characteristic reads one that was bought as a power.
func (ph *physique) characteristic(a *ability) *boost {
	key, n := strings.ToLower(a.id()), a.levels()
	b := &boost{adds: figures{key: n}, points: n * cmp.Or(pick(ph.template, tenths[0], tenths[1])[key], 10) / 10}
	b.perUse = key == "str" || slices.Contains(Distances, key)
	if a.has("NOFIGURED") {
		b.adds[unfigured(key)] = n
	}
	if a.says("ADD_MODIFIERS_TO_BASE", "Yes") {
		n += ph.worked(ph.own.adds)[key]
	}
	b.join(ph.refine(a, key, n))
	return b
}

// refine reads the advantages on so many points of a characteristic or a way of moving.
func (ph *physique) refine(a *ability, key string, n int) *boost {
	b := &boost{adds: figures{}}
	switch {
	case slices.Contains(defenses, key):
		if a.has("RESISTANT") {
			b.adds[resisted(key)] = n
		}
		b.harden(a, figures{key: n})
	case slices.Contains(Distances, key):
		ph.noncombat(a)
		ph.claimTireless(a, key, n)
	case key == "str":
		ph.claimTireless(a, key, n)
	}
	return b
}
