package hdc

import (
	"maps"
	"slices"
	"strings"
)

// figures are numbers by a sheet's keys. While they are still as bought, some more keys wait on the totals:
// those made by unfigured and resisted, and trainedMind.
type figures map[string]int

// unfigured names the part of a characteristic from which nothing is figured.
func unfigured(key string) string { return "unfigured " + key }

// resisted names how much of a defence that is there anyway is made resistant.
func resisted(key string) string { return "resisted " + key }

// trainedMind is above 0 with Mental Defense, which in the 5th edition brings a fifth of EGO with it.
const trainedMind = "trained mind"

// onlyTheBest reports whether several amounts of a figure do not add up.
func onlyTheBest(key string) bool { return strings.HasSuffix(key, "_reduction") }

func (f figures) plus(more figures) figures {
	total := figures{}
	maps.Copy(total, f)
	for key, n := range more {
		if onlyTheBest(key) {
			total[key] = max(total[key], n)
		} else {
			total[key] += n
		}
	}
	return total
}

var (
	primaries = strings.Fields("str dex con int ego pre com body")
	// characteristics are the keys that the file has as tags.
	characteristics = slices.Concat(primaries,
		strings.Fields("pd ed spd rec end stun ocv dcv omcv dmcv running swimming leaping"))
	// Distances are the keys of a sheet that are in the edition's unit.
	Distances = strings.Fields("running swimming leaping flight gliding teleport tunneling swinging knockback_resistance")
	// keys are all the figures, in the order of a sheet.
	keys = slices.Concat(primaries, strings.Fields("pd ed rpd red spd rec end stun ocv dcv omcv dmcv"), Distances,
		strings.Fields(`mass mental_defense flash_defense tunnel_def size acrobatics per levels regeneration
			power_defense hardened_pd hardened_ed pd_reduction ed_reduction mental_reduction
			pd_negation ed_negation mental_negation knockback_extra reach initiative teamwork span tall`))
)

// The limits of the rules.
const (
	mostDice    = 200
	highest     = 5 * mostDice
	largest     = 100_000
	longestMove = 500
	heaviest    = 1_000_000_000
	usualMass   = 100
	widest      = 7
	tallest     = 20
)

// A span is the least and the most that a figure may be.
type span struct{ least, most int }

var spans = map[string]span{
	"spd": {1, 12}, "body": {1, largest}, "stun": {1, largest}, "mass": {0, heaviest},
	"size": {-100, 100}, "per": {-100, 100}, "acrobatics": {0, 100}, "teamwork": {0, 100}, "levels": {0, 100},
	"pd": {0, largest}, "ed": {0, largest}, "rpd": {0, largest}, "red": {0, largest},
	"hardened_pd": {0, largest}, "hardened_ed": {0, largest}, "rec": {0, largest}, "end": {0, largest},
	"mental_defense": {0, largest}, "flash_defense": {0, largest}, "power_defense": {0, largest},
	"tunnel_def": {0, largest}, "reach": {1, longestMove}, "knockback_extra": {0, longestMove},
	"span": {1, widest}, "tall": {1, tallest},
	"pd_negation": {0, mostDice}, "ed_negation": {0, mostDice}, "mental_negation": {0, mostDice},
}

func (tp template) spanOf(key string) span {
	if slices.Contains(Distances, key) {
		return span{0, pick(tp, longestMove, 2*longestMove)}
	}
	if s, special := spans[key]; special {
		return s
	}
	return span{0, highest}
}

// bounded keeps figures within what the rules take, and says where it had to.
func (ph *physique) bounded(f figures) figures {
	kept := figures{}
	for _, key := range keys {
		s := ph.spanOf(key)
		kept[key] = within(f[key], s.least, s.most)
		if kept[key] != f[key] {
			label := strings.ToUpper(strings.ReplaceAll(key, "_", " "))
			ph.report.skip("%s %d: it is kept to the limit of %d", label, f[key], kept[key])
		}
	}
	for _, key := range defenses {
		kept["r"+key] = min(kept["r"+key], kept[key])
		kept["hardened_"+key] = min(kept["hardened_"+key], kept[key])
	}
	return kept
}

// worked adds the edition's bases to what was bought.
func (tp template) worked(bought figures) figures {
	f := bought.plus(figures{"reach": 1, "span": 1, "tall": 1})
	for _, key := range primaries {
		f[key] += 10
	}
	if tp.base {
		f["body"] -= 8
	}
	f = f.plus(tp.bases(f))
	for _, key := range defenses {
		f["r"+key] += max(0, min(f[resisted(key)], f[key]-f["r"+key]))
	}
	return f
}

// bases gives the starting values of all but the primary characteristics.
func (tp template) bases(f figures) figures {
	bases := figures{
		"ocv": 3, "dcv": 3, "omcv": 3, "dmcv": 3, "spd": 2, "pd": 2, "ed": 2, "rec": 4, "end": 20, "stun": 20,
		"running": 12, "swimming": 4, "leaping": 4,
	}
	if !tp.sixth {
		bases = figured(f)
	}
	if tp.vehicle || tp.base {
		bases["leaping"] = 0
		bases["pd"], bases["ed"] = pick(tp, 0, 2), pick(tp, 0, 2)
	}
	if tp.base {
		bases["running"], bases["swimming"] = 0, 0
	}
	return bases
}

// figured gives the 5th edition's bases, each term rounded alone.
func figured(f figures) figures {
	share := func(key string, parts int) int { return rounded(max(0, f[key]-f[unfigured(key)]), parts) }
	cv, mentalCV := rounded(max(0, f["dex"]), 3), rounded(max(0, f["ego"]), 3)
	bases := figures{
		"ocv": cv, "dcv": cv, "omcv": mentalCV, "dmcv": mentalCV, "spd": 1 + share("dex", 1)/10,
		"pd": share("str", 5), "ed": share("con", 5), "rec": share("str", 5) + share("con", 5),
		"end": 2 * share("con", 1), "stun": share("body", 1) + share("str", 2) + share("con", 2),
		"running": 6, "swimming": 2, "leaping": share("str", 5),
	}
	if f[trainedMind] > 0 {
		bases["mental_defense"] = share("ego", 5)
	}
	return bases
}

// figure settles the sheet, and what each power changes on it. The powers that start on are laid one on
// another, so that between them they bring all that is figured from their sum.
func (ph *physique) figure(powers []*power) {
	bought := ph.own.adds
	ph.sheet = ph.bounded(ph.worked(bought))
	ph.starting = maps.Clone(ph.sheet)
	for _, on := range []bool{true, false} {
		for _, p := range powers {
			if p.on != on {
				continue
			}
			more := bought.plus(p.adds)
			after := ph.bounded(ph.worked(more))
			p.adds = gain(ph.starting, after, p.adds)
			if on {
				bought, ph.starting = more, after
			}
		}
	}
}

// gain is what a power has to add to take the figures from before to after.
func gain(before, after, bought figures) figures {
	adds := figures{}
	for _, key := range keys {
		adds[key] = after[key] - before[key]
		if onlyTheBest(key) {
			adds[key] = bought[key]
		}
	}
	return adds
}
