package timeline

import (
	"image"
	"strings"
	"testing"
	"time"

	"knockback/game"
	"knockback/render/internal/panel"
	"knockback/render/internal/panel/paneltest"
	"knockback/render/internal/ui"
	"knockback/render/internal/ui/uitest"
)

func played(t *testing.T, lines ...string) (*game.Sitting, *Panel, *paneltest.Window) {
	s, w := paneltest.Alley(t), &paneltest.Window{}
	paneltest.Do(t, s, lines...)
	return s, New(s, w, Links{Skip: func() {}, Jumped: s.Refresh}), w
}

func TestAClickOnTheTrackGoesThere(t *testing.T) {
	s, p, _ := played(t, "gm place Ram A1", "gm place Ram A2")
	u := paneltest.Show(t, p, s, 980, Height)
	u.ClickAt(image.Pt(u.Find("2 / 2").X/2, u.Find("2 / 2").Middle().Y))
	u.Sees("1 / 2")
}

func TestAReplayRunsFromTheOpeningUntilAKeyStopsIt(t *testing.T) {
	s, p, _ := played(t, "gm place Ram A1", "gm place Ram A2")
	p.Replay()
	p.PassReplay(time.Second, &ui.Input{}, panel.Shown{Acting: true})
	p.PassReplay(time.Second, &ui.Input{}, panel.Shown{})
	swallowed := p.PassReplay(time.Second, uitest.Keys("h"), panel.Shown{})
	if at := s.Game().Position(); at != 1 || !swallowed || p.Replaying() {
		t.Errorf("it is at %d, the key was swallowed: %v, and it is running: %v", at, swallowed, p.Replaying())
	}
}

func TestNewDiceKeepWhatHappenedAsAnAbandonedLine(t *testing.T) {
	s, p, w := played(t, paneltest.Shot)
	u := paneltest.Show(t, p, s, 980, Height)
	u.Click("New dice")
	u.Click("Abandoned lines")
	w.Menu.Items[1].Take()
	u.Sees("1 / 1")
	u.Click("Abandoned lines")
	if label := w.Menu.Items[1].Label; !strings.HasSuffix(label, ": with other dice") {
		t.Errorf("the other line is %q", label)
	}
}

func TestTheTableViewCountsNoCommandOfTheHidden(t *testing.T) {
	s, p, _ := played(t, paneltest.Shot, "gm hide Post", "gm place Post A1", "gm place Post A2")
	paneltest.Show(t, p, s, 980, Height).Sees("4 / 4")
	s.SetTableView(true)
	paneltest.Show(t, p, s, 980, Height).Sees("1 / 1")
}

func TestTheTableViewNamesAnAbandonedLineByWhatThePlayersHeard(t *testing.T) {
	for _, c := range []struct{ abandoned, instead, want string }{
		{"end Ram", "gm place Ram A1", "Ram ends the phase."},
		{"gm add Lurker A1 hidden=yes", "end Ram", "a command"},
		{"gm set Post stun=7", "end Ram", "a command"},
		{"gm place Post A1", "gm hide Post", "a command"},
	} {
		s, p, w := played(t, c.abandoned, "undo", c.instead)
		s.SetTableView(true)
		paneltest.Show(t, p, s, 980, Height).Click("Abandoned lines")
		if label := w.Menu.Items[1].Label; !strings.HasSuffix(label, ": "+c.want) {
			t.Errorf("%s is named %q", c.abandoned, label)
		}
	}
}

func TestTheTableViewDoesNotCountAnAbandonedLinesCommands(t *testing.T) {
	for _, tableView := range []bool{false, true} {
		s, p, w := played(t, "gm add Lurker A1 hidden=yes", "undo", "end Ram")
		s.SetTableView(tableView)
		paneltest.Show(t, p, s, 980, Height).Click("Abandoned lines")
		if line := w.Menu.Items[1]; (line.Detail+line.Help == "") != tableView {
			t.Errorf("with the table view %v, the line is %+v", tableView, line)
		}
	}
}
