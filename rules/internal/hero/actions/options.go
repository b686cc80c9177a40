package actions

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"knockback/rules/command"
	"knockback/rules/internal/dice"
	"knockback/rules/internal/hero/attack"
	"knockback/rules/internal/hero/attack/effect"
	"knockback/rules/internal/hero/damage"
	"knockback/rules/internal/hero/edition"
	"knockback/rules/internal/hero/fight"
	"knockback/rules/internal/table"
	"knockback/rules/internal/table/offer"
	"knockback/rules/view"
)

func attackOptions(f *fight.Fight, c *fight.Character, b *fight.Blow, full dice.Dice) []view.Option {
	var options []view.Option
	if b.Maneuver == edition.Disarm || b.Maneuver == edition.Shove {
		options = append(options, pushOption(f))
	}
	if !b.Maneuver.Grapples() && full.Halves > 0 {
		less := view.Option{Key: "dice", Label: "Dice", Help: "Fewer dice cost less END."}
		for n := 1; 2*n < full.Halves; n++ {
			less.Choices = append(less.Choices, offer.Choice(dice.Whole(n).String(), command.Number(n)))
		}
		less.Usual = len(less.Choices)
		less.Choices = append(less.Choices, offer.Choice(full.String(), command.Word(full.String())))
		options = append(options, less, pushOption(f))
	}
	if b.Name != "" && b.Maneuver == edition.Strike && full.Halves > 0 {
		options = append(options, maneuverOption(f, b)...)
	}
	options = append(options, ownOptions(f, c, b)...)
	signed := func(n int) string { return fmt.Sprintf("%+d", n) }
	options = append(options, offer.Counting("modifier", "To hit", "The GM's own modifier to hit.", -10, 10, 0, signed))
	hurts := effect.Of(&b.Attack).Hurts && !b.Area
	if hurts && slices.ContainsFunc(f.Present, func(ally *fight.Character) bool {
		return ally != c && ally.Side == c.Side && (f.Ready(ally) || ally.HasPhase(f.Turn, f.Segment))
	}) {
		options = append(options, view.Option{
			Key: "team", Label: "Teamwork",
			Help: "Allies who hit one target in one segment, and each make a Teamwork or DEX roll, " +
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

// maneuverOption offers the other ways to deliver one of the sheet's attacks.
func maneuverOption(f *fight.Fight, b *fight.Blow) []view.Option {
	as := view.Option{Key: "maneuver", Label: "As"}
	choose := func(may bool, label string, m edition.Maneuver) {
		if may && !f.Rule(m).Banned {
			as.Choices = append(as.Choices, offer.Choice(label, command.Word(string(m))))
			if m == edition.Haymaker || m == edition.Pull {
				as.Help = strings.TrimSpace(as.Help + " " + m.Title() + ": " + maneuverHelp[m])
			}
		}
	}
	blunt := effect.Wounds(&b.Attack) && !b.Area
	choose(true, "plain", edition.Strike)
	choose(true, "Haymaker", edition.Haymaker)
	choose(blunt, "pulled", edition.Pull)
	moving := blunt && effect.ByHand(&b.Attack) && b.Time == ""
	choose(moving, "Move By", edition.MoveBy)
	choose(moving, "Move Through", edition.MoveThrough)
	if len(as.Choices) < 2 {
		return nil
	}
	return []view.Option{as}
}

// ownOptions are those that only some attacks have.
func ownOptions(f *fight.Fight, c *fight.Character, b *fight.Blow) (options []view.Option) {
	if b.Shots > 1 {
		const help = "Each shot costs END and a charge. Each 2 that the roll is made by is one more hit."
		options = append(options, offer.Counting("shots", "Shots", help, 1, b.Shots, b.Shots, strconv.Itoa))
	}
	if classes := effect.ScaleOf(f.Edition, b.Kind).Classes(b.Dice); attack.Spreads(b) && classes > 1 {
		const help = "Give up damage classes for as much OCV, at full END."
		options = append(options, offer.Counting("spread", "Spread", help, 0, min(classes-1, 12), 0, strconv.Itoa))
	}
	if effect.Of(&b.Attack).Sways {
		level := view.Option{Key: "level", Label: "Level", Help: "By how much the total must beat EGO. The GM says what each level can do."}
		for _, over := range attack.Levels {
			level.Choices = append(level.Choices, offer.Choice(strings.TrimSuffix(fmt.Sprint("EGO+", over), "+0"), command.Number(over)))
		}
		options = append(options, level)
	}
	if effect.Locates(f.Edition, &b.Attack) {
		aim := view.Option{Key: "aim", Label: "Aim", Help: "Take a penalty to OCV, in place of rolling for the location."}
		aim.Choices = append(aim.Choices, view.Choice{Label: "anywhere"})
		for _, l := range damage.Locations {
			aim.Choices = append(aim.Choices, offer.Choice(fmt.Sprintf("%s −%d", l.Name, -l.OCV), command.Word(l.Name)))
		}
		options = append(options, aim)
	}
	if b.Maneuver == edition.Disarm {
		focus := view.Option{Key: "focus", Label: "Take", Help: "What to knock away.", Choices: []view.Choice{{Label: "the first"}}}
		held, _ := foci(f, c)
		for _, name := range held {
			focus.Choices = append(focus.Choices, offer.Choice(name, command.Name(name)))
		}
		if len(held) > 1 {
			options = append(options, focus)
		}
	}
	if attack.Seizes(b) && b.Linked == "" {
		throw := offer.Choice("throw", command.Word("throw"))
		throw.Cell = "to"
		options = append(options, view.Option{
			Key: "then", Label: "Then", Help: "Squeeze or throw at once, with no second roll or END.",
			Choices: []view.Choice{{Label: "hold"}, offer.Choice("squeeze", command.Word("squeeze")), throw},
		})
	}
	return options
}
