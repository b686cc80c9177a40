package rules

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"knockback/rules/grid"
	"knockback/rules/view"
)

// command makes a line from what the battle offers, which is often legal and often not.
func (p *player) command(b *Battle) string {
	shown := b.Table()
	anyone := pick(p, shown.Characters...)
	if len(shown.Clock.Now) == 0 || p.IntN(7) == 0 {
		if start := shown.Clock.Start; start != nil && p.IntN(3) > 0 {
			return start.Command
		}
		return p.gmCommand(anyone.Name)
	}
	who := pick(p, slices.Concat(shown.Clock.Now, shown.Clock.Now, shown.Clock.Now, shown.Clock.Holding, []string{anyone.Name})...)
	actions := b.Actions(who)
	if group := pick(p, view.Moves, view.Moves, view.Attacks, view.Attacks, view.Others, view.Ends); p.IntN(8) > 0 {
		if some := slices.DeleteFunc(slices.Clone(actions), func(a view.Action) bool { return a.Group != group || a.Refusal != "" }); len(some) > 0 {
			actions = some
		}
	}
	if len(actions) == 0 {
		return p.gmCommand(who)
	}
	a := pick(p, actions...)
	if a.Command == "" {
		return "end " + who
	}
	options := a.Keys
	for _, option := range a.Options {
		choice := pick(p, option.Choices[:min(4, len(option.Choices))]...)
		if p.IntN(4) > 0 || choice.Value == "" {
			continue
		}
		if options += fmt.Sprintf(" %s=%s", option.Key, choice.Value); choice.Cell != "" {
			options += fmt.Sprintf(" %s=%s", choice.Cell, p.cell())
		}
	}
	if a.Several && p.IntN(5) == 0 {
		options += " also=" + pick(p, shown.Characters...).Name
	}
	if a.RunUp && p.IntN(4) > 0 {
		options += " runup=auto"
	}
	return strings.Join([]string{a.Command, p.aim(b, a, options, anyone.Name), options}, " ")
}

func (p *player) aim(b *Battle, a view.Action, options, anyone string) string {
	switch a.Aim {
	case view.AtPath:
		reach, _ := b.Reach(a.Command + " " + options)
		cells := slices.SortedFunc(maps.Keys(reach.Cells), func(a, b grid.Cell) int { return p.grid.Index(a) - p.grid.Index(b) })
		if places := slices.SortedFunc(maps.Keys(reach.Places), byName); len(places) > 0 && p.IntN(2) == 0 {
			return pick(p, places...).String()
		}
		return pick(p, append(cells, p.cell(), p.cell())...).String()
	case view.AtCharacter, view.AtDoor:
		sections := len(b.Table().Map.Sections)
		if sections == 0 || a.Aim == view.AtCharacter && (!a.Walls || p.IntN(4) > 0) {
			return anyone
		}
		i := p.IntN(sections)
		if section := b.Table().Map.Sections[i]; section.Floor && a.Walls {
			return fmt.Sprint("floor:", section.Cell, "@", section.Base)
		}
		return map[bool]string{true: "wall:"}[a.Walls] + b.StepAcross(anyone, i)
	case view.AtCell:
		return p.place()
	case view.AtLine:
		return fmt.Sprintf("%s to=%s", p.cell(), p.cell())
	default:
		return ""
	}
}

func byName(a, b grid.Place) int { return strings.Compare(a.String(), b.String()) }

func (p *player) gmCommand(who string) string {
	if p.storeys && p.IntN(2) == 0 {
		return p.gmInBuilding(who)
	}
	return "gm " + pick(p,
		fmt.Sprintf("knockback %s %d from=%s", who, p.IntN(16), p.cell()),
		fmt.Sprintf("knockback %s %d toward=%s", who, p.IntN(16), pick(p, p.grid.Headings()...)),
		fmt.Sprintf("place %s %s", who, p.cell()),
		fmt.Sprintf("set %s stun=%d", who, p.IntN(60)-10),
		fmt.Sprintf("set %s health=%d", who, p.IntN(3)*30),
		fmt.Sprintf("set %s altitude=%d", who, p.IntN(3)),
		fmt.Sprintf("condition %s %s%s", who, pick(p, "+", "-"), pick(p, "prone", "flying", "stunned", "holding", "grabbed", "blinded")),
		"phase "+who+pick(p, "", " resume=yes"),
		pick(p, "wall between="+p.step(), "wall cells="+p.cell().String(), "wall break "+p.step(), "wall mend "+p.step(), "seed",
			"freeplay on", "freeplay off", "freeplay off", "hide "+who, "effect "+who+" Slowed dex=-5 running=-2 until=turn",
			"terrain "+p.cell().String()+" kind=fire", "terrain clear all kind=water", "damage "+who+" 6", "rest days=1",
			fmt.Sprintf("add New%dx %s like=%s", p.IntN(3), p.cell(), who), "remove New0x"))
}

// gmInBuilding makes up one of the GM's commands that only a building has.
func (p *player) gmInBuilding(who string) string {
	return "gm " + pick(p,
		fmt.Sprintf("knockback %s %d toward=%s", who, p.IntN(16), pick(p, "up", "down", "down")),
		fmt.Sprintf("knockback %s %d from=%s", who, p.IntN(16), p.place()),
		fmt.Sprintf("place %s %s", who, p.place()),
		fmt.Sprintf("floor %s %s", pick(p, "break", "break", "mend"), p.cell()),
		fmt.Sprintf("floor cells=%s altitude=%d", p.rectangle(), 1+p.IntN(4)))
}
