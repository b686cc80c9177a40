package editor

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"knockback/game/internal/phrase"
	"knockback/rules/grid"
	"knockback/rules/scenario"
	"knockback/rules/view"
)

// The building tool's own settings.
const storeysKey, deckKey, windowsKey = "storeys", "deck", "windows"

const usualStoreys, mostStoreys, usualDeck = 3, 30, "wood"

var (
	storeysField = view.Field{
		Key: storeysKey, Holds: view.Number, Usual: strconv.Itoa(usualStoreys),
		Label: "Storeys", Help: "With the lowest, and without the roof.",
	}
	windowsField = view.Field{Key: windowsKey, Holds: view.Switch, Usual: "true", Label: "Windows"}
)

func (e *Editor) buildingOptions() []Entry {
	walls, _ := fieldOf(e.battle.Fields(e.keys[Building], "wall"), "material")
	walls.Label = "Walls of"
	deck := walls
	deck.Key, deck.Label, deck.Usual, deck.Blank = deckKey, "Floors of", usualDeck, ""
	entries := []Entry{e.option(storeysField), e.option(windowsField), e.option(walls), e.option(deck)}
	for i := range entries {
		entries[i].Spread, entries[i].Span = false, Columns/2
	}
	return append(entries, e.option(e.floorField(), floorColorKey), e.colorOption(floorColorKey))
}

// A plot is the rectangle between two corners: the one at which the drag began, and the one at which it ended.
type plot struct {
	lattice
	from, to corner
}

func (p plot) size() (columns, rows int) {
	return max(p.from.column-p.to.column, p.to.column-p.from.column), max(p.from.row-p.to.row, p.to.row-p.from.row)
}

func (p plot) cells() (cells []grid.Cell) {
	for row := min(p.from.row, p.to.row); row < max(p.from.row, p.to.row); row++ {
		for column := min(p.from.column, p.to.column); column < max(p.from.column, p.to.column); column++ {
			cells = append(cells, grid.Cell{Column: column, Row: row})
		}
	}
	return cells
}

// frontSide is the side that runs across from where the drag ended.
const frontSide = 2

func (p plot) sides() [][]view.Section {
	b, d := corner{p.to.column, p.from.row}, corner{p.from.column, p.to.row}
	return [][]view.Section{p.line(p.from, b), p.line(b, p.to), p.line(p.to, d), p.line(d, p.from)}
}

// facade gives the outer wall's sections their kinds. Windows are spaced evenly from each end of a side.
func (p plot) facade(door, windows bool) (sections []view.Section) {
	for n, side := range p.sides() {
		for i, s := range side {
			switch fromEnd := min(i, len(side)-1-i); {
			case door && n == frontSide && i == len(side)/2:
				s.Kind = "door"
			case windows && fromEnd%3 == 1:
				s.Kind = "window"
			}
			sections = append(sections, s)
		}
	}
	return sections
}

// stairs turn back on themselves in the corner where the drag began. A plot too narrow for that has ladders.
func (p plot) stairs(flight, altitude int) view.Stairs {
	inward := func(from, to, by int) int {
		if to < from {
			return from - 1 - by
		}
		return from + by
	}
	place := func(across, down, altitude int) grid.Place {
		c := grid.Cell{Column: inward(p.from.column, p.to.column, across), Row: inward(p.from.row, p.to.row, down)}
		return grid.Place{Cell: c, Altitude: altitude}
	}
	if columns, rows := p.size(); min(columns, rows) < 2 {
		return view.Stairs{From: place(0, 0, altitude), To: place(0, 0, altitude+storeyHeight)}
	}
	back := flight % 2
	return view.Stairs{From: place(back, back, altitude), To: place(back, 1-back, altitude+storeyHeight)}
}

func (e *Editor) planBuilding(trail []grid.Inches) plan {
	p, sketch, dragged := e.plotted(trail)
	storeys := whole(cmp.Or(e.setting(storeysKey), storeysField.Usual))
	switch {
	case !dragged:
		const how = "Hold the button down at one corner of the building, and drag to the opposite corner."
		return plan{Sketch: sketch, carry: refusing(how)}
	case storeys < 1 || storeys > mostStoreys:
		return plan{Sketch: sketch, carry: refusing(fmt.Sprintf("A building has from 1 to %d storeys.", mostStoreys))}
	}
	sketch.Sections = p.facade(false, false)
	sketch.Label += " · " + phrase.Plural(storeys, "storey")
	return plan{Sketch: sketch, carry: func() error { return e.revise(e.withBuilding(p, storeys)) }}
}

// withBuilding is the scenario with a building on a plot of the storey in view.
func (e *Editor) withBuilding(p plot, storeys int) scenario.Node {
	written, _ := e.roofed(e.scenario(), p.cells(), e.storey+storeyHeight)
	written, _ = withRoomOver(written, e.storey+storeys*storeyHeight)
	add := func(key string, tables ...scenario.Node) {
		written = withItems(written, key, append(items(written, key), tables...))
	}
	bare, covering := e.underfoot(p.cells())
	if len(bare) > 0 {
		add("floor", withCells(raised(e.roomFloor(e.storey), altitudeKey, e.storey), bare))
	}
	if keys := e.covering(); len(covering) > 0 && len(keys.Items) > 0 {
		add("terrain", withCells(raised(keys, altitudeKey, e.storey), covering))
	}
	stairs := slices.Clone(e.table.Map.Stairs)
	for n := range storeys {
		base := e.storey + n*storeyHeight
		flight, floor := p.stairs(n, base), e.roomFloor(base+storeyHeight)
		if n == storeys-1 {
			floor = floor.With("name", scenario.NewWord("Roof")).With(lookKey, scenario.NewWord(roofLook)).Without(colorKey)
		}
		cells := slices.DeleteFunc(p.cells(), func(c grid.Cell) bool { return c == flight.From.Cell && c != flight.To.Cell })
		add("floor", withCells(raised(floor, altitudeKey, base+storeyHeight), cells))
		add("wall", e.outerWalls(p.facade(n == 0, e.setting(windowsKey) != "false"), base)...)
		stairs = append(stairs, flight)
	}
	return withStairs(written, stairs)
}

// outerWalls writes one storey's walls, windows and door, but for those that a neighbour has built already.
func (e *Editor) outerWalls(facade []view.Section, base int) (tables []scenario.Node) {
	facade = unbuilt(facade, slices.DeleteFunc(slices.Clone(e.table.Map.Sections), func(s view.Section) bool {
		return s.Floor || s.Base > base || s.Height > 0 && s.Base+s.Height < base+storeyHeight
	}))
	wall := tableOf("name", "Outer wall", "material", e.setting("material"))
	for _, keys := range []scenario.Node{wall, usualKeys()[Window], usualKeys()[Door]} {
		others := func(s view.Section) bool { return s.Kind != text(keys, "kind") }
		keys := raised(keys, baseKey, base).With(heightKey, scenario.NewNumber(storeyHeight))
		tables = append(tables, reshaped(keys, slices.DeleteFunc(slices.Clone(facade), others))...)
	}
	return tables
}

func withCells(table scenario.Node, cells []grid.Cell) scenario.Node {
	return withItems(table, "cells", words(commaParts(region(cells).Text())))
}
