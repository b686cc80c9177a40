// Package faserip plays the FASERIP rules: ranks, the Universal Table, charges and slams.
package faserip

import (
	"slices"

	"knockback/rules/internal/form"
	"knockback/rules/internal/syntax"
	"knockback/rules/internal/table"
)

// RuleSet gives the system.
func RuleSet() *table.RuleSet {
	return &table.RuleSet{
		Name: "faserip", Family: "FASERIP", Usages: verbs.Usages(), ReadMap: readMap, Labels: labels,
		Keys: slices.Concat(abilities, []string{
			"armor", "force_field", "karma", "rank", "range", "area", "ground", charge, grapple,
		}),
		New: func(t *table.Table, houseRules *form.Form) table.System {
			return &Fight{Table: t, Book: readBook().withHouseRules(houseRules), timing: timing{Round: 1, Actor: table.Nobody}}
		},
	}
}

var verbs = table.Verbs[*Fight]{}.
	With("move WHO [CELL…] path=STEPS by=MODE altitude=N", (*Fight).move).
	With("attack WHO TARGET with=ATTACK maneuver=MANEUVER power=N effect=hit|slam|any veer=left|right|no "+
		"toward=HEADING modifier=±N karma=N dodging=YES also=WHO runup=auto by=MODE via=CELLS", (*Fight).attack).
	With("end WHO", (*Fight).end).
	With("stand WHO", (*Fight).stand).
	With("land WHO", (*Fight).land).
	With("dodge WHO karma=N", (*Fight).defend).
	With("block WHO karma=N", (*Fight).defend).
	With("evade WHO WHO karma=N", (*Fight).defend).
	With("abort WHO dodge karma=N", (*Fight).defend).
	With("abort WHO block karma=N", (*Fight).defend).
	With("abort WHO evade WHO karma=N", (*Fight).defend).
	With("escape WHO karma=N", (*Fight).escape).
	With("carry WHO THING", (*Fight).carry).
	With("throw WHO THING TARGET modifier=±N karma=N", (*Fight).throw).
	With("drop WHO [CELL]", (*Fight).drop).
	With("stabilize WHO WHO", (*Fight).stabilize).
	With("open WHO STEP", (*Fight).useDoor).
	With("close WHO STEP", (*Fight).useDoor).
	With("check WHO fighting|agility|strength|endurance|reason|intuition|psyche modifier=±N karma=N", (*Fight).check).
	With("initiative KEY=VALUE…", (*Fight).initiative).
	With("gm set WHO health=N karma=N altitude=N side=NAME", (*Fight).gmSet).
	With("gm condition WHO NAME…", (*Fight).gmCondition).
	With("gm phase WHO resume=YES", (*Fight).gmPhase).
	With("gm knockback WHO N toward=HEADING from=CELL", (*Fight).gmKnockback).
	With("gm pull CELL N radius=N", (*Fight).gmPull).
	With("gm damage WHO N", (*Fight).gmDamage).
	With("gm rest days=N", (*Fight).gmRest)

// A Fight is the FASERIP side of a table.
type Fight struct {
	*table.Table
	*Book
	timing
	table.Cast[Character]
}

// A Character is a counter with its sheet and its state.
type Character struct {
	*table.Counter `json:"-"`
	*Sheet         `json:"sheet"`
	Health         int `json:"health"`
	// Done says that this round's action is spent, and Busy that it has had more in it than moving.
	Done bool `json:"done"`
	Busy bool `json:"busy"`
	// Diving says that the last leg lost altitude.
	Diving bool `json:"diving"`
	Burnt  bool `json:"burnt"`
	// Lost counts the actions still to be lost to a stun, and Out those to unconsciousness.
	Lost int `json:"lost"`
	Out  int `json:"out"`
	// Dodge is a column shift and Block is armour, until the next action.
	Dodge int `json:"dodge"`
	Block int `json:"block"`
	// MissedBy lists the IDs of chargers who may be struck back at in this round.
	MissedBy []int `json:"missed_by"`
	// Earlier counts the cells moved in this round before the path that the counter has now.
	Earlier int `json:"earlier"`
	// Aside says that the counter's path was taken out of turn, and so is no part of their own action.
	Aside bool `json:"aside"`
	// KarmaSpent is below 0 if the GM has given more than the sheet has.
	KarmaSpent int  `json:"karma_spent"`
	FieldDown  bool `json:"field_down"`
	// Hold is the one that the character is in, and Escaped how well they got out of one in this action.
	Hold    hold  `json:"hold"`
	Escaped color `json:"escaped"`
	// Evasion is this round's, and Opening last round's until a blow uses it.
	Evasion evasion `json:"evasion"`
	Opening evasion `json:"opening"`
	// DyingSince is a round, and RanksLost is what dying has taken off Endurance.
	DyingSince int `json:"dying_since"`
	RanksLost  int `json:"ranks_lost"`
}

// Clone copies the fight onto a copy of its table.
func (f *Fight) Clone(t *table.Table) table.System {
	return &Fight{Table: t, Book: f.Book, timing: f.timing, Cast: f.CopyTo(t, func(c *Character, on *table.Counter) { c.Counter = on })}
}

// Seat makes room for a character.
func (f *Fight) Seat(c *table.Counter) { f.All = append(f.All, &Character{Counter: c}) }

// Reseat follows the table's list of who is on the map.
func (f *Fight) Reseat() { f.Follow(f.Counters) }

// Record is the order of play.
func (f *Fight) Record() table.Record { return table.RecordOf(&f.timing) }

func (f *Fight) of(c *table.Counter) *Character { return f.All[c.ID] }

func (f *Fight) who(cmd *syntax.Command) *Character { return f.of(f.Table.Actor(cmd)) }

// Do carries out a FASERIP command. All but a few first roll any initiative that is pending.
func (f *Fight) Do(cmd *syntax.Command) error {
	verb, do := cmd.Usage.Verb, verbs.For(cmd)
	_, aborts := verb.Defence()
	inRound := !cmd.Usage.GM() && verb != "check" && verb != "initiative"
	if inRound || verb == "gm phase" {
		f.ensureInitiative(f.who(cmd))
	}
	if inRound && f.Anyway && !aborts && !f.ready(f.who(cmd)) {
		return f.cutIn(f.who(cmd), func() error { return do(f, cmd) })
	}
	return do(f, cmd)
}

// Knows judges the name of a mode, an attack or a manoeuvre.
func (f *Fight) Knows(counter *table.Counter, name syntax.Value) error {
	switch c := f.of(counter); {
	case name.Slot == syntax.Mode && table.ModeNamed(modes, name.Text) == nil:
		return f.UnknownMode(modes, name.Text)
	case name.Slot == syntax.Attack && c.Sheet.attack(name.Text) == nil:
		var known []string
		for _, attack := range c.Attacks {
			known = append(known, attack.Name)
		}
		return table.UnknownAttack(counter, name.Text, known)
	case name.Slot == syntax.Maneuver:
		if _, found := form.Match(name.Text, []string{charge, grapple, "strike"}); !found {
			return f.Unknown("manoeuvre", name.Text, []string{charge, grapple})
		}
	}
	return nil
}

// Refers lists the IDs that the fight's state holds.
func (f *Fight) Refers() []int {
	ids := []int{f.timing.Actor}
	for _, p := range f.Paused {
		ids = append(ids, p.Actor, p.Guest)
	}
	for _, c := range f.All {
		ids = append(ids, c.Hold.By-1, c.Evasion.Foe-1, c.Opening.Foe-1)
	}
	return ids
}
