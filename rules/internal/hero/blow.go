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
	if b.Name != "" && b.Maneuver != strike && b.Maneuver != grab {
		return b.Name + " " + maneuverTitles[b.Maneuver]
	}
	return cmp.Or(b.Name, maneuverTitles[b.Maneuver])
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
	scale := scaleOf(f.Edition, b.Kind)
	if scale.HalfPoints(used) > scale.HalfPoints(full) || used.Pips > max(1, full.Pips) {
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
	if effectOf(&b.Attack).Killing && f.Damage.DoublingCap {
		b.mostClasses = 2*scale.Classes(used) + e.push/5
	}
	if b.AddSTR {
		used = scale.WithPoints(used, b.Maneuver.carriedInto(c.STR))
	}
	return b.capped(scale.WithPoints(used, e.push)), cost, nil
}

func (b *Blow) capped(d dice.Dice) dice.Dice {
	if b.mostClasses == 0 {
		return d
	}
	return KillingDice.WithClasses(d, min(0, b.mostClasses-KillingDice.Classes(d)))
}

// maneuverCV is what a blow does to its attacker's OCV and DCV. A martial grab's figures stand in for the plain Grab's.
func (e *Edition) maneuverCV(b *Blow) (ocv, dcv int) {
	if rule := e.rule(b.Maneuver); effectOf(&b.Attack).Maneuver == "" {
		return rule.OCV + b.OCV, rule.DCV + b.DCV
	}
	return b.OCV, b.DCV
}

// maneuverDice adds what the manoeuvre and the velocity give, which is free.
func (e *Edition) maneuverDice(b *Blow, d dice.Dice) dice.Dice {
	rule := e.rule(b.Maneuver)
	d.Halves = d.Halves * rule.Percent / 100
	classes := rule.Classes
	if effectOf(&b.Attack).Killing {
		classes /= max(1, rule.KillingDivisor)
	}
	return b.capped(scaleOf(e, b.Kind).WithClasses(d, classes+per(b.Velocity, rule.VelocityPerDie)))
}

// ownEND is what that many of an attack's dice cost, apart from STR and pushing. Only the dice count, not an area.
func (e *Edition) ownEND(s *Sheet, a *Attack, used dice.Dice) int {
	switch own := effectOf(a).END; {
	case a.END >= 0:
		return a.END
	case a.Martial && a.AddSTR && e.Effort.MartialIsFree:
		return 0
	case own != nil:
		// A copy, so that the bots' blows stay off the heap.
		return own(e, s, new(*a))
	}
	return e.pointsEND(scaleOf(e, a.Kind).HalfPoints(used))
}
