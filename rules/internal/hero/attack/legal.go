package attack

import (
	"cmp"

	"knockback/rules/internal/board"
	"knockback/rules/internal/form"
	"knockback/rules/internal/hero/attack/blow"
	"knockback/rules/internal/hero/attack/effect"
	"knockback/rules/internal/hero/attack/shape"
	"knockback/rules/internal/hero/edition"
	"knockback/rules/internal/hero/fight"
	"knockback/rules/internal/hero/phase"
	"knockback/rules/internal/refuse"
	"knockback/rules/internal/table"
	"knockback/rules/internal/table/sight"
	"knockback/rules/internal/table/touch"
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

// CheckMuffled refuses a blow whose special effect the terrain stops.
func CheckMuffled(f *fight.Fight, c *fight.Character, b *fight.Blow) error {
	if b.Effect == "" {
		return nil
	}
	eye, spot := sight.Line(f.Table, c.Counter, b.Aim)
	if patch := f.Board.Muffler(b.Effect, eye, spot); patch != nil {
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
	return sight.CheckWindows(f.Table, c.Counter, b.Aim)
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

// CheckRange refuses a blow whose target is out of reach or of sight, or that lacks its run-up.
func CheckRange(f *fight.Fight, c *fight.Character, b *fight.Blow) error {
	switch {
	case b.Fans():
		return nil
	case effect.ByHand(&b.Attack) && touch.CheckOutside(f.Table, f.Striker(c, b).Counter, b.Aim) != nil:
		return touch.CheckOutside(f.Table, f.Striker(c, b).Counter, b.Aim)
	case effect.ByHand(&b.Attack) && !within(f, c, b):
		return outOfReach(f, c, b)
	case b.Range > 0 && !effect.ByHand(&b.Attack) && f.DistanceTo(c.Counter, b.Aim) > b.Range:
		return refuse.OutOfReach("%s carries %s, and %s is %s away.",
			b.Name, f.Length(b.Range), f.NameOf(b.Aim), f.Length(f.DistanceTo(c.Counter, b.Aim)))
	case b.Maneuver.Moving() && c.Path.Cost == 0 && !c.ThrownAt():
		return refuse.OutOfReach("A %s needs a run-up of at least %s.", b.Maneuver.Title(), f.Length(1))
	case effect.ByHand(&b.Attack), b.Clears == board.Smoke && !sight.Walled(f.Table, c.Counter, b.Aim):
		return nil
	case effect.Of(&b.Attack).Mental && c.Blind():
		return refuse.NoSight("%s is blinded, and a mental attack needs sight.", c.Name)
	case effect.Of(&b.Attack).Mental && !b.Area && f.Unseen(f.All[b.Target], c):
		return refuse.NoSight("%s cannot see %s, and a mental attack needs sight.", c.Name, f.NameOf(b.Aim))
	}
	return sight.Check(f.Table, c.Counter, b.Aim)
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

// within reports whether a blow by hand can be struck from where the attacker is.
func within(f *fight.Fight, c *fight.Character, b *fight.Blow) bool {
	fist := board.Footprint{Place: c.Place(), Shape: f.Striker(c, b).Shape.Head()}
	return b.Target == c.ID && !b.AtTangle || touch.Reaches(f.Table, fist, b.Aim, blow.Reach(c, b))
}

func outOfReach(f *fight.Fight, c *fight.Character, b *fight.Blow) error {
	reach, away := blow.Reach(c, b), f.DistanceTo(c.Counter, b.Aim)
	switch {
	case reach == 1, away == 1:
		return touch.NotBeside(f.Table, c.Counter, b.Aim, b.Title())
	case away > reach:
		return refuse.OutOfReach("%s reaches %s, and %s is %s away.", b.Title(), f.Length(reach), f.NameOf(b.Aim), f.Length(away))
	}
	return refuse.NoSight("%s cannot see %s, and reaching needs sight.", c.Name, f.NameOf(b.Aim))
}
