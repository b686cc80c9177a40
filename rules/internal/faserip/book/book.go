// Package book is the rule set's numbers and switches, after house rules, and its rules in words.
package book

import (
	"maps"
	"slices"

	"knockback/rules/event"
	"knockback/rules/internal/faserip/universal"
	"knockback/rules/internal/form"
)

// A Book is the rule set's numbers and switches, which faserip.toml explains.
type Book struct {
	Title      string `toml:"title"`
	Initiative struct {
		BonusAbove []int `toml:"bonus_above" limit:"0,5000"`
	} `toml:"initiative"`
	Movement struct {
		FootFrom     []int `toml:"foot_from" limit:"0,5000"`
		Swimming     int   `toml:"swimming" limit:"0,100"`
		SharpestTurn int   `toml:"sharpest_turn" limit:"60,180"`
		ClimbCost    int   `toml:"climb_cost" limit:"1,10"`
	} `toml:"movement"`
	Charge struct {
		LeastAreas     int  `toml:"least_areas" limit:"0,100"`
		MostShift      int  `toml:"most_shift" limit:"0,100"`
		DamagePerArea  int  `toml:"damage_per_area" limit:"0,100"`
		AlwaysRebounds bool `toml:"always_rebounds"`
		OverrunPercent int  `toml:"overrun_percent" limit:"0,100"`
	} `toml:"charge"`
	Damage struct {
		EnergyPierces int `toml:"energy_pierces" limit:"0,5000"`
		FieldWeaker   int `toml:"field_weaker" limit:"0,5000"`
		Fire          int `toml:"fire" limit:"0,5000"`
	} `toml:"damage"`
	Walls struct {
		SlowingFrom []int `toml:"slowing_from" limit:"0,5000"`
	} `toml:"walls"`
	Feats struct {
		Dodge      []int `toml:"dodge"`
		Block      []int `toml:"block"`
		Evade      []int `toml:"evade"`
		LeastKarma int   `toml:"least_karma" limit:"1,100"`
	} `toml:"feats"`
	Shifts struct {
		Dodging      int   `toml:"dodging"`
		PartialHold  int   `toml:"partial_hold"`
		AfterEscape  int   `toml:"after_escape"`
		MovingTarget []int `toml:"moving_target"`
		MovingFrom   []int `toml:"moving_from" limit:"1,1000"`
	} `toml:"shifts"`
	TwoAttacks struct {
		Intensity int `toml:"intensity" limit:"0,5000"`
		Success   int `toml:"success"`
		Failure   int `toml:"failure"`
	} `toml:"two_attacks"`
	Lifting struct {
		Person    int `toml:"person" limit:"1,1000000"`
		ThrowFrom int `toml:"throw_from" limit:"0,5000"`
	} `toml:"lifting"`
	Dying struct {
		RanksARound int `toml:"ranks_a_round" limit:"0,20"`
		RanksADay   int `toml:"ranks_a_day" limit:"0,20"`
	} `toml:"dying"`
	Ranks     map[string]universal.Rank `toml:"ranks"`
	Materials map[string]int            `toml:"materials" limit:"0,5000"`

	universal.Ladder
}

// WithHouseRules gives a copy of a book that is ready for play.
func (b *Book) WithHouseRules(houseRules *form.Form) *Book {
	own := *b
	// A house rule replaces a list, but writes into a map.
	own.Ranks, own.Materials = maps.Clone(b.Ranks), maps.Clone(b.Materials)
	form.Override(houseRules, &own)
	own.Ladder = universal.NewLadder(own.Ranks)
	return &own
}

// MaterialNames lists what walls and the ground may be made of.
func (b *Book) MaterialNames() []string { return slices.Sorted(maps.Keys(b.Materials)) }

// Momentum is the force of a body that has gone that many areas.
func (b *Book) Momentum(body, areas int) event.Terms {
	return event.Terms{}.Add(body, "Endurance or armour").Plus(areas*b.Charge.DamagePerArea, "speed")
}
