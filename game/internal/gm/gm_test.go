package gm

import (
	"testing"

	"knockback/game/internal/seat"
	"knockback/game/internal/sight"
	"knockback/game/internal/testbed"
	"knockback/rules/command"
	"knockback/rules/view"
)

func TestFormsWriteTheirCommands(t *testing.T) {
	battle, s := testbed.Battle(t), &seat.Seat{}
	table := battle.Table()
	table.Unit = view.Metres
	table.Timers = []view.Timer{{Name: "Tide in flood", In: 3, Step: "segment"}}
	s.Follow(sight.Of(battle, table), "")
	var given string
	m := &Menus{Seat: s, Taken: func(name string) bool { return name == "Crag" || name == "Crag 2" }}
	m.Submit = func(order command.Command) error {
		given = order.String()
		return nil
	}
	at, crag := testbed.Cell(t, "C3"), s.Character("Crag")
	for _, c := range []struct {
		form    *Form
		answers []string
		want    string
	}{
		{m.pullForm(at), []string{" 7 m", ""}, "gm pull C3 4"},
		{m.addForm(at), []string{"", "lone wolves", "Crag", ""}, `gm add "Crag 3" C3 side="lone wolves" like=Crag`},
		{m.timers()[0].Form, []string{"-2"}, `gm timer "Tide in flood" -2`},
		{m.setForm(crag), []string{"90", "3", "", "4", "villains"}, "gm set Crag body=3 altitude=2"},
		{m.ofRuleSet(crag)[0].Form, []string{"2d6", "killing", "ED"}, "gm damage Crag 2d6 kind=killing defense=ed"},
	} {
		testbed.Must(t, c.form.Accept(c.answers))
		if given != c.want {
			t.Errorf("%s gives %q, want %q", c.form.Title, given, c.want)
		}
	}
}

func TestATimerIsPutOffByATurnUnlessTheGMSaysOtherwise(t *testing.T) {
	battle, s := testbed.Battle(t), &seat.Seat{}
	table := battle.Table()
	table.Timers = []view.Timer{{Name: "Bomb", Step: "segment"}, {Name: "Tide", Step: "round"}}
	s.Follow(sight.Of(battle, table), "")
	orders := (&Menus{Seat: s}).timers()
	if got := orders[0].Form.Questions[0].Value + " " + orders[2].Form.Questions[0].Value; got != "12 1" {
		t.Errorf("segments and rounds begin at %s", got)
	}
}
