package faserip

import (
	"knockback/rules/internal/refuse"
	"knockback/rules/internal/syntax"
	"knockback/rules/internal/table"
)

// An evasion is how well someone evaded a foe, whose ID plus 1 it has. It has 0 for none.
type evasion struct {
	Foe   int   `json:"foe"`
	Color color `json:"color"`
}

func (f *Fight) checkAbort(c *Character) error {
	switch {
	case f.pending():
		return refuse.First(f.checkTurn(c), checkUnpinned(c))
	case !c.able():
		return refuse.Cannot("%s is in no state to defend.", c.Name)
	case c.Done || f.begun(c):
		return refuse.Cannot("%s has already acted in this round, and cannot abort.", c.Name)
	}
	return checkUnpinned(c)
}

// defend is a dodge, a block or an evasion, as one's action or by giving it up in advance.
func (f *Fight) defend(cmd *syntax.Command) error {
	c, karma := f.who(cmd), cmd.Number("karma")
	defence, aborts := cmd.Usage.Verb.Defence()
	if err := f.checkDefence(c, cmd, aborts); err != nil {
		return err
	}
	if aborts {
		c.Become(table.Aborted)
	}
	f.renew(c)
	switch defence {
	case "dodge":
		f.dodge(c, karma)
	case "block":
		f.block(c, karma)
	default:
		f.evade(c, f.Named(cmd.Args[1].Text), karma)
	}
	f.finish(c)
	return nil
}

func (f *Fight) checkDefence(c *Character, cmd *syntax.Command, aborts bool) error {
	may := f.checkKarma(c, cmd)
	if len(cmd.Args) > 1 && f.Named(cmd.Args[1].Text) == c.Counter {
		may = refuse.Cannot("%s cannot evade themselves.", c.Name)
	}
	if aborts {
		return refuse.First(f.checkAbort(c), may)
	}
	return refuse.First(f.checkActs(c), may, f.checkTime(c, "A defence"))
}

func (f *Fight) dodge(c *Character, karma int) {
	ft := feat{name: "roll", kind: "dodge", purpose: "to dodge", results: shiftResults(f.Feats.Dodge), karma: karma}
	c.Dodge = f.Feats.Dodge[f.attempt(c, f.deed(c, "agility", ft))]
	c.Become(table.Dodging)
	f.Announce(c, "Dodging", "%s dodges: %+d columns to ranged attacks and charges.", c, c.Dodge).
		PublicAs("%s dodges.", c)
}

func (f *Fight) block(c *Character, karma int) {
	// The roll goes by either name.
	name := f.Cup.Either("roll", "block")
	ft := feat{name: name, kind: "block", purpose: "to block", results: shiftResults(f.Feats.Block), karma: karma}
	shift := f.Feats.Block[f.attempt(c, f.deed(c, "strength", ft))]
	c.Block = f.column(c.Strength, shift).Number
	c.Become(table.Blocking)
	f.Announce(c, "Blocking", "%s blocks: %d more armour against blows.", c, c.Block).PublicAs("%s blocks.", c)
}

func (b *Book) evadeResults() results {
	words := results{"auto-hit", "evasion", "evasion", "evasion"}
	for c, shift := range b.Feats.Evade {
		if shift != 0 {
			words[c] = columns(shift)
		}
	}
	return words
}

func (f *Fight) evade(c *Character, foe *table.Counter, karma int) {
	ft := feat{name: "roll", kind: "evade", purpose: "to evade " + foe.Name, results: f.evadeResults(), karma: karma, other: foe}
	c.Evasion = evasion{Foe: foe.ID + 1, Color: f.attempt(c, f.deed(c, "fighting", ft))}
	f.Announce(c, "Evading", "%s evades: %s.", c, f.describeEvasion(c.Evasion)).
		PublicAs("%s evades %s.", c, foe).About(foe)
}

func (f *Fight) describeEvasion(e evasion) string {
	text := f.All[e.Foe-1].Name + "'s blows miss in this round"
	if e.Color == white {
		text = f.All[e.Foe-1].Name + "'s blows cannot miss in this round"
	}
	if shift := f.Feats.Evade[e.Color]; shift != 0 {
		text += ", and the first blow back in the next has " + columns(shift)
	}
	return text
}
