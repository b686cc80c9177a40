// Package start is the first screen: the battle to continue, the scenes, the user's own shelves and the lessons.
package start

import (
	"slices"
	"time"

	"knockback/game"
	"knockback/render/internal/art/paint"
	"knockback/render/internal/keysheet"
	"knockback/render/internal/shell"
	"knockback/render/internal/tile"
	"knockback/render/internal/ui"
	"knockback/render/internal/ui/widget"
)

// A Screen keeps everything in its place, whether or not there is a battle to continue.
type Screen struct {
	window *shell.Window
	links  Links
	// latest is the battle to continue, or nil.
	latest  *tile.Tile
	tabs    *tabs
	lessons *lessons
	focus   tile.Focus

	masthead        ui.Cache[struct{}]
	autosaves       []game.Autosaved
	autosavesButton ui.Box
}

const widestStart, tallestStart, gap = 1500, 900, 12

// New makes the start screen, with the way back to a battle that was left, if one was.
func New(w *shell.Window, left *InPlay, links Links) *Screen {
	s := &Screen{window: w, links: links, autosaves: game.Autosaves(game.AutosaveFolder())}
	s.tabs, s.lessons = newTabs(w, links, &s.focus), newLessons(w, links.TakeLesson)
	if left == nil {
		s.latest = s.continueTile()
	} else {
		s.latest = &tile.Tile{
			Title: left.Table.Name, Summary: "Carry on from where you left it: " + left.Table.Clock.Title + ".",
			Badge: "In play", Table: left.Table, Album: left.Album, Open: left.Show,
		}
		if left.Editing {
			s.latest.Summary, s.latest.Badge = "Carry on from where you left it, in the editor.", "Editing"
		}
	}
	s.focus.Lit = s.latest
	if s.latest == nil {
		s.focus.Lit = s.tabs.tiles()[0]
		s.focus.Lit.Badge = "Start here"
	}
	return s
}

// Show puts the start screen in the window.
func (s *Screen) Show() { s.window.Show(s, "") }

// ShowCharacters turns to My characters, and reads them again.
func (s *Screen) ShowCharacters() { s.tabs.turn(myCharacters) }

func (s *Screen) openKeys() { keysheet.Open(s.window) }

func (s *Screen) tiles() []*tile.Tile {
	all := slices.Concat(s.tabs.tiles(), s.lessons.tiles)
	if s.latest != nil {
		all = slices.Insert(all, 0, s.latest)
	}
	return all
}

// Tick makes the tiles' pictures.
func (s *Screen) Tick(time.Duration, *ui.Input) bool {
	if !s.window.Covered() {
		tile.Develop(s.window, s.tiles())
	}
	return false
}

func (s *Screen) Update(in *ui.Input, _ bool) {
	switch {
	case in.Shortcut("o"):
		s.window.Opener.PickAndOpen()
	case in.Shortcut("n"):
		s.links.NewMap()
	case in.Shortcut("e"):
		s.openAutosaves()
	case in.Typed("?"):
		s.openKeys()
	case in.Enter() && s.tabs.setOut():
	case !s.focus.Keys(in, s.tiles()):
		s.tabs.keys(in)
	}
}

func (s *Screen) Draw(c ui.Canvas) {
	c.Fill(c.Box, 0, paint.Panel)
	page := c.Box
	margin := max((page.W-widestStart)/2, 14)
	head := page.CutTop(min(max(page.H/8, 84), 116))
	s.masthead.Draw(c, head, struct{}{}, func(c ui.Canvas, box ui.Box) { drawMasthead(c, box, margin) })
	s.drawButtons(c, head.Inset(margin, 0))
	s.drawFooter(c, page.CutBottom(38), margin)
	page = page.Inset(margin, gap)
	page.H = min(page.H, tallestStart)

	s.lessons.draw(c, page.CutRight(max(page.W/4, 276)), s.focus.Lit)
	page.CutRight(gap)
	s.drawLatest(c, page.CutTop(58).Inset(6, 0))
	page.CutTop(gap)
	s.tabs.draw(c, page)
}

func (s *Screen) drawFooter(c ui.Canvas, row ui.Box, margin int) {
	c.Fill(row, 0, paint.Ink)
	row = row.Inset(margin, 5)
	keys := widget.Button{Label: "Mouse and keys", Click: s.openKeys}
	widget.AtRight(c, &row, keys)
	beside := new(row).CutRight(keys.Room(c))
	widget.AtRight(c, &row, widget.Button{Label: "Size and sound…", Click: func() {
		s.window.OpenMenu(ui.Menu{Beside: beside, Items: s.window.ViewMenu.Items(beside), Start: ui.AtNothing})
	}})
	c.Text(ui.Small.Sized(12.5), "An unofficial aid. The games belong to their publishers.", row.Inset(6, 0))
}
