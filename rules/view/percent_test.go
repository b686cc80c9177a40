package view

import "testing"

func TestPercentNeverRoundsToACertainty(t *testing.T) {
	for chance, want := range map[float64]string{
		0: "0%", 1e-10: "<1%", 0.001: "<1%", 0.626: "63%", 0.994: "99%", 0.9954: ">99%", 1 - 1e-12: "100%", 1: "100%",
	} {
		if got := Percent(chance); got != want {
			t.Errorf("%v is written %s, want %s", chance, got, want)
		}
	}
}
