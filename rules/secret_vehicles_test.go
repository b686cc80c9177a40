package rules

import (
	"testing"

	"knockback/rules/scenario"
)

func openGarage(t *testing.T, van, bob string) *watch {
	t.Helper()
	return watching(t, keys("rules=hero5 seed=1").With("map", keys("grid=inch columns=12 rows=9")).With("character", scenario.NewList(
		keys("name=Ann at=C3 dex=20"), keys("name=Van side=villains vehicle=yes at=D3 facing=S running=9 %s", van),
		keys("name=Bob side=villains at=A1 aboard=Van %s", bob).With("attack", keys("name=Gun dice=2 ranged=yes")))))
}

func TestAHiddenVehicleHidesThoseAboardUntilTheyAttack(t *testing.T) {
	w := openGarage(t, "hidden=yes", "")
	w.wantCharacters(1)
	w.do("end Ann", "move Bob D5")
	if text, cues := w.lastHeard(); text != "" || len(cues) > 0 {
		t.Errorf("the players hear %q, with %v", text, cues)
	}
	w.do("attack Bob Ann with=Gun")
	w.wantCharacters(3)
}

func TestBoardingFindsAHiddenDriver(t *testing.T) {
	w := openGarage(t, "", "hidden=yes")
	w.wantCharacters(2)
	w.give(onlookers, "board Ann Van")
	w.wantCharacters(3)
}

func TestAPassengerDoesNotLearnASecretVehiclesDefences(t *testing.T) {
	var shown []map[string]any
	for _, van := range []string{"pd=3", "pd=9"} {
		w := openGarage(t, van, "")
		w.give(onlookers, "board Ann Van")
		seen := w.now().SeenBy(onlookers)
		shown = append(shown, map[string]any{"table": seen.Table(), "fall": seen.Preview("gm knockback Van 9 toward=N")})
	}
	if diff := difference(shown[0], shown[1]); diff != "" {
		t.Error(diff)
	}
}
