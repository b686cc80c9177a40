package game_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"knockback/game"
	"knockback/rules/grid"
)

// fidget gives one random input.
func fidget(s seat, random *rand.Rand) {
	table := s.Table()
	someone := table.Characters[random.IntN(len(table.Characters))]
	bar, more := s.Buttons(1 + random.IntN(9))
	buttons, steppers, menu := slices.Concat(bar, more), s.Steppers(), s.Menu()
	inputs := []func(){
		func() { s.point(grid.Cell{Column: random.IntN(14), Row: random.IntN(16)}.String()) },
		func() { s.point(someone.At.String()) },
		func() { s.pointAtWall([]string{"Fence", "Gate"}[random.IntN(2)]) },
		func() { s.Point(game.Spot{}) },
		func() { s.Nudge(random.IntN(3)-1, random.IntN(3)-1) },
		func() { s.NextTarget(1) },
		func() { s.Select(someone.Name) },
		func() { s.Lift(someone.Name) },
		func() { s.Climb(1) },
		func() { s.Cancel() },
		func() { s.Do([]string{"undo", "redo"}[random.IntN(2)]) },
		s.Click, s.Click, s.AddWaypoint, s.RemoveWaypoint, s.Defend, s.SeeBanner, s.EndPhase,
	}
	if len(buttons) > 0 {
		inputs = append(inputs, func() { s.Choose(buttons[random.IntN(len(buttons))].ID) })
	}
	if len(steppers) > 0 {
		inputs = append(inputs, func() { s.Step(steppers[random.IntN(len(steppers))], random.IntN(7)-3) })
	}
	if len(menu) > 0 {
		inputs = append(inputs, func() { s.Carry(menu[random.IntN(len(menu))]) })
	}
	inputs[random.IntN(len(inputs))]()
}

func TestARandomPlayerIsNeverMisledOrStuck(t *testing.T) {
	for seed := range uint64(6) {
		s, random := sit(t), rand.New(rand.NewPCG(seed, 0))
		for range 500 {
			fidget(s, random)
			if hint, _ := s.Hint(); hint == "" {
				t.Fatalf("seed %d: no hint", seed)
			}
			if _, canEnd := s.EndButton(); !canEnd && s.Actor() != "" {
				t.Fatalf("seed %d: %s cannot end the phase", seed, s.Actor())
			}
			s.Reach()
			if plan := s.Plan(); plan.Command != "" {
				if _, err := s.Game().Battle().Do(plan.Command); (err == nil) != (plan.Preview.Refusal == "") {
					t.Fatalf("seed %d: %q was previewed with refusal %q, but gives %v", seed, plan.Command, plan.Preview.Refusal, err)
				}
			}
		}
	}
}
