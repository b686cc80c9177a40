package hero

import (
	"cmp"
	"slices"

	"knockback/rules/event"
	"knockback/rules/grid"
	"knockback/rules/internal/dice"
	"knockback/rules/internal/refuse"
	"knockback/rules/internal/table"
)

// A maneuver is a way to deliver an attack.
type maneuver string

const (
	strike      maneuver = "strike"
	haymaker    maneuver = "haymaker"
	kick        maneuver = "kick"
	moveBy      maneuver = "move-by"
	moveThrough maneuver = "move-through"
	grab        maneuver = "grab"
)

var maneuverTitles = map[maneuver]string{
	strike: "Punch", haymaker: "Haymaker", kick: "Kick", moveBy: "Move By", moveThrough: "Move Through", grab: "Grab",
}

func (m maneuver) moving() bool { return m == moveBy || m == moveThrough }

func (e *Edition) rule(m maneuver) *maneuverRule {
	switch m {
	case haymaker:
		return &e.Maneuvers.Haymaker
	case kick:
		return &e.Maneuvers.Kick
	case moveBy:
		return &e.Maneuvers.MoveBy
	case moveThrough:
		return &e.Maneuvers.MoveThrough
	case grab:
		return &e.Maneuvers.Grab
	default:
		return &e.Maneuvers.Strike
	}
}

// maneuvers lists those that the edition has.
func (e *Edition) maneuvers() []maneuver {
	all := []maneuver{strike, moveThrough, moveBy, haymaker, kick, grab}
	return slices.DeleteFunc(all, func(m maneuver) bool { return e.rule(m).Banned })
}

// A Blow is one attack, as declared. It is plain data, so that it can wait for its segment.
type Blow struct {
	// Attack has no name for a Strength blow. Its dice are those to be rolled.
	Attack   `json:"attack"`
	Maneuver maneuver `json:"maneuver"`
	Velocity int      `json:"velocity,omitempty"`
	Modifier int      `json:"modifier,omitempty"`
	Team     string   `json:"team,omitempty"`

	table.Aim `json:"aim"`
	// To is the far end of a barrier.
	To grid.Cell `json:"to"`
	// AtTangle spares an entangled target, and strikes only what holds them.
	AtTangle bool `json:"at_tangle,omitempty"`

	// mostClasses, if it is set, caps what a manoeuvre and velocity may make of a killing attack.
	mostClasses int
	// runUpFrom is where a straight run-up began, whose line a Move Through's knockback continues.
	runUpFrom *grid.Cell
	// ambush says that the attacker was hidden until now.
	ambush bool
	// thrown is the roll to hit someone with what is thrown, which takes no cover.
	thrown bool

	// A delayed blow lands at the close of the moment Due, with the rolls typed in the Command that began it.
	Due     int          `json:"due,omitempty"`
	Command int          `json:"command,omitempty"`
	Rolls   []dice.Typed `json:"rolls,omitempty"`
}

// punch is a Strength blow before its dice are counted.
var punch = Attack{Kind: normal}

func (b *Blow) title() string {
	if b.Name != "" && b.Maneuver != strike && b.Kind != grabbing {
		return b.Name + " " + maneuverTitles[b.Maneuver]
	}
	return cmp.Or(b.Name, maneuverTitles[b.Maneuver])
}

func (a *Attack) handToHand() bool { return !a.Ranged && a.Kind != mental }
func (a *Attack) wounds() bool     { return a.Kind == normal || a.Kind == killing }
func (a *Attack) knocksBack() bool { return a.wounds() && !a.NoKnockback && !a.NoDefense }
func (a *Attack) defends() bool    { return a.Kind == blocking || a.Kind == dodging }

// strengthDice is a die for each 5 STR, and a half die for a remainder of 3 or more.
func strengthDice(str int) dice.Dice { return dice.Dice{Halves: 2*(str/5) + str%5/3} }

// killingClasses counts damage classes: 3 to a die, 2 to a half die, 1 to a pip.
func killingClasses(d dice.Dice) int { return 3*(d.Halves/2) + 2*(d.Halves%2) + d.Pips }

// dear reports whether a die of that kind is two damage classes.
func (e *Edition) dear(kind string) bool {
	return kind == mental || kind == entangle && e.Effort.EntanglePoints > 5
}

// halfPoints is twice the points of a power, so that a half die counts exactly.
func (e *Edition) halfPoints(kind string, d dice.Dice) int {
	switch kind {
	case normal:
		return 2 * max(0, 5*(d.Halves/2)+3*(d.Halves%2)+2*d.Pips)
	case killing:
		return 10 * killingClasses(d)
	case entangle:
		return e.Effort.EntanglePoints * d.Halves
	case mental:
		return 10 * d.Halves
	}
	return 5 * d.Halves
}

// withClasses adds damage classes, each of which is 5 points of the power, or takes them away.
func (e *Edition) withClasses(kind string, d dice.Dice, classes int) dice.Dice {
	switch {
	case classes == 0:
		return d
	case kind == killing:
		total := max(0, killingClasses(d)+classes)
		return dice.Dice{Halves: 2*(total/3) + total%3/2, Pips: total % 3 % 2}
	case e.dear(kind):
		d.Halves += classes
	default:
		d.Halves += 2 * classes
	}
	if d.Halves < 0 {
		return dice.Dice{}
	}
	return d
}

// withPoints adds points of STR or of pushing. Only a normal attack gets a half die for 3 or 4 left over.
func (e *Edition) withPoints(kind string, d dice.Dice, points int) dice.Dice {
	if kind == normal {
		d.Halves += strengthDice(points).Halves
		return d
	}
	return e.withClasses(kind, d, points/5)
}

// carriedInto is the STR that goes into a blow: all of it, or for a Move By half, rounded up.
func (m maneuver) carriedInto(str int) int {
	if m == moveBy {
		return (str + 1) / 2
	}
	return str
}

// An effort is how much of an attack is used: less than all, or pushed beyond it.
type effort struct {
	// dice is nil for full power.
	dice *dice.Dice
	push int
}

// power works out a blow's dice before its manoeuvre, and the END that it costs.
func (f *Fight) power(c *Character, b *Blow, e effort) (dice.Dice, event.Terms, error) {
	full := b.Dice
	if b.Name == "" {
		full = strengthDice(c.STR)
	}
	used := full
	if e.dice != nil {
		used = *e.dice
	}
	if f.halfPoints(b.Kind, used) > f.halfPoints(b.Kind, full) || used.Pips > max(1, full.Pips) {
		return used, nil, refuse.Cannot("%s's %s is %s at most; only pushing adds more.", c.Name, b.title(), full)
	}
	if b.Name == "" {
		str := c.STR
		if e.dice != nil {
			str = 5*(used.Halves/2) + 3*(used.Halves%2)
		}
		return strengthDice(b.Maneuver.carriedInto(str + e.push)), f.strengthCost(str, e.push), nil
	}
	end := f.ownEND(c.Sheet, &b.Attack, used)
	cost := event.Terms{}.Plus(end, "for "+b.Name).AddIf(b.AddSTR, f.pointsEND(2*c.STR), "for STR").Plus(e.push, "for pushing")
	if b.Kind == killing && f.Damage.DoublingCap {
		b.mostClasses = 2*killingClasses(used) + e.push/5
	}
	if b.AddSTR {
		used = f.withPoints(b.Kind, used, b.Maneuver.carriedInto(c.STR))
	}
	return b.capped(f.Edition, f.withPoints(b.Kind, used, e.push)), cost, nil
}

func (b *Blow) capped(e *Edition, d dice.Dice) dice.Dice {
	if b.mostClasses == 0 {
		return d
	}
	return e.withClasses(killing, d, min(0, b.mostClasses-killingClasses(d)))
}

// maneuverCV is what a blow does to its attacker's OCV and DCV. A martial grab's figures stand in for the plain Grab's.
func (e *Edition) maneuverCV(b *Blow) (ocv, dcv int) {
	if rule := e.rule(b.Maneuver); b.Kind != grabbing {
		return rule.OCV + b.OCV, rule.DCV + b.DCV
	}
	return b.OCV, b.DCV
}

// maneuverDice adds what the manoeuvre and the velocity give, which is free.
func (e *Edition) maneuverDice(b *Blow, d dice.Dice) dice.Dice {
	rule := e.rule(b.Maneuver)
	d.Halves = d.Halves * rule.Percent / 100
	classes := rule.Classes
	if b.Kind == killing {
		classes /= max(1, rule.KillingDivisor)
	}
	return b.capped(e, e.withClasses(b.Kind, d, classes+per(b.Velocity, rule.VelocityPerDie)))
}

// ownEND is what that many of an attack's dice cost, apart from STR and pushing. Only the dice count, not an area.
func (e *Edition) ownEND(s *Sheet, a *Attack, used dice.Dice) int {
	switch {
	case a.END >= 0:
		return a.END
	case a.defends(), a.Martial && a.AddSTR && e.Effort.MartialIsFree:
		return 0
	case a.Kind == grabbing:
		return e.pointsEND(2 * cmp.Or(a.STR, s.STR))
	}
	return e.pointsEND(e.halfPoints(a.Kind, used))
}
