package hero

import (
	"cmp"

	"knockback/rules/command"
	"knockback/rules/event"
	"knockback/rules/internal/board"
	"knockback/rules/internal/refuse"
	"knockback/rules/internal/syntax"
	"knockback/rules/internal/table"
	"knockback/rules/internal/table/move"
	"knockback/rules/internal/table/script"
	"knockback/rules/scenario"
)

// attack declares a blow, pays for it, and lands it or sets it going.
func (f *Fight) attack(cmd *syntax.Command) error {
	c := f.who(cmd)
	if err := f.checkReady(c); err != nil {
		return err
	}
	b, e := f.declare(c, cmd)
	if effectOf(&b.Attack).Guards {
		return f.takeDefence(c, command.Verb(b.Kind), &b.Attack, cmd)
	}
	base, cost, err := f.power(c, b, e)
	if err = refuse.First(f.aim(c, b, cmd), f.checkPush(e.push), err, f.checkBlow(b), checkLimits(c, &b.Attack)); err != nil {
		return err
	}
	b.Dice = f.blowDice(c, b, base)
	f.Foresee(func(p *table.Foresight) { f.previewTitle(p, c, b) })
	if _, asked := cmd.Key("runup"); asked {
		interruptions := f.Interruptions
		if err := f.runUp(c, b, cmd); err != nil {
			return err
		}
		if !f.Trying() && f.foiled(c, b, interruptions) {
			return nil
		}
	}
	if b.Maneuver.moving() {
		b.Velocity = f.velocity(c)
	}
	b.Dice = f.blowDice(c, b, base)
	f.Foresee(func(p *table.Foresight) { f.previewTitle(p, c, b) })
	if err := refuse.First(f.checkMuffled(c, b), f.checkWindows(c, b), f.checkAttackTime(c, b), f.Unless(f.checkRange(c, b))); err != nil {
		return err
	}
	f.Perform(assault{f, c, b, cost})
	return nil
}

// An assault is a legal attack, and its cost.
type assault struct {
	f    *Fight
	c    *Character
	b    *Blow
	cost event.Terms
}

func (a assault) Foresee(p *table.Foresight) { a.f.forecast(p, a.c, a.b, a.cost.Total()) }

func (a assault) Do() {
	f, c, b, cost := a.f, a.c, a.b, a.cost
	_, c.ManeuverDCV = f.maneuverCV(b)
	c.Fought, c.Helps = true, nil
	f.acts(c)
	f.pay(c, &b.Attack, cost)
	if f.rule(b.Maneuver).Delayed {
		f.windUp(c, b)
	} else {
		f.deliver(c, b)
	}
	c.Phase.Struck = true
	if !b.Maneuver.moving() {
		f.finishPhase(c)
	}
}

// foiled reports whether a run-up has come to nothing: the attacker was felled on the way, by fire or
// for want of END, or the triggers that it set off have put the target out of reach.
func (f *Fight) foiled(c *Character, b *Blow, interruptions int) bool {
	script.RunTriggers(f.Table)
	if c.Is(table.Stunned|table.Unconscious) || c.Removed {
		return true
	}
	if f.Interruptions == interruptions {
		return false
	}
	gone := b.Step != nil && !f.Board.Stops(b.Step[0], b.Step[1], 0)
	if b.Target != table.Nobody {
		b.At, gone = f.All[b.Target].Place(), f.All[b.Target].Removed
	}
	if gone || refuse.First(f.checkMuffled(c, b), f.checkWindows(c, b), f.Unless(f.checkRange(c, b))) != nil {
		f.Note(event.Spoiled, c, "%s's %s comes to nothing: the target is out of reach.", c, b.title()).Public()
		return true
	}
	return false
}

// declare reads what an attack command asks for, but not its target.
func (f *Fight) declare(c *Character, cmd *syntax.Command) (*Blow, effort) {
	b := &Blow{Attack: punch, Maneuver: strike, Modifier: cmd.Number("modifier"), Team: scenario.Fold(cmd.Text("team"))}
	if with, named := cmd.Key("with"); named {
		b.Attack = *c.Sheet.attack(with.Text)
	}
	if name, named := cmd.Key("maneuver"); named {
		for _, m := range f.maneuvers() {
			if scenario.Fold(name.Text) == scenario.Fold(string(m)) {
				b.Maneuver = m
			}
		}
	}
	if b.Maneuver == strike {
		b.Maneuver = usualManeuver(&b.Attack)
	}
	e := effort{push: cmd.Number("push")}
	if less, given := cmd.Key("dice"); given {
		e.dice = &less.Dice
	}
	return b, e
}

// checkBlow refuses an attack that does not go with its manoeuvre.
func (f *Fight) checkBlow(b *Blow) error {
	switch m, e := b.Maneuver, effectOf(&b.Attack); {
	case m == strike, m == e.Maneuver:
		return nil
	case e.Builds != nil, e.Maneuver != "", m == grab && b.Name != "":
		return refuse.Cannot("%s cannot be used for a %s.", b.Name, maneuverTitles[m])
	case m != haymaker && (!byHand(&b.Attack) || !wounds(&b.Attack) || b.Area):
		return refuse.Cannot("A %s needs a hand-to-hand blow, which %s is not.", maneuverTitles[m], b.Name)
	}
	return nil
}

// aim points a blow at a character, a cell or a wall.
func (f *Fight) aim(c *Character, b *Blow, cmd *syntax.Command) error {
	var err error
	if b.Aim, err = f.AimAt(c.Counter, cmd.Args[1]); err != nil {
		return err
	}
	if b.Target == table.Nobody && b.Area {
		b.At.Altitude = min(cmd.Number("altitude"), f.Scene.Ceiling)
	}
	// An attack that changes the terrain may be aimed at a cell alone.
	b.Area = b.Area || b.Target == table.Nobody && b.Step == nil && (b.Makes != 0 || b.Clears != 0)
	tangle, _ := cmd.Key("entangle")
	b.AtTangle = b.Target != table.Nobody && (tangle.Yes || b.Target == c.ID) && !b.Area
	b.To = b.At.Cell
	if to, given := cmd.Key("to"); given && effectOf(&b.Attack).Builds != nil {
		b.To = to.Cells[0]
	}
	return f.checkAim(c, b)
}

func (f *Fight) checkAim(c *Character, b *Blow) error {
	hurts := wounds(&b.Attack) && b.Maneuver != grab
	switch {
	case b.AtTangle && !f.All[b.Target].Is(table.Entangled) && b.Target == c.ID:
		return refuse.Cannot("%s cannot be their own target.", c.Name)
	case b.AtTangle && !f.All[b.Target].Is(table.Entangled):
		return refuse.Cannot("%s is not entangled.", f.All[b.Target].Name)
	case b.AtTangle && !hurts:
		return refuse.Cannot("%s does nothing to an entangle.", b.title())
	case b.Step != nil && !hurts:
		return refuse.Cannot("%s does nothing to a wall.", b.title())
	case b.Step == nil && b.Target == table.Nobody && !b.Area && effectOf(&b.Attack).Builds == nil:
		return refuse.Cannot("%s is not an area attack: aim it at a character or a wall.", b.title())
	}
	return nil
}

// runUp moves the attacker beside the target, if the blow needs that.
func (f *Fight) runUp(c *Character, b *Blow, cmd *syntax.Command) error {
	via, _ := cmd.Key("via")
	arrived := !byHand(&b.Attack) || f.Beside(c.Place(), b.Aim) && (c.Path.Cost > 0 || c.thrownAt() || !b.Maneuver.moving())
	if arrived && len(via.Cells) == 0 || c.Phase.Struck {
		return nil
	}
	gait, err := f.gait(c, f.modeFor(c, cmd), c.pace())
	if err = refuse.First(f.checkFree(c), err); err != nil {
		return err
	}
	order, err := move.RunUp(f.Table, c.Counter, gait, move.Approach{Aim: b.Aim, Via: via.Cells, Ranged: !byHand(&b.Attack)})
	if err != nil {
		return err
	}
	if from := c.At; b.Maneuver == moveThrough && len(via.Cells) == 0 && move.ClearRun(f.Table, c.Counter, gait, b.At.Cell) {
		b.runUpFrom = &from
	}
	if err := f.moveLeg(c, gait, c.pace(), order); err != nil || b.Maneuver.moving() || f.halvesLeft(c) > 0 {
		return err
	}
	return f.Unless(f.tooLateToStrike(c, gait))
}

func (f *Fight) tooLateToStrike(c *Character, gait table.Gait) error {
	if c.Phase.Used > 0 {
		return refuse.NoTime("%s has only half a phase left, which is time to move there or to attack, but not both.", c.Name)
	}
	return refuse.NoTime("%s would have to %s %s to get there, which leaves no time to attack; a half move is %s.",
		c.Name, gait.Verb, f.Length(c.Path.Cost), f.Length(gait.Half))
}

func (f *Fight) checkMuffled(c *Character, b *Blow) error {
	if patch := f.Board.Muffler(b.Effect, c.Place(), b.At); patch != nil {
		return refuse.Blocked("%s stops %s: no %s attack goes into, out of or through it.", cmp.Or(patch.Label, "The terrain"), b.Name, b.Effect)
	}
	return nil
}

func (f *Fight) checkWindows(c *Character, b *Blow) error {
	if !shot(&b.Attack) {
		return nil
	}
	return f.CheckWindows(c.Place(), b.At)
}

func (f *Fight) checkAttackTime(c *Character, b *Blow) error {
	halves := 1
	switch {
	case b.Maneuver.moving():
		halves = 0
	case f.rule(b.Maneuver).WholePhase:
		halves = halvesInPhase
	}
	if err := f.checkTime(c, halves, b.title()); err != nil {
		return err
	}
	if c.Is(table.Noncombat) && f.Movement.NoncombatNeedsPeace {
		return f.Unless(refuse.InCombat("%s has moved at noncombat speed, and cannot attack in the same phase.", c.Name))
	}
	return nil
}

func (f *Fight) checkRange(c *Character, b *Blow) error {
	switch {
	case byHand(&b.Attack) && !f.Beside(c.Place(), b.Aim):
		return f.NotBeside(c.Counter, b.Aim, b.title())
	case b.Maneuver.moving() && c.Path.Cost == 0 && !c.thrownAt():
		return refuse.OutOfReach("A %s needs a run-up of at least %s.", maneuverTitles[b.Maneuver], f.Length(1))
	case byHand(&b.Attack), b.Clears == board.Smoke && !f.Board.Walled(c.Place(), b.At):
		return nil
	case effectOf(&b.Attack).Mental && c.Is(table.Blinded):
		return refuse.NoSight("%s is blinded, and a mental attack needs sight.", c.Name)
	}
	return f.CheckSight(c.Counter, b.Aim)
}

// usualManeuver is that by which an attack is delivered unless another is asked for.
func usualManeuver(a *Attack) maneuver { return cmp.Or(effectOf(a).Maneuver, strike) }
