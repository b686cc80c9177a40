package render

import (
	"strconv"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"knockback/game"
	"knockback/maps"
	"knockback/render/internal/art/paint"
	"knockback/render/internal/ui"
)

// A start is the start screen. Everything on it keeps its place, whether or not there is a battle to continue.
type start struct {
	window *window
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

// newStart makes the start screen, with the way back to a battle that was left.
func newStart(w *window, left *battle) *start {
	s := &start{window: w, autosaves: game.Autosaves(game.AutosaveFolder())}
	for _, builtIn := range maps.BuiltIns() {
		s.scenes = append(s.scenes, s.sceneTile(builtIn))
	}
	for _, builtIn := range maps.Lessons() {
		s.lessons = append(s.lessons, &tile{title: builtIn.Title, summary: builtIn.Summary, open: func() { w.takeLesson(builtIn) }})
	}
	if left == nil {
		s.latest = s.continueTile()
	} else {
		s.latest = &tile{
			title: left.shown.Name, summary: "Carry on from where you left it: " + left.shown.Clock.Title + ".",
			badge: "In play", table: left.sitting.Table(), album: left.album(), open: left.show,
		}
	}
	if s.lit = s.latest; s.lit == nil {
		s.lit, s.scenes[0].badge = s.scenes[0], "Start here"
	}
	return s
}

func (s *start) sceneTile(builtIn maps.BuiltIn) *tile {
	return &tile{title: builtIn.Title, summary: builtIn.Summary, builtIn: builtIn.Name, open: func() {
		if err := s.window.openBattle(builtIn.Name); err != nil {
			s.window.open(newMessage(s.window, builtIn.Title+" cannot be opened", err.Error()))
		}
	}}
}

func (s *start) tiles() []*tile {
	var all []*tile
	if s.latest != nil {
		all = append(all, s.latest)
	}
	return append(append(all, s.scenes...), s.lessons...)
}

// tick makes one thumbnail for each frame, so that the screen can be seen and used before they are ready.
func (s *start) tick(time.Duration, *ui.Input) bool {
	for _, t := range s.tiles() {
		if !s.window.stale && t.develop() {
			s.window.redraw()
		}
	}
	return false
}

func (s *start) update(in *ui.Input, _ bool) {
	across, down := in.Axis(ebiten.KeyArrowLeft, ebiten.KeyArrowRight), in.Axis(ebiten.KeyArrowUp, ebiten.KeyArrowDown)
	switch {
	case in.Shortcut("o"):
		s.window.pickAndOpen()
	case in.Shortcut("n"):
		s.window.newMap()
	case in.Shortcut("e"):
		s.openAutosaves()
	case across != 0 || down != 0:
		s.lit = s.lit.neighbour(s.tiles(), across, down)
	case in.Pressed(ebiten.KeyTab):
		s.lit = s.lit.following(s.tiles(), way(in))
	case in.Enter(), in.Pressed(ebiten.KeySpace):
		s.lit.open()
	case in.Typed("?"):
		s.window.showKeys()
	}
}

func (s *start) draw(c ui.Canvas) {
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

func (s *start) drawScenes(c ui.Canvas, area ui.Box) {
	const columns = 3
	rows := max((len(s.scenes)+columns-1)/columns, columns)
	across, down := (area.W+tileGap)/columns, (area.H+tileGap)/rows
	for i, t := range s.scenes {
		t.box = ui.Box{X: area.X + i%columns*across, Y: area.Y + i/columns*down, W: across - tileGap, H: down - tileGap}
		t.drawScene(c, t == s.lit)
	}
}

func (s *start) drawLatest(c ui.Canvas, row ui.Box) {
	if s.latest == nil {
		c.Outline(row, 10, 1, paint.Card)
		c.Text(ui.Body.In(paint.Dim), "Every battle is saved as you play, and the latest will wait for you here.", row.Inset(16, 0))
		return
	}
	s.latest.box = row
	s.latest.drawStrip(c, s.latest == s.lit)
}

func (s *start) drawLessons(c ui.Canvas, column ui.Box) {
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
func (s *start) drawTour(c ui.Canvas, box ui.Box) {
	tour := s.lessons[0]
	if tour.box = box; s.window.settings.TourOffered {
		tour.drawLesson(c, "?", tour == s.lit)
		return
	}
	tour.drawGround(c, paint.Chosen, tour == s.lit, false)
	c.Button(box.CutRight(40).Centred(26, 26), ui.Button{Icon: "cross", Tip: ui.Tip{Text: "No thanks. It stays in this list."}, Click: s.window.settleTour})
	box = box.Inset(0, 8)
	box.CutLeft(14)
	c.Text(ui.Title, "New here?", box.CutTop(23))
	c.Text(ui.Body, "Take the one-minute tour.", box)
}

func (s *start) drawFooter(c ui.Canvas, row ui.Box) {
	c.Fill(row, 0, paint.Panel)
	row = row.Inset(20, 7)
	c.Button(row.CutRight(132), ui.Button{Label: "Mouse and keys", Click: s.window.showKeys})
	c.Text(ui.Small.Sized(12.5), "An unofficial aid. The games belong to their publishers.", row)
}
