// Package hero plays Champions and the HERO System. Its three editions are data
// files read by this one body of code.
package hero

import (
	"knockback/rules/internal/form"
	"knockback/rules/internal/refuse"
	"knockback/rules/internal/syntax"
	"knockback/rules/internal/table"
)

// RuleSets gives the three editions.
func RuleSets() []*table.RuleSet {
	var sets []*table.RuleSet
	for _, name := range []string{"champions1", "hero5", "hero6"} {
		sets = append(sets, &table.RuleSet{
			Name: name, Family: "HERO", Usages: verbs.Usages(), Keys: append(effectKeys(), ownKeys...), Labels: labels,
			New: func(t *table.Table, houseRules *form.Form) table.System {
				return &Fight{
					Table: t, Edition: readEdition(name, houseRules), profiles: &Profiles{},
					timing: timing{Turn: 1, Segment: table.Segments, Actor: table.Nobody},
				}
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
}

var verbs = table.Verbs[*Fight]{}.
	With("move WHO [CELL…] path=STEPS by=MODE push=N noncombat=YES altitude=N", (*Fight).move).
	With("attack WHO TARGET with=ATTACK maneuver=MANEUVER dice=DICE push=N modifier=±N team=NAME to=CELL altitude=N entangle=YES "+
		"runup=auto by=MODE via=CELLS", (*Fight).attack).
	With("end WHO", (*Fight).end).
	With("hold WHO", (*Fight).hold).
	With("recover WHO", (*Fight).recover).
	With("stand WHO", (*Fight).stand).
	With("land WHO", (*Fight).land).
	With("dodge WHO with=ATTACK", (*Fight).defend).
	With("block WHO with=ATTACK", (*Fight).defend).
	With("dive WHO CELL", (*Fight).defend).
	With("abort WHO dodge with=ATTACK", (*Fight).defend).
	With("abort WHO block with=ATTACK", (*Fight).defend).
	With("abort WHO dive CELL", (*Fight).defend).
	With("resist WHO N", (*Fight).resist).
	With("open WHO STEP", (*Fight).useDoor).
	With("close WHO STEP", (*Fight).useDoor).
	With("escape WHO push=N", (*Fight).escape).
	With("throw WHO THING TARGET push=N", (*Fight).throw).
	With("drop WHO [CELL]", (*Fight).letGo).
	With("carry WHO THING push=N", (*Fight).carry).
	With("assist WHO WHO with=ATTACK dice=DICE", (*Fight).assist).
	With("power WHO POWER on|off", (*Fight).switchPower).
	With("levels WHO ocv=N dcv=N", (*Fight).setLevels).
	With("presence WHO dice=±N", (*Fight).presence).
	With("stabilize WHO WHO", (*Fight).stabilize).
	With("check WHO str|dex|con|int|ego|pre|com|body|per [TARGET] modifier=±N push=N sense=sight|hearing", (*Fight).check).
	With("gm set WHO stun=±N body=±N end=N altitude=N side=NAME", (*Fight).gmSet).
	With("gm condition WHO NAME…", (*Fight).gmCondition).
	With("gm phase WHO resume=YES", (*Fight).gmPhase).
	With("gm knockback WHO N toward=HEADING from=CELL", (*Fight).gmKnockback).
	With("gm damage WHO DICE kind=normal|killing|mental defense=pd|ed", (*Fight).gmDamage).
	With("gm effect WHO NAME until=phase|turn|never KEY=VALUE…", (*Fight).gmEffect).
	With("gm pull CELL N radius=N", (*Fight).gmPull).
	With("gm clock", (*Fight).gmClock).
	With("gm rest days=N", (*Fight).gmRest)

// A Fight is the HERO side of a table.
type Fight struct {
	*table.Table
	*Edition
	timing
	table.Cast[Character]
	// falling are flyers who will drop once the blow that felled them is over.
	falling  []*Character
	profiles *Profiles
}

// A Character is a counter with its sheet and its state.
type Character struct {
	*table.Counter `json:"-"`
	*Sheet         `json:"sheet"`
	// Base is the sheet before the powers that are On and the Effects are added.
	Base      *Sheet   `json:"base"`
	On        []string `json:"on"`
	Effects   []Effect `json:"effects"`
	OCVLevels int      `json:"ocv_levels"`
	DCVLevels int      `json:"dcv_levels"`
	// Fired names an attack once for each charge used.
	Fired []string `json:"fired"`
	Helps []Help   `json:"helps"`
	Drift Drift    `json:"drift"`

	Stun int `json:"stun"`
	Body int `json:"body"`
	End  int `json:"end"`
	// EndShort is how far below 0 a fall in its maximum has taken END.
	EndShort int `json:"end_short"`
	// OutAt is the moment of the last knockout.
	OutAt int `json:"out_at"`
	// Failing names the powers that go off as this segment ends.
	Failing []string `json:"failing"`
	// NoPhaseBefore is the moment for which a change of SPD makes the character wait.
	NoPhaseBefore int   `json:"no_phase_before"`
	Phase         Phase `json:"phase"`
	// Done says that this segment's phase has come.
	Done bool `json:"done"`
	// ActedAt is the last moment in which the character did anything.
	ActedAt int `json:"acted_at"`
	// ManeuverDCV, Resist and Blocks last until the next phase begins.
	ManeuverDCV int `json:"maneuver_dcv"`
	Resist      int `json:"resist"`
	Blocks      int `json:"blocks"`
	BlockOCV    int `json:"block_ocv"`
	// Fought is having attacked or been attacked since this phase began, and FoughtBefore since the one before.
	Fought       bool `json:"fought"`
	FoughtBefore bool `json:"fought_before"`
	// BlindUntil is the moment at whose close a flash wears off.
	BlindUntil int    `json:"blind_until"`
	Tangle     Tangle `json:"tangle"`
	// Grip is the ID of whoever the character has grabbed.
	Grip int `json:"grip"`
	// GripSTR is that of a grab with its own, and GripAfar says that it holds at range.
	GripSTR  int  `json:"grip_str"`
	GripAfar bool `json:"grip_afar"`
	// Ganged is the STUN taken from coordinated attacks.
	Ganged Ganged `json:"ganged"`
	// Delayed is a Haymaker or Kick on its way.
	Delayed *Blow `json:"delayed"`
}

// Clone copies the fight onto a copy of its table.
func (f *Fight) Clone(t *table.Table) table.System {
	cast := f.CopyTo(t, func(c *Character, on *table.Counter) { c.Counter = on })
	return &Fight{Table: t, Edition: f.Edition, timing: f.timing, Cast: cast, profiles: f.profiles}
}

// Seat makes room for a character.
func (f *Fight) Seat(c *table.Counter) {
	f.All = append(f.All, &Character{Counter: c, Grip: table.Nobody})
}

// Reseat follows the table's list of who is on the map.
func (f *Fight) Reseat() { f.Follow(f.Counters) }

// Record is the clock.
func (f *Fight) Record() table.Record { return table.RecordOf(&f.timing) }

func (f *Fight) of(c *table.Counter) *Character { return f.All[c.ID] }

// who is the character that a command names first.
func (f *Fight) who(cmd *syntax.Command) *Character { return f.of(f.Table.Actor(cmd)) }

// Do carries out a HERO command.
func (f *Fight) Do(cmd *syntax.Command) error {
	if c := f.Table.Actor(cmd); c != nil && cmd.Anyway && !cmd.Usage.GM() {
		f.cutIn(f.of(c))
	}
	return verbs.For(cmd)(f, cmd)
}

// Knows judges the name of a mode, an attack, a power or a manoeuvre.
func (f *Fight) Knows(counter *table.Counter, name syntax.Value) error {
	var known []string
	switch name.Slot {
	case syntax.Mode:
		if modeNamed(name.Text) != nil {
			return nil
		}
		return f.UnknownMode(modes, name.Text)
	case syntax.Attack:
		if f.of(counter).attack(name.Text) != nil {
			return nil
		}
		for _, attack := range f.of(counter).Attacks {
			known = append(known, attack.Name)
		}
		return table.UnknownAttack(counter, name.Text, known)
	case syntax.Power:
		if f.of(counter).Sheet.power(name.Text) != nil {
			return nil
		}
		for _, power := range f.of(counter).Powers {
			known = append(known, power.Name)
		}
		return refuse.UnknownName("%s has no power called %q; %s.", counter.Name, name.Text, form.Offer(name.Text, known))
	default:
		for _, m := range f.maneuvers() {
			known = append(known, string(m))
		}
		if _, found := form.Match(name.Text, known); found {
			return nil
		}
		return f.Unknown("manoeuvre", name.Text, known)
	}
}

// Refers lists the IDs that the fight's state holds.
func (f *Fight) Refers() []int {
	ids := append([]int{f.timing.Actor}, f.Waiting...)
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

// profile is what a harm does to someone, on a hit.
func (f *Fight) profile(c *Character, h harm) *profile {
	return f.profiles.Of(f.Edition, c.defender(), h)
}
