package roster

import (
	"slices"
	"testing"

	"knockback/render/internal/panel/paneltest"
)

func TestALineKeepsItsFiguresUntilTheMapHasActedACommandOut(t *testing.T) {
	s := paneltest.Alley(t)
	u := paneltest.Show(t, New(s, Links{}), s, Width, 600)
	u.Sees("END 100 /100", "A whole phase left")
	u.Acting = true
	paneltest.Do(t, s, "gm set Post stun=150 body=7 end=33")
	u.Sees("200")
	u.Acting = false
	u.Sees("33 7 150")
}

func TestTheRobotHandsACharacterToABotWithoutChoosingThem(t *testing.T) {
	s := paneltest.Alley(t)
	var clicked []string
	u := paneltest.Show(t, New(s, Links{Click: func(name string) { clicked = append(clicked, name) }}), s, Width, 600)
	u.MoveTo(u.Find("Post").Middle())
	u.Click("bot")
	u.Click("Ram")
	if post, _ := s.Table().Character("Post"); !post.Bot || !slices.Equal(clicked, []string{"Ram"}) {
		t.Errorf("a bot plays Post: %v, and %q were clicked", post.Bot, clicked)
	}
}

func TestAgentsFoldIntoOneLineButForWhoeverIsInPlay(t *testing.T) {
	s := paneltest.Sit(t, "bank-job")
	u := paneltest.Show(t, New(s, Links{}), s, Width, 700)
	u.Sees("Robber × 4", "4 standing")
	u.SeesNo("Robber 1", "Robber 2")
	s.Select("Robber 2")
	u.Sees("Robber 2")
	u.SeesNo("Robber 1")
	u.Click("Robber × 4")
	u.Sees("Robber 1")
}
