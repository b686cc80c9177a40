package extra

import (
	"errors"
	"strconv"
	"strings"

	"knockback/render/internal/form"
	"knockback/render/internal/shell"
	"knockback/render/internal/tv"
	"knockback/render/internal/tv/feed"
	"knockback/render/internal/ui"
)

// trueScale makes a cell on the players' screen one real inch, by one measurement with a ruler.
type trueScale struct {
	window    *shell.Window
	set       *tv.Set
	measuring bool
}

// tend shows the bar for as long as its form is open.
func (s *trueScale) tend() {
	s.measuring = s.measuring && s.window.Covered()
	s.set.ShowRuler(s.measuring)
}

func (s *trueScale) items() []ui.Item {
	settings := s.window.Settings
	on := ui.Item{Label: "True scale…", Help: "A cell is one real inch, for miniatures on a flat screen.", Take: s.measure}
	if settings.PlayersInch <= 0 {
		return []ui.Item{on}
	}
	on.Label, on.Ticked, on.Take = "True scale", settings.TrueScale, func() { s.use(!settings.TrueScale) }
	return []ui.Item{on, {Label: "Measure the screen again…", Take: s.measure}}
}

// use has the camera stay put at true scale, as miniatures would not move with it.
func (s *trueScale) use(on bool) {
	s.window.Settings.TrueScale = on
	s.window.Settings.Keep()
	s.set.Follow(!on)
}

func (s *trueScale) measure() {
	s.measuring = true
	form.Ask(s.window, "Hold a ruler to the players’ screen", []form.Question{
		{Label: "Length of the yellow bar", Help: "From end to end, such as 9.75, 9 3/4 or 24.8."},
		{Label: "Measured in", Value: "inches", Choices: []string{"inches", "centimetres", "millimetres"}},
	}, func(answers []string) error {
		inch, err := pixelsToTheInch(answers[0], answers[1])
		if err == nil {
			s.window.Settings.PlayersInch = inch
			s.use(true)
		}
		return err
	})
}

// pixelsToTheInch reads the bar's length. A unit that is typed after it outranks the one chosen.
func pixelsToTheInch(typed, unit string) (float64, error) {
	typed = strings.ToLower(strings.ReplaceAll(typed, ",", "."))
	if end := strings.LastIndexAny(typed, "0123456789") + 1; end < len(typed) {
		typed, unit = typed[:end], strings.TrimSpace(typed[end:])
	}
	perInch := map[string]float64{
		"inches": 1, "inch": 1, "in": 1, `"`: 1, "″": 1, "centimetres": 2.54, "cm": 2.54, "millimetres": 25.4, "mm": 25.4,
	}[unit]
	length, err := mixedNumber(typed)
	if err != nil || perInch == 0 {
		return 0, errors.New("Type the bar’s length as a number, such as 9.75, 9 3/4 or 24.8.")
	}
	// From a projector's wall to a telephone.
	const coarsest, finest = 10, 600
	inch := feed.RulerPixels * perInch / length
	if !(inch >= coarsest && inch <= finest) {
		return 0, errors.New("No screen would draw the bar that long. Check the number, and its unit.")
	}
	return inch, nil
}

// mixedNumber reads "9.75" or "9 3/4".
func mixedNumber(text string) (sum float64, err error) {
	parts := strings.Fields(text)
	for i, part := range parts {
		over, under, fraction := strings.Cut(part, "/")
		if !fraction {
			under = "1"
		}
		a, errOver := strconv.ParseFloat(over, 64)
		b, errUnder := strconv.ParseFloat(under, 64)
		if errOver != nil || errUnder != nil || i > 0 && !fraction {
			return 0, strconv.ErrSyntax
		}
		sum += a / b
	}
	if len(parts) == 0 {
		return 0, strconv.ErrSyntax
	}
	return sum, nil
}
