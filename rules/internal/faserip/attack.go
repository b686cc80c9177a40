package faserip

import (
	"cmp"
	"fmt"
	"slices"

	"knockback/rules/event"
	"knockback/rules/grid"
	"knockback/rules/internal/board"
	"knockback/rules/internal/refuse"
	"knockback/rules/internal/syntax"
	"knockback/rules/internal/table"
	"knockback/rules/internal/table/move"
	"knockback/rules/internal/words"
	"knockback/rules/scenario"
)

// A blow is one attack, as declared.
type blow struct {
	Attack
	by *Character
	// target is nil for a blow at a wall.
	target *Character
	table.Aim
	modifier int
	// most is the greatest result that the attacker will take.
	most color
	// veer is −1 for left and 1 for right.
	veer   int
	toward []grid.Heading
	// free is how many areas an energy or force attack goes with no shift.
	free    int
	karma   int
	dodging bool
	// second is the other of two attacks, and haste the shift that the attempt at two has earned.
	second *blow
	haste  int
}

// newBlow is an attack at full power, not yet aimed.
func (f *Fight) newBlow(c *Character, a Attack) *blow {
	b := &blow{Attack: a, by: c, most: red, free: a.Range}
	if a.beam() && a.Range == unlimited {
		b.free = f.rankOf(a.Rank).Range
	}
	return b
}

// weapon is the attack that a command names.
func (f *Fight) weapon(c *Character, cmd *syntax.Command) (Attack, error) {
	with, armed := cmd.Key("with")
	maneuver := scenario.Fold(cmd.Text("maneuver"))
	switch {
	case armed && (maneuver == charge || maneuver == grapple):
		return Attack{}, refuse.Cannot("A %s is made with the body, not with %s.", maneuver, with.Text)
	case armed:
		return *c.Sheet.attack(with.Text), nil
	case maneuver == charge:
		return f.charge(c), nil
	case maneuver == grapple:
		return grappling, nil
	}
	return c.punch(), nil
}

func (f *Fight) declare(c *Character, cmd *syntax.Command) (*blow, error) {
	a, err := f.weapon(c, cmd)
	if err != nil {
		return nil, err
	}
	b := f.newBlow(c, a)
	if power, lowered := cmd.Key("power"); lowered {
		b.Rank = min(b.Rank, power.Number)
	}
	if b.Kind != grapple {
		b.most = cmp.Or(map[string]color{hit: green, slam: yellow}[cmd.Text("effect")], red)
	}
	b.veer = map[string]int{"left": -1, "right": 1}[cmd.Text("veer")]
	toward, _ := cmd.Key("toward")
	dodging, _ := cmd.Key("dodging")
	b.toward, b.dodging = toward.Steps, dodging.Yes
	b.modifier, b.karma = cmd.Number("modifier"), cmd.Number("karma")
	if b.dodging && b.Kind == charge {
		return nil, refuse.Cannot("%s cannot dodge while charging.", c.Name)
	}
	return b, refuse.First(f.checkKarma(c, cmd), f.aim(b, cmd.Args[1]), f.declareSecond(b, cmd))
}

func (f *Fight) aim(b *blow, target syntax.Value) (err error) {
	b.target = nil
	b.Aim, err = f.AimAt(b.by.Counter, target)
	switch {
	case err != nil:
		return err
	case b.Target == b.by.ID:
		return refuse.Cannot("%s cannot be their own target.", b.by.Name)
	case b.Target != table.Nobody:
		b.target = f.All[b.Target]
	case b.Kind == grapple:
		return refuse.Cannot("Only a character can be grappled.")
	case b.Step == nil && b.Kind != thrown:
		return refuse.Cannot("Aim %s at a character or a wall, not at a cell.", b.Name)
	}
	return nil
}

// charge is the attack that a body makes, before its speed is added.
func (b *Book) charge(c *Character) Attack {
	return Attack{Name: "Charge", Kind: charge, Rank: max(b.endurance(c), c.Armor)}
}

func (f *Fight) attack(cmd *syntax.Command) error {
	c := f.who(cmd)
	if err := f.checkActs(c); err != nil {
		return err
	}
	b, err := f.declare(c, cmd)
	if err != nil {
		return err
	}
	f.title(b)
	if _, asked := cmd.Key("runup"); asked {
		met := f.Interruptions
		if err := f.runUp(b, cmd); err != nil || !c.able() && !f.Trying() {
			return err
		}
		// A trigger on the way may spoil the attack, but the move has been made.
		if f.Interruptions > met && !f.stillOn(b) {
			return nil
		}
	}
	return f.launch(b)
}

// stillOn reports whether an attack can be made after the scene has changed.
func (f *Fight) stillOn(b *blow) bool {
	return b.follow() && b.second.follow() && f.checkBlow(b) == nil
}

// follow aims a blow at where its target is now, and reports whether they are still on the map.
func (b *blow) follow() bool {
	if b == nil || b.target == nil {
		return true
	}
	b.At = b.target.Place()
	return !b.target.Removed
}

func (f *Fight) title(b *blow) {
	f.Foresee(func(p *table.Foresight) { p.Entitle(fmt.Sprintf("%s → %s · %s", b.by, f.NameOf(b.Aim), b.Name), "") })
}

// launch makes an attack from where the attacker is, and that finishes the action.
func (f *Fight) launch(b *blow) error {
	err := f.checkBlow(b)
	if err == nil {
		f.Perform(assault{f, b})
	}
	return err
}

// An assault is a legal attack.
type assault struct {
	f *Fight
	b *blow
}

func (a assault) Foresee(p *table.Foresight) { a.f.forecast(p, a.b) }

func (a assault) Do() {
	f, b, c := a.f, a.b, a.b.by
	f.Credit(c.Counter)
	defer f.Credit(nil)
	defer f.finish(c)
	f.begin(c)
	if !c.able() {
		return
	}
	c.Hidden = false
	if b.dodging {
		f.dodge(c, 0)
	}
	if b.second != nil {
		f.attackTwice(b)
	} else {
		f.deliver(b)
	}
}

func (f *Fight) deliver(b *blow) {
	if b.ranged() {
		f.ShootThrough(b.by.Counter, b.At)
	}
	switch {
	case b.target != nil:
		f.strike(b)
	case b.Kind == charge:
		f.ram(b)
	case b.Step != nil:
		f.batter(b)
	}
	if b.Kind == thrown {
		f.comeDown(b)
	}
}

// within reports whether the attacker could strike by hand from a place.
func (f *Fight) within(p board.Place, b *blow) bool {
	return f.Beside(p, b.Aim) || b.Kind != charge && b.Kind != grapple && slices.Contains(b.by.MissedBy, b.Target)
}

func (f *Fight) runUp(b *blow, cmd *syntax.Command) error {
	c, least := b.by, 0
	if b.Kind == charge {
		least = f.Charge.LeastAreas * f.Scene.Area
	}
	via, _ := cmd.Key("via")
	if len(via.Cells) == 0 && (b.ranged() || f.within(c.Place(), b) && c.Path.Cost >= least) {
		return nil
	}
	gait, err := f.gait(c, f.modeFor(c, cmd))
	if err := refuse.First(f.checkMobile(c), err); err != nil {
		return err
	}
	order, err := move.RunUp(f.Table, c.Counter, gait, move.Approach{Aim: b.Aim, Via: via.Cells, Least: least, Ranged: b.ranged()})
	if err != nil {
		return err
	}
	return f.moveLeg(c, gait, order)
}

func (f *Fight) checkBlow(b *blow) error {
	both := func(check func(*blow) error) error {
		if b.second == nil {
			return check(b)
		}
		return refuse.First(check(b), check(b.second))
	}
	return refuse.First(both(f.checkWindows), f.checkAttackTime(b.by, &b.Attack), both(f.checkReach), both(f.checkSight))
}

func (f *Fight) checkWindows(b *blow) error {
	if !b.ranged() {
		return nil
	}
	return f.CheckWindows(b.by.Place(), b.At)
}

func (f *Fight) checkSight(b *blow) error {
	if !b.ranged() {
		return nil
	}
	return f.CheckSight(b.by.Counter, b.Aim)
}

func (f *Fight) checkReach(b *blow) error {
	var far error
	c, least := b.by, f.Charge.LeastAreas
	switch {
	case b.beam():
	case b.ranged() && f.rangeOf(b) > b.Range:
		far = refuse.OutOfReach("%s reaches %s, and %s is %s away.",
			b.Name, words.Plural(b.Range, "area"), f.NameOf(b.Aim), words.Plural(f.rangeOf(b), "area"))
	case !b.ranged() && !f.within(c.Place(), b):
		far = f.NotBeside(c.Counter, b.Aim, b.Name)
	case b.Kind == charge && f.areas(c.Path.Cost) < least:
		far = refuse.OutOfReach("A charge needs a run-up of %s, which is %s; %s has moved %s.",
			words.Plural(least, "area"), f.Length(least*f.Scene.Area), c.Name, f.Length(c.Path.Cost))
	}
	return f.Unless(far)
}

func (f *Fight) rangeOf(b *blow) int { return f.areas(f.Board.Distance(b.by.Place(), b.At)) }

// strike resolves a blow at a character.
func (f *Fight) strike(b *blow) {
	result := f.rollToHit(b)
	switch {
	case result == miss && b.Kind == charge:
		f.overrun(b)
	case result == miss:
	case b.Kind == grapple:
		f.seize(b.by, b.target, result == fullHold)
	default:
		f.connect(b, result)
	}
}

// connect resolves a hit.
func (f *Fight) connect(b *blow, result string) {
	// These go by the target's protection as the blow found it.
	line, rebound, tells := f.slamLine(b), f.rebound(b), f.tells(b)
	f.hurt(b.target, "attack", b.Kind, f.damage(b))
	if rebound != nil {
		f.hurtBy(b.target.Counter, b.by, "recoil", charge, rebound)
	}
	if tells {
		switch result {
		case slam:
			f.slam(b.target, f.endure(b.target, slam, slamResults), b.by, line)
		case stun:
			f.stun(b.target, f.endure(b.target, stun, stunResults))
		case kill:
			f.killCheck(b.target, b.Kind)
		}
	}
	f.topple(b.target)
	f.topple(b.by)
}

// batter resolves a blow at a wall, which breaks if the damage is more than its strength.
func (f *Fight) batter(b *blow) {
	wall, stands := f.Board.Obstacle(b.Step[0], b.Step[1], 0)
	if !stands {
		return
	}
	outcome, motion := "holds", event.Thud
	if b.Rank > wall.Toughness {
		outcome, motion = "breaks", event.Burst
		f.Break(wall.Sections)
	}
	f.Note(event.Wall, b.by, "%s hits %s with %s for %d, and it %s.", b.by, f.WallName(wall.Toughest), b.Name, b.Rank, outcome).
		PublicAs("%s hits %s with %s, and it %s.", b.by, f.WallName(wall.Toughest), b.Name, outcome)
	f.Because("An attack on a wall needs no roll, and breaks it if the damage is more than its strength.")
	f.CueAttack(b.by.Counter, b.Aim, b.ranged())
	f.Cue(event.Cue{Motion: motion, Sections: wall.Sections, Path: b.Step})
}
