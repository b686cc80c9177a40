package stage

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"knockback/render/internal/art/paint"
	"knockback/render/internal/art/storey"
	"knockback/render/internal/ui"
	"knockback/rules/grid"
	"knockback/rules/view"
)

// signForecast tags those whom an attack concerns. It comes before the names, which matter less just now.
func (sg *signer) signForecast(pieces []piece) {
	forecast := sg.forecast()
	if forecast == nil {
		return
	}
	if steep(forecast) != 0 {
		sg.signSteep(forecast)
	} else if certain(forecast) {
		sg.signs.near(sg.oddsTag("lands here"), disc{sg.at(forecast.Landings[0].Cell), sg.landingRadius()}, aboveFirst)
	}
	sg.signFall(forecast)
	sg.signCaught(forecast)
	chance, uncertain := Stays(forecast)
	for i := range pieces {
		if p := &pieces[i]; uncertain && p.At == forecast.Line[0] && p.Name == sg.Target {
			sg.signs.near(sg.oddsTag("stays "+view.Percent(chance)), sg.rim(p), aboveFirst)
		}
	}
}

// signCaught gives the chance of each who may be hit, and warns of those on the attacker's own side.
func (sg *signer) signCaught(forecast *view.Forecast) {
	attacker, _ := sg.table.Character(sg.Preview.Who)
	for _, caught := range forecast.Caught {
		p, ok := sg.pieceOf(caught.Name)
		if !ok || !sg.sees(p.centre, 0) {
			continue
		}
		tag := paint.Tag{Text: "caught", Size: 0.95 * sg.plateSize(), Ground: paint.DeepRed}
		if caught.Chance > 0 {
			tag.Text = view.Percent(caught.Chance)
		}
		switch {
		case p.Name == attacker.Name:
			tag.Text, tag.Ground = "self · "+tag.Text, paint.Accent
		case p.Side == attacker.Side:
			tag.Text, tag.Ground = "ally · "+tag.Text, paint.Accent
		}
		sg.signs.near(tag, sg.rim(&p), aboveFirst)
	}
	if forecast.Shots > 1 {
		tag := paint.Tag{Text: fmt.Sprint(forecast.Shots, " shots"), Size: 0.95 * sg.plateSize(), Ground: paint.DeepRed}
		sg.signs.near(tag, disc{sg.at(forecast.From).Lerp(sg.at(forecast.To), 0.5), sg.px(6)}, aboveFirst)
	}
}

// signRisks names the first few walls and floors in the way, each once.
func (sg *signer) signRisks() {
	const most = 3
	forecast, named := sg.forecast(), map[string]bool{}
	if forecast == nil {
		return
	}
	var floors []paint.Tag
	for _, risk := range forecast.Walls {
		s, ok := sg.section(risk.Section)
		name := fmt.Sprint(s.Wall, s.Floor, s.Base)
		if !ok || named[name] || len(named) == most || risk.Hit < slight {
			continue
		}
		named[name] = true
		tag := paint.Tag{Text: sg.riskText(s, risk), Size: sg.plateSize(), Ground: paint.Accent}
		if steep(forecast) != 0 {
			floors = append(floors, tag)
		} else {
			sg.signRisk(s, tag)
		}
	}
	if steep(forecast) > 0 {
		slices.Reverse(floors) // The highest is on top.
	}
	if len(floors) > 0 {
		sg.signs.column(floors, sg.steepCentre(forecast))
	}
}

func (sg *signer) signRisk(s view.Section, tag paint.Tag) {
	wall := disc{sg.eye.toScreen(middle(sg.grid(), s)), sg.inch(0.15, 4)}
	if s.Block || s.Floor { // Its middle may bear a landing's odds.
		wall.radius = 0.55 * sg.eye.zoom
	}
	if sg.signs.near(tag, disc{wall.centre, sg.inch(0.5, 12)}, rightFirst) {
		sg.signs.lead(wall)
	}
}

// signSteep lists the likeliest heights at which a steep knockback ends, since they all share a cell.
func (sg *signer) signSteep(forecast *view.Forecast) {
	const most = 4
	start := forecast.LineAltitudes[0]
	landings := slices.DeleteFunc(slices.Clone(forecast.Landings), func(l view.Landing) bool {
		return l.Altitude == start || l.Chance < slight
	})
	slices.SortStableFunc(landings, func(a, b view.Landing) int { return cmp.Compare(b.Chance, a.Chance) })
	landings = landings[:min(most, len(landings))]
	var tags []paint.Tag
	for _, l := range slices.SortedStableFunc(slices.Values(landings), func(a, b view.Landing) int {
		return b.Altitude - a.Altitude
	}) {
		tag := sg.oddsTag(joined(" · ", sg.levelText(l.Altitude, start, "to"), landingText(forecast, l)))
		if l == landings[0] {
			tag.Ground, tag.Color = paint.Violet, paint.Cream
		}
		tags = append(tags, tag)
	}
	sg.signs.column(tags, sg.steepCentre(forecast))
}

// signFall tells of the fall after the likeliest landing that has one.
func (sg *signer) signFall(forecast *view.Forecast) {
	var likeliest view.Landing
	for _, l := range forecast.Landings {
		if _, falls := fallFrom(forecast, l); falls && l.Chance > likeliest.Chance {
			likeliest = l
		}
	}
	fall, falls := fallFrom(forecast, likeliest)
	if !falls || likeliest.Chance < slight {
		return
	}
	text := "then falls " + sg.table.Unit.Length(fall.From.Altitude-fall.Hits[len(fall.Hits)-1].Altitude)
	if len(fall.Hits) > 1 {
		text += ", through the floor"
	}
	beside := disc{sg.at(likeliest.Cell), 1.15 * sg.landingRadius()}
	if steep(forecast) != 0 {
		beside = sg.steepCentre(forecast)
	}
	sg.signs.near(sg.oddsTag(text), beside, belowFirst)
}

// signArea gives the altitude of an area that does not lie on the storey in view.
func (sg *signer) signArea(forecast *view.Forecast) {
	if forecast == nil || len(forecast.Area) == 0 || forecast.AreaAltitude == sg.storey || sg.plan().Flat() {
		return
	}
	top := slices.MinFunc(forecast.Area, func(a, b grid.Cell) int { return cmp.Compare(sg.at(a).Y, sg.at(b).Y) })
	tag := paint.Tag{Text: sg.levelText(forecast.AreaAltitude, sg.storey, "at"), Size: sg.plateSize(), Ground: paint.Orange}
	sg.signs.near(tag, disc{sg.at(top), 0.4 * sg.eye.zoom}, aboveFirst)
}

func (sg *signer) oddsTag(text string) paint.Tag {
	return paint.Tag{Text: text, Size: 0.95 * sg.plateSize(), Ground: paint.Cream, Color: paint.DeepViolet}
}

// riskText is "Brick wall · breaks 68%".
func (v *View) riskText(s view.Section, risk view.Risk) string {
	name := s.Wall
	switch {
	case s.Floor && storey.Glazed(&s):
		name = v.levelName(s.Base, "at") + ": skylight"
	case s.Floor:
		name = joined(" ", v.levelName(s.Base, "at")+":", s.Material, "floor")
	case s.Block || s.Material == "":
	case strings.HasSuffix(s.Material, "door"):
		name = s.Material
	default:
		name = s.Material + " " + s.Kind
	}
	hit, breaks := "hit "+view.Percent(risk.Hit), "breaks "+view.Percent(risk.Broken)
	switch {
	case risk.Broken < slight:
		breaks = "holds"
	case risk.Hit-risk.Broken < slight:
		hit = ""
	}
	return joined(" · ", ui.Capital(name), hit, breaks)
}
