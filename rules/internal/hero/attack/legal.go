package attack

import (
	"knockback/rules/internal/form"
	"knockback/rules/internal/hero/attack/effect"
	"knockback/rules/internal/hero/attack/shape"
	"knockback/rules/internal/hero/edition"
	"knockback/rules/internal/hero/fight"
	"knockback/rules/internal/hero/phase"
	"knockback/rules/internal/refuse"
	"knockback/rules/internal/table"
)

// checkBlow refuses an attack that does not go with its manoeuvre.
func checkBlow(b *fight.Blow) error {
	switch m, e := b.Maneuver, effect.Of(&b.Attack); {
	case b.Rams && b.Name != "":
		return refuse.Cannot("A ram is made with the vehicle, not with %s.", b.Name)
	case e.Escapes:
		return refuse.Cannot("%s is a way to escape, not an attack.", b.Name)
	case m == edition.Strike, m == e.Maneuver:
		return nil
	case e.Builds != nil, e.Maneuver != "", m.Grapples():
		return refuse.Cannot("%s cannot be used for a %s.", b.Name, m.Title())
	case m == edition.Pull:
		if !effect.Wounds(&b.Attack) || b.Area {
			return refuse.Cannot("Only a blow that does BODY to one target can be pulled, which %s is not.", b.Name)
		}
	case m != edition.Haymaker && (!effect.ByHand(&b.Attack) || !effect.Wounds(&b.Attack) || b.Area):
		return refuse.Cannot("A %s needs a hand-to-hand blow, which %s is not.", m.Title(), b.Name)
	}
	return nil
}

// CheckSolid refuses an attack by someone who is desolid, unless it is for themselves alone.
func CheckSolid(c *fight.Character, b *fight.Blow) error {
	if c.Is(table.Desolid) && (b.Target != c.ID || b.Area) {
		return refuse.Cannot("%s is desolid, and cannot attack.", c.Name)
	}
	return nil
}

func checkAim(f *fight.Fight, c *fight.Character, b *fight.Blow) error {
	hurts := effect.Wounds(&b.Attack) && !b.Maneuver.Grapples()
	if b.Target != table.Nobody && !b.Area && b.Target != c.ID {
		if err := checkTarget(f.All[b.Target], b); err != nil {
			return err
		}
	}
	switch {
	case b.Rams && (b.Target == c.ID || b.Target == f.Mount(c).ID):
		return refuse.Cannot("%s cannot ram itself.", f.Mount(c).Name)
	case b.Fans() && (b.Step != nil || b.At.Cell == shape.Muzzle(f, c, b.At).Cell):
		return refuse.Cannot("%s starts at %s: aim it at any other cell.", b.Name, c.Name)
	case b.AtTangle && !f.All[b.Target].Is(table.Entangled) && b.Target == c.ID,
		len(b.Also) > 0 && b.Target == c.ID && !effect.Of(&b.Attack).Friendly:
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

// CheckTime refuses a blow that the rest of the phase has no time for.
func CheckTime(f *fight.Fight, c *fight.Character, b *fight.Blow) error {
	halves := phase.HalvesFor(c, &b.Attack)
	switch {
	case len(b.Also) > 0:
		return refuse.First(phase.CheckTime(f, c, fight.HalvesInPhase, "A Multiple Attack"), phase.CheckPeace(f, c))
	case b.Maneuver.Moving() && b.Time == "":
		halves = 0
	case f.Rule(b.Maneuver).WholePhase:
		halves = fight.HalvesInPhase
	}
	return refuse.First(phase.CheckTime(f, c, halves, b.Title()), phase.CheckPeace(f, c))
}

// checkTarget refuses a blow at someone to whom it could do nothing.
func checkTarget(target *fight.Character, b *fight.Blow) error {
	if !effect.Touches(&b.Attack, target) {
		return refuse.Cannot("%s is desolid, and %s would pass through.", target.Name, b.Title())
	}
	if target.Vehicle && b.Maneuver == edition.Trip {
		return refuse.Cannot("%s is a vehicle, and cannot be tripped.", target.Name)
	}
	// What a stand-in has in hand is not known.
	if b.Maneuver != edition.Disarm || target.Secret {
		return nil
	}
	switch _, armed := effect.FocusAtStake(target, b); {
	case armed:
		return nil
	case b.Wanted != "" && len(target.InHand()) > 0:
		return refuse.Cannot("%s has no %s in hand, only %s.", target.Name, b.Wanted, form.Listed(target.InHand(), "and"))
	}
	return refuse.Cannot("%s has nothing in hand that could be knocked away.", target.Name)
}
