package throw

import (
	"fmt"

	"knockback/rules/event"
	"knockback/rules/internal/board"
	"knockback/rules/internal/dice"
	"knockback/rules/internal/hero/attack/effect"
	"knockback/rules/internal/hero/damage"
	"knockback/rules/internal/hero/fight"
	"knockback/rules/internal/hero/phase"
	"knockback/rules/internal/hero/sheet"
	"knockback/rules/internal/hero/wall"
	"knockback/rules/internal/refuse"
	"knockback/rules/internal/syntax"
	"knockback/rules/internal/table"
	"knockback/rules/internal/table/collateral"
	"knockback/rules/internal/table/object"
)

// ObjectDice are what a thrown object does: STR's, and at most its own DEF and BODY.
func ObjectDice(f *fight.Fight, section, str int) dice.Dice {
	object := f.Board.Section(section)
	most := object.Def + object.Body - f.Board.State(section).Damage
	return dice.Dice{Halves: min(damage.StrengthDice(str).Halves, 2*most)}
}

// throwObject hurls what is carried, which takes the BODY too.
func throwObject(f *fight.Fight, c *fight.Character, section int, cmd *syntax.Command) error {
	push, to := cmd.Number("push"), markOf(f, c, cmd.Args[2])
	object, name := f.Board.Section(section), f.WallName(section)
	if err := CheckObject(f, c, section, push); err != nil {
		return err
	}
	if to == c.Place() {
		return refuse.Cannot("Throw %s at some other cell.", name)
	}
	t := &toss{name: name, to: to, dice: ObjectDice(f, section, c.STR+push), furthest: Range(c.STR+push, object.Mass)}
	aimThrow(f, c, c, t)
	t.str, t.cost = c.STR+push, f.StrengthCost(c, c.STR, push)
	f.Perform(objectThrow{f, c, t})
	return nil
}

// An objectThrow is a legal throw of what is carried.
type objectThrow struct {
	f *fight.Fight
	c *fight.Character
	*toss
}

func (o objectThrow) Foresee(p *table.Foresight) { preview(o.f, p, o.c, nil, o.toss) }

func (o objectThrow) Do() {
	f, c, t := o.f, o.c, o.toss
	f.Credit(c.Counter)
	defer f.Credit(nil)
	begin(f, c, t)
	f.Note(event.Thrown, c, "%s throws %s toward %s.", c, t.name, f.Where(t.to)).Public()
	f.Because(fmt.Sprintf("STR %d throws it up to %s. It does STR's dice, at most its own DEF and BODY.",
		t.str, f.Length(t.furthest)))
	trace := letFly(f, c, t)
	if t.aim == nil {
		f.Cue(table.CueOf(event.Shoot, c.Name, trace.Way...))
	}
	landed := object.SetDown(f.Table, c.Counter, trace.End)
	if len(trace.Impacts) == 0 && f.Board.Distance(c.Place(), trace.End) < f.Board.Distance(c.Place(), t.to) {
		f.Note(event.Dropped, c, "It falls short, at %s.", trace.End.Cell).Public()
	}
	if len(trace.Impacts) > 0 {
		impact := trace.Impacts[0]
		h := f.RollHarm(c.Counter, f.Roller.Either(dice.DamageRoll, dice.ImpactRoll), t.harmTo(f, impact.Other))
		if impact.Other != nil {
			f.Of(impact.Other).Fought = true
			effect.Hit{Fight: f, Attacker: c, Target: f.Of(impact.Other), Blow: t.blow(), Harm: h}.Do()
		} else {
			wall.Wreck(f, impact.Obstacle, &h)
		}
		wall.Wreck(f, board.Obstacle{Sections: []int{landed}, Toughest: landed}, &h)
	}
	collateral.HurtCrowd(f.Table, []board.Place{f.Board.Surface(trace.Way[len(trace.Way)-1])})
	phase.Finish(f, c)
}

// harmTo is what a thrown object does: as any blow does to a character, if it hits one.
func (t *toss) harmTo(f *fight.Fight, other *table.Counter) damage.Harm {
	if other == nil {
		return damage.Plain(t.dice)
	}
	return effect.HarmOn(f.Edition, t.blow(), f.Of(other).Defender())
}

func (t *toss) blow() *fight.Blow {
	return &fight.Blow{Attack: sheet.Attack{Kind: sheet.Normal, Dice: t.dice}}
}
