// Package grip keeps track of who holds whom or what: grabs, entangles and loads.
package grip

import (
	"knockback/rules/event"
	"knockback/rules/internal/hero/fight"
	"knockback/rules/internal/table"
	"knockback/rules/internal/table/sight"
	"knockback/rules/internal/table/touch"
)

// Seize makes a grab that has hit, letting go of any other.
func Seize(f *fight.Fight, c, victim *fight.Character, b *fight.Blow) {
	Release(f, c)
	c.Grip, c.GripSTR, c.GripReach = victim.ID, b.STR, max(c.Reach, b.Reach)
	// By the GM's leave a grab by hand may land from any distance, and then holds there.
	c.GripAfar = b.Ranged || !inArms(f, c, victim)
	c.Become(table.Grabbing)
	c.Phase.Seized = true
	victim.Become(table.Grabbed)
	victim.LoseRunUp()
	f.Announce(victim, "Grabbed", "%s has %s in a grab.", c, victim).Public()
}

// inArms reports whether someone is near enough for a character's grab by hand.
func inArms(f *fight.Fight, c, victim *fight.Character) bool {
	return !c.Aboard() && !victim.Aboard() &&
		touch.Reaches(f.Table, c.Footprint(), table.AimOn(victim.Counter), c.GripReach)
}

// grabber finds who has a character in a grab, or nil.
func grabber(f *fight.Fight, victim *fight.Character) *fight.Character {
	for _, c := range f.All {
		if c.Grip == victim.ID {
			return c
		}
	}
	return nil
}

// Release ends a character's grab, if they have one.
func Release(f *fight.Fight, c *fight.Character) {
	c.Cease(table.Grabbing)
	if c.Grip == table.Nobody {
		return
	}
	victim := f.All[c.Grip]
	c.Grip = table.Nobody
	if grabber(f, victim) == nil {
		victim.Cease(table.Grabbed)
	}
	f.Note(event.Released, c, "%s no longer has hold of %s.", c, victim).Public()
}

// ReleaseIfBroken ends a grab whose holder is felled, or whose two have been parted.
func ReleaseIfBroken(f *fight.Fight, c *fight.Character) {
	if c.Grip == table.Nobody {
		return
	}
	victim := f.All[c.Grip]
	near := victim.Rides == c.ID+1 || inArms(f, c, victim) ||
		c.GripAfar && sight.Sees(f.Table, c.Counter, table.AimOn(victim.Counter))
	parted := c.Removed || victim.Removed || !near
	if parted || c.Is(table.Stunned|table.Unconscious) || !c.Is(table.Grabbing) || !victim.Is(table.Grabbed) {
		Release(f, c)
	}
}
