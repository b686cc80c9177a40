// Package attack reads an attack from its command, checks it, rolls it and carries it out.
package attack

import (
	"cmp"
	"fmt"

	"knockback/rules/internal/faserip/blow"
	"knockback/rules/internal/faserip/feat"
	"knockback/rules/internal/faserip/fight"
	"knockback/rules/internal/faserip/sheet"
	"knockback/rules/internal/faserip/turn"
	"knockback/rules/internal/faserip/universal"
	"knockback/rules/internal/refuse"
	"knockback/rules/internal/syntax"
	"knockback/rules/internal/table"
	"knockback/rules/internal/table/object"
	"knockback/rules/internal/table/parse"
	"knockback/rules/scenario"
)

// Make carries out an attack command, with any run-up.
func Make(f *fight.Fight, cmd *syntax.Command) error {
	c := f.Who(cmd)
	if err := turn.CheckActs(f, c); err != nil {
		return err
	}
	b, err := Declare(f, c, cmd)
	if err != nil {
		return err
	}
	title(f, b)
	if _, asked := cmd.Key("runup"); asked {
		met := f.Interruptions
		if err := runUp(f, b, cmd); err != nil || !c.Able() && !f.Trying() {
			return err
		}
		// A trigger on the way may spoil the attack, but the move has been made.
		if f.Interruptions > met && !stillOn(f, b) {
			return nil
		}
	}
	return launch(f, b)
}

// Throw is a ranged attack with the object that is carried.
func Throw(f *fight.Fight, cmd *syntax.Command) error {
	c, name := f.Who(cmd), cmd.Args[1].Text
	if err := refuse.First(turn.CheckActs(f, c), feat.CheckKarma(f, c, cmd)); err != nil {
		return err
	}
	section, isObject := object.Named(f.Table, name)
	switch {
	case !isObject:
		return refuse.Cannot("Only an object can be thrown, and %s is none.", f.Named(name).Name)
	case c.Holds != section+1:
		return refuse.Cannot("%s must pick %s up before throwing it.", c.Name, f.Board.Section(section).Name)
	}
	b := blow.New(f, c, blow.Missile(f, c))
	b.Modifier, b.Karma = cmd.Number("modifier"), cmd.Number("karma")
	if err := aim(f, b, cmd.Args[2]); err != nil {
		return err
	}
	title(f, b)
	return launch(f, b)
}

// weapon is the attack that a command names.
func weapon(f *fight.Fight, c *fight.Character, cmd *syntax.Command) (sheet.Attack, error) {
	with, armed := cmd.Key("with")
	maneuver := sheet.Kind(scenario.Fold(cmd.Text("maneuver")))
	switch {
	case armed && (maneuver == sheet.Charge || maneuver == sheet.Grapple):
		return sheet.Attack{}, refuse.Cannot("A %s is made with the body, not with %s.", maneuver, with.Text)
	case armed:
		return *c.Sheet.AttackNamed(with.Text), nil
	case maneuver == sheet.Charge:
		return fight.Charge(f.Book, c), nil
	case maneuver == sheet.Grapple:
		return sheet.Grappling, nil
	}
	return c.Punch(), nil
}

// Declare reads the blow that an attack command asks for.
func Declare(f *fight.Fight, c *fight.Character, cmd *syntax.Command) (*blow.Blow, error) {
	a, err := weapon(f, c, cmd)
	if err != nil {
		return nil, err
	}
	b := blow.New(f, c, a)
	if power, lowered := cmd.Key("power"); lowered {
		b.Rank = min(b.Rank, power.Number)
	}
	if b.Kind != sheet.Grapple {
		b.Most = cmp.Or(lesserEffects[cmd.Text("effect")], universal.Red)
	}
	b.Veer = map[string]int{"left": -1, "right": 1}[cmd.Text("veer")]
	toward, _ := cmd.Key("toward")
	dodging, _ := cmd.Key("dodging")
	b.Toward, b.Dodging = toward.Steps, dodging.Yes
	b.Modifier, b.Karma = cmd.Number("modifier"), cmd.Number("karma")
	if b.Dodging && b.Kind == sheet.Charge {
		return nil, refuse.Cannot("%s cannot dodge while charging.", c.Name)
	}
	return b, refuse.First(feat.CheckKarma(f, c, cmd), aim(f, b, cmd.Args[1]), declareSecond(f, b, cmd))
}

// declareSecond reads also=, which makes the same attack again.
func declareSecond(f *fight.Fight, b *blow.Blow, cmd *syntax.Command) error {
	also, twice := cmd.Key("also")
	if !twice {
		return nil
	}
	if b.Kind == sheet.Charge {
		return refuse.Cannot("A charge is one attack, and leaves no room for a second.")
	}
	second := *b
	b.Second = &second
	return aim(f, b.Second, also)
}

func aim(f *fight.Fight, b *blow.Blow, target syntax.Value) (err error) {
	b.Foe = nil
	b.Aim, err = parse.Aim(f.Table, b.By.Counter, target)
	switch {
	case err != nil:
		return err
	case b.Target == b.By.ID:
		return refuse.Cannot("%s cannot be their own target.", b.By.Name)
	case b.Target != table.Nobody:
		b.Foe = f.All[b.Target]
	case b.Kind == sheet.Grapple:
		return refuse.Cannot("Only a character can be grappled.")
	case b.Step == nil && b.Kind != sheet.Thrown:
		return refuse.Cannot("Aim %s at a character or a wall, not at a cell.", b.Name)
	}
	return nil
}

func title(f *fight.Fight, b *blow.Blow) {
	f.Foresee(func(p *table.Foresight) { p.Entitle(fmt.Sprintf("%s → %s · %s", b.By, f.NameOf(b.Aim), b.Name), "") })
}

// lesserEffects are the colours that effect= holds a blow down to.
var lesserEffects = map[string]universal.Color{"hit": universal.Green, "slam": universal.Yellow}
