package tile

import "testing"

func TestTheWordAgreesWithTheShareAsItIsShown(t *testing.T) {
	for share, want := range map[float64]string{
		0.144: "Very hard", 0.19: "Hard", 0.347: "Even", 0.654: "Even", 0.75: "Easy", 1: "Very easy",
	} {
		if word, _ := grade(share); word != want {
			t.Errorf("%v is %s, not %s", share, word, want)
		}
	}
}
