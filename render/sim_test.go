package render

import "testing"

func TestAReplayFromTheSimulationLeavesTheBattleInPlay(t *testing.T) {
	p := atWindow(t)
	b := p.play()
	p.look(func() {
		b.simulate()
		b.simulation.plan.Battles = 3
	})
	s := b.simulation
	p.xdotool("key", "Return")
	p.until("the run is over", func() bool { return s.result().Battles == 3 && !s.trial.running })
	p.look(func() {
		winner := ""
		for side, wins := range s.result().Wins {
			if wins > 0 {
				winner = side
			}
		}
		s.watch(winner)
	})
	p.until("the replay is under way", func() bool {
		replay, playing := shared.screen.(*battle)
		return playing && replay != b && replay.sitting.Game().Position() > 0
	})
	p.look(s.resume)
	p.xdotool("key", "Escape")
	p.until("the battle is back", func() bool { return shared.screen == b && shared.desk.battle == b && b.sitting.Entries() == 1 })
}
