package actions

import (
	"fmt"
	"slices"

	"knockback/rules/command"
	"knockback/rules/internal/dice"
	"knockback/rules/internal/hero/attack"
	"knockback/rules/internal/hero/attack/blow"
	"knockback/rules/internal/hero/attack/effect"
	"knockback/rules/internal/hero/attack/limit"
	"knockback/rules/internal/hero/card"
	"knockback/rules/internal/hero/damage"
	"knockback/rules/internal/hero/edition"
	"knockback/rules/internal/hero/fight"
	"knockback/rules/internal/hero/pace"
	"knockback/rules/internal/hero/sheet"
	"knockback/rules/internal/table"
	"knockback/rules/internal/table/offer"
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
}

func attacks(f *fight.Fight, c *fight.Character) []view.Action {
	var blows []*fight.Blow
	for _, a := range c.Attacks {
		if !effect.Of(&a).Guards {
			blows = append(blows, &fight.Blow{Attack: a, Maneuver: blow.UsualManeuver(&a)})
		}
	}
	for _, m := range f.Allowed() {
		blows = append(blows, &fight.Blow{Attack: sheet.Punch, Maneuver: m})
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
		if plain && limit.Check(c, &b.Attack) == nil && points > most {
			usual, most = i, points
		}
	}
	actions[usual].Usual = true
	return actions
}

// attackAction offers a blow, and works out its dice.
func attackAction(f *fight.Fight, c *fight.Character, b *fight.Blow) view.Action {
	full := b.Dice
	if b.Name == "" {
		full = damage.StrengthDice(c.STR)
	}
	base, cost, _ := blow.Power(f, c, b, blow.Effort{})
	b.At = c.Place()
	b.Dice = blow.Dice(f, c, b, base)
	action := view.Action{
		ID: string(b.Maneuver), Label: b.Title(), Group: view.Attacks, Aim: view.AtCharacter,
		Detail: fmt.Sprintf("%s · %d END", b.Dice, cost.Total()),
		Help:   maneuverHelp[b.Maneuver],
		Order:  c.Does(command.Attack).With("maneuver", command.Word(string(b.Maneuver))),
		Main:   b.Maneuver == edition.Strike || b.Name != "" || b.Maneuver.Moving(),
		Walls:  effect.Wounds(&b.Attack) && b.Maneuver != edition.Grab && !b.Area,
		RunUp:  effect.ByHand(&b.Attack) && !f.Rule(b.Maneuver).WholePhase,
	}
	action = offer.Judged(action, limit.Check(c, &b.Attack), attack.CheckTime(f, c, b))
	switch {
	case b.Name != "":
		action.Order = c.Does(command.Attack).With("with", command.Name(b.Name))
		action.ID, action.Help = "with "+b.Name, words.Sentence(card.DescribeAttack(f, &b.Attack))
		if b.Area && b.END < 0 {
			action.Help += " Its END counts the dice alone, not the area: give it an END of its own on the sheet."
		}
		if b.Dice.Halves == 0 {
			action.Detail = fmt.Sprint(cost.Total(), " END")
		}
		if left := limit.Remaining(c, &b.Attack); left != "" {
			action.Detail = fmt.Sprintf("%s · %s", b.Dice, left)
		}
	case b.Maneuver.Moving():
		action.Detail = fmt.Sprintf("%s + speed", b.Dice)
		if c.Path.Cost == 0 && !c.ThrownAt() && action.Refusal == "" {
			action = offer.Judged(action, pace.CheckFree(c))
		}
	case b.Maneuver == edition.Grab:
		action.Detail = fmt.Sprint(cost.Total(), " END")
	case b.Maneuver == edition.Strike:
		action.Order = c.Does(command.Attack)
	}
	switch {
	case effect.Of(&b.Attack).Builds != nil:
		action.Aim, action.Detail = view.AtLine, fmt.Sprintf("%s · %d END", f.Length(b.Length), cost.Total())
		return action
	case b.Area:
		action.Aim, action.RunUp = view.AtCell, false
	}
	action.Options = attackOptions(f, c, b, full)
	return action
}

func attackOptions(f *fight.Fight, c *fight.Character, b *fight.Blow, full dice.Dice) []view.Option {
	var options []view.Option
	if b.Maneuver != edition.Grab && full.Halves > 0 {
		less := view.Option{Key: "dice", Label: "Dice", Help: "Fewer dice cost less END."}
		for n := 1; 2*n < full.Halves; n++ {
			less.Choices = append(less.Choices, offer.Choice(dice.Whole(n).String(), command.Number(n)))
		}
		less.Usual = len(less.Choices)
		less.Choices = append(less.Choices, offer.Choice(full.String(), command.Word(full.String())))
		options = append(options, less, pushOption(f))
	}
	if b.Name != "" && b.Maneuver == edition.Strike && full.Halves > 0 && !f.Maneuvers.Haymaker.Banned {
		options = append(options, view.Option{
			Key: "maneuver", Label: "As", Help: maneuverHelp[edition.Haymaker],
			Choices: []view.Choice{
				offer.Choice("plain", command.Word(string(edition.Strike))),
				offer.Choice("Haymaker", command.Word(string(edition.Haymaker))),
			},
		})
	}
	signed := func(n int) string { return fmt.Sprintf("%+d", n) }
	options = append(options, offer.Counting("modifier", "To hit", "The GM's own modifier to hit.", -10, 10, 0, signed))
	hurts := b.Maneuver != edition.Grab && !b.Area
	if hurts && slices.ContainsFunc(f.Present, func(ally *fight.Character) bool {
		return ally != c && ally.Side == c.Side && (f.Ready(ally) || ally.HasPhase(f.Turn, f.Segment))
	}) {
		options = append(options, view.Option{
			Key: "team", Label: "Teamwork",
			Help: "Allies who hit one target in one segment, and each make a DEX roll, " +
				"add up their STUN against its CON.",
			Choices: []view.Choice{
				offer.Choice("alone", command.Word("")), offer.Choice("coordinated", command.Name(c.Side)),
			},
		})
	}
	entangled := func(other *fight.Character) bool { return other.Is(table.Entangled) }
	if hurts && effect.Wounds(&b.Attack) && slices.ContainsFunc(f.Present, entangled) {
		options = append(options, view.Option{
			Key: "entangle", Label: "Strike", Help: "Spare someone who is entangled, and strike only what holds them.",
			Choices: []view.Choice{
				offer.Choice("the target", command.Word("no")), offer.Choice("the entangle", command.Word("yes")),
			},
		})
	}
	return options
}

func pushOption(f *fight.Fight) view.Option {
	push := view.Option{Key: "push", Label: "Push", Help: "Each 5 points add a damage class, at 1 END a point."}
	for points := 0; points <= f.Effort.MostPush; points += 5 {
		push.Choices = append(push.Choices, offer.Choice(fmt.Sprint("+", points), command.Number(points)))
	}
	return push
}
