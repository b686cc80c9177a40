// Package gm has the GM's commands that mean the same in every system.
package gm

import (
	"slices"
	"strconv"
	"strings"

	"knockback/rules/internal/form"
	"knockback/rules/internal/refuse"
	"knockback/rules/internal/syntax"
	"knockback/rules/internal/table"
	"knockback/rules/internal/table/goal"
	"knockback/rules/internal/words"
)

// Verbs are the GM's commands that mean the same in every system.
var Verbs = table.Verbs[*table.Table]{}.
	With("gm place WHO CELL", place).
	With("gm add NAME CELL like=WHO KEY=VALUE…", add).
	With("gm remove WHO", remove).
	With("gm freeplay on|off", freePlay).
	With("gm timer NAME NAME", timer).
	With("gm win NAME", win).
	With("gm player bot|person WHO…", player).
	With("gm orders WHO… KEY=VALUE…", orders).
	With("gm hide WHO", hide).
	With("gm reveal WHO", hide).
	With("gm wall break STEP…", changeWall).
	With("gm wall mend STEP…", changeWall).
	With("gm wall erase STEP…", changeWall).
	With("gm wall open STEP…", changeWall).
	With("gm wall close STEP…", changeWall).
	With("gm wall KEY=VALUE…", build).
	With("gm floor break REGION…", changeFloor).
	With("gm floor mend REGION…", changeFloor).
	With("gm floor erase REGION…", changeFloor).
	With("gm floor KEY=VALUE…", layFloor).
	With("gm terrain clear REGION kind=NAME", clearTerrain).
	With("gm terrain REGION KEY=VALUE…", terrain).
	With("gm pen KEY=VALUE…", pen).
	With("gm label KEY=VALUE…", label).
	With("gm rub KEY=VALUE…", rub).
	With("gm fog cover REGION", brushFog).
	With("gm fog uncover REGION", brushFog).
	With("gm fog reset REGION", brushFog).
	With("gm fog on|off", switchFog).
	With("gm seed [NAME]", seed)

// CarryOut does what a command says, whether it is one of these or the system's own.
func CarryOut(t *table.Table, cmd *syntax.Command) error {
	if do := Verbs.For(cmd); do != nil {
		return do(t, cmd)
	}
	return t.System.Do(cmd)
}

func seed(t *table.Table, cmd *syntax.Command) error {
	// Without a number there is no chance to draw on here, so take the next of a fixed series.
	seed := t.Seed*6364136223846793005 + 1442695040888963407
	if len(cmd.Args) > 0 {
		given, err := strconv.ParseInt(cmd.Args[0].Text, 10, 64)
		if err != nil {
			return refuse.Syntax("%q is not a seed: give a whole number, or nothing.", cmd.Args[0].Text)
		}
		seed = given
	}
	t.Seed = seed
	t.GM(nil, "the dice are changed.").Public()
	return nil
}

func freePlay(t *table.Table, cmd *syntax.Command) error {
	t.FreePlay = cmd.Args[0].Text == "on"
	if t.FreePlay {
		t.GM(nil, "free play. The clock and END stop, and anyone may act.").Public()
	} else {
		t.GM(nil, "free play is over.").Public()
		t.Phases++
	}
	return nil
}

func win(t *table.Table, cmd *syntax.Command) error {
	typed := cmd.Args[0].Text
	side, found := form.Match(typed, t.Sides())
	if !found {
		return refuse.UnknownName("Nobody is on the side %q; %s.", typed, form.Offer(typed, t.Sides()))
	}
	t.GM(nil, "the scene is over.").Public()
	goal.Award(t, side)
	return nil
}

// longestDelay is the limit on putting a timer off or bringing it on, in segments.
const longestDelay = 100_000

func timer(t *table.Table, cmd *syntax.Command) error {
	var names []string
	for _, timer := range t.Timers {
		names = append(names, timer.Name)
	}
	by, notNumber := strconv.Atoi(strings.Replace(cmd.Args[1].Text, "−", "-", 1))
	cancel := strings.EqualFold(cmd.Args[1].Text, "cancel")
	name, found := form.Match(cmd.Args[0].Text, names)
	switch {
	case !cancel && (notNumber != nil || by > longestDelay || by < -longestDelay):
		return refuse.Syntax("Write a number of segments up to %d, like +12 or -3, or cancel.", longestDelay)
	case !found || name == "":
		names = slices.DeleteFunc(names, func(name string) bool { return name == "" })
		offer := form.Offer(cmd.Args[0].Text, names)
		return refuse.UnknownName("There is no timer called %q; %s.", cmd.Args[0].Text, offer)
	}
	t.Timers = slices.Clone(t.Timers)
	timer := &t.Timers[slices.Index(names, name)]
	timer.Done = cancel
	if cancel {
		t.GM(nil, "%s is called off.", timer.Name).Public()
		return nil
	}
	if _, segment := t.System.Now(); segment == 0 {
		timer.Turn += by
	} else {
		moment := max(1, table.Moment(timer.Turn, timer.Segment)+by)
		timer.Turn, timer.Segment = (moment-1)/table.Segments+1, (moment-1)%table.Segments+1
	}
	wait, unit := t.Until(*timer)
	t.GM(nil, "%s is now due in %s.", timer.Name, words.Plural(max(0, wait), unit)).Public()
	return nil
}
