package battle

import (
	"encoding/json"
	"image"
	"io"
	"math"
	"net"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"knockback/render/internal/panel/paneltest"
	"knockback/render/internal/shell/shelltest"
	"knockback/render/internal/tv"
	"knockback/render/internal/tv/feed"
	"knockback/render/internal/ui/uitest"
	"knockback/rules/grid"
	"knockback/rules/view"
)

// A host is a GM who has opened the players' screen, and far is its end of the pipe, which is in memory.
type host struct {
	player
	far    net.Conn
	frames feed.Mailbox
}

func broadcasting(t *testing.T) *host {
	w, h := shelltest.Window(t), &host{frames: feed.NewMailbox()}
	set := tv.New(w)
	set.Dial = func(string) (near io.ReadWriteCloser, err error) {
		near, h.far = net.Pipe()
		return near, nil
	}
	t.Cleanup(set.Close)
	b := New(w, paneltest.Alley(t), Links{TV: set})
	b.Show()
	h.player = player{uitest.At(t, w), b, t}
	h.choose("Open the second window")
	return h
}

func (h *host) choose(item string) {
	h.t.Helper()
	h.Click("tv")
	h.Click(item)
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
		h.choose("Open the second window")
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
	h.Until("the frame is drawn", func() bool { return strings.Contains(h.Reads(), "following") })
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
	h.choose("True scale…")
	h.untilSent("the bar is shown", func(f feed.Frame) bool { return f.Direction.Ruler })
	h.Type("8")
	h.Click("OK")
	h.untilSent("a cell is an inch", func(f feed.Frame) bool {
		return f.Direction.Inch == 50 && f.Direction.Stay && !f.Direction.Ruler
	})
	h.choose("True scale")
	h.untilSent("the scale is free", func(f feed.Frame) bool { return f.Direction.Inch == 0 })
	h.choose("True scale")
	h.untilSent("a cell is an inch again", func(f feed.Frame) bool { return f.Direction.Inch == 50 })
}

func TestTheGMCoversAndUncoversByHand(t *testing.T) {
	h := broadcasting(t)
	want := func(cell string, sight view.Sight) {
		t.Helper()
		m := h.sitting.Table().Map
		if got := m.Fog.Cells[m.Grid.Index(paneltest.Cell(t, cell))]; got != sight {
			t.Errorf("%s is %d, not %d", cell, got, sight)
		}
	}
	h.choose("Fog in this battle")
	h.Click("fog")
	h.Click("Cover")
	h.Drag(h.at("C9"), h.at("A7"))
	want("B8", view.Unseen)
	want("D8", view.InSight)
	h.Click("Uncover")
	h.ClickAt(h.at("B8"))
	want("B8", view.InSight)
	want("A8", view.Unseen)
	h.Ctrl(ebiten.KeyZ)
	want("B8", view.Unseen)
	h.Click("By sight")
	h.Click("The whole map")
	want("A8", view.InSight)
	h.Press(ebiten.KeyEscape)
	h.SeesNo("By sight")
}

func TestTheTableViewIsThePlayersPicture(t *testing.T) {
	p := play(t)
	p.Click("eye")
	paneltest.Do(t, p.sitting, paneltest.Shot)
	for _, size := range []image.Point{{1024, 640}, {1920, 1080}, {3840, 2160}} {
		p.Resize(size.X, size.Y)
		p.MoveTo(image.Pt(1, 1))
		p.Sees("Now", "Next", "clean through")
		for _, mark := range p.Marks() {
			if mark.Cut {
				t.Errorf("%v: %q is cut off", size, mark.Text)
			}
		}
	}
}

func TestAPlayersScreenOpensAgainWhereItWas(t *testing.T) {
	h := broadcasting(t)
	h.listen()
	left := feed.Report{Part: feed.Part{To: grid.Inches{X: 8, Y: 6}}, Place: feed.Place{Box: image.Rect(900, 40, 1700, 500)}}
	if err := json.NewEncoder(h.far).Encode(left); err != nil {
		t.Fatal(err)
	}
	h.Until("it has been heard", func() bool { return strings.Contains(h.Reads(), "following") })
	h.choose("Close the second window")
	h.choose("Open the second window")
	h.listen()
	h.untilSent("it is told its place", func(f feed.Frame) bool { return f.Direction.Place == left.Place })
}
