package attack

import (
	"knockback/rules/internal/faserip/blow"
	"knockback/rules/internal/faserip/fight"
	"knockback/rules/internal/faserip/sheet"
	"knockback/rules/internal/faserip/turn"
	"knockback/rules/internal/refuse"
	"knockback/rules/internal/table/sight"
	"knockback/rules/internal/table/touch"
	"knockback/rules/internal/words"
)

// Check refuses a blow that the attacker cannot make from where they are.
func Check(f *fight.Fight, b *blow.Blow) error {
	both := func(check func(*fight.Fight, *blow.Blow) error) error {
		if b.Second == nil {
			return check(f, b)
		}
		return refuse.First(check(f, b), check(f, b.Second))
	}
	return refuse.First(
		both(checkWindows), turn.CheckAttackTime(f, b.By, &b.Attack), both(checkReach), both(checkSight),
	)
}

func checkWindows(f *fight.Fight, b *blow.Blow) error {
	if !b.Ranged() {
		return nil
	}
	return sight.CheckWindows(f.Table, b.By.Counter, b.Aim)
}

func checkSight(f *fight.Fight, b *blow.Blow) error {
	if !b.Ranged() {
		return nil
	}
	return sight.Check(f.Table, b.By.Counter, b.Aim)
}

func checkReach(f *fight.Fight, b *blow.Blow) error {
	var far error
	c := b.By
	switch {
	case b.Beam():
	case b.Ranged() && blow.RangeOf(f, b) > b.Range:
		far = refuse.OutOfReach("%s reaches %s, and %s is %s away.",
			b.Name, words.Plural(b.Range, "area"), f.NameOf(b.Aim), words.Plural(blow.RangeOf(f, b), "area"))
	case !b.Ranged() && !blow.Within(f, c.Place(), b):
		far = touch.NotBeside(f.Table, c.Counter, b.Aim, b.Name)
	case b.Kind == sheet.Charge && c.Path.Cost < f.LeastRunUp():
		far = shortRunUp(f, b)
	}
	return f.Unless(far)
}

func shortRunUp(f *fight.Fight, b *blow.Blow) error {
	const needs = "A charge needs a run-up of %s, which is %s; "
	areas, least := words.Plural(f.Charge.LeastAreas, "area"), f.Length(f.LeastRunUp())
	run := f.Length(b.By.Path.Cost)
	if b.RunsUp {
		return refuse.OutOfReach(needs+"%s's would be only %s. Waypoints make it longer.", areas, least, b.By.Name, run)
	}
	return refuse.OutOfReach(needs+"%s has moved %s.", areas, least, b.By.Name, run)
}
