package rules

import (
	"slices"
	"testing"

	"knockback/rules/internal/setup"
	"knockback/rules/scenario"
)

// withLurkers hides people on any storey, giants, a vehicle with its driver, and a passenger in the van that all can see.
func (p *player) withLurkers(s scenario.Node, rules string) scenario.Node {
	lurker := func(name, more string) scenario.Node {
		return p.character(rules, keys("name=%s side=%s at=%s hidden=yes %s", name, pick(p, "blue", "green"), p.place(), more))
	}
	groups := [][]scenario.Node{{lurker("Shade", "")}, {lurker("Hulking", pick(p, "span=3", "span=3 tall=2", "tall=3"))}}
	if rules != "faserip" {
		lorry := keys("name=Lorry side=blue vehicle=yes hidden=yes at=%s length=3 running=16m facing=%s", p.cell(), pick(p, p.grid.Headings()...))
		groups = append(groups, []scenario.Node{lorry, lurker("Trucker", "aboard=Lorry")}, []scenario.Node{lurker("Stowaway", "aboard=Van")})
	}
	for _, group := range groups {
		cast := tablesIn(s, "character")
		next := s.With("character", scenario.NewList(slices.Insert(cast, p.IntN(len(cast)+1), group...)...))
		if _, _, err := setup.Read(next, ruleSets); err == nil && p.IntN(3) > 0 {
			s = next
		}
	}
	return s
}

func TestBuildingsThatDifferOnlyInSecretsLookTheSameToThePlayers(t *testing.T) {
	t.Parallel()
	playTwins(t, true, "hero6", "faserip")
}

func openGarage(t *testing.T, van, bob string) *house {
	t.Helper()
	opening, err := Open(keys("rules=hero5 seed=1").With("map", keys("grid=inch columns=12 rows=9")).With("character", scenario.NewList(
		keys("name=Ann at=C3 dex=20"), keys("name=Van side=villains vehicle=yes at=D3 facing=S running=9 %s", van),
		keys("name=Bob side=villains at=A1 aboard=Van %s", bob).With("attack", keys("name=Gun dice=2 ranged=yes")))))
	if err != nil {
		t.Fatal(err)
	}
	return &house{t, []Step{opening}}
}

func (h *house) shows(count int) {
	h.Helper()
	if got := len(h.seen().Characters); got != count {
		h.Errorf("after %q the players see %d characters", h.steps[len(h.steps)-1].Command, got)
	}
}

func TestAHiddenVehicleHidesThoseAboardUntilTheyAttack(t *testing.T) {
	h := openGarage(t, "hidden=yes", "")
	h.shows(1)
	h.do("end Ann", "move Bob D5")
	if text, cues := h.lastHeard(); text != "" || len(cues) > 0 {
		t.Errorf("the players hear %q, with %v", text, cues)
	}
	h.do("attack Bob Ann with=Gun")
	h.shows(3)
}

func TestBoardingFindsAHiddenDriver(t *testing.T) {
	h := openGarage(t, "", "hidden=yes")
	h.shows(2)
	h.give(onlookers, "board Ann Van")
	h.shows(3)
}

func TestAPassengerDoesNotLearnASecretVehiclesDefences(t *testing.T) {
	var shown []map[string]any
	for _, van := range []string{"pd=3", "pd=9"} {
		h := openGarage(t, van, "")
		h.give(onlookers, "board Ann Van")
		seen := h.now().SeenBy(onlookers)
		shown = append(shown, map[string]any{"table": seen.Table(), "fall": seen.Preview("gm knockback Van 9 toward=N")})
	}
	if diff := difference(shown[0], shown[1]); diff != "" {
		t.Error(diff)
	}
}
