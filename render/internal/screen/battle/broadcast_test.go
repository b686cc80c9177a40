package battle

import (
	"encoding/json"
	"fmt"
	"image"
	"image/color"
	"io"
	"maps"
	"math"
	"net"
	"slices"
	"strings"
	"testing"
	"time"

	"knockback/game"
	"knockback/render/internal/panel/rerun"

	"knockback/render/internal/panel/paneltest"
	"knockback/render/internal/shell/shelltest"
	"knockback/render/internal/tv"
	"knockback/render/internal/tv/feed"
	"knockback/render/internal/ui/uitest"
	"knockback/rules/grid"
)

// A host is a GM who has opened the players' screen, and far is its end of the pipe, which is in memory.
type host struct {
	player
	set    *tv.Set
	far    net.Conn
	frames feed.Mailbox
}

func broadcasting(t *testing.T) *host { return broadcastOf(t, paneltest.Alley(t)) }

func broadcastOf(t *testing.T, s *game.Sitting) *host {
	w, h := shelltest.Window(t), &host{frames: feed.NewMailbox()}
	h.set = tv.New(w)
	h.set.Dial = func(string) (near io.ReadWriteCloser, err error) {
		near, h.far = net.Pipe()
		return near, nil
	}
	t.Cleanup(h.set.Close)
	b := New(w, s, Links{TV: h.set})
	b.Show()
	h.player = player{uitest.At(t, w), b, t}
	h.Click("tv", "Open the second window")
	return h
}

func (h *host) listen() {
	go func(from *feed.Reader) {
		for frame, err := from.Read(); err == nil; frame, err = from.Read() {
			h.frames.Put(frame)
		}
	}(feed.NewReader(h.far))
}

func (h *host) untilSent(what string, is func(feed.Frame) bool) {
	h.t.Helper()
	h.Until(what, func() bool {
		select {
		case frame := <-h.frames:
			return is(frame)
		default:
			return false
		}
	})
}

// ambush has a villain in sight and one who is hidden. It takes the files of their portraits.
const ambush = `rules = "hero5"
map = {grid = "inch", columns = 8, rows = 8}
character = [
  {name = "Ann", at = "B2", dex = 20},
  {name = "Bob", side = "villains", at = "G7", portrait = %q},
  {name = "Lurker", side = "villains", at = "B4", hidden = true, portrait = %q},
]`

func ambushed(t *testing.T) *host {
	scene := fmt.Sprintf(ambush, paneltest.Picture(t, color.White), paneltest.Picture(t, color.Black))
	h := broadcastOf(t, paneltest.Scene(t, scene))
	h.listen()
	return h
}

func TestThePlayersScreenIsSentNoSecretOfTheGMsView(t *testing.T) {
	h := ambushed(t)
	h.Sees("Lurker")
	h.untilSent("a frame has come", func(f feed.Frame) bool {
		bob, _ := f.Table.Character("Bob")
		if _, sent := f.Table.Character("Lurker"); sent || len(bob.Gauges) > 0 {
			t.Errorf("it has %+v", f.Table.Characters)
		}
		if names := slices.Collect(maps.Keys(f.Pictures)); !slices.Equal(names, []string{bob.Portrait}) {
			t.Errorf("it has the pictures %q, and Bob's is %q", names, bob.Portrait)
		}
		return true
	})
}

func TestBeforeThePlayersScreenNoRouteGoesRoundTheHidden(t *testing.T) {
	h := ambushed(t)
	h.ClickAt(h.at("B6"))
	if ann, _ := h.sitting.Table().Character("Ann"); ann.At.String() != "B3" {
		t.Errorf("Ann is at %s, and has not walked into the ambush", ann.At)
	}
}

func TestAReplayFromTheSimulationStaysOffThePlayersScreen(t *testing.T) {
	h := broadcasting(t)
	h.listen()
	NewRerun(h.window, paneltest.Sit(t, "testdata/dojo.toml"), Links{TV: h.set}, &rerun.Origin{}).Show()
	h.Look()
	h.Wait(time.Second)
	h.Show()
	h.set.Follow(false)
	h.untilSent("the battle is back", func(f feed.Frame) bool {
		if f.Scene != 1 {
			t.Fatalf("the screen has gone on to scene %d", f.Scene)
		}
		return f.Direction.Stay
	})
}

func TestAStalledPlayersScreenHoldsNobodyUpAndCatchesUp(t *testing.T) {
	h := broadcasting(t)
	for _, cell := range []string{"A1", "B2", "C3", "D4"} {
		paneltest.Do(t, h.sitting, "gm place Ram "+cell)
		h.MoveTo(h.at(cell))
	}
	h.listen()
	h.untilSent("Ram is at D4", func(f feed.Frame) bool { return f.Table.Characters[0].At.String() == "D4" })
}

func TestAPlayersScreenThatGoesOrTalksNonsenseIsOnlyClosed(t *testing.T) {
	for _, end := range []func(net.Conn) error{
		net.Conn.Close,
		func(far net.Conn) error { _, err := far.Write([]byte("end Ram\n")); return err },
	} {
		h := broadcasting(t)
		if err := end(h.far); err != nil {
			t.Fatal(err)
		}
		h.Until("the GM is told", func() bool { return strings.Contains(h.window.Remarks.Saying(), "has closed") })
		h.wantCommands(0)
		h.Click("tv", "Open the second window")
		h.listen()
		h.untilSent("the map is sent again", func(f feed.Frame) bool { return len(f.Table.Map.Sections) == 1 })
	}
}

func TestDraggingTheFramesTabMovesThePlayersCamera(t *testing.T) {
	h := broadcasting(t)
	h.listen()
	if err := json.NewEncoder(h.far).Encode(feed.Part{From: grid.Inches{X: 1, Y: 2}, To: grid.Inches{X: 8, Y: 6}}); err != nil {
		t.Fatal(err)
	}
	h.UntilSees("following")
	tab := h.Find("Players’ screen · following").Middle()
	h.Drag(tab, tab.Add(image.Pt(0, int(3*h.stage.CellSize()))))
	h.untilSent("the camera is three cells lower", func(f feed.Frame) bool {
		return f.Direction.Stay && math.Abs(f.Direction.Aim.From.Y-5) < 0.1 && f.Direction.Aim.From.X == 1
	})
	h.Sees("staying put")
	h.wantCommands(0)
}

func TestTrueScaleIsMeasuredOnce(t *testing.T) {
	h := broadcasting(t)
	h.listen()
	h.Click("tv", "True scale…")
	h.untilSent("the bar is shown", func(f feed.Frame) bool { return f.Direction.Ruler })
	h.Type("8")
	h.Click("OK")
	h.untilSent("a cell is an inch", func(f feed.Frame) bool {
		return f.Direction.Inch == 50 && f.Direction.Stay && !f.Direction.Ruler
	})
	h.Click("tv", "True scale")
	h.untilSent("the scale is free", func(f feed.Frame) bool { return f.Direction.Inch == 0 })
	h.Click("tv", "True scale")
	h.untilSent("a cell is an inch again", func(f feed.Frame) bool { return f.Direction.Inch == 50 })
}

func TestAPlayersScreenOpensAgainWhereItWas(t *testing.T) {
	h := broadcasting(t)
	h.listen()
	left := feed.Report{Part: feed.Part{To: grid.Inches{X: 8, Y: 6}}, Place: feed.Place{Box: image.Rect(900, 40, 1700, 500)}}
	if err := json.NewEncoder(h.far).Encode(left); err != nil {
		t.Fatal(err)
	}
	h.UntilSees("following")
	h.Click("tv", "Close the second window")
	h.Click("tv", "Open the second window")
	h.listen()
	h.untilSent("it is told its place", func(f feed.Frame) bool { return f.Direction.Place == left.Place })
}
