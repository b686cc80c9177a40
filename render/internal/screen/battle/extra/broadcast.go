package extra

import (
	"slices"

	"knockback/render/internal/panel"
	"knockback/render/internal/panel/tools"
	"knockback/render/internal/tv"
	"knockback/render/internal/tv/feed"
	"knockback/render/internal/ui"
)

// A broadcast keeps the players' screen fed from this battle, and has the GM's menu for it.
type broadcast struct {
	*Host
	set   *tv.Set
	brush *fogBrush
	frame viewfinder
	scale trueScale
}

func newBroadcast(h *Host, set *tv.Set) extra {
	brush := newFogBrush(h)
	e := extra{
		rail: brush.rail, keys: brush.keys, mouse: brush.mouse, overlay: brush.overlay, draw: brush.draw, hint: brush.hint,
	}
	if set == nil {
		return e
	}
	p := &broadcast{Host: h, set: set, brush: brush, scale: trueScale{window: h.Window, set: set}}
	p.frame = viewfinder{Host: h, set: set, openMenu: p.openMenu}
	h.Stage.AddLayer(p.frame.drawFrame)
	e.items, e.rail, e.tick = p.items, p.rail, p.tick
	e.mouse = func(in *ui.Input, overMap bool) bool { return p.frame.mouse(in, overMap) || brush.mouse(in, overMap) }
	e.draw = func(c ui.Canvas, floor *panel.Floor) {
		p.frame.drawTab(c, floor)
		brush.draw(c, floor)
	}
	return e
}

func (p *broadcast) tick() {
	on := p.set.On()
	p.Sitting.SetWatched(on && !p.Lesson)
	p.Stage.Hush(on) // The players would hear what they cannot see.
	p.scale.tend()
	p.set.Show(p.Sitting)
}

const broadcastHelp = "A second window for the TV, with only what the players may know."

func (p *broadcast) items(beside ui.Box) []ui.Item {
	return []ui.Item{{Label: "Players’ screen  ›", Help: broadcastHelp, Take: func() { p.openMenu(beside) }}}
}

func (p *broadcast) rail() []tools.Button {
	tip := ui.Tip{Title: "Players’ screen", Text: broadcastHelp}
	return append(p.brush.rail(), tools.Button{Icon: "tv", Tip: tip, On: p.set.On(), Click: p.openMenu})
}

func (p *broadcast) openMenu(beside ui.Box) {
	window := []ui.Item{{Label: "PLAYERS’ SCREEN"}, {Label: "Open the second window", Help: broadcastHelp, Take: p.set.Open}}
	var camera []ui.Item
	if p.set.On() {
		window[1], camera = ui.Item{Label: "Close the second window", Take: p.set.Close}, p.cameraItems()
	}
	items := slices.Concat(window, p.monitorItems(), camera, p.brush.items())
	p.Window.OpenMenu(ui.Menu{Beside: beside, Items: items, Start: ui.AtNothing})
}

func (p *broadcast) monitorItems() (items []ui.Item) {
	item := func(label, monitor string) ui.Item {
		return ui.Item{Label: label, Ticked: monitor == p.set.Monitor(), Take: func() {
			p.Window.Settings.PlayersMonitor = monitor
			p.Window.Settings.Keep()
			p.set.Open()
		}}
	}
	for _, m := range tv.Monitors() {
		items = append(items, item("Fill monitor "+m.Label, m.Label))
	}
	if len(items) == 0 {
		return nil
	}
	return append(items, item("In a window that I can move", tv.Windowed))
}

func (p *broadcast) cameraItems() []ui.Item {
	set := p.set
	return append([]ui.Item{
		{Label: "ITS CAMERA"},
		{Label: "Follow the action", Ticked: set.Following(), Take: func() { set.Follow(true) }},
		{
			Label: "Stay put", Help: "Drag the tab of the frame on your map to move it.",
			Ticked: !set.Following(), Take: func() { set.Follow(false) },
		},
		{Label: "Show what I am looking at", Take: func() {
			from, to := p.Stage.Seen()
			set.AimAtStorey(feed.Part{From: from, To: to}, p.Stage.Storey())
		}},
		{Label: "Show the whole map", Take: func() { set.Aim(feed.Part{To: p.Sitting.Table().Map.Grid.Size()}) }},
		{Label: "Show everyone in sight", Take: set.FindAction},
	}, p.scale.items()...)
}
