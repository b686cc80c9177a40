package hero

import (
	"slices"

	"knockback/rules/command"
	"knockback/rules/internal/form"
	"knockback/rules/internal/hero/attack"
	"knockback/rules/internal/hero/check"
	"knockback/rules/internal/hero/fight"
	"knockback/rules/internal/hero/grip"
	"knockback/rules/internal/hero/guard"
	"knockback/rules/internal/hero/movement"
	"knockback/rules/internal/hero/orders"
	"knockback/rules/internal/hero/phase"
	"knockback/rules/internal/hero/power"
	"knockback/rules/internal/hero/recovery"
	"knockback/rules/internal/hero/sheet"
	"knockback/rules/internal/hero/throw"
	"knockback/rules/internal/refuse"
	"knockback/rules/internal/syntax"
	"knockback/rules/internal/table"
	"knockback/rules/internal/table/parse"
)

var verbs = table.Verbs[*fight.Fight]{}.
	With("move WHO [CELL…] path=STEPS by=MODE push=N noncombat=YES altitude=N detour=YES", movement.Command).
	With("attack WHO TARGET with=ATTACK maneuver=MANEUVER dice=DICE push=N modifier=±N team=NAME "+
		"to=CELL altitude=N entangle=YES runup=auto by=MODE via=CELLS "+
		"also=WHO… shots=N spread=N aim=NAME level=N focus=NAME then=squeeze|throw", attack.Command).
	With("squeeze WHO dice=DICE push=N modifier=±N team=NAME", attack.Squeeze).
	With("set WHO WHO", attack.Set).
	With("brace WHO", attack.Brace).
	With("pickup WHO focus=NAME", grip.PickUp).
	With("end WHO", phase.End).
	With("surrender WHO", phase.Withdraw(table.Surrendered)).
	With("flee WHO", phase.Withdraw(table.Fled)).
	With("search WHO", phase.Search).
	With("hold WHO", phase.Hold).
	With("recover WHO", recovery.Command).
	With("stand WHO quick=YES", phase.Stand).
	With("land WHO", movement.Land).
	With("board WHO WHO", movement.Board).
	With("leave WHO CELL", movement.Leave).
	With("dodge WHO with=ATTACK", guard.Defend).
	With("block WHO with=ATTACK", guard.Defend).
	With("dive WHO CELL", guard.Defend).
	With("abort WHO dodge with=ATTACK", guard.Defend).
	With("abort WHO block with=ATTACK", guard.Defend).
	With("abort WHO dive CELL", guard.Defend).
	With("abort WHO roll", guard.Defend).
	With("resist WHO N by=flight|str toward=HEADING", movement.Resist).
	With("open WHO STEP", phase.UseDoor).
	With("close WHO STEP", phase.UseDoor).
	With("escape WHO with=ATTACK push=N", grip.Escape).
	With("throw WHO THING TARGET push=N", throw.Command).
	With("drop WHO [CELL]", grip.LetGo).
	With("carry WHO THING push=N", throw.Carry).
	With("assist WHO WHO with=ATTACK dice=DICE", attack.Assist).
	With("power WHO POWER on|off", power.Switch).
	With("levels WHO skill=NAME ocv=N dcv=N classes=N", power.SetLevels).
	With("presence WHO dice=±N", check.Presence).
	With("stabilize WHO WHO", recovery.Stabilize).
	With("check WHO str|dex|con|int|ego|pre|com|body|per [TARGET] modifier=±N push=N sense=sight|hearing",
		check.Command).
	With("gm set WHO stun=±N body=±N end=N altitude=N side=NAME", orders.Set).
	With("gm condition WHO NAME…", orders.Condition).
	With("gm phase WHO resume=YES", orders.Phase).
	With("gm knockback WHO N toward=HEADING from=CELL", orders.Knockback).
	With("gm damage WHO DICE kind=normal|killing|mental defense=pd|ed", orders.Damage).
	With("gm effect WHO NAME until=phase|turn|never KEY=VALUE…", power.GMEffect).
	With("gm pull CELL N radius=N", orders.Pull).
	With("gm board WHO WHO", movement.Seat).
	With("gm clock", orders.Clock).
	With("gm rest days=N", orders.Rest)

// dropsGuard are the deeds that stand for a character's next phase in free play, which has no clock to begin one.
var dropsGuard = []command.Verb{command.Move, command.Attack, command.Throw, "squeeze"}

// Do carries out a HERO command.
func (f system) Do(cmd *syntax.Command) error {
	if c := f.Table.Actor(cmd); c != nil && cmd.Anyway && !cmd.Usage.GM() {
		phase.CutIn(f.Fight, f.Of(c))
	}
	if f.FreePlay && slices.Contains(dropsGuard, cmd.Usage.Verb) {
		phase.Afresh(f.Who(cmd))
	}
	return verbs.For(cmd)(f.Fight, cmd)
}

// Knows judges the name of a mode, an attack, a power or a manoeuvre.
func (f system) Knows(counter *table.Counter, name syntax.Value) error {
	var known []string
	switch name.Slot {
	case syntax.Mode:
		if sheet.ModeNamed(name.Text) != nil {
			return nil
		}
		return parse.UnknownMode(f.Table, sheet.Modes, name.Text)
	case syntax.Attack:
		if f.Of(counter).Attack(name.Text) != nil {
			return nil
		}
		for _, a := range f.Of(counter).Attacks {
			known = append(known, a.Name)
		}
		return parse.UnknownAttack(counter, name.Text, known)
	case syntax.Power:
		if slices.ContainsFunc(f.Of(counter).Powers, func(p sheet.Power) bool { return p.Called(name.Text) }) {
			return nil
		}
		for _, p := range f.Of(counter).Powers {
			known = append(known, p.Name)
		}
		return refuse.UnknownName("%s has no power called %q; %s.",
			counter.Name, name.Text, form.Offer(name.Text, known))
	default:
		known = f.ManeuverNames()
		if _, found := form.Match(name.Text, known); found {
			return nil
		}
		return parse.Unknown(f.Table, "manoeuvre", name.Text, known)
	}
}
