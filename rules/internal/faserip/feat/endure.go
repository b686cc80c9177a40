package feat

import (
	"knockback/rules/internal/dice"
	"knockback/rules/internal/faserip/book"
	"knockback/rules/internal/faserip/fight"
	"knockback/rules/internal/faserip/sheet"
	"knockback/rules/internal/faserip/universal"
)

// AgainstSlam is the Endurance check that says how far a slam sends someone.
func AgainstSlam(b *book.Book, c *fight.Character) *Feat {
	results := universal.Results{universal.GrandSlam, universal.OneArea, universal.Stagger, universal.None}
	return enduring(b, c, "slam", results)
}

// AgainstStun is the Endurance check that says how long a stun lasts.
func AgainstStun(b *book.Book, c *fight.Character) *Feat {
	results := universal.Results{universal.LongStun, universal.OneRound, universal.None, universal.None}
	return enduring(b, c, "stun", results)
}

// AgainstKill is the Endurance check against dying of a kind of attack.
func AgainstKill(b *book.Book, c *fight.Character, kind sheet.Kind) *Feat {
	results := universal.Results{universal.Dying, universal.None, universal.None, universal.None}
	if kind == sheet.Edged || kind == sheet.Shooting {
		results[universal.Green] = universal.Dying
	}
	return enduring(b, c, "kill", results)
}

func enduring(b *book.Book, c *fight.Character, kind string, results universal.Results) *Feat {
	column := b.RankOf(fight.Endurance(b, c))
	return &Feat{Name: dice.CheckRoll, Kind: kind, Column: column, Results: results, forced: true}
}

// Endure rolls one of the Endurance checks, and gives its result.
func Endure(f *fight.Fight, c *fight.Character, check *Feat) universal.Result {
	ft := *check
	ft.Purpose = "against the " + ft.Kind
	return ft.Results[Attempt(f, c, ft)]
}
