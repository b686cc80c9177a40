package hdc

import (
	"maps"
	"math"
	"slices"
	"strings"
)

// figures are numbers by a sheet's keys.
type figures map[string]int

func (f figures) add(more figures) {
	for key, n := range more {
		f[key] += n
	}
}

func sum(a, b figures) figures {
	total := maps.Clone(a)
	total.add(b)
	return total
}

var (
	primaries = []string{"str", "dex", "con", "int", "ego", "pre", "com", "body"}
	// characteristics are the keys that the file has as tags.
	characteristics = slices.Concat(primaries, strings.Fields("pd ed spd rec end stun ocv dcv omcv dmcv running swimming leaping"))
	// Distances are the keys of a sheet that are in the edition's unit.
	Distances = strings.Fields("running swimming leaping flight gliding teleport tunneling knockback_resistance")
	// keys are all the figures, in the order of a sheet.
	keys = slices.Concat(primaries, strings.Fields("pd ed rpd red spd rec end stun ocv dcv omcv dmcv"), Distances,
		strings.Fields("mass mental_defense flash_defense tunnel_def size acrobatics per levels regeneration"))
)

// The limits of the rules.
const (
	mostDice     = 200
	highest      = 5 * mostDice
	largest      = 100_000
	longestMove  = 500
	heaviest     = 1_000_000_000
	usualMass    = 100
	kilosInPound = 0.45359237
)

// bounds gives the least and the most that a figure may be.
func (r *reader) bounds(key string) (least, most int) {
	switch key {
	case "spd":
		return 1, 12
	case "body", "stun":
		return 1, largest
	case "mass":
		return 0, heaviest
	case "size", "per":
		return -100, 100
	case "acrobatics", "levels":
		return 0, 100
	case "pd", "ed", "rpd", "red", "rec", "end", "mental_defense", "flash_defense", "tunnel_def":
		return 0, largest
	}
	if slices.Contains(Distances, key) {
		return 0, r.cost(longestMove, 2*longestMove)
	}
	return 0, highest
}

// bounded keeps figures within what the rules take, and says where it had to.
func (r *reader) bounded(f figures) figures {
	within := figures{}
	for _, key := range keys {
		least, most := r.bounds(key)
		if within[key] = min(max(f[key], least), most); within[key] != f[key] {
			r.skip("%s %d: it is kept to the limit of %d", strings.ToUpper(strings.ReplaceAll(key, "_", " ")), f[key], within[key])
		}
	}
	within["rpd"], within["red"] = min(within["rpd"], within["pd"]), min(within["red"], within["ed"])
	return within
}

func (r *reader) readCharacteristics(section, info *element) {
	r.bought["mass"] = usualMass
	if pounds := info.decimal("WEIGHT"); pounds > 0 {
		r.bought["mass"] = max(1, int(math.Round(pounds*kilosInPound)))
	}
	for _, a := range abilities(section) {
		switch key, n := strings.ToLower(a.id()), a.levels(); {
		case slices.Contains(characteristics, key):
			r.bought[key] += n
			if (key == "pd" || key == "ed") && a.has("RESISTANT") {
				r.bought["r"+key] += r.worked(r.bought, nil)[key]
			}
		case key == "size":
			r.bought.add(figures{"str": 5 * n, "body": n, "size": 2 * n / 3})
			r.bought["mass"] = doubled(n)
		case key == "def":
			r.bought.add(figures{"pd": 2 + n, "ed": 2 + n, "rpd": 2 + n, "red": 2 + n})
		default:
			r.skip("%s", a.name)
		}
		if left := a.leftOver(); len(left) > 0 {
			r.skip("Part of %s: %s", a.name, strings.Join(left, "; "))
		}
	}
	lacks := slices.DeleteFunc(strings.Fields("STR DEX CON INT EGO PRE BODY REC END STUN"), func(tag string) bool { return section.child(tag) != nil })
	if len(lacks) > 0 {
		r.skip("Having no %s: an ordinary person's values stand in", strings.Join(lacks, ", "))
	}
}

// doubled is 100 kg doubled n times. The rules take the resistance to knockback from that.
func doubled(n int) int { return usualMass << min(max(n, 0), 23) }

// worked adds the edition's bases to what was bought.
func (r *reader) worked(bought, unfigured figures) figures {
	f := maps.Clone(bought)
	for _, key := range primaries {
		f[key] += 10
	}
	share := func(key string, parts int) int { return (2*max(0, f[key]-unfigured[key]) + parts) / (2 * parts) }
	bases := figures{"ocv": 3, "dcv": 3, "omcv": 3, "dmcv": 3, "spd": 2, "pd": 2, "ed": 2, "rec": 4, "end": 20, "stun": 20, "running": 12, "swimming": 4, "leaping": 4}
	if !r.sixth {
		cv, mentalCV := (max(0, f["dex"])+1)/3, (max(0, f["ego"])+1)/3
		bases = figures{
			"ocv": cv, "dcv": cv, "omcv": mentalCV, "dmcv": mentalCV, "spd": 1 + share("dex", 1)/10,
			"pd": share("str", 5), "ed": share("con", 5), "rec": share("str", 5) + share("con", 5), "end": 2 * share("con", 1),
			"stun": share("body", 1) + share("str", 2) + share("con", 2), "running": 6, "swimming": 2, "leaping": share("str", 5),
		}
	}
	if r.vehicle {
		bases["leaping"] = 0
		if !r.sixth {
			bases["pd"], bases["ed"] = 0, 0
		}
	}
	f.add(bases)
	return f
}

// figure settles the sheet, and what each power changes on it, figured values included.
func (r *reader) figure() {
	plain := r.worked(r.bought, r.unfigured)
	r.sheet = r.bounded(plain)
	for _, p := range r.powers {
		on := r.worked(sum(r.bought, p.adds), sum(r.unfigured, p.unfigured))
		for _, key := range keys {
			least, most := r.bounds(key)
			wanted := r.sheet[key] + on[key] - plain[key]
			if p.adds[key] = min(max(wanted, least), most) - r.sheet[key]; wanted > most {
				r.skip("Part of %s: %s is kept to the limit of %d", p.name, strings.ToUpper(key), most)
			}
		}
	}
}

// totals are the figures as the battle begins.
func (r *reader) totals() figures {
	total := maps.Clone(r.sheet)
	for _, p := range r.powers {
		if p.on {
			total.add(p.adds)
		}
	}
	return total
}
