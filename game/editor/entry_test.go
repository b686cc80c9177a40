package editor

import "testing"

func TestAnAmountIsReadAsPlayersWriteIt(t *testing.T) {
	for typed, want := range map[string][2]string{
		"pd=10": {"pd", "10"}, "+10 PD": {"PD", "+10"}, " PD 10": {"PD", "10"},
		"mental defense: -3": {"mental defense", "-3"}, "flight 20m": {"flight", "20m"},
	} {
		if key, value := pairOf(typed); [2]string{key, value} != want {
			t.Errorf("%q is %q = %q", typed, key, value)
		}
	}
}
