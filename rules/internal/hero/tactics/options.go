package tactics

import (
	"knockback/rules/command"
	"knockback/rules/internal/board"
	"knockback/rules/internal/hero/attack"
	"knockback/rules/internal/hero/attack/blow"
	"knockback/rules/internal/hero/damage"
	"knockback/rules/internal/hero/edition"
	"knockback/rules/internal/hero/fight"
	"knockback/rules/internal/hero/phase"
	"knockback/rules/internal/hero/recovery"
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
	if worth := t.recoveryWorth(c); worth > best && recovery.Check(t.Fight, c) == nil {
		options = append(options, table.Option{Worth: worth, Advice: table.Advice(c.Does("recover"), "takes a breather"), Checked: true})
	}
	enemy := t.Nearest(counter)
	if enemy == nil || c.Ordered().Level == table.Easy || c.Is(table.Desolid) {
		return options
	}
	options = t.toss(options, c)
	options = t.squeeze(options, c)
	options = t.firstAid(options, c)
	options = t.fastball(options, c, best)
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
