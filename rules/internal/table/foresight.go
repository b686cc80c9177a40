package table

import (
	"knockback/rules/view"
)

// A Foresight is a preview in the making. Where it concerns someone whose sheet is secret,
// only the parts that were added as open are shown: whatever is set directly is withheld.
type Foresight struct {
	view.Preview
	// Odds are those of an attack on a character.
	Odds interface{ Show(*view.Odds) }
	// Actor and other say whether the one who acts is secret, and whether anyone else concerned is.
	Actor, other bool
	open         struct {
		title   string
		notes   []string
		figures []view.Figure
	}
}

// A Basis is whose sheets a part of a preview is worked out from.
type Basis int

// The bases.
const (
	AllSheets Basis = iota
	ActorsSheet
	NoSheet
)

func (p *Foresight) shows(basis Basis) bool {
	return basis == NoSheet || basis == ActorsSheet && !p.Actor
}

// Concerns adds someone whose sheet the preview rests on, though the command does not name them.
func (p *Foresight) Concerns(c *Counter) { p.other = p.other || c.Secret }

// RestsOnNoSheet opens the whole preview, whomever it concerns.
func (p *Foresight) RestsOnNoSheet() { p.Actor, p.other = false, false }

// Entitle sets the title, which is plain words and then figures from the actor's sheet.
func (p *Foresight) Entitle(plain, figures string) {
	p.Title, p.open.title = plain+figures, plain
	if p.shows(ActorsSheet) {
		p.open.title = p.Title
	}
}

// Note adds lines.
func (p *Foresight) Note(basis Basis, lines ...string) {
	p.Notes = append(p.Notes, lines...)
	if p.shows(basis) {
		p.open.notes = append(p.open.notes, lines...)
	}
}

// DropNotes forgets the lines so far.
func (p *Foresight) DropNotes() { p.Notes, p.open.notes = nil, nil }

// Figure adds a row to the forecast.
func (p *Foresight) Figure(basis Basis, label, value string) {
	p.row(basis, view.Figure{Label: label, Value: value})
}

// Chance adds the row of a chance from 0 to 1.
func (p *Foresight) Chance(basis Basis, label string, chance float64) {
	p.row(basis, view.ChanceOf(label, chance))
}

func (p *Foresight) row(basis Basis, row view.Figure) {
	p.Forecast.Figures = append(p.Forecast.Figures, row)
	if p.shows(basis) {
		p.open.figures = append(p.open.figures, row)
	}
}

// Shown is the preview as the viewer may see it.
func (p *Foresight) Shown() view.Preview {
	if !p.Actor && !p.other {
		return p.Preview
	}
	shown := view.Preview{
		Title: p.open.title, Notes: p.open.notes, Refusal: p.Refusal, Code: p.Code, Who: p.Who, Route: p.Route,
	}
	if whole := p.Forecast; whole != nil {
		shown.Forecast = &view.Forecast{
			From: whole.From, To: whole.To, Area: whole.Area, Figures: p.open.figures,
			FromAltitude: whole.FromAltitude, ToAltitude: whole.ToAltitude, AreaAltitude: whole.AreaAltitude,
			Omits: "The table view keeps the odds to itself.",
		}
		for _, caught := range whole.Caught {
			shown.Forecast.Caught = append(shown.Forecast.Caught, view.Catch{Name: caught.Name, At: caught.At})
		}
		if !p.Actor {
			shown.Forecast.Overrun, shown.Forecast.Shots = whole.Overrun, whole.Shots
		}
	}
	return shown
}
