package hero

import (
	"slices"

	"knockback/rules/internal/board"
	"knockback/rules/internal/dice"
	"knockback/rules/internal/hero/fight"
	"knockback/rules/internal/hero/sheet"
	"knockback/rules/internal/table"
)

// Forget blanks all that the fight knows of someone.
func (f system) Forget(counter *table.Counter) {
	id := counter.ID
	*f.Of(counter) = fight.Character{Counter: counter, Sheet: &sheet.Sheet{}, Base: &sheet.Sheet{}, Grip: table.Nobody}
	f.Waiting = slices.DeleteFunc(slices.Clone(f.Waiting), func(other int) bool { return other == id })
	f.Parries = fight.LapseParries(f.Parries, id)
	for _, c := range f.All {
		if c.Grip == id {
			c.Grip = table.Nobody
		}
		if c.SetOn.Target == counter.Name {
			c.SetOn = fight.SetOn{}
		}
	}
}

// standIn is a plain opponent: light enough for anyone to lift, and never short of END or air.
var standIn = sheet.Sheet{
	STR: 50, CON: 20, INT: 10, EGO: 10, PRE: 10, COM: 10, REC: 10, FullStun: 40, FullBody: 10, FullEnd: 1000,
	PD: 10, ED: 10, OCV: 6, DCV: 6, OMCV: 3, DMCV: 3, Running: 12, Mass: 1,
	Breathes: []string{board.Underwater.String(), board.Smoke.String(), board.Vacuum.String()},
}

// StandIn keeps of a character only what shows in play.
func (f system) StandIn(counter *table.Counter) {
	c, s := f.Of(counter), standIn
	s.DEX, s.SPD, s.Initiative = c.DEX, c.SPD, c.Initiative
	s.Span, s.Tall, s.Length, s.Seats, s.Wheeled = c.Span, c.Tall, c.Length, c.Sheet.Seats, c.Wheeled
	seen := fight.Character{
		Counter: counter, Sheet: &s, Base: &s, Stun: s.FullStun, Body: s.FullBody, End: s.FullEnd,
		NoPhaseBefore: c.NoPhaseBefore, Done: c.Done, ActedAt: c.ActedAt, Phase: c.Phase, Drift: c.Drift,
		Fought: c.Fought, FoughtBefore: c.FoughtBefore, Grip: c.Grip, GripAfar: c.GripAfar, GripReach: c.GripReach,
		Tangle:  c.Tangle,
		Rolling: c.Rolling, SetOn: c.SetOn, Dropped: c.Dropped, Stance: fight.Stance{Braced: c.Stance.Braced},
	}
	if c.Delayed != nil {
		seen.Delayed = &fight.Blow{
			Attack: sheet.Attack{Name: c.Delayed.Name, Kind: sheet.Normal}, Maneuver: c.Delayed.Maneuver,
		}
	}
	if c.ThrownAt() {
		seen.Helps = []fight.Help{{Kind: sheet.Normal, Thrown: true}}
	}
	if driver := f.Driver(counter); f.Ready(c) || driver != nil && f.Ready(f.Of(driver)) {
		seen.On, seen.Resist = c.On, c.Resist
		inPlay(&s, c.Sheet)
	} else {
		counter.Cease(table.Resisting)
		counter.Clings = counter.Clings && f.Aloft(counter)
	}
	s.Clinging = counter.Clings
	*c = seen
	for _, passenger := range f.Passengers(counter) {
		f.Shelter(f.Of(passenger))
	}
}

// inPlay gives a stand-in what the GM needs to play it: the way that it moves, and what it can be told to use.
func inPlay(s *sheet.Sheet, own *sheet.Sheet) {
	s.Running, s.Swimming, s.Leaping, s.Flight = own.Running, own.Swimming, own.Leaping, own.Flight
	s.Gliding, s.Teleport, s.Tunneling, s.TunnelDef = own.Gliding, own.Teleport, own.Tunneling, own.TunnelDef
	s.Swinging = own.Swinging
	s.STR, s.Reach, s.OtherSense, s.NoncombatMultiple = 200, own.Reach, own.OtherSense, own.NoncombatMultiple
	for _, a := range own.Attacks {
		named := sheet.Attack{
			Name: a.Name, Kind: a.Kind, Ranged: a.Ranged, Area: a.Area, Radius: a.Radius, Length: a.Length,
			Makes: a.Makes, Clears: a.Clears, NoKnockback: true,
			Bite: sheet.Bite{AffectsDesolid: a.AffectsDesolid},
			Delivery: sheet.Delivery{
				Autofire: a.Autofire, Cone: a.Cone, Line: a.Line, Reach: a.Reach, Grabs: a.Grabs, FullMove: a.FullMove,
				Selective: a.Selective, SparesUser: a.SparesUser,
			},
		}
		if a.Dice.Halves > 0 {
			named.Dice = dice.Whole(1)
		}
		s.Attacks = append(s.Attacks, named)
	}
	for _, p := range own.Powers {
		s.Powers = append(s.Powers, sheet.Power{Name: p.Name, Limits: sheet.Limits{Group: p.Group}})
	}
}
