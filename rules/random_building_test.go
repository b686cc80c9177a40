package rules

import (
	"fmt"
	"slices"
	"strings"

	"knockback/rules/internal/setup"
	"knockback/rules/scenario"
)

// storey draws an altitude at which there may be a floor.
func (p *player) storey() int { return pick(p, 0, 2, 2, 4) }

func (p *player) rectangle() string { return p.cell().String() + ":" + p.cell().String() }

// place draws a cell, which in a building often has an altitude.
func (p *player) place() string {
	if !p.storeys || p.IntN(3) == 0 {
		return p.cell().String()
	}
	return fmt.Sprint(p.cell(), "@", pick(p, p.storey(), p.storey(), p.IntN(6)))
}

// building adds floors, stairs and what stands on them to a scenario, and large bodies to its cast.
func (p *player) building(s scenario.Node, rules string) scenario.Node {
	p.storeys = true
	// Whatever would overlap, or lie off the map, is left out.
	try := func(next scenario.Node) {
		if _, _, err := setup.Read(next, ruleSets); err == nil {
			s = next
		}
	}
	for _, altitude := range []int{2, 2, 4, pick(p, 1, 3, 4)} {
		s = added(s, "floor", keys("altitude=%d cells=%s,%s kind=%s material=%s", altitude, p.rectangle(), p.rectangle(),
			pick(p, "floor", "floor", "floor", "window"), pick(p, "glass", "glass", "wood", "concrete")))
	}
	for range 6 {
		from, to, _ := strings.Cut(p.step(), "/")
		low := pick(p, 0, 0, 2)
		s = added(s, "stairs", keys("from=%s@%d to=%s@%d", from, low, pick(p, from, to, to), low+2))
		s = added(s, "wall", keys("base=%d height=%d material=glass kind=%s between=%s", p.storey(), 1+p.IntN(2), pick(p, "wall", "door"), p.step()))
	}
	s = added(s, "wall", keys("base=%d height=%d walkable=yes material=wood cells=%s", p.storey(), 1+p.IntN(2), p.cell()))
	s = added(s, "terrain", keys("kind=%s altitude=2 cells=%s", pick(p, "rubble", "fire", "smoke", "water", "crowd", "pit"), p.rectangle()))
	try(added(s, "object", keys("name=Beam at=%s@%d length=3 facing=%s walkable=yes mass=50", p.cell(), p.storey(), pick(p, p.grid.Headings()...))))
	for i := range tablesIn(s, "character") {
		cast := tablesIn(s, "character")
		cast[i].Items = append(slices.Clip(cast[i].Items), keys("altitude=%d %s", p.storey(), pick(p, "", "clinging=yes", "span=3", "span=3 tall=2", "tall=3")).Items...)
		if rules != "faserip" {
			cast[i] = cast[i].With("swinging", scenario.NewWord(pick(p, "0", "12m"))).With("leaping", scenario.NewWord("16m")).
				With("power", scenario.NewList(append(tablesIn(cast[i], "power"), keys("name=Grow").With("adds", keys("span=2 tall=1")))...))
		}
		try(s.With("character", scenario.NewList(cast...)))
	}
	if rules != "faserip" {
		van := keys("name=Van vehicle=yes at=%s length=%d running=16m flight=%dm mass=100 str=30 facing=%s",
			p.cell(), 1+p.IntN(3), pick(p, 0, 0, 20), pick(p, p.grid.Headings()...))
		try(added(s, "character", van))
		cast := tablesIn(s, "character")
		cast[0] = cast[0].With("aboard", scenario.NewWord("Van"))
		try(s.With("character", scenario.NewList(cast...)))
	}
	return s
}
