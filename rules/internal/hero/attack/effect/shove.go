package effect

import (
	"knockback/rules/event"
	"knockback/rules/internal/hero/fight"
	"knockback/rules/internal/hero/knockback"
	"knockback/rules/internal/hero/wound"
	"knockback/rules/internal/table"
	"knockback/rules/internal/table/fall"
	"knockback/rules/internal/table/hurl"
	"knockback/rules/internal/table/space"
	"knockback/rules/view"
)

// shoved is how far a shove moves its target, and along which line.
func shoved(f *fight.Fight, c, target *fight.Character, b *fight.Blow) (event.Terms, hurl.Line) {
	const strPerCell = 10
	away := hurl.Level(f.Table, c.At, target.At, c.Facing)
	return event.Terms{}.Add(b.Force/strPerCell, "STR/10").Less(f.ResistanceTo(target, away)), away
}

func shove(hit Hit) {
	f, target := hit.Fight, hit.Target
	cells, away := shoved(f, hit.Attacker, target, hit.Blow)
	from := target.Place()
	var trace hurl.Trace
	if cells.Total() > 0 && !target.Aboard() {
		space.Dismount(f.Table, target.Counter, target.Place())
		trace = hurl.Swept(f.Table, target.Counter, away, cells.Total())
		hurl.Sweep(f.Table, target.Counter, away, cells.Total(), "is shoved")
	}
	if target.Place() == from {
		f.Note(event.Swept, target, "%s does not budge.", target).Public()
	}
	f.Because("A shove is a cell for each full 10 STR, less resistance. A wall or a person just stops it.")
	f.Working(func() ([]event.Sum, []event.Roll) { return []event.Sum{{Label: "Shove", Terms: cells}}, nil })
	if target.Place() == from {
		return
	}
	wound.Upset(f, target, "shoved")
	knockback.CatchLedge(f, target, &trace)
	if trace.Caught {
		target.MoveTo(trace.End)
		fall.Prone(f.Table, target.Counter)
		f.Note(event.Swept, target, "%s hangs on, and ends prone at %s.", target, f.Where(trace.End)).Public()
		f.Cue(table.CueOf(event.Glide, target.Name, trace.Way[len(trace.Way)-1], trace.End))
	}
	wound.Arrive(f, target, from, 0)
}

func foreseeShove(o *Outlook) {
	f := o.Fight
	cells, away := shoved(f, o.Attacker, o.Target, o.Blow)
	trace := hurl.Swept(f.Table, o.Target.Counter, away, cells.Total())
	o.Figures = append(o.Figures, view.Figure{Label: "Shoved", Value: f.Length(trace.Distance)})
	trace.Impacts = nil
	if trace.Distance > 0 {
		o.Odds.Hurled(trace, trace.Distance, o.Odds.Hit)
	}
}
