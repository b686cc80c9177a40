package view

import (
	"knockback/rules/event"
	"knockback/rules/grid"
)

// A Reach is every cell where a move may end.
type Reach struct {
	// Cells gives the least cost of the phase's path, earlier legs included.
	Cells map[grid.Cell]int `json:"cells"`
	// Places gives the same for every surface, at any altitude. It may be nil on a map with only the ground.
	Places map[grid.Place]int `json:"places,omitempty"`
	// Half and Full are the greatest costs of a half and a full move.
	Half int `json:"half"`
	Full int `json:"full"`
	// Combat is the full move at combat speed, when Full is noncombat speed.
	Combat int `json:"-"`
}

// A Preview is what a command would do. It never shows the battle's dice.
type Preview struct {
	// Title is "7″ flight · half move · 1 END" or "Ember → Slab · Blast 8d6".
	Title string
	// Notes are further lines: "Turn Mode 1″ · 2 of 5 turns".
	Notes []string
	// Refusal says why the command is illegal. The rest is then filled in as far
	// as it can be, to be shown in red.
	Refusal string
	// Code is the kind of the Refusal.
	Code Code
	// Who would act, and Route is the way they would go.
	Who   string
	Route *Route
	// Forecast is there for an attack or a knockback.
	Forecast *Forecast
}

// A Route is a move, or an attack's run-up.
type Route struct {
	// Cells begin with the mover's own.
	Cells []grid.Cell
	// Altitudes has that of each of the Cells, or is nil if all are on the ground. A flyer's climb comes before
	// them and the dive after. A leap crosses at Peak.
	Altitudes []int
	Peak      int
	// Turns are where a flyer turns.
	Turns []grid.Cell
	// Legal counts the Cells before the first that breaks a rule.
	Legal int
	// Direct is a leap or a teleport: a straight line, not steps.
	Direct bool
	// Full is a full move rather than a half.
	Full     bool
	Altitude int
	// Summary is "7″ flight · half move · 1 END".
	Summary string
	// Next are the cells that one more step could go to.
	Next []grid.Cell
}

// A Forecast is an attack's exact chances, each from 0 to 1. A miss counts in all of them.
type Forecast struct {
	// From and To are the line of attack.
	From, To grid.Cell
	// FromAltitude and ToAltitude are those of its ends.
	FromAltitude, ToAltitude int
	Hit                      float64
	// Needs is "to hit: 14 or less", and Terms its arithmetic.
	Needs string
	Terms event.Terms
	// Bar is the column that a d100 will be read on.
	Bar *event.Bar
	// Spread is the damage of a hit, and SpreadLabel is "STUN through defences".
	Spread      []Share
	SpreadLabel string
	// Figures are rows such as "Knocked back", "80%" and "Costs", "8 END".
	Figures []Figure
	// Line is the way that the target would be hurled, from their own cell.
	Line []grid.Cell
	// LineAltitudes has that of each cell of the Line, or is nil if all are on the ground.
	LineAltitudes []int
	Landings      []Landing
	Falls         []Fall
	Walls         []Risk
	// Area is the cells that an area attack or a barrier would cover.
	Area []grid.Cell
	// AreaAltitude is that of the Area.
	AreaAltitude int
	// Caught are those in the area, or the targets of a Multiple Attack in their order.
	Caught []Catch
	// Shots counts those of an autofire, and is 0 for any other attack.
	Shots int
	// Overrun is where a miss would carry the attacker, from their own cell.
	Overrun []grid.Cell
	// Omits says what the figures leave out, if anything.
	Omits string
}

// A Share is the chance that a hit does From to To points of damage.
type Share struct {
	From, To int
	Chance   float64
	// Grave marks damage that would Stun or knock out.
	Grave bool
}

// A Figure is one row of a forecast.
type Figure struct {
	Label, Value string
	// IsChance says that Value writes Chance, which may be drawn as a bar.
	IsChance bool
	Chance   float64
}

// ChanceOf makes the row of a chance from 0 to 1.
func ChanceOf(label string, chance float64) Figure {
	return Figure{Label: label, Value: Percent(chance), IsChance: true, Chance: chance}
}

// A Catch is someone whom an attack may hit, and the chance that it does. That is 0 where the odds are secret.
type Catch struct {
	Name   string
	At     grid.Cell
	Chance float64
}

// A Landing is a place that the target may be knocked back to. One cell may have several, at different altitudes.
type Landing struct {
	Cell     grid.Cell
	Chance   float64
	Altitude int
}

// A Fall is what follows a Landing in the air.
type Fall struct {
	From grid.Place
	// Hits are the surfaces that it meets, in order. All but the last give way.
	Hits []grid.Place
	// Cells is how far it is in all, to the bottom of any pit.
	Cells int
	// Dice are those of its blows, such as "4d6 + 2d6", in a rule set that rolls any.
	Dice string
}

// A Risk is a wall section that may be hit, and may break.
type Risk struct {
	Section     int
	Hit, Broken float64
}
