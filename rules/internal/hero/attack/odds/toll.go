package odds

import (
	"fmt"

	"knockback/rules/internal/hero/damage"
	"knockback/rules/internal/hero/fight"
	"knockback/rules/internal/table"
	"knockback/rules/view"
)

// A Toll is what some harm does to one character, summed over its chances.
type Toll struct {
	Of *fight.Character
	// felled is the chance of being Stunned or knocked out.
	meanStun, meanBody, felled float64
}

// Count adds one way that the harm may come.
func (t *Toll) Count(f *fight.Fight, h *damage.Harm, chance float64) {
	w := damage.Through(f.Edition, t.Of.Defender(), h)
	t.meanStun, t.meanBody = t.meanStun+chance*float64(w.Stun), t.meanBody+chance*float64(w.Body)
	if !t.Of.Is(table.Unconscious) && (w.Stun > t.Of.CON || t.Of.KnocksOut(w)) {
		t.felled += chance
	}
}

// Figures words a toll under a label, such as "Recoil".
func (t *Toll) Figures(label string) []view.Figure {
	figures := []view.Figure{{Label: label, Value: fmt.Sprintf("%.1f STUN", t.meanStun)}}
	fells := "…Stuns "
	if t.Of.Vehicle {
		figures[0].Value, fells = fmt.Sprintf("%.1f BODY", t.meanBody), "…wrecks "
	}
	if t.felled > 0 {
		figures = append(figures, view.ChanceOf(fells+t.Of.Name, t.felled))
	}
	return figures
}
