package actions

import (
	"fmt"
	"slices"
	"strings"

	"knockback/rules/command"
	"knockback/rules/internal/hero/attack"
	"knockback/rules/internal/hero/attack/blow"
	"knockback/rules/internal/hero/attack/effect"
	"knockback/rules/internal/hero/damage"
	"knockback/rules/internal/hero/edition"
	"knockback/rules/internal/hero/fight"
	"knockback/rules/internal/hero/limit"
	"knockback/rules/internal/hero/line"
	"knockback/rules/internal/hero/pace"
	"knockback/rules/internal/hero/phase"
	"knockback/rules/internal/hero/sheet"
	"knockback/rules/internal/refuse"
	"knockback/rules/internal/table"
	"knockback/rules/internal/table/offer"
	"knockback/rules/internal/table/touch"
	"knockback/rules/internal/words"
	"knockback/rules/view"
)

var maneuverHelp = map[edition.Maneuver]string{
	edition.Strike: "A Strength blow: 1d6 for each 5 STR.",
	edition.MoveThrough: "Run into the target: STR's dice and more for velocity. " +
		"You take half the damage, or all if they are not moved. Waypoints make a longer run-up.",
	edition.MoveBy: "Strike in passing and move on: half STR's dice and more for velocity. " +
		"You take a third of the damage.",
	edition.Haymaker: "More dice at a low DCV. It lands at the end of the next segment, if the target stays put.",
	edition.Kick:     "More dice, but it takes the whole phase and lands at the end of the next segment.",
	edition.Grab:     "Hold the target, so that they cannot move and can be thrown. Both of you are at half DCV.",
	edition.Disarm:   "Pit STR against the target's, to knock away what they hold. You win a tie.",
	edition.Trip:     "Leave the target prone, and unhurt.",
	edition.Shove:    "Push the target straight back, a cell for each 10 STR. They stay upright.",
	edition.Pull:     "Half the BODY, for damage and knockback, unless the roll to hit is exactly what it needs.",
}

func attacks(f *fight.Fight, c *fight.Character) []view.Action {
	var blows []*fight.Blow
	for _, a := range c.Attacks {
		if e := effect.Of(&a); !e.Guards && !e.Escapes {
			b := blow.With(c, &a)
			blows = append(blows, &b)
		}
	}
	for _, m := range f.Allowed() {
		b := blow.Plain(f.Edition, m)
		blow.TakeWheel(f, c, &b)
		blows = append(blows, &b)
	}
	actions := make([]view.Action, len(blows))
	usual, most := 0, -1
	for i, b := range blows {
		actions[i] = attackAction(f, c, b)
		// The biggest plain attack is ready at the start of a phase, and a ranged one wins a tie.
		points := 4 * effect.HalfPoints(f.Edition, &b.Attack)
		if c.Secret && b.Name == "" {
			points = 0 // A stand-in's STR says nothing of which attack is the biggest.
		}
		if b.Area {
			points /= 2
		}
		if !effect.ByHand(&b.Attack) {
			points++
		} else if pace.CheckFree(c) != nil {
			points /= 4
		}
		plain := b.Maneuver == edition.Strike && effect.Of(&b.Attack).Hurts
		if plain && billOf(f, c, b).Check(c) == nil && !isShield(c, b) && points > most {
			usual, most = i, points
		}
	}
	actions[usual].Usual = true
	if len(c.Attacks) > fewAttacks {
		thinOut(f, c, actions, blows)
	}
	return append(actions, squeeze(f, c)...)
}

// fewAttacks leave room on the bar for a Punch.
const fewAttacks = 3

// thinOut is for a sheet with many attacks. Those that hurt no enemy go under More, and a Punch that is as big as
// any comes first, as the bar drops the last.
func thinOut(f *fight.Fight, c *fight.Character, actions []view.Action, blows []*fight.Blow) {
	for i := range actions {
		actions[i].Main = actions[i].Main && !actions[i].Friendly
	}
	punch := slices.IndexFunc(blows, func(b *fight.Blow) bool { return b.Name == "" && b.Maneuver == edition.Strike })
	bigger := func(a sheet.Attack) bool { return effect.HalfPoints(f.Edition, &a) > 2*c.STR }
	if punch > 0 && !c.Secret && !slices.ContainsFunc(c.Attacks, bigger) {
		copy(actions, slices.Concat(actions[punch:punch+1], actions[:punch]))
	}
}

// isShield reports whether an attack is on the sheet to strike back for a power.
func isShield(c *fight.Character, b *fight.Blow) bool {
	return b.Name != "" && slices.ContainsFunc(c.Powers, func(p sheet.Power) bool { return p.Shield == b.Name })
}

// billOf is the least that a blow can cost: one shot and, if it is flexible, no more of its pool than a die takes.
func billOf(f *fight.Fight, c *fight.Character, b *fight.Blow) limit.Bill {
	least := blow.Plain(f.Edition, b.Maneuver)
	if b.Name != "" {
		least = blow.With(c, c.Attack(b.Name))
	}
	least.Shots = min(1, least.Shots)
	_, cost, _ := blow.Power(f, c, &least, blow.Effort{})
	bill := blow.Bill(f, c, &least, cost)
	if b.Flexible {
		bill.Uses[0].Points = bill.Uses[0].Points * 2 / max(2, least.Dice.Halves)
	}
	return bill
}

func squeeze(f *fight.Fight, c *fight.Character) []view.Action {
	if c.Grip == table.Nobody {
		return nil
	}
	return []view.Action{offer.Simple(f.Table, view.Action{
		ID: "squeeze", Label: "Squeeze " + f.All[c.Grip].Name, Order: c.Does("squeeze"), Group: view.Attacks, Main: true,
		Detail: fmt.Sprintf("%s · %d END", damage.StrengthDice(c.GripStrength()), f.StrengthEND(c, c.GripStrength())),
		Help:   "A Strength blow at whoever is held, with no knockback.",
	})}
}

// attackAction offers a blow, and works out its dice.
func attackAction(f *fight.Fight, c *fight.Character, b *fight.Blow) view.Action {
	full := blow.Full(f, c, &b.Attack)
	base, cost, _ := blow.Power(f, c, b, blow.Effort{})
	bill := blow.Bill(f, c, b, cost)
	b.Aim = table.Aim{Target: table.Nobody, At: c.Place()}
	b.Dice = blow.Dice(f, c, b, base)
	action := view.Action{
		ID: string(b.Maneuver), Label: b.Title(), Group: view.Attacks, Aim: view.AtCharacter,
		Detail:  detail(c, b, bill),
		Help:    maneuverHelp[b.Maneuver],
		Order:   c.Does(command.Attack).With("maneuver", command.Word(string(b.Maneuver))),
		Main:    b.Maneuver == edition.Strike || b.Name != "" || b.Maneuver.Moving(),
		Walls:   effect.Wounds(&b.Attack) && !b.Area,
		RunUp:   effect.ByHand(&b.Attack) && !f.Rule(b.Maneuver).WholePhase && b.Time == "",
		Several: attack.Repeats(f, b) && phase.HalvesLeft(f, c) == fight.HalvesInPhase,
	}
	var solid error
	action.Friendly = effect.Of(&b.Attack).Friendly
	if !action.Friendly {
		solid = attack.CheckSolid(c, b)
	}
	if effect.ByHand(&b.Attack) && !b.Rams && !action.Friendly {
		solid = refuse.First(solid, touch.CheckOutside(f.Table, c.Counter, b.Aim))
	}
	action = offer.Judged(action, solid, billOf(f, c, b).Check(c), checkArmed(f, c, b), attack.CheckTime(f, c, b))
	switch {
	case b.Name != "":
		action.Order = c.Does(command.Attack).With("with", command.Name(b.Name))
		action.ID, action.Help = "with "+b.Name, words.Sentence(line.Attack(f, c, c.Attack(b.Name)))
		if b.Area && b.END < 0 {
			action.Help += " Its END counts the dice alone, not the area: give it an END of its own on the sheet."
		}
	case b.Maneuver.Moving():
		action.Detail = fmt.Sprintf("%s + speed", b.Dice)
		if b.Rams {
			action.Label = map[edition.Maneuver]string{edition.MoveThrough: "Ram", edition.MoveBy: "Sideswipe"}[b.Maneuver]
			action.Help = "A " + b.Maneuver.Title() + " with the vehicle's STR and velocity. The vehicle takes the recoil."
		}
		if c.RunUp() == 0 && !c.ThrownAt() && !b.Rams && action.Refusal == "" {
			action = offer.Judged(action, pace.CheckFree(c))
		}
	case b.Maneuver == edition.Strike:
		action.Order = c.Does(command.Attack)
	}
	switch {
	case effect.Of(&b.Attack).Builds != nil:
		action.Aim, action.Detail = view.AtLine, f.Length(b.Length)+" · "+action.Detail
		return action
	case b.Area:
		action.Aim, action.RunUp = view.AtCell, false
	}
	action.Options = attackOptions(f, c, b, full)
	return action
}

// detail is what a blow's button says under its name: its dice, its cost, and each of its limits.
func detail(c *fight.Character, b *fight.Blow, bill limit.Bill) string {
	var parts []string
	switch {
	case b.Dice.Halves == 0 || b.Maneuver.Grapples():
	case b.Shots > 1:
		parts = append(parts, fmt.Sprintf("%s ×%d", b.Dice, b.Shots))
	default:
		parts = append(parts, b.Dice.String())
	}
	if cost := bill.String(); b.Charges == 0 || cost != "0 END" {
		parts = append(parts, cost)
	}
	for _, use := range bill.Uses {
		parts = append(parts, limit.Labels(c, use)...)
	}
	return strings.Join(parts, " · ")
}

// foci lists what the others have in hand, and reports whether that is all known.
func foci(f *fight.Fight, c *fight.Character) (held []string, known bool) {
	known = true
	for _, other := range f.Present {
		if other != c {
			held, known = append(held, other.InHand()...), known && !other.Secret
		}
	}
	slices.Sort(held)
	return slices.Compact(held), known
}

func checkArmed(f *fight.Fight, c *fight.Character, b *fight.Blow) error {
	if b.Maneuver != edition.Disarm {
		return nil
	}
	if held, known := foci(f, c); known && len(held) == 0 {
		return refuse.Cannot("Nobody has anything in hand that could be knocked away.")
	}
	return nil
}
