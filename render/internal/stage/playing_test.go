package stage

import (
	"slices"
	"testing"
	"time"

	"knockback/maps"
	"knockback/render/internal/stage/piece"
	"knockback/rules"
	"knockback/rules/event"
	"knockback/rules/grid"
	"knockback/rules/view"
)

func TestTheViewFollowsABodyDownOnlyIfAsked(t *testing.T) {
	at := cell(3, 3)
	before, after := house(view.Character{Name: "Ox", At: at, Altitude: 4}), house(view.Character{Name: "Ox", At: at})
	cues := []event.Cue{
		{Motion: event.Tumble, Who: "Ox", Path: []grid.Cell{at, at, at}, Altitudes: []int{4, 3, 2}},
		{Motion: event.Say, Who: "Ox", Label: "Ow"},
		{Motion: event.Fall, Who: "Ox", Path: []grid.Cell{at, at}, Altitudes: []int{2, 0}},
	}
	begin := func(follow bool) *View {
		v := showing(after)
		v.SetStorey(4)
		v.FollowBodies(follow)
		v.Play(before, cues)
		return v
	}
	for follow, want := range map[bool][]int{true: {4, 2, 0}, false: {4}} {
		var seen []int
		for v := begin(follow); v.Busy(); seen = append(seen, v.Storey()) {
			v.Update(20 * time.Millisecond)
		}
		if seen = slices.Compact(seen); !slices.Equal(seen, want) {
			t.Errorf("following %v, the view went %v", follow, seen)
		}
		v := begin(follow)
		if v.Skip(); v.Storey() != want[len(want)-1] {
			t.Errorf("following %v, a skip leaves the view at %d", follow, v.Storey())
		}
	}
}

func TestAClingerHoldsTheWallAndASwingerALine(t *testing.T) {
	file, err := maps.Load("high-rise")
	if err != nil {
		t.Fatal(err)
	}
	step, err := rules.Open(file)
	do := func(line string) *view.Table {
		if err == nil {
			step, err = step.Battle.Do(line)
		}
		if err != nil {
			t.Fatal(line, err)
		}
		return step.Battle.Table()
	}
	steeplejack := func(v *View) piece.Piece {
		pieces := v.pieces()
		return pieces[slices.IndexFunc(pieces, func(p piece.Piece) bool { return p.Name == "Steeplejack" })]
	}
	before := do("gm phase Steeplejack")
	v := showing(do("move Steeplejack J13@0 by=swinging"))
	v.Play(before, Cues(step.Events))
	v.Update(100 * time.Millisecond)
	if p := steeplejack(v); p.Line == nil || p.Grip != nil {
		t.Errorf("in mid-swing, the line is to %v and the grip at %v", p.Line, p.Grip)
	}
	if p := steeplejack(showing(do("gm place Steeplejack F6@3"))); p.Grip == nil || p.Aloft() {
		t.Errorf("on the wall, the grip is at %v, %.1f up", p.Grip, p.Air)
	}
}

func TestAMoveIsActedOutFromItsStartWhicheverTableIsOnShow(t *testing.T) {
	before, after := bare(false, 10, 10), bare(false, 10, 10)
	before.Characters, after.Characters = []view.Character{{Name: "Ember"}},
		[]view.Character{{Name: "Ember", At: cell(1, 0)}}
	for _, shown := range []*view.Table{before, after} {
		v := showing(shown)
		v.Play(before, []event.Cue{{Motion: event.Glide, Who: "Ember", Path: []grid.Cell{cell(0, 0), cell(1, 0)}}})
		v.Show(window, 1, after)
		if at, _ := v.CounterPosition("Ember"); !v.Busy() || at != v.Position(cell(0, 0)) {
			t.Errorf("Ember sets off from %v", at)
		}
		v.Skip()
		if at, _ := v.CounterPosition("Ember"); v.Busy() || !v.NeedsDraw() || at != v.Position(cell(1, 0)) {
			t.Errorf("Ember skips to %v", at)
		}
	}
}
