package battle

import (
	"cmp"

	"knockback/game"
	"knockback/render/internal/panel"
	"knockback/render/internal/stage"
)

// mostPixels are kept along a side of the map's picture.
const mostPixels = 8192

// following is how far the screen has followed the sitting.
type following struct {
	// moment lags behind the sitting while the map acts a command out.
	moment    *panel.Moment
	revision  int
	tableView bool
	// pictured is the game whose album the stage has, and pictures that album's version.
	pictured *game.Game
	pictures int
}

// Acting reports whether the map is still acting out the last command.
func (b *Screen) Acting() bool { return b.moment.Table != b.sitting.Table() }

func (b *Screen) shown() panel.Shown {
	return panel.Shown{Moment: b.moment, Acting: b.Acting(), Covered: b.window.Covered()}
}

// follow sets the map acting out a new command, and lets the panels catch up once it has.
func (b *Screen) follow() {
	s, w := b.sitting, b.window
	s.SetRealDice(w.Settings.RealDice)
	s.SetGMSides(w.Settings.GMSides)
	b.followPictures()
	if s.Revision() != b.revision {
		b.revision = s.Revision()
		w.Redraw()
	}
	b.stage.ShowIn(b.layout[whole], w.Scale(), s.Table())
	if step, played := s.Played(); played {
		b.stage.Skip()
		b.log.Rewind(s.Entries() - 1)
		b.side.ActOut(s.Table(), stage.Cues(step.Events))
		if w.Settings.Animate {
			b.stage.Play(cmp.Or(s.Retaken(), b.moment.Table), stage.Cues(step.Events))
		}
	} else if s.Entries() < b.moment.Entries {
		b.stage.Skip()
	}
	if b.Acting() && !b.stage.Busy() {
		b.catchUp()
	}
	if !b.Acting() { // Until then, the stage goes with whoever it acts out.
		b.stage.SetStorey(s.Storey())
	}
	if !b.Acting() && b.moment.Actor != s.Actor() { // It changes without a command when a holder cuts in.
		b.moment = new(*b.moment)
		b.moment.Actor = s.Actor()
	}
}

func (b *Screen) catchUp() {
	s, before := b.sitting, b.moment
	b.fetchAlbum()
	b.moment = &panel.Moment{
		Table: s.Table(), Actor: s.Actor(), Entries: s.Entries(), Counters: b.stage.Album().Counters(s.Table()),
	}
	b.log.Rewind(s.Entries() - 1) // The latest entry grows when play goes on after a win.
	if s.TableView() || b.tableView {
		b.log.Rewind(0) // Entries read differently in the table view.
	}
	b.tableView = s.TableView()
	if before != nil && before.Actor != s.Actor() {
		b.lookAt(s.Actor())
	}
	b.window.Redraw()
}

// Jumped catches up with a jump to another line of play, whose log has nothing to do with the last.
func (b *Screen) Jumped() {
	b.stage.Skip()
	b.sitting.Refresh()
	b.log.Rewind(0)
	b.mouse.forget()
	b.catchUp()
}

// fetchAlbum gives the stage the game's pictures. A lesson changes its game from step to step.
func (b *Screen) fetchAlbum() {
	if g := b.sitting.Game(); g != b.pictured {
		b.pictured, b.pictures = g, 0
		b.stage.SetAlbum(b.window.Album(g, mostPixels))
	}
}

// followPictures gives the panels each portrait as it becomes ready.
func (b *Screen) followPictures() {
	b.fetchAlbum()
	if album := b.stage.Album(); album.Version() != b.pictures {
		b.pictures = album.Version()
		b.moment = new(*b.moment)
		b.moment.Counters = album.Counters(b.moment.Table)
	}
}

// choose selects a character and brings them into view.
func (b *Screen) choose(name string) {
	b.sitting.Select(name)
	b.lookAt(name)
}

func (b *Screen) lookAt(name string) {
	if who, known := b.moment.Table.Character(name); known && !b.layout[Map].Empty() {
		b.stage.KeepInView(who.At)
	}
}
