package tactics

import (
	"slices"

	"knockback/rules/command"
	"knockback/rules/grid"
	"knockback/rules/internal/board"
	"knockback/rules/internal/dice"
	"knockback/rules/internal/hero/attack"
	"knockback/rules/internal/hero/attack/blow"
	"knockback/rules/internal/hero/attack/effect"
	"knockback/rules/internal/hero/attack/shape"
	"knockback/rules/internal/hero/damage"
	"knockback/rules/internal/hero/edition"
	"knockback/rules/internal/hero/fight"
	"knockback/rules/internal/hero/pace"
	"knockback/rules/internal/hero/phase"
	"knockback/rules/internal/table"
	"knockback/rules/internal/table/sight"
	"knockback/rules/internal/table/touch"
)

func (t tactician) Weigh(bids []table.Bid, counter *table.Counter, w *table.Weapon, other *table.Counter) []table.Bid {
	c, velocity := t.Of(counter), 0
	if w.RunUp > 0 {
		velocity = pace.Velocity(t.Fight, c)
	}
	a := t.attempt(c, w, t.Of(other), velocity)
	defer a.done()
	a.power(0)
	if !a.possible() {
		return bids
	}
	o := tender{attempt: a, bids: bids, needs: blow.Needs(t.Fight, c, &a.Blow), unblocked: 1 - blow.ChanceOfBlock(t.Fight, c, &a.Blow)}
	if !a.target.Is(table.Unconscious) {
		o.slam, o.purpose = a.knockbackWorth()
	}
	o.unusual = a.Rams || a.Makes != 0 || w.Friendly || a.Maneuver.Grapples() || a.Area || a.Fans() || a.Charges > 0 || a.Reserve != ""
	o.team = a.team()
	o.brace()
	o.bid(o.worth(), "")
	if c.Ordered().Level == table.Easy || a.Maneuver.Moving() || w.Friendly || a.target.Is(table.Unconscious) {
		return o.bids
	}
	o.pushed()
	o.spread()
	o.aimed()
	o.multiple()
	o.haymaker()
	o.grapples() // Last, as it changes the blow for good.
	return o.bids
}

// possible reports whether the blow may be struck from where the attacker is.
func (a *attempt) possible() bool {
	f, c, b := a.Fight, a.c, &a.Blow
	switch {
	case !effect.Touches(&b.Attack, a.target), b.Time != "" && c.Path.Cost > 0:
		return false
	case b.Fans():
		return c.At != a.target.At && shape.ZoneOf(f, c, b).Catches(a.target) && attack.CheckMuffled(f, c, b) == nil
	case effect.ByHand(&b.Attack) && a.target.Aboard():
		return false
	case effect.ByHand(&b.Attack):
		fist := board.Footprint{Place: c.Place(), Shape: f.Striker(c, b).Shape.Head()}
		if a.target != c && !touch.Reaches(f.Table, fist, b.Aim, blow.Reach(c, b)) {
			return false
		}
		return attack.CheckMuffled(f, c, b) == nil && (!b.Maneuver.Moving() || c.RunUp() > 0)
	case !sight.Sees(f.Table, c.Counter, b.Aim):
		// A refusal is slow to word.
		return false
	case b.Range == 0 && b.Effect == "" && effect.Shot(&b.Attack):
		return attack.CheckWindows(f, c, b) == nil
	}
	return attack.CheckMuffled(f, c, b) == nil && attack.CheckWindows(f, c, b) == nil && attack.CheckRange(f, c, b) == nil
}

// team gives the key that coordinates with any friend who could strike the same enemy in this segment.
func (a *attempt) team() []command.Key {
	mate := func(other *fight.Character) bool {
		if other == a.c || other.Side != a.c.Side || !other.InFight() || other.Done || !other.HasPhase(a.Turn, a.Segment) {
			return false
		}
		threat := a.Threat(other.Counter)
		return threat.Ranged || a.Apart(other.Counter, a.target.Counter) <= 2*threat.Lunge+1
	}
	ganged := a.target.Ganged.Moment == a.Moment()
	if a.c.Ordered().Level == table.Easy || !effect.Of(&a.Attack).Hurts || !ganged && !slices.ContainsFunc(a.Present, mate) {
		return nil
	}
	return together
}

var together = table.Keys("team", command.Word("together"))

// A tender is the ways to make one attack, as they are collected. What they have in common is worked out once.
type tender struct {
	*attempt
	bids  []table.Bid
	needs int
	// unblocked is the chance of getting past a Block, and slam the worth of the knockback.
	unblocked, slam float64
	purpose         string
	team            []command.Key
	first           command.Verb
	unusual         bool
}

// worth is that of the blow as it now stands.
func (o *tender) worth() float64 { return o.netWorth(o.needs, o.unblocked*(o.worthOfHit()+o.slam)) }

func (o *tender) bid(worth float64, manner string, keys ...command.Key) {
	bid := table.Bid{Worth: worth, Keys: o.team, Manner: manner, Purpose: o.purpose, First: o.first, Unusual: o.unusual}
	if len(keys) > 0 {
		bid.Keys = slices.Concat(keys, o.team)
	}
	o.bids = append(o.bids, bid)
}

// vary bids for a blow that has been changed from the plain one. Its worth is so many times that of the change, less something.
func (o *tender) vary(shift int, times, less float64, manner string, keys ...command.Key) {
	o.needs += shift
	o.power(0)
	o.bid(times*o.worth()-less, manner, keys...)
	o.needs -= shift
}

// brace puts bracing before every bid, if it would help the shot and the lower DCV would cost nothing.
func (o *tender) brace() {
	const likely = 13
	c := o.c
	if c.Stance.Braced || o.needs >= likely || !effect.Shot(&o.Attack) || c.Ordered().Level == table.Easy || o.threatened(c) {
		return
	}
	c.Stance.Braced = true
	braced := blow.Needs(o.Fight, c, &o.Blow)
	c.Stance.Braced = false
	if braced > o.needs {
		o.needs, o.first = braced, "brace"
	}
}

// pushed spends more END, but not on a blow that will probably miss, or that is enough already.
func (o *tender) pushed() {
	const unlikely, enough = 8, 0.9
	if !o.mayPush(o.c) || o.Dice.Halves == 0 || o.Shots > 1 || o.Reserve != "" || o.Pool != "" || o.needs <= unlikely {
		return
	}
	if effect.Wounds(&o.Attack) && o.Profile(o.target, effect.HarmOf(&o.Attack)).AtLeast(o.target.Stun+1) > enough {
		return
	}
	plain, end, most := o.Dice, o.end, o.Effort.MostPush
	o.power(most)
	o.bid(o.worth(), "pushing it", command.Key{Name: "push", Value: command.Number(most)})
	o.Dice, o.end = plain, end
}

// spread trades classes for OCV, when a hit is unlikely.
func (o *tender) spread() {
	const unlikely, classes = 9, 2
	if o.needs <= unlikely && attack.Spreads(&o.Blow) && effect.Of(&o.Attack).Hurts && o.Dice.Halves > 6*classes {
		o.Spread = classes
		o.vary(classes, 1, 0, "spreading it", command.Key{Name: "spread", Value: command.Number(classes)})
		o.Spread = 0
	}
}

// aimed goes for the head of someone who could hardly be missed.
func (o *tender) aimed() {
	const certain = 18
	if o.needs >= certain && effect.Locates(o.Edition, &o.Attack) {
		head := damage.LocationNamed("head")
		o.vary(head.OCV, 1.8, 0, "aiming at the head", command.Key{Name: "aim", Value: command.Word(head.Name)})
	}
}

// multiple adds a second attack, on another who is as near or else on the same, when hits are nearly sure.
func (o *tender) multiple() {
	const sure, second, unguarded = 14, -2, 0.1
	if o.needs < sure || !attack.Repeats(o.Fight, &o.Blow) || !effect.Of(&o.Attack).Hurts || o.Fans() || o.c.Path.Cost > 0 ||
		phase.HalvesLeft(o.Fight, o.c) < fight.HalvesInPhase || !o.target.InFight() || o.Charges > 0 || o.Reserve != "" || o.Linked != "" {
		return
	}
	next, gain := o.target, 0.7*(1-o.Profile(o.target, effect.HarmOf(&o.Attack)).AtLeast(o.target.Stun))
	for _, other := range o.Present {
		if other != o.target && other.InFight() && o.c.Opposes(other.Counter) && other.DCV <= o.target.DCV &&
			o.Apart(o.c.Counter, other.Counter) <= o.Apart(o.c.Counter, o.target.Counter) && o.alsoReaches(other) {
			next, gain = other, 0.8
		}
	}
	price := o.endWorth(o.c, 2*o.end) - 2*o.endWorth(o.c, o.end) + unguarded*float64(o.enemiesBut(o.target)+1)
	o.vary(second, 1+gain*dice.Under(o.needs+second), price, "and then at "+next.Name, command.Key{Name: "also", Value: command.Name(next.Name)})
}

func (a *attempt) alsoReaches(other *fight.Character) bool {
	defer func(target *fight.Character) { a.target, a.Aim = target, table.AimOn(target.Counter) }(a.target)
	a.target, a.Aim = other, table.AimOn(other.Counter)
	return a.possible()
}

// enemiesBut counts the attacker's other enemies who are in the fight.
func (a *attempt) enemiesBut(one *fight.Character) (count int) {
	for _, other := range a.Present {
		if other != one && other.InFight() && a.c.Opposes(other.Counter) {
			count++
		}
	}
	return count
}

// haymaker winds one up if the target will still be there when it lands.
func (o *tender) haymaker() {
	c, rule := o.c, o.Rule(edition.Haymaker)
	acts := func(other *fight.Character) bool { return other.InFight() && o.actsSoon(other) }
	if acts(o.target) && !o.target.Is(table.Stunned|table.Aborted) || c.HasPhase(o.after()) ||
		rule.Banned || !effect.Of(&o.Attack).Hurts || o.Late(&o.Blow) || o.Maneuver != edition.Strike || o.FreePlay ||
		rule.WholePhase && (c.Path.Cost > 0 || phase.HalvesLeft(o.Fight, c) < fight.HalvesInPhase) {
		return
	}
	// Friends may knock the target away first, and enemies have an easy mark until the next phase.
	times, less := 0.9, 0.04*float64(o.enemiesBut(nil))
	for _, other := range o.Present {
		if other != c && other != o.target && acts(other) {
			times *= 0.6
		}
	}
	if times > 0.5 && (less < 0.1 || o.bids[len(o.bids)-1].Worth > less || c.Ordered().Level == table.Hard) {
		o.Maneuver = edition.Haymaker
		o.vary(rule.OCV, times, less, "as a Haymaker", by(edition.Haymaker)...)
		o.Maneuver = edition.Strike
	}
}

// after gives the next segment.
func (t tactician) after() (turn, segment int) {
	return t.Turn + t.Segment/table.Segments, t.Segment%table.Segments + 1
}

// actsSoon reports whether someone has a phase before the next segment ends.
func (t tactician) actsSoon(c *fight.Character) bool {
	return c.Is(table.Holding) || !c.Done && c.HasPhase(t.Turn, t.Segment) || c.HasPhase(t.after())
}

// grapples bids for what else can be done with bare hands, and for what may follow a grab.
func (o *tender) grapples() {
	switch {
	case o.Maneuver == edition.Grab:
		o.followUps(nil)
		return
	case o.Name != "" || !o.target.InFight():
		return
	}
	o.slam, o.purpose, o.team = 0, "", nil
	needs, edgy := o.needs, o.Board.Storeyed() || o.Board.Has(board.Pit|board.Harmful)
	for _, m := range [...]edition.Maneuver{edition.Grab, edition.Disarm, edition.Shove} {
		if o.Rule(m).Banned || m == edition.Disarm && len(o.target.Foci()) == 0 || m == edition.Shove && !edgy {
			continue
		}
		aim := o.Aim
		o.Blow = blow.Plain(o.Edition, m)
		o.Aim, o.needs = aim, needs+o.Rule(m).OCV
		o.power(0)
		if m == edition.Grab {
			o.followUps(by(m))
		} else {
			o.unusual = true
			o.bid(o.worth(), "as a "+m.Title(), by(m)...)
		}
	}
}

// followUps bids for a grab that ends in a squeeze, and for one that ends in a throw.
func (o *tender) followUps(keys []command.Key) {
	if o.c.Grip != table.Nobody || o.c.Holds > 0 || o.Linked != "" {
		return
	}
	then := func(deed string) []command.Key { return slices.Concat(keys, table.Keys("then", command.Word(deed))) }
	squeeze := o.joltWorth(o.target, damage.StrengthDice(o.Force))
	o.bid(o.netWorth(o.needs, o.unblocked*(o.grappleWorth()+squeeze)), "as a Grab, to squeeze them", then("squeeze")...)
	// Following throws is slow, and little use to someone who would hardly get a hold.
	const unlikely = 9
	if o.needs <= unlikely && o.c.Ordered().Level != table.Hard {
		return
	}
	if to, worth, whither := o.bestToss(o.c, o.target, o.Force); worth > 0 {
		o.purpose = "to throw them " + whither
		toss := append(then("throw"), command.Key{Name: "to", Value: command.OnlyPlace(grid.Place(to))})
		o.bid(o.netWorth(o.needs, o.unblocked*worth), "as a Grab", toss...)
		o.purpose = ""
	}
}
