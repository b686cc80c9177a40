package hero

import (
	"fmt"

	"knockback/rules/event"
	"knockback/rules/internal/board"
	"knockback/rules/internal/dice"
	"knockback/rules/internal/refuse"
	"knockback/rules/internal/syntax"
	"knockback/rules/internal/table"
	"knockback/rules/internal/words"
)

func (f *Fight) checkThrowObject(c *Character, section, push int) error {
	object := f.Board.Section(section)
	var may error
	switch {
	case c.Holds != section+1:
		may = refuse.Cannot("%s must pick %s up before throwing it.", c.Name, f.WallName(section))
	case throwRange(c.STR+push, object.Mass) < 1:
		may = refuse.Cannot("STR %d is too little to throw %s, which weighs %d kg.", c.STR+push, f.WallName(section), object.Mass)
	}
	return refuse.First(f.checkReady(c), f.checkPush(push), may, f.checkTime(c, 1, "A throw"))
}

// throwObject hurls what is carried. It does STR's dice, at most its DEF and BODY, and takes the BODY itself.
func (f *Fight) throwObject(c *Character, section int, cmd *syntax.Command) error {
	push, to, object, name := cmd.Number("push"), f.throwTarget(c.At, cmd.Args[2]), f.Board.Section(section), f.WallName(section)
	if err := f.checkThrowObject(c, section, push); err != nil {
		return err
	}
	if to == c.At {
		return refuse.Cannot("Throw %s at some other cell.", name)
	}
	d := dice.Dice{Halves: min(strengthDice(c.STR+push).Halves, 2*(object.Def+object.Body-f.Board.State(section).Damage))}
	t := &toss{name: name, to: to, dice: d, furthest: throwRange(c.STR+push, object.Mass)}
	f.aimThrow(c, c, t)
	t.str, t.cost = c.STR+push, f.strengthCost(c.STR, push)
	f.Perform(objectThrow{f, c, t})
	return nil
}

// An objectThrow is a legal throw of what is carried.
type objectThrow struct {
	f *Fight
	c *Character
	*toss
}

func (o objectThrow) Foresee(p *table.Foresight) { o.f.previewThrow(p, o.c, o.toss) }

func (o objectThrow) Do() {
	f, c, t := o.f, o.c, o.toss
	f.Credit(c.Counter)
	defer f.Credit(nil)
	c.Fought, c.Hidden = true, false
	f.acts(c)
	f.spend(c, t.cost, "Using STR costs END by its points, and at least 1.")
	f.Note(event.Thrown, c, "%s throws %s toward %s.", c, t.name, t.to).Public()
	f.Because(fmt.Sprintf("STR %d throws it up to %s. It does STR's dice, at most its own DEF and BODY.", t.str, f.Length(t.furthest)))
	trace := f.letFly(c, t)
	if t.aim == nil {
		f.Cue(event.Cue{Motion: event.Shoot, Who: c.Name, Path: trace.Cells})
	}
	landed := f.SetDown(c.Counter, trace.End)
	if len(trace.Impacts) > 0 {
		h := f.rollHarm(c.Counter, f.Cup.Either(dice.DamageRoll, dice.ImpactRoll), plainHarm(t.dice))
		if impact := trace.Impacts[0]; impact.Other != nil {
			f.of(impact.Other).Fought = true
			f.hurt(f.of(impact.Other), h)
		} else {
			f.wreck(impact.Obstacle, &h)
		}
		f.wreck(board.Obstacle{Sections: []int{landed}, Toughest: landed}, &h)
	}
	f.HurtCrowd(trace.Cells[len(trace.Cells)-1:])
	f.finishPhase(c)
}

// wreck wears an obstacle down, and tells of it if it breaks.
func (f *Fight) wreck(o board.Obstacle, h *harm) {
	if f.wear(o, h) {
		f.Note(event.Wall, nil, "%s breaks.", words.Capital(f.WallName(o.Toughest))).Public()
		f.Cue(event.Cue{Motion: event.Burst, Sections: o.Sections})
	}
}
