package grip

import (
	"cmp"
	"fmt"

	"knockback/rules/event"
	"knockback/rules/internal/dice"
	"knockback/rules/internal/hero/damage"
	"knockback/rules/internal/hero/fight"
	"knockback/rules/internal/hero/limit"
	"knockback/rules/internal/hero/phase"
	"knockback/rules/internal/hero/sheet"
	"knockback/rules/internal/hero/wound"
	"knockback/rules/internal/refuse"
	"knockback/rules/internal/syntax"
	"knockback/rules/internal/table"
)

// EscapeKind is that of an attack which is a way to get free.
const EscapeKind = "escape"

// Escape pits STR against a grab or else an entangle.
// It ends the phase, unless it bursts an entangle with BODY to spare.
func Escape(f *fight.Fight, cmd *syntax.Command) error {
	c, push := f.Who(cmd), cmd.Number("push")
	if carrier := f.Carrier(c.Counter); carrier != nil && !c.Is(table.Grabbed|table.Entangled) {
		// Someone who is carried willingly just gets down.
		if err := f.CheckReady(c); err != nil {
			return err
		}
		Unload(f, f.Of(carrier), c.Place())
		return nil
	}
	var held error
	if !c.Is(table.Grabbed | table.Entangled) {
		held = refuse.Cannot("%s is neither grabbed nor entangled.", c.Name)
	}
	art := cmp.Or(c.Sheet.Attack(cmd.Text("with")), &sheet.Attack{Kind: EscapeKind, END: -1})
	if art.Kind != EscapeKind {
		held = refuse.Cannot("%s is not an escape.", art.Name)
	}
	bill := escapeBill(f, c, art, push)
	err := refuse.First(f.CheckReady(c), held, f.CheckPush(push), bill.Check(c),
		phase.CheckTime(f, c, phase.HalvesFor(c, art), "Escaping"))
	if err != nil {
		return err
	}
	f.Acts(c)
	bill.Pay(f, c, wound.StrengthRule)
	if art.Name != "" {
		c.ManeuverDCV = art.DCV
	}
	if !limit.Activates(f, c, art.Name, &art.Limits) {
		limit.Fizzle(f, c, art.Name)
		phase.Finish(f, c)
		return nil
	}
	h := Strain(f, c, cmp.Or(art.STR, c.STR)+push)
	switch {
	case c.Is(table.Grabbed):
		wrestle(f, c, h)
	case h.Body-c.Tangle.Def >= 2*c.Tangle.Body:
		Tear(f, c, h)
		f.Note(event.Escape, c, "That is twice the BODY needed, so it takes %s no time.", c).Private()
		return nil
	default:
		Tear(f, c, h)
	}
	phase.Finish(f, c)
	return nil
}

// escapeBill is the cost of an escape, which is a plain one if its art has no name.
func escapeBill(f *fight.Fight, c *fight.Character, art *sheet.Attack, push int) limit.Bill {
	if art.END >= 0 {
		pushing := event.Terms{}.Plus(push, "for pushing")
		return limit.Bill{Uses: []limit.Use{limit.OfAttack(art, art.END)}, Effort: pushing}
	}
	return limit.Bill{Uses: []limit.Use{limit.OfAttack(art, 0)}, Effort: f.StrengthCost(c, cmp.Or(art.STR, c.STR), push)}
}

// Strain rolls the dice of that much STR, whose BODY is counted against another's.
func Strain(f *fight.Fight, c *fight.Character, str int) damage.Harm {
	return f.RollHarm(c.Counter, dice.DamageRoll, damage.Plain(damage.StrengthDice(str)))
}

func wrestle(f *fight.Fight, c *fight.Character, struggle damage.Harm) {
	holder := grabber(f, c)
	if holder == nil {
		c.Cease(table.Grabbed)
		f.Announce(c, "Free", "%s breaks free.", c).Public()
		return
	}
	hold := Strain(f, holder, holder.GripStrength())
	outcome := "is held fast"
	if struggle.Body > hold.Body {
		outcome = "breaks free"
	}
	f.Note(event.Escape, c, "%s counts %d BODY against %s's %d, and %s.", c, struggle.Body, holder, hold.Body, outcome).
		PublicAs("%s struggles with %s, and %s.", c, holder, outcome)
	f.Because("Each counts the BODY on their STR dice, and the grabber wins a tie.")
	f.Working(func() ([]event.Sum, []event.Roll) { return nil, append(struggle.Rolls(), hold.Rolls()...) })
	if struggle.Body > hold.Body {
		Release(f, holder)
		if carrier := f.Carrier(c.Counter); carrier != nil {
			Unload(f, f.Of(carrier), c.Place())
		}
	}
}

// Tear takes BODY off what entangles a character.
func Tear(f *fight.Fight, c *fight.Character, h damage.Harm) {
	torn := h.Dent(c.Tangle.Def)
	outcome, fate := "breaks", "breaks"
	c.Tangle.Body -= torn
	if c.Tangle.Body > 0 {
		outcome, fate = fmt.Sprintf("has %d left", c.Tangle.Body), "holds"
	} else {
		c.Tangle = fight.Tangle{}
		c.Cease(table.Entangled)
	}
	f.Note(event.Entangle, c, "The entangle on %s loses %d BODY, and %s.", c, torn, outcome).
		Retold("The entangle on %s %s.", c, fate).WithRule()
	f.Because(f.Explain("entangled"))
	f.Working(func() ([]event.Sum, []event.Roll) { return h.DentSums(torn), h.Rolls() })
}
