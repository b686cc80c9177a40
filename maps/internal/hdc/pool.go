package hdc

import "slices"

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

func (r *reader) slotOf(a *ability, base int) slot {
	if a.pool == nil {
		return slot{}
	}
	p, listed := r.poolOf(a.pool)
	if !listed {
		a.lose("it is a slot of %s", a.pool.title())
		return slot{}
	}
	// A framework's own advantages are paid for outside its reserve.
	points := max(1, r.activePoints(a, base, a.refinements()))
	if points > p.reserve {
		a.lose("it comes to %d points, but %s has only %d", points, p.name, p.reserve)
	}
	return slot{p, min(points, p.reserve), a.whole.says("ULTRA_SLOT", "No")}
}

// poolOf puts a framework among the sheet's pools, if there is room.
func (r *reader) poolOf(framework *element) (pool, bool) {
	if i := slices.IndexFunc(r.pools, func(p pool) bool { return p.element == framework }); i >= 0 {
		return r.pools[i], true
	}
	if len(r.pools) == mostListed {
		return pool{}, false
	}
	reserve := within(max(framework.number("BASECOST"), framework.levels()), 1, highest)
	p := pool{framework, r.standing.poolNames.claim(framework.title()), reserve}
	r.pools = append(r.pools, p)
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
func (r *reader) readReserve(a *ability) bool {
	if !a.is("ENDURANCERESERVE") || a.levels() < 1 || len(r.standing.reserves) == mostListed {
		return false
	}
	recovery := first(a.all(), "ENDURANCERESERVEREC")
	t := named(r.standing.reserveNames.claim(a.name))
	t.number("end", min(a.levels(), largest))
	t.number("rec", within(recovery.levels(), 0, largest))
	for _, detail := range recovery.refinements() {
		if !harmless(detail) {
			a.lose("on its REC, %s", detail.describe())
		}
	}
	a.loseSlot()
	r.standing.reserves = append(r.standing.reserves, t.Node)
	return true
}

// loseSlot is for what is on the sheet for good, though it was bought in a pool.
func (a *ability) loseSlot() {
	if a.pool != nil {
		a.lose("it is a slot of %s", a.pool.title())
	}
}
