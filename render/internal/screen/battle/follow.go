package battle

import (
	"cmp"

	"knockback/game"
	"knockback/render/internal/panel"
	"knockback/render/internal/stage"
)

// A follower keeps the map and the panels in step with the sitting.
type follower struct {
	seat
	panels *panels

	// moment lags behind the sitting while the map acts a command out.
	moment    *panel.Moment
	revision  int
	tableView bool
	// pictured is the game whose album the stage has, and pictures that album's version.
	pictured *game.Game
	pictures int
}

// acting reports whether the map is still acting out the last command.
func (f *follower) acting() bool { return f.moment.Table != f.sitting.Table() }

func (f *follower) shown() panel.Shown {
	return panel.Shown{Moment: f.moment, Acting: f.acting(), Covered: f.window.Covered()}
}

// follow sets the map acting out a new command, and lets the panels catch up once it has.
func (f *follower) follow() {
	s, w := f.sitting, f.window
	s.SetRealDice(w.Settings.RealDice)
	s.SetGMSides(w.Settings.GMSides)
	f.followPictures()
	if s.Revision() != f.revision {
		f.revision = s.Revision()
		w.Redraw()
	}
	f.stage.ShowIn(f.panels.layout[whole], w.Scale(), s.Table())
	if step, played := s.Played(); played {
		f.stage.Skip()
		f.panels.log.Rewind(s.Entries() - 1)
		f.panels.side.ActOut(s.Table(), stage.Cues(step.Events))
		if w.Settings.Animate {
			f.stage.Play(cmp.Or(s.Retaken(), f.moment.Table), stage.Cues(step.Events))
		}
	} else if s.Entries() < f.moment.Entries {
		f.stage.Skip()
	}
	if f.acting() && !f.stage.Busy() {
		f.catchUp()
	}
	if !f.acting() { // Until then, the stage goes with whoever it acts out.
		f.stage.SetStorey(s.Storey())
	}
	if !f.acting() && f.moment.Actor != s.Actor() { // It changes without a command when a holder cuts in.
		f.moment = new(*f.moment)
		f.moment.Actor = s.Actor()
	}
}

func (f *follower) catchUp() {
	s, before := f.sitting, f.moment
	f.fetchAlbum()
	f.moment = &panel.Moment{
		Table: s.Table(), Actor: s.Actor(), Entries: s.Entries(), Counters: f.stage.Album().Counters(s.Table()),
	}
	f.panels.log.Rewind(s.Entries() - 1) // The latest entry grows when play goes on after a win.
	if s.TableView() || f.tableView {
		f.panels.log.Rewind(0) // Entries read differently in the table view.
	}
	f.tableView = s.TableView()
	if before != nil && before.Actor != s.Actor() {
		f.lookAt(s.Actor())
	}
	f.window.Redraw()
}

// fetchAlbum gives the stage the game's pictures. A lesson changes its game from step to step.
func (f *follower) fetchAlbum() {
	if g := f.sitting.Game(); g != f.pictured {
		f.pictured, f.pictures = g, 0
		f.stage.SetAlbum(f.window.Album(g.Picture, stage.MostPixels))
	}
}

// followPictures gives the panels each portrait as it becomes ready.
func (f *follower) followPictures() {
	f.fetchAlbum()
	if album := f.stage.Album(); album.Version() != f.pictures {
		f.pictures = album.Version()
		f.moment = new(*f.moment)
		f.moment.Counters = album.Counters(f.moment.Table)
	}
}

// choose selects a character and brings them into view.
func (f *follower) choose(name string) {
	f.sitting.Select(name)
	f.lookAt(name)
}

func (f *follower) lookAt(name string) {
	if who, known := f.moment.Table.Character(name); known && !f.panels.layout[Map].Empty() {
		f.stage.KeepInView(who.At)
	}
}
