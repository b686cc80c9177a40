package faserip

import (
	"cmp"
	"fmt"
	"slices"

	"knockback/rules/internal/board"
	"knockback/rules/internal/command"
	"knockback/rules/internal/table"
	"knockback/rules/view"
)

// Actions lists what a character might do now, each with the reason if they may not.
func (f *Fight) Actions(counter *table.Counter) []view.Action {
	c := f.of(counter)
	var actions []view.Action
	if f.ready(c) {
		actions = slices.Concat(f.moves(c), f.attacks(c), f.others(c))
	}
	for _, defence := range []struct{ verb, state string }{{"dodge", "dodging"}, {"block", "blocking"}} {
		a := view.Action{ID: defence.verb, Label: table.Capital(defence.verb), Help: f.Explain(defence.state), Group: view.Others, Main: true}
		if f.ready(c) {
			a = f.Simple(counter, a)
		} else {
			a.Label, a.Group, a.Refusal = "Abort to "+a.Label, view.Defences, table.Reason(f.checkAbort(c))
			a.Command = "abort " + command.Quote(c.Name) + " " + defence.verb
		}
		actions = append(actions, a)
	}
	for _, name := range abilities {
		actions = append(actions, view.Action{
			ID: "check " + name, Label: table.Capital(name) + " FEAT", Detail: f.rankOf(*c.ability(name)).name, Help: "Takes no time.",
			Group: view.Rolls, Command: "check " + command.Quote(c.Name) + " " + name,
		})
	}
	return actions
}

func (f *Fight) moves(c *Character) (actions []view.Action) {
	usual := cmp.Or(table.ModeNamed(modes, c.Mode), f.UsualMode(c.Counter))
	if c.Mode == "" && usual == table.Running && c.Flight > c.Running {
		usual = table.Flight
	}
	for _, m := range modes {
		gait, err := f.gait(c, m)
		if err != nil || m == table.Swimming && !f.Near(c.Counter, board.Wet) {
			continue
		}
		a := f.MoveAction(c.Counter, gait, checkUpright(c))
		a.Detail, a.Help = table.Plural(c.speed(m), "area"), "Up to half the speed leaves any action, and all of it leaves a charge."
		a.Usual, a.Main = m == usual, true
		actions = append(actions, a)
	}
	return actions
}

func (f *Fight) attacks(c *Character) []view.Action {
	attack := func(a Attack, keys, help string) view.Action {
		action := view.Action{
			ID: a.Kind + " " + a.Name, Label: a.Name, Detail: fmt.Sprint(a.Rank, " ", a.Kind), Help: help, Group: view.Attacks, Aim: view.AtCharacter,
			Command: "attack " + command.Quote(c.Name), Keys: keys, Main: true, Walls: true, RunUp: !a.ranged(),
			Refusal: table.Reason(f.checkHalfSpeed(c, "An attack")), Options: f.options(a),
		}
		if a.Kind == charge {
			action.Detail, action.Refusal, action.Usual = fmt.Sprint(a.Rank, " + speed"), table.Reason(checkUpright(c)), len(c.Attacks) == 0
		}
		return action
	}
	var actions []view.Action
	for i, a := range c.Attacks {
		actions = append(actions, attack(a, "with="+command.Quote(a.Name), table.Sentence(f.describeAttack(&a))))
		actions[i].Usual = i == 0
	}
	return append(actions,
		attack(c.charge(), "maneuver=charge", "Run at least an area and hit with the body, on Endurance. Armour rebounds on you, and a miss overruns."),
		attack(Attack{Name: "Punch", Kind: blunt, Rank: c.Strength}, "", "A blow on Fighting, for Strength in damage."))
}

func (f *Fight) options(a Attack) []view.Option {
	power := view.Option{Key: "power", Label: "Power", Help: "Do less damage than you could. The speed of a charge is added all the same."}
	for _, r := range f.ladder {
		if r.Number < a.Rank {
			power.Choices = append(power.Choices, view.Choice{Label: fmt.Sprint(r.Number), Value: fmt.Sprint(r.Number)})
		}
	}
	power.Usual, power.Choices = len(power.Choices), append(power.Choices, view.Choice{Label: fmt.Sprint(a.Rank), Value: fmt.Sprint(a.Rank)})
	options := []view.Option{power}
	if a.Kind == charge || a.Kind == blunt {
		slams := view.Option{Key: "toward", Label: "Slam", Help: "Which way a slam sends the target.", Choices: []view.Choice{{Label: "away"}}}
		for _, h := range f.Board.Grid.Headings() {
			slams.Choices = append(slams.Choices, view.Choice{Label: h.String(), Value: h.String()})
		}
		options = append(options, slams, view.Option{
			Key: "effect", Label: "At most", Help: "Take a lesser result than the one rolled.", Usual: 2,
			Choices: []view.Choice{{Label: hit, Value: hit}, {Label: slam, Value: slam}, {Label: stun, Value: "any"}},
		})
	}
	if a.Kind == charge {
		options = append(options, view.Option{
			Key: "veer", Label: "On a miss", Help: "An Agility FEAT turns the overrun.", Usual: 1,
			Choices: []view.Choice{{Label: "veer left", Value: "left"}, {Label: "straight", Value: "no"}, {Label: "veer right", Value: "right"}},
		})
	}
	return append(options, table.Counting("modifier", "Shift", "The GM's own column shift.", -6, 6, 0, func(n int) string { return fmt.Sprintf("%+dCS", n) }))
}

func (f *Fight) others(c *Character) []view.Action {
	actions := []view.Action{
		f.Simple(c.Counter, view.Action{ID: "stand", Label: "Stand up", Help: f.Explain("prone"), Group: view.Others, Main: c.Is(table.Prone)}),
		f.Simple(c.Counter, view.Action{ID: "end", Label: "End action", Help: "Moving never ends an action; this does.", Group: view.Ends, Main: true}),
	}
	if c.Flight > 0 {
		actions = append(actions, f.Simple(c.Counter, view.Action{ID: "land", Label: "Land", Help: "Stop flying, at altitude 0.", Group: view.Others}))
	}
	return append(actions, f.DoorActions(c.Counter, "Halves the speed for this round.", f.checkHalfSpeed(c, "A door"))...)
}
