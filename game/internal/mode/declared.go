package mode

import "knockback/rules/view"

// Threat is the declared area attack while someone else is looked at, who may be diving from it.
func (m *Aiming) Threat() *view.Forecast {
	if m.declared == nil || !m.seat.Looking() {
		return nil
	}
	return m.declared.Preview.Forecast
}
