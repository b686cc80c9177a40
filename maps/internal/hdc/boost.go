package hdc

import (
	"cmp"
	"slices"
	"strings"
)

// boost says what an ability adds to the figures. Most add nothing.
func (r *reader) boost(a *ability) boost {
	id, n := a.id(), a.levels()
	if key := movements[id]; key != "" {
		return r.movement(a, key)
	}
	if key := strings.ToLower(id); slices.Contains(characteristics, key) {
		b := boost{adds: figures{key: n}, points: r.characteristicCost(key, n)}
		if (key == "pd" || key == "ed") && a.has("RESISTANT") {
			b.adds["r"+key] = n
			if a.says("ADD_MODIFIERS_TO_BASE", "Yes") {
				b.adds["r"+key] += r.worked(r.bought, r.unfigured)[key]
			}
		}
		return b
	}
	switch id {
	case "ARMOR", "FORCEFIELD", "DAMAGERESISTANCE":
		return r.protection(a)
	case "COMBAT_LUCK":
		return boost{adds: figures{"pd": 3 * n, "ed": 3 * n, "rpd": 3 * n, "red": 3 * n}, points: 6 * n}
	case "MENTALDEFENSE":
		ego := 10 + r.bought["ego"]
		return boost{adds: figures{"mental_defense": n + r.cost((ego+2)/5, 0)}, points: n}
	case "FLASHDEFENSE":
		if sense := a.option(); sense == "" || strings.Contains(sense, "SIGHT") {
			return boost{adds: figures{"flash_defense": n}, points: n}
		}
	case "KBRESISTANCE":
		return boost{adds: figures{"knockback_resistance": n}, points: n * r.cost(2, 1)}
	case "ENHANCEDPERCEPTION":
		if sense := a.option(); sense == "" || sense == "ALL" || strings.Contains(sense, "SIGHT") {
			return boost{adds: figures{"per": n}, points: 2 * n}
		}
	case "GROWTH", "DENSITYINCREASE", "SHRINKING":
		return r.bodyChange(a)
	}
	return boost{}
}

func (r *reader) characteristicCost(key string, n int) int {
	tenths := figures{"dex": 30, "con": 20, "body": 20, "ego": 20, "com": 5, "spd": 100, "rec": 20, "end": 5}
	if r.sixth {
		tenths = figures{"dex": 20, "ocv": 50, "dcv": 50, "omcv": 30, "dmcv": 30, "spd": 100, "end": 2, "stun": 5}
	}
	return n * cmp.Or(tenths[key], 10) / 10
}

func (r *reader) movement(a *ability, key string) boost {
	n := a.levels()
	b := boost{adds: figures{key: n}, points: n * r.cost(2, 1)}
	switch {
	case key == "flight" && a.has("GLIDING"):
		b.adds = figures{"gliding": n}
	case key == "swimming", key == "leaping", key == "gliding":
		b.points /= 2
	case key == "tunneling":
		harder := a.take("DEFBONUS").levels()
		b.adds["tunnel_def"] = r.cost(n, 1) + harder
		b.points = r.cost(5*n+3*harder, 1+n+2*harder)
	}
	return b
}

func (r *reader) protection(a *ability) boost {
	pd, ed, mind, eyes := a.number("PDLEVELS"), a.number("EDLEVELS"), a.number("MDLEVELS"), a.number("FDLEVELS")
	if a.number("POWDLEVELS") > 0 {
		a.lost = append(a.lost, "Power Defense")
	}
	if a.id() == "DAMAGERESISTANCE" {
		return boost{adds: figures{"rpd": pd, "red": ed}, points: (pd + ed) / 2}
	}
	b := boost{adds: figures{"pd": pd, "ed": ed, "rpd": pd, "red": ed, "mental_defense": mind, "flash_defense": eyes}, points: pd + ed + mind + eyes}
	if b.tires = !r.sixth && a.id() == "FORCEFIELD"; !b.tires {
		b.points = 3 * b.points / 2
	}
	return b
}

// sizes are the steps of 6th edition Growth, each twice as tall as the last.
var (
	sizes     = []string{"LARGE", "ENORMOUS", "HUGE", "GIGANTIC", "GARGANTUAN", "COLOSSAL"}
	sizeCosts = []int{25, 50, 90, 120, 150, 215}
)

func (r *reader) bodyChange(a *ability) boost {
	n, b := a.levels(), boost{tires: true, body: true}
	gain := func(doublings int) int { return max(0, doubled(doublings)-r.bought["mass"]) }
	switch step := slices.Index(sizes, a.option()) + 1; {
	case a.id() == "DENSITYINCREASE":
		b.adds, b.points = figures{"str": 5 * n, "pd": n, "ed": n, "mass": gain(n)}, n*r.cost(5, 4)
	case a.id() == "SHRINKING":
		b.adds, b.points = figures{"size": -2 * n}, n*r.cost(10, 6)
		a.lost = append(a.lost, "the lower mass and longer knockback")
	case !r.sixth:
		b.adds, b.points = figures{"str": 5 * n, "body": n, "stun": n, "mass": gain(n), "size": n / 3 * 2}, 5*n
		a.lost = append(a.lost, "the longer reach")
	case step > 0:
		b.adds = figures{
			"str": 15 * step, "con": 5 * step, "pre": 5 * step, "pd": 3 * step, "ed": 3 * step, "body": 3 * step,
			"stun": 6 * step, "running": 12 * step, "mass": gain(3 * step), "size": 2 * step,
		}
		b.points, a.lost = sizeCosts[step-1], append(a.lost, "the longer reach")
	}
	return b
}

// readTalent reads an ability that is on the sheet for good, if it is one.
func (r *reader) readTalent(a *ability) bool {
	switch a.id() {
	case "NIGHTVISION":
		r.nightVision = true
	case "LIFESUPPORT":
		if !r.readBreathing(a) {
			return false
		}
	case "ACROBATICS", "BREAKFALL":
		roll := 9 + (r.starting["dex"]+2)/5 + a.levels()
		if a.says("FAMILIARITY", "Yes") {
			roll = 8
		}
		r.sheet["acrobatics"] = max(r.sheet["acrobatics"], roll)
	case "COMBAT_LEVELS", "SKILL_LEVELS":
		return r.readLevels(a)
	case "REGENERATION", "HEALING":
		if a.id() == "HEALING" && !a.has("REGENEXTRATIME") || a.id() == "REGENERATION" && !strings.HasSuffix(a.option(), "TURN") {
			return false
		}
		a.take("SELFONLY")
		a.take("REDUCEDEND")
		a.take("PERSISTENT")
		r.sheet["regeneration"] += a.levels()
	default:
		return false
	}
	if a.pool != nil {
		a.lost = append(a.lost, "its place in "+a.pool.title())
	}
	return true
}

func (r *reader) readBreathing(a *ability) bool {
	switch {
	case a.has("SELFCONTAINEDBREATHING"):
		r.breathes = []string{"underwater", "smoke", "vacuum"}
	case !a.has("EXPANDEDBREATHING"):
		return false
	case r.breathes == nil:
		r.breathes = []string{"underwater"}
	}
	return true
}

// readLevels takes the skill levels that may go to either OCV or DCV.
func (r *reader) readLevels(a *ability) bool {
	narrow := a.id() == "COMBAT_LEVELS" && slices.Contains([]string{"TIGHT", "BROAD", "MARTIAL", "HTH", "RANGED", "HTHDCV", "RANGEDDCV", "HTHRANGED", "DCV"}, a.option())
	if a.pool != nil || a.whole != a.element || !narrow && a.option() != "OVERALL" && (a.id() != "COMBAT_LEVELS" || a.option() != "ALL") {
		return false
	}
	if r.sheet["levels"] += a.levels(); narrow {
		a.lost = append(a.lost, "that they serve only "+cmp.Or(plain(a.get("OPTION_ALIAS")), "some attacks"))
	}
	return true
}
