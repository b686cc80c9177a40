package attack

import (
	"fmt"

	"knockback/rules/event"
	"knockback/rules/internal/faserip/blow"
	"knockback/rules/internal/faserip/feat"
	"knockback/rules/internal/faserip/fight"
	"knockback/rules/internal/faserip/sheet"
	"knockback/rules/internal/faserip/universal"
	"knockback/rules/internal/story"
	"knockback/rules/internal/table"
	"knockback/rules/internal/words"
)

func rollToHit(f *fight.Fight, b *blow.Blow) universal.Result {
	c, ft := b.By, blow.ToHit(f, b)
	if b.UsesOpening() {
		c.Opening = fight.Evasion{}
	}
	result := universal.Hit
	if b.Certain() {
		f.Note(event.Held, c, "%s hits %s with %s, and needs no roll.", c, b.Foe, b.Name).Public()
		f.Because(f.HoldRule(true))
	} else {
		ft.Purpose, ft.Other = "to hit "+b.Foe.Name, b.Foe.Counter
		r := feat.Roll(f, c, ft)
		result = r.Result()
		outcome := "Hit"
		if result == universal.Miss {
			outcome = "Miss"
		}
		f.Tell(func() event.Event { return attackEvent(f, b, &r) }, c, b.Foe).
			PublicAs("%s attacks %s with %s: rolls %d. %s.", c, b.Foe, b.Name, r.Die.Total, outcome)
	}
	f.Cue(cueOf(b))
	if result == universal.Miss {
		f.Cue(event.Cue{Motion: event.Say, Who: b.Foe.Name, Label: "Miss"})
	}
	return result
}

// cueOf shows a blow, and says what a shot is made of.
func cueOf(b *blow.Blow) event.Cue {
	cue := table.AttackCue(b.By.Counter, b.Aim, b.Ranged())
	cue.Effect = madeOf[b.Kind]
	return cue
}

var madeOf = map[sheet.Kind]string{
	sheet.Shooting: "bullet", sheet.Energy: "energy", sheet.Force: "force", sheet.Thrown: "thrown",
}

func attackEvent(f *fight.Fight, b *blow.Blow, r *feat.Reading) event.Event {
	c, ability, counted := b.By, b.RolledOn(), b.CountsAs(r.Color)
	outcome := r.Color.String()
	switch {
	case counted != r.Color:
		outcome += ", which the failed evasion makes " + counted.String()
	case b.Evaded() && r.Color > universal.White && r.Result() == universal.Miss:
		outcome += ", but evaded"
	}
	return event.Event{
		Type: event.Attack, Who: c.Name, Rolls: r.Shown(), Sums: r.Sums(),
		Text: fmt.Sprintf("%s attacks %s with %s: %s on %s is %s. %s.",
			c.Name, b.Foe.Name, b.Name, r, r.Column.Name, outcome, words.Capital(string(r.Result()))),
		Rule: fmt.Sprintf("This is d100 on %s, %s, after column shifts. White misses.",
			words.Capital(ability), f.Written(fight.Number(f.Book, c, ability))),
		Fields: story.Fields(struct {
			Target string           `json:"target"`
			Rank   string           `json:"rank"`
			Rolled int              `json:"rolled"`
			Color  string           `json:"color"`
			Result universal.Result `json:"result"`
		}{b.Foe.Name, r.Column.Name, r.Total, counted.String(), r.Result()}),
	}
}
