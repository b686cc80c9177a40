package rules

import (
	"slices"
	"strings"
	"testing"

	"knockback/rules/scenario"
	"knockback/rules/view"
)

// yard is a FASERIP scene in which the heroes act first. Ann is next to Thug and Mook, and Bea to a crate alone.
func yard(t *testing.T, lines ...string) *Battle {
	t.Helper()
	file := keys("name=Yard rules=faserip seed=5").With("map", keys("grid=hex columns=14 rows=10"))
	file = file.With("object", scenario.NewList(keys("name=Crate at=C9 mass=20")))
	file = file.With("character", scenario.NewList(
		keys("name=Ann at=C5 fighting=Rm strength=In endurance=Rm karma=100"),
		keys("name=Bea at=C8 running=3"),
		keys("name=Thug side=villains at=D5 endurance=Am force_field=Ex"),
		keys("name=Mook side=villains at=D4 endurance=Am"),
	))
	return played(t, file, append([]string{"initiative heroes=9 villains=1"}, lines...)...)
}

func TestFaseripRefusesAShortRunUpAsOneNotYetMade(t *testing.T) {
	b := yard(t, "end Ann", "end Bea")
	for line, want := range map[string]string{
		"attack Mook Ann maneuver=charge runup=auto": "Mook's would be only 1″",
		"attack Mook Ann maneuver=charge":            "Mook has moved 0″",
	} {
		if got := b.Preview(line).Refusal; !strings.Contains(got, want) {
			t.Errorf("%s: %q lacks %q", line, got, want)
		}
	}
}

func TestFaseripForecastsBothWaysThatTwoAttacksCanGo(t *testing.T) {
	got := yard(t).Preview("attack Ann Thug karma=15 also=Mook").Forecast
	if want := "26 or more with two attacks, 36 with one"; got.Needs != want {
		t.Errorf("it needs %q, not %q", got.Needs, want)
	}
	for _, want := range []view.Figure{
		{Label: "Gets both attacks", Value: "35%"},
		{Label: "If so, hits at −1CS", Value: "75%"},
		{Label: "If not, hits at −3CS", Value: "65%"},
	} {
		if !slices.ContainsFunc(got.Figures, func(row view.Figure) bool {
			return row.Label == want.Label && row.Value == want.Value
		}) {
			t.Errorf("%v lacks %v", got.Figures, want)
		}
	}
}

func TestFaseripForecastBarMissesAsOftenAsTheAttack(t *testing.T) {
	for _, karma := range []string{"", " karma=15", " karma=50", " karma=100"} {
		got := yard(t).Preview("attack Ann Thug" + karma).Forecast
		hits := float64(101-got.Bar.Bands[1].From) / 100
		if view.Percent(hits) != view.Percent(got.Hit) {
			t.Errorf("with%s the bar hits %v of the time, and the attack %v", karma, hits, got.Hit)
		}
	}
}

func TestFaseripTellsThePlayersWhatTheyCouldSee(t *testing.T) {
	held := []string{"attack Ann Thug maneuver=grapple hit=99", "end Bea"}
	for _, c := range []struct {
		before           []string
		line, want, kept string
	}{
		{held, "escape Thug roll=3", "Thug rolls 3 to escape, and is still held.", "Typical"},
		{held, "escape Thug roll=100", "Thug rolls 100 to escape, and breaks free.", "free to attack"},
		{nil, "evade Ann Thug roll=97", "+2CS", "Typical"},
		{[]string{"end Ann", "end Bea"}, "evade Thug Ann roll=100", "Thug evades", "+2CS"},
	} {
		b := yard(t, c.before...)
		told := Players("villains").Hears([]Step{{Battle: b}, stepOf(t, b, c.line)})
		got := wordsOf(told[len(told)-1].Events)
		if !strings.Contains(got, c.want) || strings.Contains(got, c.kept) {
			t.Errorf("%s should tell %q and not %q:\n%s", c.line, c.want, c.kept, got)
		}
	}
}

func TestFaseripSaysWhatAWhiteEvasionMeans(t *testing.T) {
	got := wordsOf(stepOf(t, yard(t), "evade Ann Thug roll=3").Events)
	if !strings.Contains(got, "white, foe can't miss.") || strings.Contains(got, "auto-hit") {
		t.Errorf("it says:\n%s", got)
	}
}

func TestFaseripSaysWhatIsLeftOfAnAction(t *testing.T) {
	for line, want := range map[string]string{
		"carry Bea Crate": "Has half the speed, and may still attack",
		"move Bea C7":     "Moved 1″: may still attack",
		"move Bea G8":     "Moved 1 area: may still attack",
	} {
		if bea, _ := yard(t, line).Table().Character("Bea"); bea.Left != want {
			t.Errorf("%s leaves %q, not %q", line, bea.Left, want)
		}
	}
}

func TestAChargeSaysWhenItMustGoRound(t *testing.T) {
	for at, round := range map[string]bool{"F3": true, "I3": false} {
		b := played(t, stage("faserip", "grid=inch columns=12 rows=12", keys("name=Ace at=C3"), keys("name=Mark side=blue at=%s", at)))
		notes := b.Preview("attack Ace Mark maneuver=charge runup=auto").Notes
		if strings.Contains(strings.Join(notes, " "), "goes round") != round {
			t.Errorf("with Mark at %s the notes are %q", at, notes)
		}
	}
}
