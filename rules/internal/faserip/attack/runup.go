package attack

import (
	"knockback/rules/internal/faserip/blow"
	"knockback/rules/internal/faserip/fight"
	"knockback/rules/internal/faserip/movement"
	"knockback/rules/internal/faserip/sheet"
	"knockback/rules/internal/refuse"
	"knockback/rules/internal/syntax"
	"knockback/rules/internal/table/move"
)

func runUp(f *fight.Fight, b *blow.Blow, cmd *syntax.Command) error {
	c, least := b.By, 0
	if b.Kind == sheet.Charge {
		least = f.LeastRunUp()
	}
	via, _ := cmd.Key("via")
	if len(via.Cells) == 0 && (b.Ranged() || blow.Within(f, c.Place(), b) && c.Path.Cost >= least) {
		return nil
	}
	gait, err := movement.Gait(f, c, movement.ModeFor(f, c, cmd))
	if err := refuse.First(movement.CheckMobile(f, c), err); err != nil {
		return err
	}
	approach := move.Approach{Aim: b.Aim, Via: move.Waypoints(c.Counter, via), Least: least, Ranged: b.Ranged()}
	order, err := move.RunUp(f.Table, c.Counter, gait, approach)
	if err != nil {
		return err
	}
	straight := c.Path.Cost + f.DistanceTo(c.Counter, b.Aim) - 1
	b.RunsUp, b.GoesRound = true, len(via.Cells) == 0 && straight < least
	return movement.Leg(f, c, gait, order)
}

// stillOn reports whether an attack can be made after the scene has changed.
func stillOn(f *fight.Fight, b *blow.Blow) bool {
	return b.Follow() && b.Second.Follow() && Check(f, b) == nil
}
