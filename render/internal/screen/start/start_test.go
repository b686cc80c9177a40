package start

import (
	"slices"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"knockback/maps"
	"knockback/render/internal/panel/paneltest"
	"knockback/render/internal/shell/shelltest"
	"knockback/render/internal/ui/uitest"
)

func TestTheMouseAndTheArrowsOpenAScene(t *testing.T) {
	w := shelltest.Window(t)
	var opened []string
	New(w, nil, Links{OpenScene: func(name string) error {
		opened = append(opened, name)
		return nil
	}}).Show()
	u := uitest.At(t, w)
	u.Click("Loading dock")
	u.Press(ebiten.KeyArrowDown, ebiten.KeyArrowRight, ebiten.KeyEnter)
	if want := []string{"loading-dock", maps.BuiltIns()[4].Name}; !slices.Equal(opened, want) {
		t.Errorf("%q were opened", opened)
	}
}

func TestEnterGoesBackToTheBattleInPlay(t *testing.T) {
	w, shown := shelltest.Window(t), false
	New(w, &InPlay{Table: paneltest.Alley(t).Table(), Show: func() { shown = true }}, Links{}).Show()
	u := uitest.At(t, w)
	u.Sees("In play Alley")
	u.Press(ebiten.KeyEnter)
	if !shown {
		t.Error("the battle is not back")
	}
}

func TestTheTourCanBeTurnedDown(t *testing.T) {
	w := shelltest.Window(t)
	New(w, nil, Links{}).Show()
	u := uitest.At(t, w)
	u.Sees("New here?")
	u.Click("cross")
	u.SeesNo("New here?")
}

func TestACharacterIsMadeWithoutAScene(t *testing.T) {
	w := shelltest.Window(t)
	s := New(w, nil, Links{})
	s.Show()
	s.ShowCharacters()
	u := uitest.At(t, w)
	u.Click("New character…", "FASERIP", "Newcomer")
	u.Sees("Fighting Typical")
	u.Type("Gale")
	u.Click("OK")
	u.UntilSees("My characters · 1")
	u.Sees("Gale")
}
