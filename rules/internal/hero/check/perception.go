package check

import (
	"cmp"

	"knockback/rules/event"
	"knockback/rules/internal/board"
	"knockback/rules/internal/dice"
	"knockback/rules/internal/hero/fight"
	"knockback/rules/internal/refuse"
	"knockback/rules/internal/syntax"
	"knockback/rules/internal/table"
	"knockback/rules/internal/table/parse"
	"knockback/rules/internal/table/sight"
)

func perceive(f *fight.Fight, c *fight.Character, cmd *syntax.Command) error {
	hearing, aim, purpose := cmd.Text("sense") == "hearing", table.Spot(c.Place()), "on Perception"
	if len(cmd.Args) > 2 {
		aim = table.Spot(parse.Place(f.Table, c.Counter, cmd.Args[2]))
		purpose = "to notice " + cmp.Or(cmd.Args[2].Text, aim.At.Cell.String())
		if other := f.Named(cmd.Args[2].Text); other != nil {
			aim = table.AimOn(other)
		}
	}
	if hearing && c.Is(table.Deafened) {
		return refuse.Cannot("%s is deafened, and cannot listen.", c.Name)
	}
	if !hearing && !sight.Walled(f.Table, c.Counter, aim) && !sight.Sees(f.Table, c.Counter, aim) {
		unseen := refuse.NoSight("%s cannot see that far through the smoke or murk, but may listen.", c.Name)
		if err := f.Unless(unseen); err != nil {
			return err
		}
	}
	needs := toNotice(f, c, aim, hearing || len(cmd.Args) == 2).Plus(cmd.Number("modifier"), "GM's modifier")
	if notice(f, c, f.Aimed(aim), purpose, needs) && hearing && aim.At.Cell != c.At {
		way, _ := f.Board.Grid.Toward(c.At, aim.At.Cell)
		f.Note(event.Heard, c, "%s hears something, roughly to the %s.", c, way).Public()
	}
	return nil
}

// Notice is the Perception roll of someone who is attacked from hiding.
func Notice(f *fight.Fight, c *fight.Character, attacker *table.Counter) {
	notice(f, c, attacker, "to notice "+attacker.Name, toNotice(f, c, table.AimOn(attacker), false))
}

// toNotice is a Perception roll. Hearing ignores the dark.
func toNotice(f *fight.Fight, c *fight.Character, aim table.Aim, hearing bool) event.Terms {
	needs := CharacteristicRoll(c.INT, "INT").Plus(c.PER, "Perception")
	if aim.Target != table.Nobody {
		needs = needs.Plus(f.All[aim.Target].Size, "size")
	}
	return append(needs, visibility(f, c, aim, hearing)...)
}

// notice makes a Perception roll. Failure leaves the character surprised.
func notice(f *fight.Fight, c *fight.Character, other *table.Counter, purpose string, needs event.Terms) bool {
	noticed := Roll(f, c, Test{Name: dice.PlainRoll, Kind: "per", Purpose: purpose, Needs: needs, Other: other})
	if !noticed && !c.Is(table.Surprised) {
		c.Become(table.Surprised)
		f.Announce(c, "Surprised", "%s is surprised.", c).Public()
	}
	return noticed
}

// visibility is what range and darkness do to a Perception roll.
func visibility(f *fight.Fight, c *fight.Character, aim table.Aim, hearing bool) event.Terms {
	cells := f.DistanceTo(c.Counter, aim)
	dark := f.Board.Terrain(aim.At)&board.Dark != 0 && !c.NightVision && !hearing
	if dark && f.Range.DarkPerCell != 0 {
		return event.Terms{}.Add(cells*f.Range.DarkPerCell, "range in the dark").Plus(f.Range.Dark, "darkness")
	}
	return event.Terms{}.Plus(f.RangeModifier(cells), "range").AddIf(dark, f.Range.Dark, "darkness")
}

// SearchRule says what a search does.
const SearchRule = "One Perception roll, for half a phase, and ends it. " +
	"It reveals each hidden enemy in sight for whom it is good enough, with their range, size and the dark."

// Search rolls once, whether or not anyone is there, so that a failure gives nothing away.
func Search(f *fight.Fight, c *fight.Character) {
	roll := f.Roller.Total(c.Ask(dice.PlainRoll, "to search"), ThreeDice)
	f.Note(event.Stance, c, "%s looks round, and rolls %d on Perception.", c, roll.Total).Public().WithRule()
	f.Because(SearchRule)
	sight.Spy(f.Table, c.Counter, func(other *table.Counter) bool {
		return !c.Blind() && dice.Succeeds(roll.Total, toNotice(f, c, table.AimOn(other), false).Total())
	})
}
