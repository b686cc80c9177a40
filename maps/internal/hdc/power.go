package hdc

import (
	"cmp"
	"slices"
	"strings"
)

// A boost is what an ability adds to a sheet.
type boost struct {
	adds figures
	// points is its base cost, which is free of END unless it tires.
	points int
	tires  bool
	// body marks a change of size or density, which starts off and has nothing figured from it.
	body bool
}

// A power is a boost that can be switched on and off.
type power struct {
	name            string
	whole           *element
	on, armor       bool
	adds, unfigured figures
	end, points     int
	pool            string
}

// A pool is the reserve of a multipower or a variable power pool.
type pool struct {
	*element
	name    string
	reserve int
}

var movements = map[string]string{
	"RUNNING": "running", "SWIMMING": "swimming", "LEAPING": "leaping", "FLIGHT": "flight",
	"GLIDING": "gliding", "TELEPORTATION": "teleport", "TUNNELING": "tunneling",
}

// readPower reads an ability that adds to the figures, if it is one.
func (r *reader) readPower(a *ability) bool {
	b := r.boost(a)
	if b.adds == nil {
		return false
	}
	p := &power{whole: a.whole, adds: b.adds, unfigured: figures{}}
	if a.has("NOFIGURED") || b.body {
		p.unfigured.add(b.adds)
	}
	// Moving has an END cost of its own, whatever the power.
	if movements[a.id()] == "" {
		p.end = r.endCost(a, b.points, !b.tires)
	}
	always := a.has("ALWAYSON")
	a.take("PERSISTENT")
	a.take("INHERENT")
	p.on = startsOn(a) && (always || !b.body)
	if p.on && p.end == 0 && !a.equipment && !conditional(a) {
		r.bought.add(p.adds)
		r.unfigured.add(p.unfigured)
		return true
	}
	p.armor = a.equipment && p.adds["rpd"]+p.adds["red"] > 0
	if p.on && p.armor && slices.ContainsFunc(r.powers, func(worn *power) bool { return worn.on && worn.armor && worn.whole != p.whole }) {
		p.on, a.lost = false, append(a.lost, "the part of the body that it covers, so it starts off")
	}
	p.pool, p.points = r.slot(a, b.points)
	return r.addPower(p, a)
}

// startsOn is false for what only works at times, or takes the place of something else.
func startsOn(a *ability) bool {
	occasional := a.says("AFFECTS_PRIMARY", "No") && slices.Contains(characteristics, strings.ToLower(a.id()))
	limited := movements[a.id()] == "" && a.find("LIMITEDPOWER", "CONDITIONALPOWER", "CHARGES") != nil
	return a.pool == nil && !occasional && !limited && !a.says("AFFECTS_TOTAL", "No") && !a.whole.says("CARRIED", "No")
}

// conditional reports whether an ability can be lost or fail, so that a GM will want a switch for it.
func conditional(a *ability) bool {
	return a.id() == "COMBAT_LUCK" || slices.ContainsFunc(a.details, func(detail *element) bool {
		return detail.tag == "MODIFIER" && !a.modelled[detail] && !slices.Contains([]string{"HARDENED", "SIDEEFFECTS", "REDUCEDEND"}, detail.id())
	})
}

// addPower gives the parts of a compound power one switch.
func (r *reader) addPower(p *power, a *ability) bool {
	for _, other := range r.powers {
		if other.whole == p.whole && other.on == p.on {
			other.adds.add(p.adds)
			other.unfigured.add(p.unfigured)
			other.name = r.powerName(cmp.Or(plain(a.whole.get("NAME")), other.name), other)
			other.end, other.armor = min(other.end+p.end, largest), other.armor || p.armor
			other.points = min(other.points+p.points, r.reserve(p.pool))
			return true
		}
	}
	if len(r.powers) == mostListed {
		return false
	}
	p.name = r.powerName(a.name, p)
	r.powers = append(r.powers, p)
	return true
}

func (r *reader) powerName(name string, p *power) string {
	return unique(name, func(name string) bool {
		return slices.ContainsFunc(r.powers, func(other *power) bool { return other != p && alike(other.name, name) })
	})
}

// slot names the pool that an ability draws on, if any, and how much it draws.
func (r *reader) slot(a *ability, base int) (name string, points int) {
	if a.pool == nil {
		return "", 0
	}
	i := slices.IndexFunc(r.pools, func(p pool) bool { return p.element == a.pool })
	if i < 0 {
		if i = len(r.pools); i == mostListed {
			a.lost = append(a.lost, "its reserve")
			return "", 0
		}
		name := unique(a.pool.title(), func(name string) bool { return r.reserve(name) > 0 })
		r.pools = append(r.pools, pool{a.pool, name, min(max(a.pool.number("BASECOST"), a.pool.levels(), 1), highest)})
	}
	// Costs are worked out again here, and a slot that came out too dear could never be used.
	return r.pools[i].name, min(max(r.activePoints(a, base), 1), r.pools[i].reserve)
}

func (r *reader) reserve(name string) int {
	for _, p := range r.pools {
		if alike(p.name, name) {
			return p.reserve
		}
	}
	return 0
}
