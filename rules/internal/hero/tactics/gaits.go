package tactics

import (
	"slices"

	"knockback/rules/command"
	"knockback/rules/internal/board"
	"knockback/rules/internal/hero/attack/effect"
	"knockback/rules/internal/hero/damage"
	"knockback/rules/internal/hero/fight"
	"knockback/rules/internal/hero/movement"
	"knockback/rules/internal/hero/pace"
	"knockback/rules/internal/hero/phase"
	"knockback/rules/internal/hero/sheet"
	"knockback/rules/internal/hero/wall"
	"knockback/rules/internal/table"
)

// byMode has the key that asks for each mode.
var byMode = map[*table.Mode][]command.Key{}

func init() {
	for _, m := range sheet.Modes {
		byMode[m] = table.Keys("by", command.Word(m.Name))
	}
}

// modesOf lists the modes that could be of use where a body is, the best for fighting first.
func (t tactician) modesOf(modes []*table.Mode, body *fight.Character) []*table.Mode {
	wet, aloft := t.TerrainOf(body.Counter)&board.Wet != 0, body.Is(table.Flying) && t.Aloft(body.Counter)
	switch {
	case t.Weightless(body):
		return append(modes, sheet.PushOff, sheet.Teleport)
	case wet && body.Swimming >= body.Flight:
		modes = append(modes, table.Swimming, table.Flight, table.Running)
	case aloft:
		return append(modes, table.Flight, sheet.Teleport, sheet.Gliding)
	case wet || body.Flight > body.Running:
		modes = append(modes, table.Flight, table.Running)
	default:
		modes = append(modes, table.Running, table.Flight)
	}
	if !slices.Contains(modes, table.Swimming) && t.Board.Has(board.Wet) {
		modes = append(modes, table.Swimming)
	}
	// On open, level ground a leap is only of use if it is longer than a run.
	rough := t.Board.Storeyed() || t.Board.Has(board.Pit|board.Wet|board.Harmful)
	if body.Flight == 0 && (rough || body.Leaping > body.Running) {
		modes = append(modes, sheet.Leaping)
	}
	if body.Altitude > 0 {
		modes = append(modes, sheet.Gliding)
	}
	return append(modes, sheet.Teleport, sheet.Swinging, sheet.Tunneling)
}

func (t tactician) Gaits(gaits []table.BotGait, counter *table.Counter, hurry bool) []table.BotGait {
	c := t.Of(counter)
	if c.Phase.Halted || !t.mobile(c) || phase.HalvesLeft(t.Fight, c) == 0 && c.Path.Cost == 0 {
		return gaits
	}
	p, body := pace.Of(c), t.Mount(c)
	most := t.Movement.MostPush
	pushes := hurry && p.Push == 0 && c.End >= 3*most*t.Movement.PushEND && body == c && most > 0
	if pushes {
		p.Push = most
	}
	var room [8]*table.Mode
	for _, m := range t.modesOf(room[:0], body) {
		if body.Metres(m) < 2 || c.Phase.Struck && m.Name != c.Mode {
			continue
		}
		gait, err := movement.Gait(t.Fight, c, m, p)
		if err != nil || gait.Allowed <= gait.SoFar.Cost {
			continue
		}
		usable := table.BotGait{Gait: gait, Keys: byMode[m]}
		if phase.HalvesLeft(t.Fight, c) == fight.HalvesInPhase {
			usable.Striking = gait.Half
		}
		if pushes {
			usable.Keys = slices.Concat(usable.Keys, table.Keys("push", command.Number(most)))
		}
		gaits = append(gaits, usable)
	}
	return gaits
}

// mobile reports whether a character may move, and would not lose a hold on an enemy by it.
func (t tactician) mobile(c *fight.Character) bool {
	if c.Aboard() {
		return pace.CheckMobile(t.Fight, c) == nil
	}
	return !c.Is(table.Prone|table.Grabbed|table.Entangled) && c.Rides == 0
}

func (t tactician) Breach(counter *table.Counter, section int) (keys []command.Key, likely bool) {
	c, standing := t.Of(counter), t.Board.Section(section)
	most := damage.StrengthDice(c.STR).Halves/2 - standing.Def
	for i := range c.Attacks {
		a := &c.Attacks[i]
		if !effect.Wounds(a) || a.Area || a.NoDefense || a.Against != "" || a.Charges > 0 || a.Fans() ||
			a.Time != "" || !t.inStock(c, a) {
			continue
		}
		if body := int(t.Profile(c, effect.HarmOf(a)).Body) - wall.Defence(standing.Wall, a.Energy); body > most {
			most, keys = body, table.Keys("with", command.Name(a.Name))
		}
	}
	// Two blows at most should do it.
	return keys, !standing.Unbreakable && !c.Is(table.Desolid) && 2*most >= standing.Body-t.Board.State(section).Damage
}

func (t tactician) Remedy(counter *table.Counter, terrain board.Kind) (keys []command.Key, has bool) {
	const bearable = 0.2
	c := t.Of(counter)
	for i := range c.Attacks {
		a := &c.Attacks[i]
		cures := terrain == board.Pit && effect.Of(a).Builds != nil || a.Clears&terrain != 0
		// The place may be near enough for an area to catch its user.
		if cures && t.mayUse(c, a) && (!a.Area || t.hitWorth(c, a) < bearable) {
			return with(a), true
		}
	}
	return nil, false
}
