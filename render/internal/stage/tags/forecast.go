package tags

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"knockback/render/internal/art/paint"
	"knockback/render/internal/art/storey"
	"knockback/render/internal/stage/odds"
	"knockback/render/internal/stage/piece"
	"knockback/render/internal/stage/place"
	"knockback/render/internal/stage/preview"
	"knockback/render/internal/stage/scene"
	"knockback/render/internal/ui"
	"knockback/rules/grid"
	"knockback/rules/view"
)

// signForecast tags those whom an attack concerns. It comes before the names, which matter less just now.
func (sg *signer) signForecast(pieces []piece.Piece) {
	forecast := sg.Forecast()
	if forecast == nil {
		return
	}
	if odds.Steep(forecast) != 0 {
		sg.signSteep(forecast)
	} else if odds.Certain(forecast) {
		landing := place.Disc{Centre: sg.At(forecast.Landings[0].Cell), Radius: sg.LandingRadius()}
		sg.signs.Near(sg.oddsTag("lands here"), landing, place.AboveFirst)
	}
	sg.signFall(forecast)
	sg.signCaught(forecast)
	chance, uncertain := odds.Stays(forecast)
	for i := range pieces {
		if p := &pieces[i]; uncertain && p.At == forecast.Line[0] && p.Name == sg.Target {
			sg.signs.Near(sg.oddsTag("stays "+view.Percent(chance)), sg.rim(p), place.AboveFirst)
		}
	}
}

// signCaught gives the chance of each who may be hit, and warns of those on the attacker's own side.
func (sg *signer) signCaught(forecast *view.Forecast) {
	attacker, _ := sg.Table.Character(sg.Preview.Who)
	for _, caught := range forecast.Caught {
		p, ok := sg.Piece(caught.Name)
		if !ok || !sg.Sees(p.Centre, 0) {
			continue
		}
		tag := paint.Tag{Text: "caught", Size: 0.95 * sg.PlateSize(), Ground: paint.DeepRed}
		if caught.Chance > 0 {
			tag.Text = view.Percent(caught.Chance)
		}
		switch {
		case p.Name == attacker.Name:
			tag.Text, tag.Ground = "self · "+tag.Text, paint.Accent
		case p.Side == attacker.Side:
			tag.Text, tag.Ground = "ally · "+tag.Text, paint.Accent
		}
		sg.signs.Near(tag, sg.rim(&p), place.AboveFirst)
	}
	if forecast.Shots > 1 {
		tag := paint.Tag{Text: fmt.Sprint(forecast.Shots, " shots"), Size: 0.95 * sg.PlateSize(), Ground: paint.DeepRed}
		sg.signs.Near(tag, place.Disc{Centre: sg.At(forecast.From).Lerp(sg.At(forecast.To), 0.5), Radius: sg.Px(6)}, place.AboveFirst)
	}
}

// signRisks names the first few walls and floors in the way, each once.
func (sg *signer) signRisks() {
	const most = 3
	forecast, named := sg.Forecast(), map[string]bool{}
	if forecast == nil {
		return
	}
	var floors []paint.Tag
	for _, risk := range forecast.Walls {
		s, ok := sg.Section(risk.Section)
		name := fmt.Sprint(s.Wall, s.Floor, s.Base)
		if !ok || named[name] || len(named) == most || risk.Hit < odds.Slight {
			continue
		}
		named[name] = true
		tag := paint.Tag{Text: riskText(sg.Scene, s, risk), Size: sg.PlateSize(), Ground: paint.Accent}
		if odds.Steep(forecast) != 0 {
			floors = append(floors, tag)
		} else {
			sg.signRisk(s, tag)
		}
	}
	if odds.Steep(forecast) > 0 {
		slices.Reverse(floors) // The highest is on top.
	}
	if len(floors) > 0 {
		sg.signs.Column(floors, preview.SteepCentre(sg.Easel, forecast))
	}
}

func (sg *signer) signRisk(s view.Section, tag paint.Tag) {
	wall := place.Disc{Centre: sg.ToScreen(sg.Middle(s)), Radius: sg.Inch(0.15, 4)}
	if s.Block || s.Floor { // Its middle may bear a landing's odds.
		wall.Radius = 0.55 * sg.Zoom
	}
	if sg.signs.Near(tag, place.Disc{Centre: wall.Centre, Radius: sg.Inch(0.5, 12)}, place.RightFirst) {
		sg.signs.Lead(wall)
	}
}

// signSteep lists the likeliest heights at which a steep knockback ends, since they all share a cell.
func (sg *signer) signSteep(forecast *view.Forecast) {
	const most = 4
	start := forecast.LineAltitudes[0]
	landings := slices.DeleteFunc(slices.Clone(forecast.Landings), func(l view.Landing) bool {
		return l.Altitude == start || l.Chance < odds.Slight
	})
	slices.SortStableFunc(landings, func(a, b view.Landing) int { return cmp.Compare(b.Chance, a.Chance) })
	landings = landings[:min(most, len(landings))]
	var tags []paint.Tag
	for _, l := range slices.SortedStableFunc(slices.Values(landings), func(a, b view.Landing) int {
		return b.Altitude - a.Altitude
	}) {
		tag := sg.oddsTag(scene.Joined(" · ", sg.LevelText(l.Altitude, start, "to"), odds.LandingText(forecast, l)))
		if l == landings[0] {
			tag.Ground, tag.Color = paint.Violet, paint.Cream
		}
		tags = append(tags, tag)
	}
	sg.signs.Column(tags, preview.SteepCentre(sg.Easel, forecast))
}

// signFall tells of the fall after the likeliest landing that has one.
func (sg *signer) signFall(forecast *view.Forecast) {
	var likeliest view.Landing
	for _, l := range forecast.Landings {
		if _, falls := odds.FallFrom(forecast, l); falls && l.Chance > likeliest.Chance {
			likeliest = l
		}
	}
	fall, falls := odds.FallFrom(forecast, likeliest)
	if !falls || likeliest.Chance < odds.Slight {
		return
	}
	text := "then falls " + sg.Table.Unit.Length(fall.Cells)
	if len(fall.Hits) > 1 {
		text += ", through the floor"
	}
	beside := place.Disc{Centre: sg.At(likeliest.Cell), Radius: 1.15 * sg.LandingRadius()}
	if odds.Steep(forecast) != 0 {
		beside = preview.SteepCentre(sg.Easel, forecast)
	}
	sg.signs.Near(sg.oddsTag(text), beside, place.BelowFirst)
}

// signArea gives the altitude of an area that does not lie on the storey in view.
func (sg *signer) signArea(forecast *view.Forecast) {
	if forecast == nil || len(forecast.Area) == 0 || forecast.AreaAltitude == sg.Storey || sg.Plan().Flat() {
		return
	}
	top := slices.MinFunc(forecast.Area, func(a, b grid.Cell) int { return cmp.Compare(sg.At(a).Y, sg.At(b).Y) })
	tag := paint.Tag{Text: sg.LevelText(forecast.AreaAltitude, sg.Storey, "at"), Size: sg.PlateSize(), Ground: paint.Orange}
	sg.signs.Near(tag, place.Disc{Centre: sg.At(top), Radius: 0.4 * sg.Zoom}, place.AboveFirst)
}

func (sg *signer) oddsTag(text string) paint.Tag {
	return paint.Tag{Text: text, Size: 0.95 * sg.PlateSize(), Ground: paint.Cream, Color: paint.DeepViolet}
}

// riskText is "Brick wall · breaks 68%".
func riskText(on *scene.Scene, s view.Section, risk view.Risk) string {
	name := s.Wall
	switch {
	case s.Floor && storey.Glazed(&s):
		name = on.LevelName(s.Base, "at") + ": skylight"
	case s.Floor:
		name = on.LevelName(s.Base, "at") + ": " + strings.TrimSpace(s.Material+" floor")
	case s.Block || s.Material == "":
	case strings.HasSuffix(s.Material, "door"):
		name = s.Material
	default:
		name = s.Material + " " + s.Kind
	}
	hit, breaks := "hit "+view.Percent(risk.Hit), "breaks "+view.Percent(risk.Broken)
	switch {
	case risk.Broken < odds.Slight:
		breaks = "holds"
	case risk.Hit-risk.Broken < odds.Slight:
		hit = ""
	}
	return scene.Joined(" · ", ui.Capital(name), hit, breaks)
}
