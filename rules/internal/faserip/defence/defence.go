// Package defence is dodging, blocking and evading, in one's own action or by giving it up.
package defence

import (
	"knockback/rules/command"
	"knockback/rules/internal/dice"
	"knockback/rules/internal/faserip/book"
	"knockback/rules/internal/faserip/feat"
	"knockback/rules/internal/faserip/fight"
	"knockback/rules/internal/faserip/harm"
	"knockback/rules/internal/faserip/turn"
	"knockback/rules/internal/faserip/universal"
	"knockback/rules/internal/refuse"
	"knockback/rules/internal/syntax"
	"knockback/rules/internal/table"
)

// CheckAbort refuses someone who has no action to give up.
func CheckAbort(f *fight.Fight, c *fight.Character) error {
	switch {
	case f.Pending():
		return refuse.First(turn.CheckTurn(f, c), turn.CheckUnpinned(c))
	case !c.Able():
		return refuse.Cannot("%s is in no state to defend.", c.Name)
	case c.Done || f.Begun(c):
		return refuse.Cannot("%s has already acted in this round, and cannot abort.", c.Name)
	}
	return turn.CheckUnpinned(c)
}

// Defend is a dodge, a block or an evasion, as one's action or by giving it up in advance.
func Defend(f *fight.Fight, cmd *syntax.Command) error {
	c, karma := f.Who(cmd), cmd.Number("karma")
	defence, aborts := cmd.Usage.Verb.Defence()
	if err := checkDefence(f, c, cmd, aborts); err != nil {
		return err
	}
	if aborts {
		c.Become(table.Aborted)
	}
	turn.Renew(f, c)
	harm.Burn(f, c, c.Place())
	switch {
	case !c.Able():
	case defence == command.Dodge:
		Dodge(f, c, karma)
	case defence == command.Block:
		block(f, c, karma)
	default:
		evade(f, c, f.Named(cmd.Args[1].Text), karma)
	}
	f.Finish(c)
	return nil
}

func checkDefence(f *fight.Fight, c *fight.Character, cmd *syntax.Command, aborts bool) error {
	may := feat.CheckKarma(f, c, cmd)
	if len(cmd.Args) > 1 && f.Named(cmd.Args[1].Text) == c.Counter {
		may = refuse.Cannot("%s cannot evade themselves.", c.Name)
	}
	if aborts {
		return refuse.First(CheckAbort(f, c), may)
	}
	return refuse.First(turn.CheckActs(f, c), may, turn.CheckTime(f, c, "A defence"))
}

// Dodge rolls for the shift that a dodge gives.
func Dodge(f *fight.Fight, c *fight.Character, karma int) {
	ft := feat.Feat{
		Name: dice.PlainRoll, Kind: "dodge", Purpose: "to dodge",
		Results: universal.ShiftResults(f.Feats.Dodge), Karma: karma,
	}
	c.Dodge = f.Feats.Dodge[feat.Attempt(f, c, feat.Deed(f.Book, c, "agility", ft))]
	c.Become(table.Dodging)
	f.Announce(c, "Dodging", "%s dodges: %+d columns to ranged attacks and charges.", c, c.Dodge).
		PublicAs("%s dodges.", c)
}

func block(f *fight.Fight, c *fight.Character, karma int) {
	// The roll goes by either name.
	name := f.Roller.Either(dice.PlainRoll, dice.BlockRoll)
	ft := feat.Feat{
		Name: name, Kind: "block", Purpose: "to block",
		Results: universal.ShiftResults(f.Feats.Block), Karma: karma,
	}
	shift := f.Feats.Block[feat.Attempt(f, c, feat.Deed(f.Book, c, "strength", ft))]
	c.Block = f.Column(c.Strength, shift).Number
	c.Become(table.Blocking)
	f.Announce(c, "Blocking", "%s blocks: %d more armour against blows.", c, c.Block).PublicAs("%s blocks.", c)
}

func evadeResults(b *book.Book) universal.Results {
	words := universal.Results{universal.AutoHit, "evasion", "evasion", "evasion"}
	for c, shift := range b.Feats.Evade {
		if shift != 0 {
			words[c] = universal.Result(universal.Columns(shift))
		}
	}
	return words
}

func evade(f *fight.Fight, c *fight.Character, foe *table.Counter, karma int) {
	ft := feat.Feat{
		Name: dice.PlainRoll, Kind: "evade", Purpose: "to evade " + foe.Name,
		Results: evadeResults(f.Book), Karma: karma, Other: foe,
	}
	c.Evasion = fight.Evasion{Foe: foe.ID + 1, Color: feat.Attempt(f, c, feat.Deed(f.Book, c, "fighting", ft))}
	// The roll has named the foe. This does not, so that a secret foe keeps nobody from reading their own result.
	line := f.Announce(c, "Evading", "%s evades: %s.", c, evasionOf(f, "that foe", c.Evasion.Color)).
		PublicAs("%s evades.", c)
	if foe.Hidden {
		line.About(foe)
	}
}

// DescribeEvasion says what an evasion does.
func DescribeEvasion(f *fight.Fight, e fight.Evasion) string {
	return evasionOf(f, f.All[e.Foe-1].Name, e.Color)
}

func evasionOf(f *fight.Fight, foe string, rolled universal.Color) string {
	text := foe + "'s blows miss in this round"
	if rolled == universal.White {
		text = foe + "'s blows cannot miss in this round"
	}
	if shift := f.Feats.Evade[rolled]; shift != 0 {
		text += ", and the first blow back in the next has " + universal.Columns(shift)
	}
	return text
}
