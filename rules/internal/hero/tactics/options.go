package tactics

import (
	"cmp"

	"knockback/rules/command"
	"knockback/rules/internal/board"
	"knockback/rules/internal/hero/attack"
	"knockback/rules/internal/hero/attack/blow"
	"knockback/rules/internal/hero/attack/effect"
	"knockback/rules/internal/hero/damage"
	"knockback/rules/internal/hero/edition"
	"knockback/rules/internal/hero/fight"
	"knockback/rules/internal/hero/phase"
	"knockback/rules/internal/hero/sheet"
	"knockback/rules/internal/table"
	"knockback/rules/internal/table/sight"
)

func (t tactician) Options(counter *table.Counter, best float64) (options []table.Option) {
	// weak is the worth of an attack below which it may be better to help, hide or wait.
	const weak = 0.1
	c := t.Of(counter)
	if c.Phase.Struck || phase.HalvesLeft(t.Fight, c) == 0 {
		return nil
	}
	if worth := t.recoveryWorth(c); worth > best {
		options = append(options, table.Option{Worth: worth, Advice: table.Advice(c.Does("recover"), "takes a breather")})
	}
	enemy := t.Nearest(counter)
	if enemy == nil || c.Ordered().Level == table.Easy || c.Is(table.Desolid) {
		return options
	}
	options = t.toss(options, c)
	options = t.squeeze(options, c)
	if best < weak {
		options = t.assist(options, c, t.Of(enemy))
		options = t.wallOff(options, c, enemy)
	}
	if best <= 0 && len(options) == 0 && t.shouldWait(c, t.Of(enemy)) {
		options = append(options, table.Option{Worth: 0.11, Advice: table.Advice(c.Does(command.Hold), "waits for "+enemy.Name+" to come")})
	}
	return options
}

// recoveryWorth is what a Recovery would give back, less the risk of standing open for it.
func (t tactician) recoveryWorth(c *fight.Character) float64 {
	if phase.HalvesLeft(t.Fight, c) < fight.HalvesInPhase || c.Phase.Struck || t.Breathless(c) || c.PaysNoEND() {
		return 0
	}
	worth := 0.6 * float64(max(0, min(c.REC, c.FullStun-c.Stun))) / float64(max(1, c.Stun)+2*c.REC)
	if c.End < c.REC {
		worth += 0.1
	}
	if worth == 0 || c.Is(table.Desolid) {
		return worth
	}
	enemy := t.Nearest(c.Counter)
	if enemy != nil && t.Apart(c.Counter, enemy) < 20 && !t.Board.Walled(c.Place(), enemy.Place()) {
		worth *= 0.4
	}
	return worth
}

func (t tactician) squeeze(options []table.Option, c *fight.Character) []table.Option {
	if c.Grip == table.Nobody || !c.Opposes(t.All[c.Grip].Counter) {
		return options
	}
	held, b := t.All[c.Grip], blow.Plain(t.Edition, edition.Strike)
	if !held.InFight() {
		return append(options, table.Option{Worth: 1, Advice: table.Advice(c.Does(command.Drop), "lets "+held.Name+" go")})
	}
	attack.AsSqueeze(t.Fight, c, &b)
	// Unlike a punch, it keeps the hold.
	worth := blow.ChanceToHit(t.Fight, c, &b)*t.joltWorth(held, damage.StrengthDice(c.GripStrength())) + forFlooring
	worth -= t.endWorth(c, t.StrengthEND(c, c.GripStrength()))
	return append(options, table.Option{Worth: worth, Advice: table.Advice(c.Does("squeeze"), "squeezes "+held.Name)})
}

// assist lends dice to a friend who can get through a defence that the character cannot.
func (t tactician) assist(options []table.Option, c, enemy *fight.Character) []table.Option {
	own := t.biggest(c)
	if own == nil || t.hitWorth(enemy, own) > 0.1 || !t.mayUse(c, own) {
		return options
	}
	for _, friend := range t.Present {
		if friend == c || friend.Side != c.Side || !friend.InFight() || friend.Is(table.Stunned) || friend.SPD < c.SPD-1 || len(friend.Helps) > 0 {
			continue
		}
		theirs, threat := *cmp.Or(t.biggest(friend), &sheet.Punch), t.Threat(friend.Counter)
		if theirs.Name == "" {
			theirs.Dice = damage.StrengthDice(friend.STR)
		}
		if !threat.Ranged && t.Apart(friend.Counter, enemy.Counter) > threat.Lunge+1 || sight.Walled(t.Table, friend.Counter, table.AimOn(enemy.Counter)) {
			continue
		}
		alone := t.hitWorth(enemy, &theirs)
		theirs.Dice = effect.ScaleOf(t.Edition, theirs.Kind).WithClasses(theirs.Dice, effect.HalfPoints(t.Edition, own)/20)
		help := table.Advice(c.Does("assist", command.Name(friend.Name)).WithKeys(with(own)...), "lends "+own.Name+" to "+friend.Name)
		options = append(options, table.Option{Worth: 0.5*(t.hitWorth(enemy, &theirs)-alone) - t.endWorth(c, 5), Advice: help})
	}
	return options
}

// wallOff puts a barrier across the way of an enemy who is coming for someone who is hurt.
func (t tactician) wallOff(options []table.Option, c *fight.Character, enemy *table.Counter) []table.Option {
	keys, has := t.Remedy(c.Counter, board.Pit)
	if far := t.Apart(c.Counter, enemy); !has || far < 3 || t.Health(c.Counter) > 0.5 || !sight.Sees(t.Table, c.Counter, table.AimOn(enemy)) {
		return options
	}
	g := t.Board.Grid
	ahead, _ := g.Toward(c.At, enemy.At)
	left, right := g.Step(c.At, g.Turn(ahead, -1)), g.Step(c.At, g.Turn(ahead, 1))
	left, right = g.Step(left, ahead), g.Step(right, ahead)
	if !g.Contains(left) || !g.Contains(right) {
		return options
	}
	raise := c.Does(command.Attack, command.OnlyCell(left)).With("to", command.Cells(right)).WithKeys(keys...)
	return append(options, table.Option{Worth: 0.12, Advice: table.Advice(raise, "puts a wall in the way of "+enemy.Name)})
}

// shouldWait reports whether a brawler does better to let another come, and strike first, than to walk up and be struck.
func (t tactician) shouldWait(c, enemy *fight.Character) bool {
	if t.FreePlay || c.Is(table.Holding) || enemy.Is(table.Holding|table.Stunned|table.Prone) || c.Path.Cost > 0 || len(t.Goals) > 0 {
		return false
	}
	mine, theirs := t.Threat(c.Counter), t.Threat(enemy.Counter)
	far := t.Apart(c.Counter, enemy.Counter)
	return !mine.Ranged && !theirs.Ranged && far > mine.Lunge+1 && far <= min(2*theirs.Lunge, mine.Lunge+theirs.Lunge+1) &&
		t.movesFirst(enemy, c) && t.Nearest(enemy.Counter) == c.Counter && sight.Sees(t.Table, c.Counter, table.AimOn(enemy.Counter))
}

// movesFirst reports whether one character has a phase before the segment of another's next.
func (t tactician) movesFirst(one, other *fight.Character) bool {
	if !one.Done && one.HasPhase(t.Turn, t.Segment) {
		return true
	}
	for moment := t.Moment(); moment < t.Moment()+table.Segments; moment++ {
		turn, segment := moment/table.Segments+1, moment%table.Segments+1
		if other.HasPhase(turn, segment) || one.HasPhase(turn, segment) {
			return !other.HasPhase(turn, segment)
		}
	}
	return false
}

func (t tactician) Idle(counter *table.Counter, waits bool) command.Command {
	c := t.Of(counter)
	switch {
	case phase.HalvesLeft(t.Fight, c) == 0 || c.Phase.Struck || t.Nearest(counter) == nil:
	case waits && !t.FreePlay && !c.Is(table.Holding):
		return table.Advice(c.Does(command.Hold), "holds, and keeps watch")
	case c.End >= t.Effort.DefenseEND:
		return table.Advice(c.Does(command.Dodge), "has no good attack, and dodges")
	}
	return table.Advice(c.Does(command.End), "has nothing more to do")
}
