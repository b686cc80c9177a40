package roster

import (
	"slices"
	"testing"

	"knockback/render/internal/panel/paneltest"
	"knockback/rules/view"
)

func TestACardKeepsItsFiguresUntilTheMapHasActedACommandOut(t *testing.T) {
	s := paneltest.Alley(t)
	u := paneltest.Show(t, New(s, Links{}), s, 216, 600)
	u.Acting = true
	paneltest.Do(t, s, "gm set Post stun=150")
	u.Sees("200/200")
	u.Acting = false
	u.Sees("150/200")
}

func TestTheRobotHandsACharacterToABotWithoutChoosingThem(t *testing.T) {
	s := paneltest.Alley(t)
	var clicked []string
	u := paneltest.Show(t, New(s, Links{Click: func(name string) { clicked = append(clicked, name) }}), s, 216, 600)
	u.Click("bot")
	u.Click("Ram")
	if post, _ := s.Table().Character("Post"); !post.Bot || !slices.Equal(clicked, []string{"Ram"}) {
		t.Errorf("a bot plays Post: %v, and %q were clicked", post.Bot, clicked)
	}
}

func TestACrowdGetsLessDetail(t *testing.T) {
	for count, want := range map[int]detail{4: wholeCard, 12: oneLine} {
		if got := roomFor(make([]view.Character, count), 400); got != want {
			t.Errorf("%d get detail %d", count, got)
		}
	}
}
