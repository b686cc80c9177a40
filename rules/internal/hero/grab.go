package hero

import (
	"cmp"
	"fmt"

	"knockback/rules/event"
	"knockback/rules/internal/dice"
	"knockback/rules/internal/refuse"
	"knockback/rules/internal/syntax"
	"knockback/rules/internal/table"
)

// A Tangle is what an entangle has left.
type Tangle struct {
	Def  int `json:"def,omitempty"`
	Body int `json:"body,omitempty"`
}

func (f *Fight) seize(c, victim *Character, b *Blow) {
	f.release(c)
	c.Grip, c.GripSTR, c.GripAfar = victim.ID, b.STR, b.Ranged || !f.Board.Adjacent(c.Place(), victim.Place())
	c.Become(table.Grabbing)
	c.Phase.Seized = true
	victim.Become(table.Grabbed)
	f.Announce(victim, "Grabbed", "%s has %s in a grab.", c, victim).Public()
}

func (c *Character) gripSTR() int { return cmp.Or(c.GripSTR, c.STR) }

// grabber finds who has a character in a grab, or nil.
func (f *Fight) grabber(victim *Character) *Character {
	for _, c := range f.All {
		if c.Grip == victim.ID {
			return c
		}
	}
	return nil
}

// release ends a character's grab, if they have one.
func (f *Fight) release(c *Character) {
	c.Cease(table.Grabbing)
	if c.Grip == table.Nobody {
		return
	}
	victim := f.All[c.Grip]
	if c.Grip = table.Nobody; f.grabber(victim) == nil {
		victim.Cease(table.Grabbed)
	}
	f.Note(event.Released, c, "%s no longer has hold of %s.", c, victim).Public()
}

// checkGrip ends a grab whose holder is felled, or whose two have been parted.
func (f *Fight) checkGrip(c *Character) {
	if c.Grip == table.Nobody {
		return
	}
	victim := f.All[c.Grip]
	near := victim.Rides == c.ID+1 || f.Board.Adjacent(c.Place(), victim.Place()) || c.GripAfar && f.Board.Sees(c.Place(), victim.Place())
	parted := c.Removed || victim.Removed || !near
	if parted || c.Is(table.Stunned|table.Unconscious) || !c.Is(table.Grabbing) || !victim.Is(table.Grabbed) {
		f.release(c)
	}
}

// escape pits STR against a grab or else an entangle. It ends the phase, unless it bursts an entangle with BODY to spare.
func (f *Fight) escape(cmd *syntax.Command) error {
	c, push := f.who(cmd), cmd.Number("push")
	if carrier := f.Carrier(c.Counter); carrier != nil && !c.Is(table.Grabbed|table.Entangled) {
		// Someone who is carried willingly just gets down.
		if err := f.checkReady(c); err != nil {
			return err
		}
		f.unload(f.of(carrier), c.At)
		return nil
	}
	var held error
	if !c.Is(table.Grabbed | table.Entangled) {
		held = refuse.Cannot("%s is neither grabbed nor entangled.", c.Name)
	}
	if err := refuse.First(f.checkReady(c), held, f.checkPush(push), f.checkTime(c, 1, "Escaping")); err != nil {
		return err
	}
	f.acts(c)
	f.spend(c, f.strengthCost(c.STR, push), "Using STR costs END by its points, and at least 1.")
	h := f.rollHarm(c.Counter, dice.DamageRoll, plainHarm(strengthDice(c.STR+push)))
	switch {
	case c.Is(table.Grabbed):
		f.wrestle(c, h)
	case h.body-c.Tangle.Def >= 2*c.Tangle.Body:
		f.tear(c, h)
		f.Note(event.Escape, c, "That is twice the BODY needed, so it takes %s no time.", c).Private()
		return nil
	default:
		f.tear(c, h)
	}
	f.finishPhase(c)
	return nil
}

func (f *Fight) wrestle(c *Character, struggle harm) {
	holder := f.grabber(c)
	if holder == nil {
		c.Cease(table.Grabbed)
		f.Announce(c, "Free", "%s breaks free.", c).Public()
		return
	}
	grip := f.rollHarm(holder.Counter, dice.DamageRoll, plainHarm(strengthDice(holder.gripSTR())))
	outcome := "is held fast"
	if struggle.body > grip.body {
		outcome = "breaks free"
	}
	f.Note(event.Escape, c, "%s counts %d BODY against %s's %d, and %s.", c, struggle.body, holder, grip.body, outcome).
		PublicAs("%s struggles with %s, and %s.", c, holder, outcome)
	f.Because("Each counts the BODY on their STR dice, and the grabber wins a tie.")
	f.Working(func() ([]event.Sum, []event.Roll) { return nil, append(struggle.rolls(), grip.rolls()...) })
	if struggle.body > grip.body {
		f.release(holder)
		if c.Rides > 0 {
			f.unload(f.of(f.Carrier(c.Counter)), c.At)
		}
	}
}

// tear takes BODY, less DEF, off what entangles a character.
func (f *Fight) tear(c *Character, h harm) {
	torn := event.Terms{}.Add(h.body, "rolled").Add(-min(h.body, h.pierced(c.Tangle.Def)), "DEF")
	outcome, fate := "breaks", "breaks"
	if c.Tangle.Body -= torn.Total(); c.Tangle.Body > 0 {
		outcome, fate = fmt.Sprintf("has %d left", c.Tangle.Body), "holds"
	} else {
		c.Tangle = Tangle{}
		c.Cease(table.Entangled)
	}
	f.Note(event.Entangle, c, "The entangle on %s loses %d BODY, and %s.", c, torn.Total(), outcome).
		Retold("The entangle on %s %s.", c, fate).WithRule()
	f.Because(f.Explain("entangled"))
	f.Working(func() ([]event.Sum, []event.Roll) { return []event.Sum{{Label: "BODY", Terms: torn}}, h.rolls() })
}
