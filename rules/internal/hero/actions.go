package hero

import (
	"fmt"
	"slices"

	"knockback/rules/command"
	"knockback/rules/internal/board"
	"knockback/rules/internal/dice"
	"knockback/rules/internal/refuse"
	"knockback/rules/internal/table"
	"knockback/rules/internal/table/offer"
	"knockback/rules/internal/words"
	"knockback/rules/view"
)

// Actions lists what a character might do now, each with the reason if they may not.
func (f *Fight) Actions(counter *table.Counter) []view.Action {
	c := f.of(counter)
	if !f.ready(c) {
		return append(f.defences(c, true), f.rolls(c)...)
	}
	var aborts []view.Action
	if c.Is(table.Holding) {
		aborts = f.defences(c, true)
	}
	return slices.Concat(f.moves(c), f.attacks(c), f.others(c), aborts, f.rolls(c), []view.Action{
		offer.Simple(f.Table, view.Action{ID: "end", Order: c.Does(command.End), Label: "End phase", Help: "Moving never ends a phase; this does.", Group: view.Ends, Main: true}),
	})
}

var modeHelp = map[*table.Mode]string{
	table.Running:  "Turn freely. Up to a half move leaves time to attack.",
	table.Swimming: "Only in water. Leaving it is a second half move, by another mode.",
	table.Flight:   "One turn of the grid at a time, with the Turn Mode between turns. Ignores rubble, water and pits.",
	gliding:        "As flight, but costs no END, cannot climb, and sinks each phase.",
	leaping:        "One straight line, over characters, terrain and walls up to half as high as the leap is long.",
	teleport:       "To any free cell, whatever lies between.",
	pushOff:        "One straight line, and as far again each phase until something is in the way.",
	tunneling:      "As running, but breaks through walls that are soft enough.",
}

func (f *Fight) moves(c *Character) []view.Action {
	usual := f.usualMode(c)
	if m := modeNamed(c.Mode); m != nil && !f.weightless(c) {
		usual = m
	} else if usual == table.Running && c.Flight > c.Running {
		usual = table.Flight
	}
	var actions []view.Action
	for _, m := range modes {
		gait, err := f.gait(c, m, c.pace())
		if err != nil {
			continue
		}
		wet := f.Near(c.Counter, board.Wet)
		if m == table.Swimming && !wet {
			err = refuse.Blocked("There is no water next to %s.", c.Name)
		}
		action := offer.Move(f.Table, c.Counter, gait, refuse.First(f.checkFree(c), err))
		action.Help, action.Usual = modeHelp[m], m == usual
		action.Main = action.Usual || m != leaping && (m != table.Swimming || wet)
		action.Options = append(action.Options,
			offer.Counting("push", "Push", fmt.Sprintf("Move further, at %d END a cell, for the rest of the phase.", f.Movement.PushEND),
				c.Phase.Push, f.Movement.MostPush, c.Phase.Push, func(n int) string { return "+" + f.Length(n) }))
		if !c.Is(table.Noncombat) && f.Movement.NoncombatMultiple > 1 {
			action.Options = append(action.Options, view.Option{
				Key: "noncombat", Label: "Speed", Help: "Noncombat speed multiplies the rate, at OCV 0 and half DCV.",
				Choices: []view.Choice{offer.Choice("combat", command.Word("no")), offer.Choice("noncombat", command.Word("yes"))},
			})
		}
		actions = append(actions, action)
	}
	return actions
}

var maneuverHelp = map[maneuver]string{
	strike:      "A Strength blow: 1d6 for each 5 STR.",
	moveThrough: "Run into the target: STR's dice and more for velocity. You take half the damage, or all if they are not moved. Waypoints make a longer run-up.",
	moveBy:      "Strike in passing and move on: half STR's dice and more for velocity. You take a third of the damage.",
	haymaker:    "More dice at a low DCV. It lands at the end of the next segment, if the target stays put.",
	kick:        "More dice, but it takes the whole phase and lands at the end of the next segment.",
	grab:        "Hold the target, so that they cannot move and can be thrown. Both of you are at half DCV.",
}

func (f *Fight) attacks(c *Character) []view.Action {
	var blows []*Blow
	for _, attack := range c.Attacks {
		if !effectOf(&attack).Guards {
			blows = append(blows, &Blow{Attack: attack, Maneuver: usualManeuver(&attack)})
		}
	}
	for _, m := range f.maneuvers() {
		blows = append(blows, &Blow{Attack: punch, Maneuver: m})
	}
	actions := make([]view.Action, len(blows))
	usual, most := 0, -1
	for i, b := range blows {
		actions[i] = f.attackAction(c, b)
		// The biggest plain attack is ready at the start of a phase, and a ranged one wins a tie.
		points := 4 * halfPoints(f.Edition, &b.Attack)
		if c.Secret && b.Name == "" {
			points = 0 // A stand-in's STR says nothing of which attack is the biggest.
		}
		if b.Area {
			points /= 2
		}
		if !byHand(&b.Attack) {
			points++
		} else if f.checkFree(c) != nil {
			points /= 4
		}
		if b.Maneuver == strike && effectOf(&b.Attack).Hurts && checkLimits(c, &b.Attack) == nil && points > most {
			usual, most = i, points
		}
	}
	actions[usual].Usual = true
	return actions
}

// attackAction offers a blow, and works out its dice.
func (f *Fight) attackAction(c *Character, b *Blow) view.Action {
	full := b.Dice
	if b.Name == "" {
		full = strengthDice(c.STR)
	}
	base, cost, _ := f.power(c, b, effort{})
	b.At = c.Place()
	b.Dice = f.blowDice(c, b, base)
	action := view.Action{
		ID: string(b.Maneuver), Label: b.title(), Detail: fmt.Sprintf("%s · %d END", b.Dice, cost.Total()), Help: maneuverHelp[b.Maneuver],
		Group: view.Attacks, Aim: view.AtCharacter, Order: c.Does(command.Attack).With("maneuver", command.Word(string(b.Maneuver))),
		Main: b.Maneuver == strike || b.Name != "" || b.Maneuver.moving(), Walls: wounds(&b.Attack) && b.Maneuver != grab && !b.Area,
		RunUp: byHand(&b.Attack) && !f.rule(b.Maneuver).WholePhase,
	}
	action = offer.Judged(action, checkLimits(c, &b.Attack), f.checkAttackTime(c, b))
	switch {
	case b.Name != "":
		action.Order = c.Does(command.Attack).With("with", command.Name(b.Name))
		action.ID, action.Help = "with "+b.Name, words.Sentence(f.describeAttack(&b.Attack))
		if b.Area && b.END < 0 {
			action.Help += " Its END counts the dice alone, not the area: give it an END of its own on the sheet."
		}
		if b.Dice.Halves == 0 {
			action.Detail = fmt.Sprint(cost.Total(), " END")
		}
		if left := remaining(c, &b.Attack); left != "" {
			action.Detail = fmt.Sprintf("%s · %s", b.Dice, left)
		}
	case b.Maneuver.moving():
		action.Detail = fmt.Sprintf("%s + speed", b.Dice)
		if c.Path.Cost == 0 && !c.thrownAt() && action.Refusal == "" {
			action = offer.Judged(action, f.checkFree(c))
		}
	case b.Maneuver == grab:
		action.Detail = fmt.Sprint(cost.Total(), " END")
	case b.Maneuver == strike:
		action.Order = c.Does(command.Attack)
	}
	switch {
	case effectOf(&b.Attack).Builds != nil:
		action.Aim, action.Detail = view.AtLine, fmt.Sprintf("%s · %d END", f.Length(b.Length), cost.Total())
		return action
	case b.Area:
		action.Aim, action.RunUp = view.AtCell, false
	}
	action.Options = f.attackOptions(c, b, full)
	return action
}

func (f *Fight) attackOptions(c *Character, b *Blow, full dice.Dice) []view.Option {
	var options []view.Option
	if b.Maneuver != grab && full.Halves > 0 {
		less := view.Option{Key: "dice", Label: "Dice", Help: "Fewer dice cost less END."}
		for n := 1; 2*n < full.Halves; n++ {
			less.Choices = append(less.Choices, offer.Choice(dice.Whole(n).String(), command.Number(n)))
		}
		less.Usual, less.Choices = len(less.Choices), append(less.Choices, offer.Choice(full.String(), command.Word(full.String())))
		options = append(options, less, f.pushOption())
	}
	if b.Name != "" && b.Maneuver == strike && full.Halves > 0 && !f.Maneuvers.Haymaker.Banned {
		options = append(options, view.Option{
			Key: "maneuver", Label: "As", Help: maneuverHelp[haymaker],
			Choices: []view.Choice{offer.Choice("plain", command.Word(string(strike))), offer.Choice("Haymaker", command.Word(string(haymaker)))},
		})
	}
	options = append(options, offer.Counting("modifier", "To hit", "The GM's own modifier to hit.", -10, 10, 0, func(n int) string { return fmt.Sprintf("%+d", n) }))
	hurts := b.Maneuver != grab && !b.Area
	if hurts && slices.ContainsFunc(f.Present, func(ally *Character) bool {
		return ally != c && ally.Side == c.Side && (f.ready(ally) || ally.hasPhase(f.Turn, f.Segment))
	}) {
		options = append(options, view.Option{
			Key: "team", Label: "Teamwork", Help: "Allies who hit one target in one segment, and each make a DEX roll, add up their STUN against its CON.",
			Choices: []view.Choice{offer.Choice("alone", command.Word("")), offer.Choice("coordinated", command.Name(c.Side))},
		})
	}
	if hurts && wounds(&b.Attack) && slices.ContainsFunc(f.Present, func(other *Character) bool { return other.Is(table.Entangled) }) {
		options = append(options, view.Option{
			Key: "entangle", Label: "Strike", Help: "Spare someone who is entangled, and strike only what holds them.",
			Choices: []view.Choice{offer.Choice("the target", command.Word("no")), offer.Choice("the entangle", command.Word("yes"))},
		})
	}
	return options
}

func (f *Fight) pushOption() view.Option {
	push := view.Option{Key: "push", Label: "Push", Help: "Each 5 points add a damage class, at 1 END a point."}
	for points := 0; points <= f.Effort.MostPush; points += 5 {
		push.Choices = append(push.Choices, offer.Choice(fmt.Sprint("+", points), command.Number(points)))
	}
	return push
}
