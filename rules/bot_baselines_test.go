package rules

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"knockback/rules/command"
	"knockback/rules/internal/bot"
	"knockback/rules/internal/table"
	"knockback/rules/view"
)

// randomPlayer is the first baseline: any legal command.
func randomPlayer(seed int64) bot.Player {
	p := &player{Rand: rand.New(rand.NewPCG(uint64(seed), 3))}
	return func(t *table.Table, c *table.Counter) command.Command {
		b := (*Battle)(nil).next(t)
		p.grid = t.Board.Grid
		for range 20 {
			given, _ := b.Parse(p.command(b))
			if given.Who == c.Name && !given.Verb.GM() && given.Verb != command.Hold && b.Try(given).Refusal == "" {
				return given
			}
		}
		return c.Does(command.End)
	}
}

// plainPlayer is the second: it stands up, walks to the nearest enemy and uses its biggest attack.
func plainPlayer(int64) bot.Player { return walkUpAndHit(false) }

// chargingPlayer is the first release's plain bot in FASERIP, where a brawler's ready attack was always a charge.
func chargingPlayer(int64) bot.Player { return walkUpAndHit(true) }

func walkUpAndHit(charges bool) bot.Player {
	return func(t *table.Table, c *table.Counter) command.Command {
		b, enemy := (*Battle)(nil).next(t), t.Nearest(c)
		actions := b.Actions(c.Name)
		usual := func(group view.Group) view.Action {
			return actions[max(0, slices.IndexFunc(actions, func(a view.Action) bool { return a.Usual && a.Group == group }))]
		}
		attack, move := usual(view.Attacks), usual(view.Moves)
		if charges && attack.Label == "Punch" {
			attack.Keys = "maneuver=charge"
		}
		lines := []string{"stand " + c.Name}
		if enemy != nil {
			lines = append(lines, fmt.Sprint(attack.Command, " ", enemy.Name, " ", attack.Keys, " runup=auto ", move.Keys))
			// The way to the enemy, however long, and as far along it as is legal.
			if way := b.Preview(fmt.Sprint("attack ", c.Name, " ", enemy.Name, " runup=auto ", move.Keys)).Route; way != nil && c.Path.Cost == 0 {
				for _, cell := range slices.Backward(way.Cells[1:way.Legal]) {
					lines = append(lines, fmt.Sprint(move.Command, " ", cell, " ", move.Keys))
				}
			}
		}
		for _, line := range lines {
			if given, _ := b.Parse(line); b.Try(given).Refusal == "" {
				return given
			}
		}
		return c.Does(command.End)
	}
}

// winShare plays the bot against a rival, on each side in turn.
func winShare(tb testing.TB, rules, level string, battles int, rival func(seed int64) bot.Player) float64 {
	tb.Helper()
	sim := simulator(tb, arenaOf(rules, foursome[0], "bot_level="+level, "bot_level="+level))
	return shareWon(tb, [2]string{"red", "blue"}, battles, func(seed int64, side string) (Outcome, error) {
		return sim.play(seed, 20, map[string]bot.Player{side: rival(seed)}, func(command.Command) {})
	})
}

func TestTheBotBeatsTheBaselines(t *testing.T) {
	for _, rules := range RuleSets() {
		t.Run(rules, func(t *testing.T) {
			t.Parallel()
			random, plain := winShare(t, rules, "normal", 20, randomPlayer), winShare(t, rules, "normal", 60, plainPlayer)
			if random < 0.95 || plain < 0.65 {
				t.Errorf("it wins %.2f against random play, and %.2f against the plain bot", random, plain)
			}
		})
	}
}

// The plain bot would be no yardstick if it could not fight.
func TestThePlainBotBeatsRandomPlay(t *testing.T) {
	t.Parallel()
	for _, rules := range []string{"champions1", "faserip"} {
		sim, wins := simulator(t, arena(rules)), 0
		for seed := range int64(8) {
			outcome, err := sim.play(seed, 30, map[string]bot.Player{"red": plainPlayer(seed), "blue": randomPlayer(seed)}, func(command.Command) {})
			if err != nil {
				t.Fatalf("%s, seed %d: %v", rules, seed, err)
			}
			if outcome.Winner == "red" {
				wins++
			}
		}
		if wins < 7 {
			t.Errorf("%s: it wins %d of 8", rules, wins)
		}
	}
}

func BenchmarkWinsAgainstBaselines(b *testing.B) {
	for _, rules := range RuleSets() {
		b.Run(rules, func(b *testing.B) {
			b.ReportMetric(100*winShare(b, rules, "normal", 200, randomPlayer), "%random")
			b.ReportMetric(100*winShare(b, rules, "normal", 400, plainPlayer), "%plain")
			if rules == "faserip" {
				b.ReportMetric(100*winShare(b, rules, "normal", 400, chargingPlayer), "%charging")
			}
			b.ReportMetric(100*winShare(b, rules, "easy", 200, randomPlayer), "%easy-on-random")
		})
	}
}
