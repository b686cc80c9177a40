package rules

import (
	"knockback/rules/grid"
	"knockback/rules/internal/bot"
	"knockback/rules/internal/command"
	"knockback/rules/internal/table"
	"knockback/rules/view"
)

// Odds gives the exact chances of an attack command. An error is a *Refusal.
func (b *Battle) Odds(attack string) (view.Odds, error) {
	trial, err := b.table.Trial(attack)
	if err != nil {
		return view.Odds{}, public(err)
	}
	forecast := trial.Preview.Forecast
	if forecast == nil {
		return view.Odds{}, public(table.Syntax.Refuse("Only an attack has odds."))
	}
	odds := view.Odds{Hit: forecast.Hit, Landing: map[grid.Cell]float64{}, Omits: forecast.Omits}
	if trial.Odds != nil {
		trial.Odds.Show(&odds)
	} else if len(forecast.Walls) > 0 {
		odds.ThroughWall = forecast.Walls[0].Broken
	}
	return odds, nil
}

// Matchups weighs a character against each enemy, both ways, by best attack. An error is a *Refusal.
func (b *Battle) Matchups(who string) ([]view.Matchup, error) {
	t := b.table.Clone()
	cmd, err := t.Parse("end " + command.Quote(who))
	if err != nil {
		return nil, public(err)
	}
	matchups := []view.Matchup{}
	c, tactics := t.Actor(cmd), t.System.Tactics()
	for _, enemy := range t.Counters {
		if c.Opposes(enemy) {
			matchups = append(matchups, view.Matchup{Enemy: enemy.Name, Attacks: tactics.Duel(c, enemy), Defends: tactics.Duel(enemy, c)})
		}
	}
	return matchups, nil
}

// Suggest gives the command that a bot would give for a character who may act now. It is always legal.
func (b *Battle) Suggest(who string) (view.Advice, bool) {
	t := b.table.Clone()
	c := t.Named(who)
	if c == nil || b.Preview("end "+command.Quote(who)).Refusal != "" || t.System.Clock().Start != nil && !t.FreePlay {
		return view.Advice{}, false
	}
	if advice := bot.Choose(t, c); b.Preview(advice.Command).Refusal == "" {
		return advice, true
	}
	return view.Advice{Command: "end " + command.Quote(c.Name), Reason: c.Name + " has nothing more to do."}, true
}

// React gives the abort with which the target of an attack command would answer it, if a bot plays them.
func (b *Battle) React(attack string) (view.Advice, bool) {
	t := b.table.Clone()
	cmd, err := t.Parse(attack)
	if err != nil || b.Preview(attack).Refusal != "" {
		return view.Advice{}, false
	}
	return bot.React(t, cmd, (*table.Counter).IsBot)
}
