package attack

import (
	"fmt"
	"slices"

	"knockback/rules/internal/dice"
	"knockback/rules/internal/form"
	"knockback/rules/internal/hero/attack/effect"
	"knockback/rules/internal/hero/damage"
	"knockback/rules/internal/hero/edition"
	"knockback/rules/internal/hero/fight"
	"knockback/rules/internal/hero/throw"
	"knockback/rules/internal/refuse"
	"knockback/rules/internal/syntax"
	"knockback/rules/internal/table"
)

// mostAttacks bounds a Multiple Attack: beyond it, only a 3 would hit anyone.
const mostAttacks = 20

// Levels are those at which a mind can be swayed.
var Levels = []int{0, 10, 20, 30}

// checkChoices refuses a key that does not go with the attack. Base is its dice before the manoeuvre.
func checkChoices(f *fight.Fight, c *fight.Character, b *fight.Blow, base dice.Dice, cmd *syntax.Command) error {
	shots, counted := cmd.Key("shots")
	_, pointed := cmd.Key("to")
	switch then, e := cmd.Text("then"), effect.Of(&b.Attack); {
	case counted && (shots.Number < 1 || shots.Number > max(1, b.Autofire)):
		return refuse.Cannot("%s fires %s, not %d.", b.Title(), mostShots(b), shots.Number)
	case b.Spread > 0 && !Spreads(b):
		return refuse.Cannot("Only a ranged attack on one target can be spread, which %s is not.", b.Title())
	case b.Spread > 0 && !c.Secret && b.Spread >= effect.ScaleOf(f.Edition, b.Kind).Classes(base):
		return refuse.Cannot("%s has too few classes to give up %d.", b.Title(), b.Spread)
	default:
		return refuse.First(checkLocation(f, b), checkLevel(b, e), checkThen(f, c, b, then, pointed), checkAlso(f, b))
	}
}

func mostShots(b *fight.Blow) string {
	if b.Autofire > 1 {
		return fmt.Sprint("from 1 to ", b.Autofire, " shots")
	}
	return "one shot"
}

// Spreads reports whether a blow may give up classes for OCV.
func Spreads(b *fight.Blow) bool {
	return effect.Shot(&b.Attack) && !b.Area && !b.Squeezes && b.Step == nil && effect.Of(&b.Attack).Builds == nil
}

func checkLocation(f *fight.Fight, b *fight.Blow) error {
	switch {
	case b.Location == "":
	case !f.Damage.HitLocations:
		return refuse.Cannot("Aiming at a part of the body needs the house rule of hit locations.")
	case damage.LocationNamed(b.Location) == nil:
		var known []string
		for _, l := range damage.Locations {
			known = append(known, l.Name)
		}
		return refuse.UnknownName("There is no hit location called %q; %s.", b.Location, form.Offer(b.Location, known))
	case !effect.Locates(f.Edition, &b.Attack) || b.Target == table.Nobody || b.AtTangle:
		return refuse.Cannot("%s does not strike one part of someone's body.", b.Title())
	}
	return nil
}

func checkLevel(b *fight.Blow, e *effect.Effect) error {
	switch {
	case b.Level > 0 && !e.Sways:
		return refuse.Cannot("Only Mind Control, Telepathy and Mental Illusions have a level, and %s is none.", b.Title())
	case !slices.Contains(Levels, b.Level):
		return refuse.Cannot("The level is 10, 20 or 30, or else none.")
	case b.Wanted != "" && b.Maneuver != edition.Disarm:
		return refuse.Cannot("Only a Disarm is aimed at a focus.")
	}
	return nil
}

// Seizes reports whether a hit of a blow is a grab.
func Seizes(b *fight.Blow) bool { return (b.Maneuver == edition.Grab || b.Grabs) && !b.Area }

func checkThen(f *fight.Fight, c *fight.Character, b *fight.Blow, then string, pointed bool) error {
	switch {
	case then == "":
	case !Seizes(b) || b.Target == table.Nobody || b.Linked != "":
		return refuse.Cannot("Only a grab can go on to %s.", then)
	case b.Throws && !pointed:
		return refuse.Syntax("A throw needs the cell to throw at, such as to=F9.")
	case b.Throws:
		return throw.CheckAtOnce(f, c, b)
	}
	return nil
}

// Repeats reports whether a blow may be made again and again, as a Multiple Attack.
func Repeats(f *fight.Fight, b *fight.Blow) bool {
	return !b.Area && !b.Maneuver.Moving() && !f.Late(b) && !Seizes(b) && effect.Of(&b.Attack).Builds == nil
}

func checkAlso(f *fight.Fight, b *fight.Blow) error {
	switch {
	case len(b.Also) == 0:
	case !Repeats(f, b):
		return refuse.Cannot("%s cannot be part of a Multiple Attack.", b.Title())
	case b.Target == table.Nobody || b.AtTangle:
		return refuse.Cannot("A Multiple Attack is made on characters.")
	case len(b.Also) >= mostAttacks:
		return refuse.Cannot("A Multiple Attack is %d attacks at most.", mostAttacks)
	}
	return nil
}
