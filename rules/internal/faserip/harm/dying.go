package harm

import (
	"knockback/rules/event"
	"knockback/rules/internal/faserip/feat"
	"knockback/rules/internal/faserip/fight"
	"knockback/rules/internal/faserip/sheet"
	"knockback/rules/internal/faserip/universal"
	"knockback/rules/internal/table"
)

// KillCheck rolls the check against dying of a kind of attack.
func KillCheck(f *fight.Fight, c *fight.Character, kind sheet.Kind) {
	if !c.Is(table.Dying|table.Dead) && feat.Endure(f, c, feat.AgainstKill(f.Book, c, kind)) == universal.Dying {
		StartDying(f, c)
		f.Announce(c, "Dying", "%s is dying.", c).Public()
	}
}

// StartDying knocks someone out, to lose Endurance from the next round on.
func StartDying(f *fight.Fight, c *fight.Character) {
	c.KnockOut()
	c.Become(table.Dying)
	c.DyingSince = f.Round
}

// LoseRank takes a rank of Endurance, at the end of a round, from someone who was dying when it began.
func LoseRank(f *fight.Fight, c *fight.Character) {
	if !c.Is(table.Dying) || c.DyingSince >= f.Round || f.Dying.RanksARound == 0 {
		return
	}
	c.RanksLost += f.Dying.RanksARound
	if ranks := f.Rung(c.Endurance); c.RanksLost > ranks {
		c.RanksLost = ranks
		c.Cease(table.Dying)
		c.Become(table.Dead)
		f.Announce(c, "Dead", "%s is dead.", c).Public()
		return
	}
	left := f.RankOf(fight.Endurance(f.Book, c))
	f.Note(event.Dying, c, "%s is dying, and Endurance falls to %s.", c, left.Name).Private()
	f.Because(f.Explain("dying"))
}
