// Package line words an attack or a power as a character sheet has it, after its name:
// "8d6 energy, 8 m cone, armour piercing, 14−, 6 END".
package line

import (
	"cmp"
	"strings"

	"knockback/rules/internal/dice"
	"knockback/rules/internal/hero/attack/blow"
	"knockback/rules/internal/hero/attack/effect"
	"knockback/rules/internal/hero/fight"
	"knockback/rules/internal/hero/sheet"
	"knockback/rules/internal/words"
)

// Attack words one of a character's attacks. Its dice and END are those of a plain use, with STR.
func Attack(f *fight.Fight, c *fight.Character, a *sheet.Attack) string {
	// At full power nothing is refused.
	rolled, cost, _ := blow.Power(f, c, &fight.Blow{Attack: *a, Maneuver: blow.UsualManeuver(a)}, blow.Effort{})
	var p parts
	p.add(true, "%s", harm(f, a, rolled))
	p.add(a.STR > 0, "STR %d", a.STR)
	p.add(a.Effect != "", "%s", spaced(a.Effect))
	p.add(a.OCV != 0, "%s OCV", signed(a.OCV))
	p.add(a.DCV != 0, "%s DCV", signed(a.DCV))
	p.shape(f, a)
	p.advantages(a)
	p.add(a.NoKnockback, "no knockback")
	p.add(a.ReducedPenetration, "reduced penetration")
	p.add(a.StandardEffect, "standard effect")
	p.add(a.Charges > 0, "%s", words.Plural(a.Charges, "charge"))
	p.add(a.Group != "", "only with %s on", a.Group)
	p.limits(&a.Limits, a.Slot)
	p.cost(cost.Total(), &a.Limits)
	return p.String()
}

// kindNames are the words for those kinds whose own will not do.
var kindNames = map[string]string{
	"drain": "Drain", "aid": "Aid", "transfer": "Transfer", "heal": "Healing", "control": "Mind Control",
	"telepathy": "Telepathy", "illusion": "Mental Illusions", "flash": "Flash", "entangle": "Entangle",
	"other": "for the GM to rule on",
}

// harm says what a hit does.
func harm(f *fight.Fight, a *sheet.Attack, rolled dice.Dice) string {
	e := effect.Of(a)
	if e.Describe != nil {
		return e.Describe(f, a)
	}
	said := []string{cmp.Or(kindNames[a.Kind], a.Kind)}
	if a.Kind == sheet.Normal {
		said = nil
	}
	switch {
	case rolled == dice.Dice{}:
		return cmp.Or(strings.Join(said, ""), "no damage")
	case a.NoDefense:
		said = append(said, "NND")
	case a.Against != "":
		said = append(said, "against "+a.Against.Title())
	case e.Wounds && a.Energy:
		said = append([]string{"energy"}, said...)
	case e.Wounds:
		said = append([]string{"physical"}, said...)
	}
	if len(a.Stats) > 0 {
		said = append(said, sheet.FigureNames(a.Stats))
	}
	if sense := a.Setting("sense").Word; sense != "" {
		said = append(said, "to "+sense)
	}
	if a.AddSTR {
		said = append(said, "with STR")
	}
	return rolled.String() + " " + strings.Join(said, " ")
}

// shape says how an attack gets to its targets. To be ranged goes without saying, if it is usual for the kind.
func (p *parts) shape(f *fight.Fight, a *sheet.Attack) {
	e := effect.Of(a)
	handy := a.Martial || a.AddSTR || e.Guards || e.Maneuver != "" || e.Diceless && a.Kind != "other"
	p.add(a.Martial, "martial")
	p.add(a.Ranged && handy && e.Builds == nil, "ranged")
	p.add(effect.ByHand(a) && !handy && !a.Fans(), "no range")
	p.add(a.Cone > 0, "%s cone", f.Length(a.Cone))
	p.add(a.Line > 0, "%s line", f.Length(a.Line))
	p.add(a.Area && !a.Fans() && a.Radius > 0, "%s radius", f.Length(a.Radius))
	p.add(a.Area && a.Radius == 0, "one cell")
	p.add(a.Explosion && a.Falloff <= 1, "explosion")
	p.add(a.Explosion && a.Falloff > 1, "explosion that fades each %s", f.Length(a.Falloff))
	p.add(a.Selective, "selective")
	p.add(a.SparesUser, "personal immunity")
	p.add(a.Autofire > 1, "autofire %d", a.Autofire)
	p.add(a.Range > 0, "up to %s", f.Length(a.Range))
	p.add(a.Reach > 1, "%s reach", f.Length(a.Reach))
	p.add(a.NoRangeModifier, "no range modifier")
}

func (p *parts) advantages(a *sheet.Attack) {
	p.add(a.Piercing, "armour piercing")
	p.add(a.Penetrating, "penetrating")
	p.add(a.ExtraMultiplier != 0, "%s STUN multiplier", signed(a.ExtraMultiplier))
	p.add(a.DoesBody, "does BODY")
	p.add(a.DoesKnockback, "does knockback")
	p.add(a.DoubleKnockback, "double knockback")
	p.add(a.AffectsDesolid, "affects desolid")
	p.add(a.Floors, "target falls")
	p.add(a.Grabs, "grabs")
	p.add(a.FullMove, "after a full move")
	p.add(a.FadeTurns > 1, "fades every %d turns", a.FadeTurns)
	p.add(a.Makes != 0, "leaves %s", a.Makes)
	p.add(a.Clears != 0, "clears %s", a.Clears)
	p.add(a.Linked != "", "linked to %s", a.Linked)
}
