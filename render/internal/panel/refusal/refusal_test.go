package refusal

import (
	"testing"

	"knockback/render/internal/panel/paneltest"
)

func TestARefusalOpensIntoItsReasonsAndCanBeAllowed(t *testing.T) {
	s := paneltest.Alley(t)
	u := paneltest.Show(t, New(s, func() { s.Cancel() }), s, 700, 700)
	s.Do("move Ram A14")
	u.Click("Why?")
	u.Sees("Less", s.Refused().Why[0])
	u.Click("Allow it")
	u.SeesNo("NOT DONE")
	s.Do("move Nobody A1")
	u.Sees("NOT DONE")
	u.SeesNo("Allow it")
	u.Click("OK")
	u.SeesNo("NOT DONE")
}

func TestWhatCannotBeAllowedSaysWhatTheGMCanDo(t *testing.T) {
	s := paneltest.Alley(t)
	u := paneltest.Show(t, New(s, func() { s.Cancel() }), s, 700, 700)
	s.Choose("throw")
	u.Sees("nothing to throw", "The GM can right-click a counter")
	u.SeesNo("Allow it")
}
