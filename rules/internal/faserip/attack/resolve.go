package attack

import (
	"knockback/rules/event"
	"knockback/rules/grid"
	"knockback/rules/internal/faserip/blow"
	"knockback/rules/internal/faserip/defence"
	"knockback/rules/internal/faserip/feat"
	"knockback/rules/internal/faserip/fight"
	"knockback/rules/internal/faserip/forecast"
	"knockback/rules/internal/faserip/harm"
	"knockback/rules/internal/faserip/hold"
	"knockback/rules/internal/faserip/sheet"
	"knockback/rules/internal/faserip/slam"
	"knockback/rules/internal/faserip/turn"
	"knockback/rules/internal/faserip/universal"
	"knockback/rules/internal/refuse"
	"knockback/rules/internal/table"
	"knockback/rules/internal/table/object"
	"knockback/rules/internal/table/rebuild"
	"knockback/rules/internal/table/sight"
	"knockback/rules/internal/words"
)

// launch makes an attack from where the attacker is, and that finishes the action.
func launch(f *fight.Fight, b *blow.Blow) error {
	err := Check(f, b)
	if err == nil {
		f.Perform(assault{f, b})
	}
	return err
}

// An assault is a legal attack.
type assault struct {
	f *fight.Fight
	b *blow.Blow
}

func (a assault) Foresee(p *table.Foresight) { forecast.Attack(a.f, p, a.b) }

func (a assault) Do() {
	f, b, c := a.f, a.b, a.b.By
	f.Credit(c.Counter)
	defer f.Credit(nil)
	defer f.Finish(c)
	turn.Begin(f, c)
	if !c.Able() {
		return
	}
	c.Hidden = false
	if b.Dodging {
		defence.Dodge(f, c, 0)
	}
	if b.Second != nil {
		attackTwice(f, b)
	} else {
		deliver(f, b)
	}
}

func attackTwice(f *fight.Fight, b *blow.Blow) {
	c, ft := b.By, blow.TwiceFeat(f, b.By)
	if ft.Results[feat.Attempt(f, c, ft)] == universal.Failure {
		b.Haste = f.TwoAttacks.Failure
		deliver(f, b)
		return
	}
	second := blow.SecondOf(f, b)
	b.Haste = second.Haste
	deliver(f, b)
	hold.Loosen(f)
	second.Follow()
	if refuse.First(checkWindows(f, second), checkReach(f, second), checkSight(f, second)) != nil {
		f.Note(event.Lost, c, "%s is out of reach now, and the second attack is lost.", second.Foe).Public()
		return
	}
	deliver(f, second)
}

func deliver(f *fight.Fight, b *blow.Blow) {
	if b.Ranged() {
		sight.ShootThrough(f.Table, b.By.Counter, b.Aim)
	}
	switch {
	case b.Foe != nil:
		strike(f, b)
	case b.Kind == sheet.Charge:
		ram(f, b)
	case b.Step != nil:
		batter(f, b)
	}
	if b.Kind == sheet.Thrown {
		comeDown(f, b)
	}
}

// strike resolves a blow at a character.
func strike(f *fight.Fight, b *blow.Blow) {
	result := rollToHit(f, b)
	switch {
	case result == universal.Miss && b.Kind == sheet.Charge:
		overrun(f, b)
	case result == universal.Miss:
	case b.Kind == sheet.Grapple:
		hold.Seize(f, b.By, b.Foe, result == universal.FullHold)
	default:
		connect(f, b, result)
	}
}

// connect resolves a hit.
func connect(f *fight.Fight, b *blow.Blow, result universal.Result) {
	// These go by the target's protection as the blow found it.
	line, rebound, tells := blow.SlamLine(f, b), blow.Rebound(f, b), blow.Tells(f, b)
	harm.Hurt(f, b.Foe, harm.Attack, b.Kind, blow.Damage(f, b))
	if rebound != nil {
		harm.HurtBy(f, b.Foe.Counter, b.By, harm.Recoil, sheet.Charge, rebound)
	}
	if tells {
		switch result {
		case universal.Slam:
			slam.Check(f, b.Foe, b.By, line)
		case universal.Stun:
			harm.StunCheck(f, b.Foe)
		case universal.Kill:
			harm.KillCheck(f, b.Foe, b.Kind)
		}
	}
	harm.Topple(f, b.Foe)
	harm.Topple(f, b.By)
}

// batter resolves a blow at a wall, which breaks if the damage is more than its strength.
func batter(f *fight.Fight, b *blow.Blow) {
	wall, stands := f.Struck(b.Aim)
	if !stands {
		return
	}
	outcome, motion := "holds", event.Thud
	if harm.Breaks(b.Rank, wall.Toughness) {
		outcome, motion = "breaks", event.Burst
		defer rebuild.Break(f.Table, wall.Sections)
	}
	name := f.WallName(wall.Toughest)
	f.Note(event.Wall, b.By, "%s hits %s with %s for %d, and it %s.", b.By, name, b.Name, b.Rank, outcome).
		PublicAs("%s hits %s with %s, and it %s.", b.By, name, b.Name, outcome)
	f.Because("An attack on a wall needs no roll, and breaks it if the damage is more than its strength.")
	f.Cue(cueOf(b))
	f.Cue(event.Cue{Motion: motion, Sections: wall.Sections, Path: b.Step})
}

// comeDown lands a thrown object as near as is free to where it was aimed.
func comeDown(f *fight.Fight, b *blow.Blow) {
	c := b.By
	object := f.Board.Section(object.SetDown(f.Table, c.Counter, b.At))
	f.Note(event.Thrown, c, "%s, thrown by %s, comes down at %s.", words.Capital(object.Name), c, object.Cell).
		Public()
	f.Because("A throw is a ranged attack, for the lower of Strength and the object's strength.")
	if b.Foe == nil && b.Step == nil {
		f.Cue(event.Cue{Motion: event.Shoot, Who: c.Name, Path: []grid.Cell{c.At, object.Cell}})
	}
}
