package render

import (
	"github.com/hajimehoshi/ebiten/v2"

	"knockback/game"
	"knockback/maps"
	"knockback/render/internal/mapview"
	"knockback/render/internal/paint"
	"knockback/render/internal/ui"
	"knockback/rules/view"
)

// A start is the start screen: a tile for each thing to play.
type start struct {
	window *window
	tiles  []*tile
	// lit is the tile that Enter opens.
	lit     int
	columns int
	reveal  bool
	scroll  ui.Scroll

	autosaves       []game.Autosaved
	autosavesButton ui.Box
}

type tile struct {
	title, summary, badge string
	// table is pictured on the tile, if there is one.
	table   *view.Table
	album   *paint.Album
	picture *ebiten.Image
	// version is the album's when the picture was drawn.
	version int
	open    func()
}

const (
	narrowestTile, widestTile = 280, 380
	tileGap                   = 18
	tileText                  = 96
	// startHead is the masthead and the buttons under it.
	startHead = mastheadHeight + 44
)

// newStart makes the start screen. A battle that was left is offered first.
func newStart(w *window, left *battle) *start {
	s := &start{window: w, columns: 1, autosaves: game.Autosaves(game.AutosaveFolder())}
	if left != nil {
		s.tiles = append(s.tiles, &tile{
			title: "Back to " + left.shown.Name, summary: "Carry on from where you left it: " + left.shown.Clock.Title + ".",
			badge: "In play", table: left.sitting.Table(), album: left.album(), open: left.show,
		})
	} else if latest := s.continueTile(); latest != nil {
		s.tiles = append(s.tiles, latest)
	}
	for _, builtIn := range maps.BuiltIns() {
		s.tiles = append(s.tiles, s.builtInTile(builtIn))
	}
	if len(s.tiles) > 0 && s.tiles[0].badge == "" {
		s.tiles[0].badge = "Start here"
	}
	return s
}

func (s *start) builtInTile(builtIn maps.BuiltIn) *tile {
	t := &tile{title: builtIn.Title, summary: builtIn.Summary}
	g, err := game.Open(builtIn.Name, nil)
	if err != nil {
		t.open = func() { s.window.open(newMessage(s.window, builtIn.Title+" cannot be opened", err.Error())) }
		return t
	}
	t.table, t.open = g.Battle().Table(), func() { s.window.play(g) }
	return t
}

func (s *start) update(in *ui.Input, _ bool) {
	step := in.Axis(ebiten.KeyArrowLeft, ebiten.KeyArrowRight) + s.columns*in.Axis(ebiten.KeyArrowUp, ebiten.KeyArrowDown)
	switch {
	case in.Shortcut("o"):
		s.window.pickAndOpen()
	case in.Shortcut("n"):
		s.window.newMap()
	case in.Shortcut("e"):
		s.openAutosaves()
	case len(s.tiles) == 0:
	case step != 0:
		s.lit, s.reveal = min(max(s.lit+step, 0), len(s.tiles)-1), true
	case in.Pressed(ebiten.KeyTab):
		s.lit, s.reveal = (s.lit+way(in)+len(s.tiles))%len(s.tiles), true
	case in.Enter(), in.Pressed(ebiten.KeySpace):
		s.tiles[s.lit].open()
	case in.Typed("?"):
		s.window.showKeys()
	}
}

func (s *start) draw(c ui.Canvas) {
	c.Fill(c.Box, 0, paint.Backdrop)
	page := c.Box
	s.drawFooter(c, page.CutBottom(52))

	room := ui.Inside(page) - 48 + tileGap
	s.columns = max(min(room/(narrowestTile+tileGap), len(s.tiles), 4), 1)
	size := ui.Box{W: min(room/s.columns-tileGap, widestTile)}
	size.H = size.W*5/8 + tileText
	rows := (len(s.tiles) + s.columns - 1) / s.columns
	tall := startHead + rows*(size.H+tileGap)
	if top := startHead + s.lit/s.columns*(size.H+tileGap); s.reveal {
		s.scroll.Offset, s.reveal = max(top+size.H+tileGap-page.H, 0), false
	}
	s.scroll.Draw(c, page, max(tall, page.H), func(c ui.Canvas, column *ui.Box) {
		block := column.Centred(s.columns*(size.W+tileGap)-tileGap, tall)
		head := block.CutTop(startHead)
		s.drawButtons(c, head.CutBottom(76))
		drawMasthead(c, head)
		for i := range s.tiles {
			size.X, size.Y = block.X+i%s.columns*(size.W+tileGap), block.Y+i/s.columns*(size.H+tileGap)
			s.drawTile(c, i, size)
		}
	})
}

func (s *start) drawFooter(c ui.Canvas, row ui.Box) {
	c.Fill(row, 0, paint.Panel)
	row = row.Inset(20, 10)
	c.Button(row.CutRight(132), ui.Button{Label: "Mouse and keys", Click: s.window.showKeys})
	c.Text(ui.Small.Sized(12.5), "An unofficial aid. The games belong to their publishers.", row)
}

func (s *start) drawTile(c ui.Canvas, index int, box ui.Box) {
	t, ground := s.tiles[index], paint.Card
	if !c.Shows(box) {
		return
	}
	if c.Hovered(box) {
		ground = paint.Raised
	}
	c.Fill(box, 12, ground)
	if index == s.lit {
		c.Outline(box, 12, 2, paint.Accent)
	}
	c.Add(ui.Zone{Box: box, Click: t.open})
	words := box.CutBottom(tileText).Inset(14, 4)
	picture := box.Inset(10, 10)
	picture.H += 6
	t.drawPicture(c, picture)
	if t.badge != "" {
		badge := ui.Box{X: picture.X + 8, Y: picture.Y + 8, W: c.Width(ui.Label, t.badge) + 20, H: 24}
		c.Fill(badge, 12, paint.Accent)
		c.Text(ui.Label.In(paint.Dark).Centred(), t.badge, badge)
	}
	head := words.CutTop(30)
	if t.table != nil {
		c.Text(ui.Small.Right(), t.table.Rules, head.CutRight(c.Width(ui.Small, t.table.Rules)+8))
	}
	c.Text(c.Shrunk(ui.Title, t.title, head.W), t.title, head)
	c.Clipped(words).Paragraph(ui.Body.In(paint.Dim), t.summary, &words)
}

func (t *tile) drawPicture(c ui.Canvas, box ui.Box) {
	if t.table == nil {
		c.Fill(box, 0, paint.Panel)
		return
	}
	place := c.Pixels(box)
	if t.picture == nil || t.picture.Bounds().Size() != place.Size() || t.version != t.album.Version() {
		t.version = t.album.Version()
		t.picture = mapview.Thumbnail(t.table, t.album, place.Dx(), place.Dy())
	}
	var options ebiten.DrawImageOptions
	options.GeoM.Translate(float64(place.Min.X), float64(place.Min.Y))
	c.Image.DrawImage(t.picture, &options)
}
