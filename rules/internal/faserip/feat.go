package faserip

import (
	"fmt"
	"strings"

	"knockback/rules/event"
	"knockback/rules/internal/command"
	"knockback/rules/internal/dice"
	"knockback/rules/internal/table"
)

// The results on the Universal Table.
const (
	none      = "none"
	miss      = "miss"
	hit       = "hit"
	slam      = "slam"
	stun      = "stun"
	kill      = "kill"
	bullseye  = "bullseye"
	grandSlam = "grand slam"
	oneArea   = "1 area"
	stagger   = "stagger"
	longStun  = "d10 rounds"
	oneRound  = "1 round"
	dying     = "dying"
)

var (
	attackResults = map[string]results{
		blunt: {miss, hit, slam, stun}, charge: {miss, hit, slam, stun}, edged: {miss, hit, stun, kill},
		shooting: {miss, hit, bullseye, kill}, energy: {miss, hit, bullseye, kill}, force: {miss, hit, bullseye, stun},
	}
	slamResults  = results{grandSlam, oneArea, stagger, none}
	stunResults  = results{longStun, oneRound, none, none}
	plainResults = results{"failure", "success", "success", "success"}
)

func killResults(kind string) results {
	if kind == edged || kind == shooting {
		return results{dying, dying, none, none}
	}
	return results{dying, none, none, none}
}

func shiftResults(shifts []int) (words results) {
	for c, shift := range shifts {
		if words[c] = strings.Replace(fmt.Sprintf("%+dCS", shift), "-", "−", 1); shift == 0 {
			words[c] = none
		}
	}
	return words
}

// A feat is one d100 to be rolled on a column.
type feat struct {
	// name is how it is typed, and kind how it is reported. Purpose reads "to dodge".
	name, kind, purpose string
	column              *rank
	results             results
}

func (ft *feat) shown(roll dice.Roll) []event.Roll {
	result := fmt.Sprintf("%d: %s", roll.Total, ft.column.color(roll.Total))
	return []event.Roll{{Label: "d100 on " + ft.column.name, Result: result, Typed: roll.Typed, Bar: ft.column.bar(ft.results, roll.Total)}}
}

func (f *Fight) rollD100(c *Character, ft *feat) dice.Roll {
	return f.Cup.One(c.Ask(ft.name, fmt.Sprintf("on %s %s", ft.column.name, ft.purpose)), d100)
}

// attempt rolls a FEAT other than an attack.
func (f *Fight) attempt(c *Character, ft feat) color {
	roll := f.rollD100(c, &ft)
	outcome := ft.column.color(roll.Total)
	f.Tell(func() event.Event {
		return event.Event{
			Type: "check", Who: c.Name, Rolls: ft.shown(roll),
			Text: fmt.Sprintf("%s rolls %d on %s %s: %s, %s.", c.Name, roll.Total, ft.column.name, ft.purpose, outcome, ft.results[outcome]),
			Rule: "A FEAT is d100, read on the column of the ability's rank.",
			Fields: table.Fields(struct {
				Kind   string `json:"kind"`
				Rolled int    `json:"rolled"`
				Color  string `json:"color"`
				Result string `json:"result"`
			}{ft.kind, roll.Total, outcome.String(), ft.results[outcome]}),
		}
	})
	return outcome
}

// endure is a slam, stun or kill check.
func (f *Fight) endure(c *Character, kind string, meanings results) string {
	return meanings[f.attempt(c, feat{"check", kind, "against the " + kind, f.rankOf(c.Endurance), meanings})]
}

// manage is an Agility FEAT that needs green or better.
func (f *Fight) manage(c *Character, purpose string) bool {
	return f.attempt(c, feat{"agility", "agility", purpose, f.rankOf(c.Agility), plainResults}) >= green
}

func (f *Fight) check(cmd *command.Command) error {
	c, ability := f.who(cmd), cmd.Args[1].Text
	f.attempt(c, feat{"roll", ability, "for " + table.Capital(ability), f.column(*c.ability(ability), cmd.Number("modifier")), plainResults})
	return nil
}

func (f *Fight) checkAbort(c *Character) error {
	switch {
	case f.pending():
		return f.checkReady(c)
	case !c.able():
		return table.Cannot.Refuse("%s is in no state to defend.", c.Name)
	case c.Done || f.timing.Actor == c.ID:
		return table.Cannot.Refuse("%s has already acted in this round, and cannot abort.", c.Name)
	}
	return nil
}

// defend is a dodge or a block, as one's action or by giving it up in advance.
func (f *Fight) defend(cmd *command.Command) error {
	c := f.who(cmd)
	defence, aborts := strings.CutPrefix(cmd.Usage.Verb, "abort ")
	may := table.First(f.checkReady(c), f.checkHalfSpeed(c, "A "+defence))
	if aborts {
		may = f.checkAbort(c)
	}
	if may != nil {
		return may
	}
	if c.dropGuard(); aborts {
		c.Become(table.Aborted)
	}
	if defence == "dodge" {
		c.Dodge = f.Feats.Dodge[f.attempt(c, feat{"roll", defence, "to dodge", f.rankOf(c.Agility), shiftResults(f.Feats.Dodge)})]
		c.Become(table.Dodging)
		f.Announce(c.Counter, "Dodging", "%s dodges: %+d columns to ranged attacks and charges.", c.Name, c.Dodge)
	} else {
		// The roll goes by either name.
		name := f.Cup.Either("roll", "block")
		shift := f.Feats.Block[f.attempt(c, feat{name, defence, "to block", f.rankOf(c.Strength), shiftResults(f.Feats.Block)})]
		c.Block = f.column(c.Strength, shift).Number
		c.Become(table.Blocking)
		f.Announce(c.Counter, "Blocking", "%s blocks: %d more armour against blows.", c.Name, c.Block)
	}
	f.finish(c)
	return nil
}
