package game_test

import (
	"slices"
	"strings"
	"testing"

	"knockback/game"
	"knockback/rules"
	"knockback/rules/event"
)

func (s seat) give(lines ...string) {
	s.t.Helper()
	for _, line := range lines {
		if !s.Do(line) {
			s.t.Fatalf("%s: %s", line, s.Notice())
		}
	}
}

func TestWhatFallsDueHasAHeadingOfItsOwn(t *testing.T) {
	s := sit(t)
	s.give(`gm place "Ace High" F7`, `attack "Ace High" Crag maneuver=haymaker`)
	var headings []string
	for range 20 {
		s.ToggleEntry(s.Entries() - 1)
		for _, part := range s.Entry(s.Entries() - 1).Then {
			headings = append(headings, part.Who+": "+part.When+": "+part.Events[0].Type)
		}
		s.SeeBanner()
		s.EndPhase()
	}
	for _, want := range []string{ace + ": End of the segment: delayed", ": End of the turn: turn"} {
		if !slices.Contains(headings, want) {
			t.Errorf("the headings are %q, without %q", headings, want)
		}
	}
}

func TestAHolderWhoCutsInIsShownAsActing(t *testing.T) {
	s := sit(t)
	s.Press("H")
	s.Select(ace)
	order := game.OrderOfPlay(s.Table().Clock, s.Actor())
	if !slices.Equal(order.Now, []string{ace}) || order.Next[0] != "Bolt" || len(order.Holding) > 0 {
		t.Errorf("now %v, next %v, holding %v", order.Now, order.Next, order.Holding)
	}
}

func TestHintsReadAsSentences(t *testing.T) {
	s := sit(t)
	s.choose("open")
	s.wantHint("Click a door to open it.", false)
	s.pointAtWall("Gate")
	s.wantHint("Click to open Gate.", false)

	s.give("gm place Bolt E2")
	s.choose(`throw "Ace High" Bolt`)
	s.point("E5")
	s.wantHint("Click to throw Bolt at E5.", false)

	s.give(`gm condition "Ace High" +prone`)
	s.Point(game.Spot{})
	s.wantHint("Stand up", false)
}

func TestAnEnemysMenuHasEveryAttack(t *testing.T) {
	s := sit(t)
	s.point("F8")
	for _, attack := range []string{"Grab", "Haymaker"} {
		if !slices.ContainsFunc(s.Menu(), func(p game.Plan) bool { return strings.HasSuffix(p.Label, attack) }) {
			t.Errorf("the menu lacks %s", attack)
		}
	}
}

func TestABystanderIsAttackedOnlyOnPurpose(t *testing.T) {
	s := sit(t)
	s.give("gm add Tourist F5 side=bystanders")
	s.point("F5")
	s.wantHint("look at Tourist", false)
	s.choose("with=Blast")
	s.wantHint("attack Tourist with Blast", false)
}

func TestAnAreaAttackOnAFlyerIsAimedAtThePlace(t *testing.T) {
	s := sit(t)
	s.give("gm condition Crag +flying", "gm set Crag altitude=3")
	s.choose("with=Bomb")
	s.click("F8")
	s.wantLast("F8 altitude=3")
}

func TestSomeoneWhoChangesSidesMayFinishTheirAction(t *testing.T) {
	s := sitAt(t, "stampede")
	if s.Actor() == "" {
		s.EndPhase()
	}
	who := s.Actor()
	s.give("gm phase "+rules.Quote(who), "gm set "+rules.Quote(who)+" side=turncoats")
	if s = (seat{game.NewSitting(s.Game()), t}); s.Actor() == "" {
		t.Errorf("nobody acts, after %s has changed sides", who)
	}
}

func TestASpoiledBlowFallsDueOnlyIfItWaitedForTheSegmentsEnd(t *testing.T) {
	const beside, haymaker = `gm place "Ace High" F7`, `attack "Ace High" Crag maneuver=haymaker`
	const runUp = `attack "Ace High" Crag maneuver=move-through runup=auto`
	cases := map[string]struct {
		lines []string
		due   bool
	}{
		"a run-up stopped":  {lines: []string{"gm add Lurker F5 side=villains hidden=yes", runUp}},
		"one never started": {lines: []string{"gm add Lurker F3 side=villains hidden=yes", runUp}},
		"knocked back":      {lines: []string{beside, haymaker, `gm knockback "Ace High" 1 toward=N`}},
		"struck": {lines: []string{beside, haymaker, "gm add Hulk F6 side=villains str=60", "gm phase Hulk",
			`attack Hulk "Ace High" hit=3 damage=60/20`}},
		"the target gone": {lines: []string{beside, haymaker, "gm place Crag A9"}, due: true},
	}
	spoiled := func(e event.Event) bool { return e.Type == event.Spoiled }
	for name, c := range cases {
		t.Run(name, func(t *testing.T) {
			s := sit(t)
			s.SetTableView(true)
			s.give(c.lines...)
			for range 5 {
				entry := s.Entry(s.Entries() - 1)
				for _, part := range append(entry.Then, entry) {
					if !slices.ContainsFunc(part.Events, spoiled) {
						continue
					}
					if due := part.When == "End of the segment"; due != c.due {
						t.Errorf("it is filed under %q", part.When)
					}
					return
				}
				s.SeeBanner()
				s.EndPhase()
			}
			t.Errorf("nothing is spoiled:\n%s", s.wholeLog())
		})
	}
}
