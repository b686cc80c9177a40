package hdc

import (
	"slices"

	"knockback/rules/scenario"
)

// A pool is the reserve of a multipower or a variable power pool.
type pool struct {
	*element
	name    string
	reserve int
}

// A slot is an ability's share of a pool. The zero slot is in none.
type slot struct {
	pool     pool
	points   int
	flexible bool
}

// supplies are what powers and attacks draw on: a sheet's pools and its END reserves.
type supplies struct {
	template
	pools                   []pool
	reserves                []scenario.Node
	poolNames, reserveNames names
}

func (su *supplies) slotOf(a *ability, base int) slot {
	if a.pool == nil {
		return slot{}
	}
	p, listed := su.poolOf(a.pool)
	if !listed {
		a.lose("it is a slot of %s", a.pool.title())
		return slot{}
	}
	// A framework's own advantages are paid for outside its reserve.
	points := max(1, su.activePoints(a, base, a.refinements()))
	if points > p.reserve {
		a.lose("it comes to %d points, but %s has only %d", points, p.name, p.reserve)
	}
	return slot{p, min(points, p.reserve), a.whole.says("ULTRA_SLOT", "No")}
}

// poolOf puts a framework among the sheet's pools, if there is room.
func (su *supplies) poolOf(framework *element) (pool, bool) {
	if i := slices.IndexFunc(su.pools, func(p pool) bool { return p.element == framework }); i >= 0 {
		return su.pools[i], true
	}
	if len(su.pools) == mostListed {
		return pool{}, false
	}
	reserve := within(max(framework.number("BASECOST"), framework.levels()), 1, highest)
	p := pool{framework, su.poolNames.claim(framework.title()), reserve}
	su.pools = append(su.pools, p)
	return p, true
}

func (s slot) writeTo(t *table) {
	if s.points > 0 {
		t.word("pool", s.pool.name)
		t.number("points", s.points)
		t.flagIf("flexible", s.flexible)
	}
}

// loseFlexibility is for a flexible slot that has no dice to give up.
func (a *ability) loseFlexibility() { a.lose("it can be used at part strength, for fewer points") }

// readReserve reads an Endurance Reserve.
func (su *supplies) readReserve(a *ability) bool {
	if !a.is("ENDURANCERESERVE") || a.levels() < 1 || len(su.reserves) == mostListed {
		return false
	}
	recovery := first(a.all(), "ENDURANCERESERVEREC")
	t := named(su.reserveNames.claim(a.name))
	t.number("end", min(a.levels(), largest))
	t.number("rec", within(recovery.levels(), 0, largest))
	for _, detail := range recovery.refinements() {
		if !harmless(detail) {
			a.lose("on its REC, %s", detail.describe())
		}
	}
	a.loseSlot()
	su.reserves = append(su.reserves, t.Node)
	return true
}

// loseSlot is for what is on the sheet for good, though it was bought in a pool.
func (a *ability) loseSlot() {
	if a.pool != nil {
		a.lose("it is a slot of %s", a.pool.title())
	}
}
