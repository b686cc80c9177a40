package attack

import (
	"cmp"

	"knockback/rules/internal/board"
	"knockback/rules/internal/hero/attack/effect"
	"knockback/rules/internal/hero/edition"
	"knockback/rules/internal/hero/fight"
	"knockback/rules/internal/hero/phase"
	"knockback/rules/internal/refuse"
	"knockback/rules/internal/table"
)

// checkBlow refuses an attack that does not go with its manoeuvre.
func checkBlow(b *fight.Blow) error {
	switch m, e := b.Maneuver, effect.Of(&b.Attack); {
	case m == edition.Strike, m == e.Maneuver:
		return nil
	case e.Builds != nil, e.Maneuver != "", m == edition.Grab && b.Name != "":
		return refuse.Cannot("%s cannot be used for a %s.", b.Name, m.Title())
	case m != edition.Haymaker && (!effect.ByHand(&b.Attack) || !effect.Wounds(&b.Attack) || b.Area):
		return refuse.Cannot("A %s needs a hand-to-hand blow, which %s is not.", m.Title(), b.Name)
	}
	return nil
}

func checkAim(f *fight.Fight, c *fight.Character, b *fight.Blow) error {
	hurts := effect.Wounds(&b.Attack) && b.Maneuver != edition.Grab
	switch {
	case b.AtTangle && !f.All[b.Target].Is(table.Entangled) && b.Target == c.ID:
		return refuse.Cannot("%s cannot be their own target.", c.Name)
	case b.AtTangle && !f.All[b.Target].Is(table.Entangled):
		return refuse.Cannot("%s is not entangled.", f.All[b.Target].Name)
	case b.AtTangle && !hurts:
		return refuse.Cannot("%s does nothing to an entangle.", b.Title())
	case b.Step != nil && !hurts:
		return refuse.Cannot("%s does nothing to a wall.", b.Title())
	case b.Step == nil && b.Target == table.Nobody && !b.Area && effect.Of(&b.Attack).Builds == nil:
		return refuse.Cannot("%s is not an area attack: aim it at a character or a wall.", b.Title())
	}
	return nil
}

// CheckMuffled refuses a blow whose special effect the terrain stops.
func CheckMuffled(f *fight.Fight, c *fight.Character, b *fight.Blow) error {
	if patch := f.Board.Muffler(b.Effect, c.Place(), b.At); patch != nil {
		return refuse.Blocked("%s stops %s: no %s attack goes into, out of or through it.",
			cmp.Or(patch.Label, "The terrain"), b.Name, b.Effect)
	}
	return nil
}

// CheckWindows refuses a shot through a window that it would not break.
func CheckWindows(f *fight.Fight, c *fight.Character, b *fight.Blow) error {
	if !effect.Shot(&b.Attack) {
		return nil
	}
	return f.CheckWindows(c.Place(), b.At)
}

// CheckTime refuses a blow that the rest of the phase has no time for.
func CheckTime(f *fight.Fight, c *fight.Character, b *fight.Blow) error {
	halves := 1
	switch {
	case b.Maneuver.Moving():
		halves = 0
	case f.Rule(b.Maneuver).WholePhase:
		halves = fight.HalvesInPhase
	}
	if err := phase.CheckTime(f, c, halves, b.Title()); err != nil {
		return err
	}
	if c.Is(table.Noncombat) && f.Movement.NoncombatNeedsPeace {
		late := refuse.InCombat("%s has moved at noncombat speed, and cannot attack in the same phase.", c.Name)
		return f.Unless(late)
	}
	return nil
}

// CheckRange refuses a blow whose target is out of reach or of sight, or that lacks its run-up.
func CheckRange(f *fight.Fight, c *fight.Character, b *fight.Blow) error {
	switch {
	case effect.ByHand(&b.Attack) && !f.Beside(c.Place(), b.Aim):
		return f.NotBeside(c.Counter, b.Aim, b.Title())
	case b.Maneuver.Moving() && c.Path.Cost == 0 && !c.ThrownAt():
		return refuse.OutOfReach("A %s needs a run-up of at least %s.", b.Maneuver.Title(), f.Length(1))
	case effect.ByHand(&b.Attack), b.Clears == board.Smoke && !f.Board.Walled(c.Place(), b.At):
		return nil
	case effect.Of(&b.Attack).Mental && c.Is(table.Blinded):
		return refuse.NoSight("%s is blinded, and a mental attack needs sight.", c.Name)
	}
	return f.CheckSight(c.Counter, b.Aim)
}
