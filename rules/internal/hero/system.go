// Package hero plays Champions and the HERO System. Its three editions are data files read by one body of code,
// which is in the packages below this one.
package hero

import (
	"knockback/rules/internal/board"
	"knockback/rules/internal/form"
	"knockback/rules/internal/hero/actions"
	"knockback/rules/internal/hero/attack/effect"
	"knockback/rules/internal/hero/card"
	"knockback/rules/internal/hero/clock"
	"knockback/rules/internal/hero/damage"
	"knockback/rules/internal/hero/edition"
	"knockback/rules/internal/hero/fight"
	"knockback/rules/internal/hero/movement"
	"knockback/rules/internal/hero/orders"
	"knockback/rules/internal/hero/reader"
	"knockback/rules/internal/hero/tactics"
	"knockback/rules/internal/hero/wall"
	"knockback/rules/internal/hero/wound"
	"knockback/rules/internal/syntax"
	"knockback/rules/internal/table"
	"knockback/rules/view"
)

// RuleSets gives the three editions.
func RuleSets() []*table.RuleSet {
	var sets []*table.RuleSet
	for _, name := range edition.Names {
		sets = append(sets, &table.RuleSet{
			Name: name, Family: "HERO", Usages: verbs.Usages(),
			Keys: append(effect.Keys(), ownKeys...), Labels: reader.Labels,
			New: func(t *table.Table, houseRules *form.Form) table.System {
				return system{&fight.Fight{
					Table: t, Edition: edition.Read(name, houseRules), Profiles: &damage.Profiles{},
					Timing: fight.Timing{Turn: 1, Segment: table.Segments, Actor: table.Nobody},
				}}
			},
		})
	}
	return sets
}

var ownKeys = []string{
	"str", "dex", "con", "int", "ego", "pre", "com", "body", "pd", "ed", "spd", "rec", "end", "stun", "rpd", "red",
	"ocv", "dcv", "omcv", "dmcv", "leaping", "gliding", "teleport", "tunneling", "mass", "knockback_resistance",
	"mental_defense", "flash_defense", "tunnel_def", "size", "acrobatics", "per", "night_vision", "breathes", "immune",
	"resist", "dice", "defense", "ranged", "martial", "add_str", "piercing", "knockback", "radius", "def",
	"power", "pools", "pool", "levels", "regeneration", "minion", "charges", "explosion", "makes", "clears",
	"power_defense", "hardened_pd", "hardened_ed", "pd_negation", "ed_negation", "mental_negation", "pd_reduction",
	"ed_reduction", "mental_reduction", "vulnerable", "vulnerable_body", "automaton", "reserve", "skill", "autofire",
	"cone", "activation", "swinging", "vehicle", "seats",
}

// A system is a fight as the table sees it. It only says which part answers what.
type system struct{ *fight.Fight }

// Clone copies the fight onto a copy of its table.
func (f system) Clone(t *table.Table) table.System {
	cast := f.CopyTo(t, func(c *fight.Character, on *table.Counter) { c.Counter = on })
	return system{&fight.Fight{Table: t, Edition: f.Edition, Timing: f.Timing, Cast: cast, Profiles: f.Profiles}}
}

// Seat makes room for a character.
func (f system) Seat(c *table.Counter) {
	f.All = append(f.All, &fight.Character{Counter: c, Grip: table.Nobody})
}

// Reseat follows the table's list of who is on the map.
func (f system) Reseat() { f.Follow(f.Counters) }

// Record is the clock.
func (f system) Record() table.Record { return table.RecordOf(&f.Timing) }

// Refers lists the IDs that the fight's state holds.
func (f system) Refers() []int {
	ids := append([]int{f.Timing.Actor}, f.Waiting...)
	for _, p := range f.Parries {
		ids = append(ids, p.Blocker, p.Attacker)
	}
	for _, c := range f.All {
		ids = append(ids, c.Grip)
		if c.Delayed != nil {
			ids = append(ids, c.Delayed.Target)
		}
	}
	return ids
}

// Title is the edition's.
func (f system) Title() string { return f.Edition.Title }

// PhaseName is what a character has on the speed chart.
func (f system) PhaseName() string { return "phase" }

// Unit is inches or metres.
func (f system) Unit() view.Unit {
	if f.Metres {
		return view.Metres
	}
	return view.Inches
}

func (f system) Undermine(c *table.Counter) { wound.Fall(f.Fight, f.Of(c), true) }

func (f system) SeatsIn(vehicle *table.Counter) int           { return f.Of(vehicle).Sheet.Seats }
func (f system) Senses(c *table.Counter) bool                 { return f.Of(c).OtherSense }
func (f system) Settle()                                      { clock.Settle(f.Fight) }
func (f system) ReadSheet(c *table.Counter, keys *form.Form)  { reader.Sheet(f.Fight, c, keys) }
func (f system) ReadWall(w *board.Wall, keys *form.Form)      { wall.Read(f.Fight, w, keys) }
func (f system) Describe(section int) (mark, summary string)  { return wall.Describe(f.Fight, section) }
func (f system) Tactics() table.Tactics                       { return tactics.For(f.Fight) }
func (f system) Clock() view.Clock                            { return card.Clock(f.Fight) }
func (f system) Show(c *table.Counter, shown *view.Character) { card.Show(f.Fight, c, shown) }
func (f system) AtRange(cells int) string                     { return card.AtRange(f.Fight, cells) }
func (f system) Actions(c *table.Counter) []view.Action       { return actions.For(f.Fight, c) }
func (f system) Orders(c *table.Counter) []view.Order         { return orders.For(c) }

func (f system) Gait(c *table.Counter, move *syntax.Command, fresh bool) (table.Gait, error) {
	return movement.GaitFor(f.Fight, c, move, fresh)
}
