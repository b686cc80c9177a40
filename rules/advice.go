package rules

import (
	"slices"

	"knockback/rules/command"
	"knockback/rules/grid"
	"knockback/rules/internal/bot"
	"knockback/rules/internal/refuse"
	"knockback/rules/internal/table"
	"knockback/rules/internal/table/parse"
	"knockback/rules/internal/table/play"
	"knockback/rules/view"
)

// Odds gives the exact chances of an attack command. An error is a *Refusal.
func (b *Battle) Odds(attack string) (view.Odds, error) {
	cmd, err := parse.Line(b.table, attack)
	if err != nil {
		return view.Odds{}, public(err)
	}
	trial, err := play.Trial(b.table, cmd)
	if err != nil {
		return view.Odds{}, public(err)
	}
	forecast := trial.Shown().Forecast
	if forecast == nil {
		return view.Odds{}, public(refuse.Syntax("Only an attack has odds."))
	}
	odds := view.Odds{Hit: forecast.Hit, Landing: map[grid.Cell]float64{}, Places: map[grid.Place]float64{}, Omits: forecast.Omits}
	if trial.Odds != nil && forecast == trial.Forecast {
		trial.Odds.Show(&odds)
	} else if len(forecast.Walls) > 0 {
		odds.ThroughWall = forecast.Walls[0].Broken
	}
	return odds, nil
}

// Matchups weighs a character against each enemy, both ways, by best attack. An error is a *Refusal.
func (b *Battle) Matchups(who string) ([]view.Matchup, error) {
	t := b.table.Clone()
	cmd, err := parse.Bind(t, command.New(command.End, who))
	if err != nil {
		return nil, public(err)
	}
	matchups := []view.Matchup{}
	c, tactics := t.Actor(cmd), t.System.Tactics()
	for _, enemy := range t.Counters {
		if c.Opposes(enemy) && !c.Secret && !enemy.Secret {
			matchups = append(matchups, view.Matchup{Enemy: enemy.Name, Attacks: tactics.Duel(c, enemy), Defends: tactics.Duel(enemy, c)})
		}
	}
	return matchups, nil
}

// Advise gives the command that a bot would give for a character who may act now, with its reason. It is always legal.
func (b *Battle) Advise(who string) (command.Command, bool) {
	t := b.table.Clone()
	c := t.Named(who)
	if c == nil || play.Allows(t, c.Does(command.End)) != nil || t.System.Clock().Start != nil && !t.FreePlay {
		return command.Command{}, false
	}
	if advice := bot.Choose(t, c); play.Allows(b.table, advice) == nil {
		return advice, true
	}
	return table.Advice(c.Does(command.End), "has nothing more to do"), true
}

// CutIn gives the command with which a bot that holds a phase uses it now, if one wants to.
func (b *Battle) CutIn() (command.Command, bool) {
	if !slices.ContainsFunc(b.table.Counters, func(c *table.Counter) bool { return c.Is(table.Holding) }) {
		return command.Command{}, false
	}
	advice, wanted := bot.CutIn(b.table.Clone(), (*table.Counter).IsBot)
	return advice, wanted && play.Allows(b.table, advice) == nil
}

// Suggest is Advise, as a line.
func (b *Battle) Suggest(who string) (view.Advice, bool) { return spelt(b.Advise(who)) }

func spelt(advice command.Command, given bool) (view.Advice, bool) {
	if !given {
		return view.Advice{}, false
	}
	reason := advice.Reason
	advice.Reason = ""
	return view.Advice{Command: advice.String(), Reason: reason}, true
}

// Answer gives the abort with which a bot would answer an attack, and the attack as it then goes on.
func (b *Battle) Answer(attack command.Command) (abort, declared command.Command, aborts bool) {
	cmd, err := parse.Bind(b.table, attack)
	if err != nil || attack.Verb != command.Attack || play.Allows(b.table, attack) != nil {
		return abort, attack, false
	}
	abort, aborts = bot.React(b.table.Clone(), cmd, (*table.Counter).IsBot)
	return abort, bot.Declared(b.table, attack, abort), aborts
}

// React is Answer, for a line that will be given as it is.
func (b *Battle) React(attack string) (view.Advice, bool) {
	given, err := b.Parse(attack)
	if err != nil {
		return view.Advice{}, false
	}
	abort, declared, aborts := b.Answer(given)
	return spelt(abort, aborts && declared.Target() == given.Target())
}
