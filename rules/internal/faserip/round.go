package faserip

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"knockback/rules/event"
	"knockback/rules/internal/dice"
	"knockback/rules/internal/form"
	"knockback/rules/internal/path"
	"knockback/rules/internal/refuse"
	"knockback/rules/internal/story"
	"knockback/rules/internal/syntax"
	"knockback/rules/internal/table"
	"knockback/rules/internal/table/goal"
	"knockback/rules/internal/table/hurl"
	"knockback/rules/internal/table/script"
	"knockback/rules/internal/words"
)

const highestRoll = 100

var d10, d100 = dice.Sided(10), dice.Sided(highestRoll)

// timing is where the round stands.
type timing struct {
	Round int `json:"round"`
	// Order is the sides by initiative, and is empty while that is pending. Finished counts those that have acted.
	Order    []string `json:"order"`
	Finished int      `json:"finished"`
	// Actor is the ID of whoever has begun an action.
	Actor int `json:"actor"`
	// Paused lists the actions to go back to when those that the GM has given are over, the latest last.
	Paused []pause `json:"paused"`
}

func (t *timing) pending() bool { return len(t.Order) == 0 }

// Now gives the round.
func (f *Fight) Now() (turn, segment int) { return f.Round, 0 }

// Active names the side that is acting.
func (f *Fight) Active() string {
	switch {
	case f.timing.Actor != table.Nobody:
		return f.All[f.timing.Actor].Side
	case f.pending():
		return ""
	}
	return f.Order[f.Finished]
}

func (c *Character) able() bool { return !c.Removed && !c.Is(table.Stunned|table.Unconscious) }

func (f *Fight) ready(c *Character) bool {
	if f.FreePlay {
		return !c.Is(table.Unconscious)
	}
	if f.timing.Actor != table.Nobody {
		return f.timing.Actor == c.ID
	}
	return c.Side == f.Active() && !c.Done && c.able()
}

// checkReady refuses someone who may not act now. The GM's leave is no help to the stunned or unconscious.
func (f *Fight) checkReady(c *Character) error {
	err := f.checkTurn(c)
	if err != nil && f.Anyway && !c.able() {
		return refuse.Cannot("%s is in no state to act.", c.Name)
	}
	return f.Unless(err)
}

// checkActs is checkReady for all that a full hold forbids.
func (f *Fight) checkActs(c *Character) error { return refuse.First(f.checkReady(c), checkUnpinned(c)) }

func (f *Fight) checkTurn(c *Character) error {
	switch {
	case f.ready(c):
		return nil
	case f.FreePlay:
		return refuse.Cannot("%s is unconscious.", c.Name)
	case f.pending():
		return refuse.NotYourPhase("Initiative has yet to be rolled for round %d.", f.Round)
	case c.Side != f.Active():
		return refuse.NotYourPhase("%s must wait: it is for %s to act.", c.Name, f.Active())
	case f.timing.Actor != table.Nobody:
		return refuse.NotYourPhase("%s has begun, and must finish the action first.", f.All[f.timing.Actor].Name)
	case c.Done:
		return refuse.NotYourPhase("%s has already acted in this round.", c.Name)
	}
	return refuse.Cannot("%s is %s, and loses this action.", c.Name, (c.Conditions & (table.Stunned | table.Unconscious)).Names()[0])
}

// begin starts a character's action, unless it is under way.
func (f *Fight) begin(c *Character) {
	if f.timing.Actor != c.ID {
		f.timing.Actor = c.ID
		f.renew(c)
		f.burn(c, c.Place())
	}
}

// renew ends what lasts until a character's next action.
func (f *Fight) renew(c *Character) {
	c.dropGuard()
	if f.FreePlay {
		c.Evasion = evasion{}
	}
	if c.FieldDown {
		c.FieldDown = false
		f.Note(event.Field, c, "%s's force field is up again.", c).Public()
	}
}

func (c *Character) dropGuard() {
	c.Dodge, c.Block = 0, 0
	c.Cease(table.Dodging | table.Blocking)
}

// restart gives a character all of their movement again.
func (c *Character) restart() {
	c.Earlier += c.Path.Cost
	c.Mode, c.Path = "", path.Path{}
	c.Busy, c.Diving, c.Aside = false, false, false
	c.Escaped = white
}

func (c *Character) freshAction() {
	c.restart()
	c.Done, c.Burnt = false, false
	c.Cease(table.Aborted)
}

func (f *Fight) finish(c *Character) {
	if c.Done = true; f.timing.Actor == c.ID {
		f.timing.Actor = table.Nobody
	}
}

func (f *Fight) end(cmd *syntax.Command) error {
	c := f.who(cmd)
	if err := f.checkReady(c); err != nil {
		return err
	}
	f.begin(c)
	f.Note(event.Ended, c, "%s ends the action.", c).Public()
	f.finish(c)
	return nil
}

// Settle hands play on to the next side that can act, or to the next round.
func (f *Fight) Settle() {
	f.loosen()
	if f.FreePlay {
		f.timing.Actor, f.Paused = table.Nobody, nil
		for _, c := range f.Present {
			c.freshAction()
			c.Earlier = 0
			c.Cease(table.Stunned)
		}
		return
	}
	f.resume()
	for !f.pending() && !slices.ContainsFunc(f.Present, f.ready) {
		f.countOff(f.Order[f.Finished])
		if len(f.seenAmong(f.Order[f.Finished:f.Finished+1])) == 0 {
			f.UnseenPhases++
		}
		f.Finished++
		f.Phases++
		// A side that has arrived since initiative acts last.
		for _, side := range f.Sides() {
			if !slices.Contains(f.Order, side) {
				f.Order = append(slices.Clip(f.Order), side)
			}
		}
		if f.Finished == len(f.Order) {
			f.endRound()
		}
	}
	if f.pending() {
		script.RunTimers(f.Table)
		f.loosen()
	}
	for _, c := range f.Present {
		if c.Aside && f.ready(c) {
			c.restart()
		}
	}
}

// countOff counts the actions that a side's stunned and unconscious have just lost.
func (f *Fight) countOff(side string) {
	for _, c := range f.Present {
		if c.Side != side || c.Done {
			continue
		}
		c.Done = true
		f.CountLostPhase(c.Counter)
		if c.Lost = max(0, c.Lost-1); c.Lost == 0 && c.Is(table.Stunned) {
			c.Cease(table.Stunned)
			f.Note(event.Condition, c, "%s shakes off the stun.", c).Public()
		}
		c.Out--
		if c.Out == 0 && c.Is(table.Unconscious) && !c.Is(table.Dying|table.Dead) {
			c.Cease(table.Unconscious)
			c.Health = max(c.Health, f.endurance(c))
			f.Announce(c, "Awake", "%s comes round, with %d Health.", c, c.Health).PublicAs("%s comes round.", c)
		}
		c.Out = max(0, c.Out)
	}
}

func (f *Fight) endRound() {
	for _, counter := range slices.SortedFunc(slices.Values(f.Counters), table.ByPlace) {
		c, from := f.of(counter), counter.At
		hurl.Currents(f.Table, counter)
		f.fall(c, c.At != from)
		f.ebb(c)
	}
	script.SpreadFire(f.Table)
	f.TurnsDone = f.Round
	goal.Judge(f.Table)
	f.Round, f.Order, f.Finished = f.Round+1, nil, 0
	for _, c := range f.Present {
		c.freshAction()
		c.MissedBy, c.Earlier = nil, 0
		c.Opening, c.Evasion = c.Evasion, evasion{}
	}
}

// ensureInitiative rolls it if it is pending. A preview cannot know the dice, so it supposes that the actor's side wins.
func (f *Fight) ensureInitiative(actor *Character) {
	switch {
	case !f.pending(), f.FreePlay:
	case f.Cup.Blind:
		f.Order = []string{actor.Side}
	default:
		f.rollInitiative(nil)
		f.Settle()
	}
}

func (f *Fight) initiative(cmd *syntax.Command) error {
	typed := map[string][]dice.Typed{}
	for _, key := range cmd.Keys {
		side, found := form.Match(key.Typed, f.Sides())
		if _, err := strconv.Atoi(key.Text); err != nil {
			return refuse.Syntax("%s=%s is not a roll: give the d10, like heroes=7.", key.Typed, key.Text)
		}
		if !found {
			return refuse.UnknownName("There is no side called %q; %s.", key.Typed, form.Offer(key.Typed, f.Sides()))
		}
		typed[side] = append(typed[side], dice.Typed{Name: "initiative", Value: key.Text})
	}
	switch {
	case !f.pending():
		return refuse.Cannot("Initiative is already rolled for round %d.", f.Round)
	case len(f.Present) == 0:
		return refuse.Cannot("There is nobody on the map.")
	case !f.Cup.Blind:
		f.rollInitiative(typed)
	}
	return nil
}

func (f *Fight) rollInitiative(typed map[string][]dice.Typed) {
	var sums []event.Sum
	var rank func(sides []string) []string
	rank = func(sides []string) []string {
		scores := map[int][]string{}
		for _, side := range sides {
			score := f.rollFor(side, typed)
			scores[score.Total()], sums = append(scores[score.Total()], side), append(sums, event.Sum{Label: words.Capital(side), Terms: score})
		}
		var order []string
		for _, score := range slices.Backward(slices.Sorted(maps.Keys(scores))) {
			if tied := scores[score]; len(tied) > 1 {
				order = append(order, rank(tied)...)
			} else {
				order = append(order, tied...)
			}
		}
		return order
	}
	f.Order = rank(f.Sides())
	f.Phases++
	f.Tell(func() event.Event {
		return event.Event{
			Type: event.Initiative, Text: fmt.Sprintf("Round %d goes to %s.", f.Round, strings.Join(f.Order, ", then ")), Sums: sums,
			Rule: "Each side rolls d10 and adds a bonus for its best Intuition. A natural 1 stays 1, and ties are rolled again.",
			Fields: story.Fields(struct {
				Turn  int      `json:"turn"`
				Order []string `json:"order"`
			}{f.Round, f.Order}),
		}
	}).Retold("Round %d goes to %s.", f.Round, strings.Join(f.seenAmong(f.Order), ", then ")).WithRule()
}

func (f *Fight) rollFor(side string, typed map[string][]dice.Typed) event.Terms {
	best := 0
	for _, c := range f.Present {
		if c.Side == side && !c.Is(table.Unconscious) {
			best = max(best, c.Intuition)
		}
	}
	var own []dice.Typed
	if len(typed[side]) > 0 {
		own, typed[side] = typed[side][:1], typed[side][1:]
	}
	var roll dice.Roll
	f.WithRolls(own, func() {
		roll = f.Cup.One(dice.Ask{Name: "initiative", Who: "The side of " + side, Side: side, For: "for initiative", Unseen: len(f.seenAmong([]string{side})) == 0}, d10)
	})
	return event.Terms{}.Add(roll.Total, "d10").AddIf(roll.Total > 1, reached(best-1, f.Initiative.BonusAbove), "Intuition")
}
