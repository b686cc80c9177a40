package game_test

import (
	"testing"
	"time"

	"knockback/game"
)

const tick = 20 * time.Millisecond

// wait lets time pass with the hands as they are. Any banner counts as read.
func (s seat) wait(long time.Duration, hands game.Stir) {
	for range long / tick {
		s.Hear(tick, hands)
	}
	s.SeeBanner()
}

// press hits a key, which does what it usually does unless it is part of a stray roll.
func (s seat) press(key game.Key, usual func()) {
	if !s.Hear(tick, game.Stir{Key: key}) {
		usual()
	}
}

func TestADoubleClickIsOneAction(t *testing.T) {
	for name, click := range map[string]func(s seat){
		"an enemy":  func(s seat) { s.click("F8") },
		"Hold":      func(s seat) { s.choose("hold") },
		"End phase": func(s seat) { s.EndPhase() },
		"End phase, before the hidden": func(s seat) {
			s.SetTableView(true)
			s.EndPhase()
		},
	} {
		t.Run(name, func(t *testing.T) {
			s := sit(t)
			s.give("gm place Bolt E8")
			s.give("gm add Lurker A12 side=villains like=Bolt hidden=yes", "gm hide Bolt")
			s.wait(time.Second, game.Stir{})
			s.Hear(tick, game.Stir{Click: true, Moved: true})
			click(s)
			for range 3 {
				s.wait(200*time.Millisecond, game.Stir{})
				s.Hear(tick, game.Stir{Click: true})
				click(s)
			}
			passed := 0
			if s.TableView() {
				passed = 2
			}
			s.wantCommands(4 + passed)
			s.wait(time.Second, game.Stir{})
			s.Hear(tick, game.Stir{Click: true})
			s.EndPhase()
			s.wantCommands(5 + passed)
		})
	}
}

func TestAHeldKeySpendsOnePhase(t *testing.T) {
	s := sit(t)
	for range 5 {
		s.press(game.OtherKey, func() { s.Press("H") })
		s.wait(time.Second, game.Stir{Held: true})
	}
	s.wantCommands(1)
	s.wait(time.Second, game.Stir{})
	s.press(game.OtherKey, func() { s.Press("H") })
	s.wantCommands(2)
}

func TestAClickThatComesJustTooLateToSkipAnAnimationDoesNothing(t *testing.T) {
	s := sit(t)
	s.Hear(tick, game.Stir{Click: true, Moved: true})
	s.click("F8")
	s.wait(3*time.Second, game.Stir{Animating: true})
	s.Hear(tick, game.Stir{Click: true})
	s.click("B3")
	s.wantCommands(1)
	s.Hear(tick, game.Stir{Click: true, Moved: true})
	s.click("B3")
	s.wantAt("Bolt", "B3")
}

func (s seat) typeStrayRolls() {
	usual := func() { s.t.Error("a roll was taken for a shortcut") }
	for _, key := range []game.Key{game.DigitKey, game.SeparatorKey, game.DigitKey, game.EnterKey} {
		s.wait(time.Second, game.Stir{})
		s.press(key, usual)
	}
}

func TestRollsTypedAfterARefusedAttackAreNotShortcuts(t *testing.T) {
	s := sit(t)
	s.SetRealDice([]string{"heroes"})
	s.give("gm place Crag L14")
	s.choose("with=Blast")
	s.give(`move "Ace High" A12 by=running`)
	s.click("L14")
	if s.Refused() == nil {
		t.Fatal("the attack was not refused")
	}
	s.wait(time.Minute, game.Stir{})
	s.typeStrayRolls()
	s.press(game.EnterKey, s.EndPhase)
	s.wantCommands(2)

	s.wait(time.Second, game.Stir{})
	s.press(game.OtherKey, func() { s.click("L14") })
	s.press(game.OtherKey, func() { s.Cancel() })
	if s.Hear(tick, game.Stir{Key: game.DigitKey}) {
		t.Error("Esc did not free the number keys")
	}
}

func TestRollsTypedAfterAFinishedThrowAreNotTheNextPlayersShortcuts(t *testing.T) {
	for _, goesOn := range []bool{true, false} {
		s := sit(t)
		s.SetRealDice([]string{"heroes"})
		s.Hear(tick, game.Stir{Click: true, Moved: true})
		s.click("F8")
		s.press(game.EnterKey, s.FinishThrow)
		s.wantActing("Bolt", "Bolt")
		if goesOn {
			s.typeStrayRolls()
			continue
		}
		s.wait(3*time.Second, game.Stir{})
		if s.Hear(tick, game.Stir{Key: game.DigitKey}) {
			t.Error("the next player's keys are still ignored")
		}
	}
}
