// Package start is the first screen: the battle to continue, the built-in scenes and the lessons.
package start

import (
	"strconv"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"knockback/game"
	"knockback/maps"
	"knockback/render/internal/art/paint"
	"knockback/render/internal/keysheet"
	"knockback/render/internal/shell"
	"knockback/render/internal/ui"
)

// A Screen keeps everything in its place, whether or not there is a battle to continue.
type Screen struct {
	window *shell.Window
	links  Links
	// latest is the battle to continue, or nil.
	latest  *tile
	scenes  []*tile
	lessons []*tile
	// lit is the tile that Enter opens.
	lit *tile

	autosaves       []game.Autosaved
	autosavesButton ui.Box
}

const (
	widestStart, tallestStart = 1440, 900
	tileGap                   = 12
	startCaption              = 28
)

// New makes the start screen, with the way back to a battle that was left, if one was.
func New(w *shell.Window, left *InPlay, links Links) *Screen {
	s := &Screen{window: w, links: links, autosaves: game.Autosaves(game.AutosaveFolder())}
	for _, builtIn := range maps.BuiltIns() {
		s.scenes = append(s.scenes, s.sceneTile(builtIn))
	}
	for _, builtIn := range maps.Lessons() {
		take := func() { links.TakeLesson(builtIn) }
		s.lessons = append(s.lessons, &tile{title: builtIn.Title, summary: builtIn.Summary, open: take})
	}
	if left == nil {
		s.latest = s.continueTile()
	} else {
		s.latest = &tile{
			title: left.Table.Name, summary: "Carry on from where you left it: " + left.Table.Clock.Title + ".",
			badge: "In play", table: left.Table, album: left.Album, open: left.Show,
		}
	}
	s.lit = s.latest
	if s.lit == nil {
		s.lit, s.scenes[0].badge = s.scenes[0], "Start here"
	}
	return s
}

// Show puts the start screen in the window.
func (s *Screen) Show() { s.window.Show(s, "") }

func (s *Screen) openKeys() { keysheet.Open(s.window) }

func (s *Screen) sceneTile(builtIn maps.BuiltIn) *tile {
	return &tile{title: builtIn.Title, summary: builtIn.Summary, builtIn: builtIn.Name, open: func() {
		if err := s.links.OpenScene(builtIn.Name); err != nil {
			s.window.Tell(builtIn.Title+" cannot be opened", err.Error())
		}
	}}
}

func (s *Screen) tiles() []*tile {
	var all []*tile
	if s.latest != nil {
		all = append(all, s.latest)
	}
	return append(append(all, s.scenes...), s.lessons...)
}

// Tick makes one thumbnail for each frame, so that the screen can be seen and used before they are ready.
func (s *Screen) Tick(time.Duration, *ui.Input) bool {
	for _, t := range s.tiles() {
		if !s.window.Stale() && t.develop() {
			s.window.Redraw()
		}
	}
	return false
}

func (s *Screen) Update(in *ui.Input, _ bool) {
	across := in.Axis(ebiten.KeyArrowLeft, ebiten.KeyArrowRight)
	down := in.Axis(ebiten.KeyArrowUp, ebiten.KeyArrowDown)
	switch {
	case in.Shortcut("o"):
		s.window.PickAndOpen()
	case in.Shortcut("n"):
		s.links.NewMap()
	case in.Shortcut("e"):
		s.openAutosaves()
	case across != 0 || down != 0:
		s.lit = s.lit.neighbour(s.tiles(), across, down)
	case in.Pressed(ebiten.KeyTab):
		s.lit = s.lit.following(s.tiles(), in.Way())
	case in.Enter(), in.Pressed(ebiten.KeySpace):
		s.lit.open()
	case in.Typed("?"):
		s.openKeys()
	}
}

func (s *Screen) Draw(c ui.Canvas) {
	c.Fill(c.Box, 0, paint.Backdrop)
	page := c.Box
	s.drawFooter(c, page.CutBottom(44))
	page = page.Centred(min(page.W-40, widestStart), min(page.H-20, tallestStart))
	head := page.CutTop(mastheadHeight)
	s.drawButtons(c, head.CutRight(410))
	drawMasthead(c, head)

	page.CutTop(8)
	lessons := page.CutRight(max(page.W/4, 270))
	page.CutRight(2 * tileGap)
	s.drawLessons(c, lessons)
	c.Text(ui.Caption, "CONTINUE", page.CutTop(startCaption))
	s.drawLatest(c, page.CutTop(58))
	page.CutTop(4)
	c.Text(ui.Caption, "SCENES", page.CutTop(startCaption))
	s.drawScenes(c, page)
}

func (s *Screen) drawScenes(c ui.Canvas, area ui.Box) {
	const columns = 3
	rows := max((len(s.scenes)+columns-1)/columns, columns)
	across, down := (area.W+tileGap)/columns, (area.H+tileGap)/rows
	for i, t := range s.scenes {
		x, y := area.X+i%columns*across, area.Y+i/columns*down
		t.box = ui.Box{X: x, Y: y, W: across - tileGap, H: down - tileGap}
		t.drawScene(c, t == s.lit)
	}
}

func (s *Screen) drawLatest(c ui.Canvas, row ui.Box) {
	if s.latest == nil {
		c.Outline(row, 10, 1, paint.Card)
		const note = "Every battle is saved as you play, and the latest will wait for you here."
		c.Text(ui.Body.In(paint.Dim), note, row.Inset(16, 0))
		return
	}
	s.latest.box = row
	s.latest.drawStrip(c, s.latest == s.lit)
}

func (s *Screen) drawLessons(c ui.Canvas, column ui.Box) {
	const gap = 5
	c.Text(ui.Caption, "LESSONS", column.CutTop(startCaption))
	s.drawTour(c, column.CutTop(58))
	column.CutTop(tileGap)
	column.H += gap
	for i, t := range s.lessons[1:] {
		t.box = column.CutTop(column.H / (len(s.lessons) - 1 - i))
		t.box.H -= gap
		t.drawLesson(c, strconv.Itoa(i+1), t == s.lit)
	}
}

// drawTour makes the first lesson stand out, until it has been taken or turned down.
func (s *Screen) drawTour(c ui.Canvas, box ui.Box) {
	tour := s.lessons[0]
	tour.box = box
	if s.window.Settings.TourOffered {
		tour.drawLesson(c, "?", tour == s.lit)
		return
	}
	tour.drawGround(c, paint.Chosen, tour == s.lit, false)
	decline := ui.Button{Icon: "cross", Tip: ui.Tip{Text: "No thanks. It stays in this list."}}
	decline.Click = s.window.SettleTour
	c.Button(box.CutRight(40).Centred(26, 26), decline)
	box = box.Inset(0, 8)
	box.CutLeft(14)
	c.Text(ui.Title, "New here?", box.CutTop(23))
	c.Text(ui.Body, "Take the one-minute tour.", box)
}

func (s *Screen) drawFooter(c ui.Canvas, row ui.Box) {
	c.Fill(row, 0, paint.Panel)
	row = row.Inset(20, 7)
	c.Button(row.CutRight(132), ui.Button{Label: "Mouse and keys", Click: s.openKeys})
	c.Text(ui.Small.Sized(12.5), "An unofficial aid. The games belong to their publishers.", row)
}
