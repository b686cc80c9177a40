package power

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"knockback/rules/internal/board"
	"knockback/rules/internal/form"
	"knockback/rules/internal/hero/fight"
	"knockback/rules/internal/hero/sheet"
	"knockback/rules/internal/words"
)

const noChange = "no change to the sheet"

// Describe words what a power does while it is on.
func Describe(f *fight.Fight, p *sheet.Power) string {
	parts := slices.Concat(amounts(f, p.Adds), spaced(p.Grants))
	list := func(lead string, keys []string) {
		if len(keys) > 0 {
			parts = append(parts, lead+form.Listed(spaced(keys), "and"))
		}
	}
	list("breathes in ", p.Breathes)
	list("safe in ", p.Safe)
	list("immune to ", p.Immune)
	if p.Shield != "" {
		parts = append(parts, p.Shield+" strikes whoever touches")
	}
	if p.Absorbs != "" {
		sort := map[sheet.Defence]string{sheet.PD: "physical", sheet.ED: "energy"}[p.Absorbs]
		parts = append(parts, fmt.Sprintf("absorbs %d %s BODY into %s", p.Most, sort, sheet.FigureNames(p.Stats)))
	}
	return cmp.Or(strings.Join(parts, ", "), noChange)
}

func spaced(keys []string) (written []string) {
	for _, key := range keys {
		written = append(written, strings.ReplaceAll(key, "_", " "))
	}
	return written
}

// amounts words what is added to a sheet, with ED after PD as sheets have them.
func amounts(f *fight.Fight, adds []board.Amount) []string {
	var parts, energy []string
	for _, add := range adds {
		// Resistant defence is part of the whole, so one that matches it says both.
		if slices.Contains(adds, board.Amount{Of: "r" + add.Of, By: add.By}) {
			continue
		}
		name := sheet.FigureName(add.Of)
		if whole, is := strings.CutPrefix(add.Of, "r"); is && slices.Contains(adds, board.Amount{Of: whole, By: add.By}) {
			name = "resistant " + sheet.FigureName(whole)
		}
		if part := amount(f, add) + " " + name; strings.HasSuffix(name, "ED") {
			energy = append(energy, part)
		} else {
			parts = append(parts, part)
		}
	}
	return append(parts, energy...)
}

// amount words how much is added, in the figure's own unit.
func amount(f *fight.Fight, add board.Amount) string {
	switch {
	case sheet.IsReduction(add.Of):
		return strings.TrimPrefix(words.Signed(fmt.Sprint(add.By, "%")), "+")
	case sheet.IsRate(add.Of) && f.Metres:
		return words.Signed(fmt.Sprint(add.By, " m"))
	case sheet.IsRate(add.Of):
		return words.Signed(f.Length(add.By / 2))
	case sheet.IsDistance(add.Of), sheet.InCells(add.Of):
		return words.Signed(f.Length(add.By))
	}
	return words.Signed(strconv.Itoa(add.By))
}

// DescribeChange words a change: its name, what it adds and how long it lasts.
func DescribeChange(f *fight.Fight, change fight.Change) string {
	until := map[fight.Until]string{
		fight.TheirPhase: ", until their phase", fight.TurnEnds: ", until the turn ends",
	}[change.Until]
	return fmt.Sprintf("%s (%s%s)", change.Name, cmp.Or(strings.Join(amounts(f, change.Adds), ", "), noChange), until)
}

// Moved words the units by which a character's adjustments differ from what they were: "−3 DEX, −10 STUN".
func Moved(f *fight.Fight, was, is *fight.Character) string {
	var parts []string
	for _, now := range is.Adjusted {
		if by := now.By - was.AdjustedBy(now.Of); by != 0 {
			parts = append(parts, DescribeUnits(f, now.Of, by))
		}
	}
	return strings.Join(parts, ", ")
}

// DescribeUnits words so many units of a stat.
func DescribeUnits(f *fight.Fight, stat string, units int) string {
	switch {
	case !slices.Contains(sheet.FigureKeys, stat):
		return words.Signed(strconv.Itoa(units)) + " DC of " + stat
	case sheet.IsRate(stat):
		units *= 2
	}
	return amount(f, board.Amount{Of: stat, By: units}) + " " + sheet.FigureName(stat)
}

// DescribeLevels words how some levels are set.
func DescribeLevels(set fight.Allotment) string {
	text := fmt.Sprintf("+%d OCV, +%d DCV", set.OCV, set.DCV)
	if set.Classes > 0 {
		text += fmt.Sprintf(", +%d DC", set.Classes)
	}
	return text
}
