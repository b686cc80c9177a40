package secret

import (
	"slices"

	"knockback/rules/event"
	"knockback/rules/grid"
	"knockback/rules/internal/board"
	"knockback/rules/internal/table"
	"knockback/rules/internal/table/fog"
)

// A lookout follows one command's events, and keeps back what happened out of the players' sight.
type lookout struct {
	*table.Table
	watchers []*table.Counter
	// before and after name those who were out of sight as the command began and ended, and now as it has got so far.
	before, after, now map[string]bool
}

// outOfSight names those of the GM's characters that some IDs stand for.
func outOfSight(t *table.Table, ids []int, gmSides []string) map[string]bool {
	names := map[string]bool{}
	for _, c := range t.Seats {
		if slices.Contains(ids, c.ID) && onSide(c.Side, gmSides) {
			names[c.Name] = true
		}
	}
	return names
}

// Watched gives the events of the command that led to a table, with what was out of sight marked as the GM's.
func Watched(then *table.Table, events []event.Event, gmSides []string) []event.Event {
	if then.Fog == nil && len(then.OutOfSight)+len(then.WereOutOfSight) == 0 {
		return events
	}
	l := lookout{
		Table: then, watchers: fog.Watchers(then), now: map[string]bool{},
		before: outOfSight(then, then.WereOutOfSight, gmSides), after: outOfSight(then, then.OutOfSight, gmSides),
	}
	for name := range l.before {
		l.now[name] = l.after[name] || slices.ContainsFunc(events, func(e event.Event) bool { return moves(e, name) })
	}
	watched := make([]event.Event, len(events))
	for i, e := range events {
		watched[i] = l.watch(e, gmSides)
	}
	return watched
}

func travels(cue event.Cue) bool {
	return slices.Contains([]event.Motion{event.Glide, event.Leap, event.Blink, event.Tumble, event.Fall}, cue.Motion)
}

func moves(e event.Event, name string) bool {
	return slices.ContainsFunc(e.Cues, func(cue event.Cue) bool { return cue.Who == name && travels(cue) })
}

// anywhere are the events that happen in no one place.
var anywhere = []string{event.Scene, event.Turn, event.Clock, event.Initiative, event.Won}

func (l *lookout) watch(e event.Event, gmSides []string) event.Event {
	if e.Public == nil { // The first release had no fog.
		return e
	}
	whole := e
	e.Public, e.Cues = new(*e.Public), l.clipped(e, gmSides)
	if sentence := l.crossing(whole, e); sentence != "" {
		return retold(e, sentence)
	}
	heard := e.Text
	if e.Public.To == event.Hearsay {
		heard = e.Public.Text
	}
	unseen := anyOf(e.Public.About, l.now) || Ear{hidden: l.now}.names(heard) && e.Type != event.Scene
	unplaced := l.Fog != nil && len(e.Public.About) == 0 && len(e.Cues) == 0 && !slices.Contains(anywhere, e.Type)
	switch {
	case unseen && e.Type == event.Area && !l.now[e.Who]:
		return retold(e, e.Who+"’s attack covers an area.")
	case unseen, unplaced, (e.Type == event.Phase || e.Type == event.GM) && l.after[e.Who]:
		e.Public.To = event.OnlyGM
	case len(e.Public.About) == 0 && cellsIn(e.Cues) < cellsIn(whole.Cues) && e.Type == event.Fire:
		return retold(e, "The fire spreads.")
	}
	return e
}

func cellsIn(cues []event.Cue) (count int) {
	for _, cue := range cues {
		count += len(cue.Path)
	}
	return count
}

// crossing is the sentence for an event in which someone comes into sight or leaves it, as its own would say where.
func (l *lookout) crossing(whole, seen event.Event) string {
	for _, cue := range whole.Cues {
		c := l.Named(cue.Who)
		if c == nil || !travels(cue) || len(cue.Path) == 0 {
			continue
		}
		endsInSight := l.shows(c, table.PlaceOn(cue, len(cue.Path)-1))
		switch {
		case l.now[c.Name] && !l.after[c.Name] && (endsInSight || moves(seen, c.Name)):
			l.now[c.Name] = false
			return c.Name + " comes into sight."
		case !l.now[c.Name] && l.after[c.Name] && !endsInSight:
			l.now[c.Name] = true
			return c.Name + " is lost from sight."
		}
	}
	return ""
}

// retold leaves an event that may be heard only a sentence, and its cues.
func retold(e event.Event, sentence string) event.Event {
	if e.Public.To == event.Onlookers || e.Public.To == event.Hearsay {
		e.Public = &event.Public{To: event.Hearsay, Text: sentence, About: []string{e.Who}}
	}
	return e
}

func (l *lookout) shows(c *table.Counter, at board.Place) bool {
	return l.Board.Grid.Contains(at.Cell) && fog.Shows(l.Table, l.watchers, c, at)
}

func (l *lookout) inSight(at board.Place) bool {
	g := l.Board.Grid
	return l.Fog == nil || g.Contains(at.Cell) && l.Fog.At(l.Board, at.Altitude).InSight.Has(g.Index(at.Cell))
}

// witnessed reports whether an attack is by one who is in sight so far, at another. The fog is that of the command's
// end, when whoever saw it may have been knocked out.
func (l *lookout) witnessed(e event.Event) bool {
	return e.Type == event.Attack && len(e.Public.About) > 1 && !anyOf(e.Public.About, l.now)
}

// clipped gives as much of an event's cues as is seen.
func (l *lookout) clipped(e event.Event, gmSides []string) (seen []event.Cue) {
	for _, cue := range e.Cues {
		placed := len(cue.Path)+len(cue.Sections) > 0
		visible := l.inSight
		switch c := l.Named(cue.Who); {
		case c == nil:
		case l.now[c.Name] && (l.after[c.Name] || !travels(cue)):
			continue
		case !onSide(c.Side, gmSides), l.witnessed(e) && !travels(cue):
			visible = func(board.Place) bool { return true }
		case travels(cue):
			visible = func(at board.Place) bool { return l.shows(c, at) }
		}
		cue.Path, cue.Altitudes = pathWhere(cue, visible)
		cue.Sections = slices.DeleteFunc(slices.Clone(cue.Sections), l.hidesSection)
		if !placed || len(cue.Sections) > 0 || len(cue.Path) > 0 && cue.Motion != event.Burst {
			seen = append(seen, cue)
		}
	}
	return seen
}

// pathWhere keeps the places of a cue's path that are visible.
func pathWhere(cue event.Cue, visible func(board.Place) bool) (path []grid.Cell, altitudes []int) {
	var way []board.Place
	for i := range cue.Path {
		if at := table.PlaceOn(cue, i); visible(at) {
			way = append(way, at)
		}
	}
	if len(way) == 0 {
		return nil, nil
	}
	return table.Split(way)
}

func (l *lookout) hidesSection(i int) bool {
	return l.Fog != nil && (i < 0 || i >= l.Board.SectionCount() || !fog.SectionInSight(l.Board, l.Fog, i))
}
