package rules

import (
	"slices"

	"knockback/rules/command"
	"knockback/rules/internal/bot"
	"knockback/rules/internal/form"
	"knockback/rules/internal/setup"
	"knockback/rules/internal/table"
	"knockback/rules/internal/table/play"
	"knockback/rules/scenario"
	"knockback/rules/view"
)

// A Simulator plays one scenario over and over, bot against bot. It is safe to share between goroutines.
type Simulator struct {
	scenario scenario.Node
	table    *table.Table
}

// An Outcome is how one simulated battle went.
type Outcome struct {
	Seed int64
	// Winner is empty for a draw. Turn is the one in which it ended.
	Winner string
	Turn   int
	Fates  []view.Fate
	// Broken lists the wall sections that broke.
	Broken []int
}

// NewSimulator sets a scenario up, with ties in the order of play drawn afresh
// for each battle. An error is a scenario.Problems.
func NewSimulator(s scenario.Node) (*Simulator, error) {
	s = s.With("draw_ties", scenario.NewSwitch(true))
	t, _, err := setup.Read(s, ruleSets)
	if err != nil {
		return nil, err
	}
	return &Simulator{s, t}, nil
}

// Unused lists what the scenario has that bots make no use of.
func (s *Simulator) Unused() (unused []string) {
	for _, c := range s.table.Counters {
		if things := s.table.System.Tactics().Unused(c); len(things) > 0 {
			unused = append(unused, c.Name+"'s "+form.Listed(things, "and"))
		}
	}
	return unused
}

// Play plays one battle, for that many turns at most. An error is a fault in the bots.
func (s *Simulator) Play(seed int64, turns int) (Outcome, error) {
	return s.play(seed, turns, nil, func(command.Command) {})
}

// Watch is Play, and tells goesOn of each command and the turn that it leads to.
// If that gives false, the battle stops there and its Outcome means nothing.
func (s *Simulator) Watch(seed int64, turns int, goesOn func(turn int, given command.Command) bool) (Outcome, error) {
	return s.watch(seed, turns, nil, goesOn)
}

// Opening gives the scenario of the battle that is played with a seed.
func (s *Simulator) Opening(seed int64) scenario.Node {
	return s.scenario.With("seed", scenario.NewNumber(seed))
}

// Replay gives the scenario and the commands of the battle that Play plays with that seed.
func (s *Simulator) Replay(seed int64, turns int) (opening scenario.Node, commands []string, err error) {
	_, err = s.play(seed, turns, nil, func(given command.Command) {
		given.Reason = ""
		commands = append(commands, given.String())
	})
	return s.Opening(seed), commands, err
}

// play lets tests put other players than the bots on some sides.
func (s *Simulator) play(
	seed int64, turns int, rivals map[string]bot.Player, heard func(command.Command),
) (Outcome, error) {
	return s.watch(seed, turns, rivals, func(_ int, given command.Command) bool {
		heard(given)
		return true
	})
}

func (s *Simulator) watch(
	seed int64, turns int, rivals map[string]bot.Player, goesOn func(int, command.Command) bool,
) (Outcome, error) {
	t := s.table.Clone()
	t.Quiet, t.Tally = true, &table.Tally{}
	play.Start(t, seed)
	turn, _ := t.System.Now()
	before := turn
	err := bot.Play(t, turns, rivals, func(given command.Command) {
		before = turn
		turn, _ = t.System.Now()
		if !goesOn(turn, given) {
			t.Winner = "nobody" // Play goes on until someone has won.
		}
	})
	// A win by the clock belongs to the turn that ran out, though the next has opened.
	if before < turn && slices.ContainsFunc(t.Goals, func(goal table.Goal) bool { return goal.Turn == before }) {
		turn = before
	}
	outcome := Outcome{Seed: seed, Winner: t.Winner, Turn: min(turn, turns), Fates: t.Tally.Fates(t.Seats)}
	for i, state := range t.Board.States() {
		if state.Broken {
			outcome.Broken = append(outcome.Broken, i)
		}
	}
	return outcome, err
}
