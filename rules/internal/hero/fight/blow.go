package fight

import (
	"cmp"

	"knockback/rules/grid"
	"knockback/rules/internal/dice"
	"knockback/rules/internal/hero/edition"
	"knockback/rules/internal/hero/sheet"
	"knockback/rules/internal/table"
)

// A Blow is one attack, as declared. It is plain data, so that it can wait for its segment.
type Blow struct {
	// Attack has no name for a Strength blow. Its dice are those to be rolled.
	sheet.Attack `json:"attack"`
	Maneuver     edition.Maneuver `json:"maneuver"`
	Velocity     int              `json:"velocity,omitempty"`
	Modifier     int              `json:"modifier,omitempty"`
	Team         string           `json:"team,omitempty"`

	table.Aim `json:"aim"`
	// To is the far end of a barrier.
	To grid.Cell `json:"to"`
	// AtTangle spares an entangled target, and strikes only what holds them.
	AtTangle bool `json:"at_tangle,omitempty"`

	// MostClasses, if it is set, caps what a manoeuvre and velocity may make of a killing attack.
	MostClasses int
	// RunUpFrom is where a straight run-up began, whose line a Move Through's knockback continues.
	RunUpFrom *grid.Cell
	// Ambush says that the attacker was hidden until now.
	Ambush bool
	// Rams says that it is a driver's Move Through or Move By, made with the vehicle.
	Rams bool `json:"rams,omitempty"`
	// Thrown is the roll to hit someone with what is thrown, which takes no cover.
	Thrown bool
	// Sweeps says that what is thrown is longer than a cell, so that it need only hit the target's cell.
	Sweeps bool `json:"-"`

	// Shots are those of an autofire, and Spread the classes given up for OCV.
	Shots  int `json:"shots,omitempty"`
	Spread int `json:"spread,omitempty"`
	// Location is the part of the body that is aimed at, and Wanted the focus.
	Location string `json:"location,omitempty"`
	Wanted   string `json:"wanted,omitempty"`
	// Force is the STR that goes into a manoeuvre which does no damage, with any push.
	Force int `json:"force,omitempty"`
	// Picks says that it is a selective area's roll against one of those in it.
	Picks bool `json:"-"`
	// Level is by how much a mental effect must beat EGO.
	Level int `json:"level,omitempty"`
	// Also are the further targets of a Multiple Attack, which is never delayed.
	Also []table.Aim `json:"-"`
	// Along go with it on the same roll: a linked attack, or the squeeze of a grab.
	Along []sheet.Attack `json:"along,omitempty"`
	// Squeezes says that it is a Strength blow at whoever is held.
	Squeezes bool `json:"squeezes,omitempty"`
	// Throws says that whoever is grabbed is thrown at once, toward To, and ToAltitude is that plus 1 if it has one.
	Throws     bool `json:"throws,omitempty"`
	ToAltitude int  `json:"to_altitude,omitempty"`
	// A delayed blow lands at the close of the moment Due, with the rolls typed in the Command that began it.
	Due     int          `json:"due,omitempty"`
	Command int          `json:"command,omitempty"`
	Rolls   []dice.Typed `json:"rolls,omitempty"`
}

// Title names a blow by its attack and its manoeuvre.
func (b *Blow) Title() string {
	switch {
	case b.Name == "" && b.Squeezes:
		return "Squeeze"
	case b.Name == "" && b.Throws && b.Maneuver == edition.Strike:
		return "a throw"
	case b.Rams:
		return "ramming " + b.Maneuver.Title()
	case b.Name != "" && b.Maneuver == edition.Pull:
		return "pulled " + b.Name
	case b.Name != "" && b.Maneuver != edition.Strike && !b.Maneuver.Grapples():
		return b.Name + " " + b.Maneuver.Title()
	}
	return cmp.Or(b.Name, b.Maneuver.Title())
}

// Each gives the blow at each of its targets in turn.
func (b *Blow) Each() []*Blow {
	each := []*Blow{b}
	for _, aim := range b.Also {
		further := *b
		further.Aim = aim
		each = append(each, &further)
	}
	return each
}

// With gives the blow of an attack that goes along with this one.
func (b *Blow) With(a sheet.Attack) *Blow {
	a.Area, a.Explosion, a.Cone, a.Line = b.Area, a.Explosion && b.Area, b.Cone, b.Line
	return &Blow{Attack: a, Maneuver: edition.Strike, Aim: b.Aim, Location: b.Location, Level: b.Level}
}

// Sighted is what a blow's range and cover are measured to.
func (b *Blow) Sighted() table.Aim {
	if b.Picks {
		return table.Spot(b.At)
	}
	return b.Aim
}

// Late reports whether a blow lands at the end of the next segment.
func (f *Fight) Late(b *Blow) bool { return f.Rule(b.Maneuver).Delayed || b.Time == sheet.ExtraSegment }
