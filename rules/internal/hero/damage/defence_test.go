package damage

import (
	"testing"

	"pgregory.net/rapid"

	"knockback/rules/internal/form"
	"knockback/rules/internal/hero/edition"
	"knockback/rules/internal/hero/sheet"
	"knockback/rules/internal/seeded"
	"knockback/rules/scenario"
)

func anyDefender(t *rapid.T) Defender {
	s := &sheet.Sheet{
		PD: seeded.Below(t, "PD", 30), ED: seeded.Below(t, "ED", 30),
		MentalDefense: seeded.Below(t, "mental defence", 30), Immune: []string{"sonic"},
	}
	s.RPD = rapid.IntRange(0, s.PD).Draw(t, "resistant PD")
	s.RED = rapid.IntRange(0, s.ED).Draw(t, "resistant ED")
	return Defender{Sheet: s, Unconscious: rapid.Bool().Draw(t, "unconscious")}
}

func anyHarm(t *rapid.T) *Harm {
	oneIn := func(n int, label string) bool { return seeded.Below(t, label, n) == n-1 }
	h := &Harm{
		Source: rapid.SampledFrom([]Source{FromAttack, FromImpact, FromFall, FromRecoil}).Draw(t, "source"),
		Stun:   seeded.Below(t, "STUN", 60), Body: seeded.Below(t, "BODY", 25), Share: seeded.Below(t, "share", 4),
		Killing: oneIn(2, "killing"), Energy: oneIn(2, "energy"), Piercing: oneIn(3, "piercing"),
		Mental: oneIn(6, "mental"), NoDefense: oneIn(6, "no defence"), Direct: oneIn(10, "direct"),
	}
	if oneIn(10, "sonic") {
		h.Effect = "sonic"
	}
	return h
}

func TestTheLogsSumsComeToWhatGetsThrough(t *testing.T) {
	for _, name := range []string{"champions1", "hero5", "hero6"} {
		t.Run(name, func(t *testing.T) {
			noHouseRules := new(form.Report).Open(scenario.NewTable(), "house rules")
			e := edition.Read(name, noHouseRules)
			seeded.CheckTimes(t, 300, func(t *rapid.T) {
				who, h := anyDefender(t), anyHarm(t)
				wound, sums := Through(e, who, h), Sums(e, who, h)
				if h.Direct || wound.Immune {
					if len(sums) > 0 {
						t.Fatalf("no defence was met, but the log shows %v", sums)
					}
					return
				}
				// A sum that the log leaves out must be of nothing.
				told := map[string]int{}
				for _, sum := range sums {
					told[sum.Label] = sum.Terms.Total()
				}
				if told["STUN"] != wound.Stun || told["BODY"] != wound.Body {
					t.Fatalf("%+v gets through, but the log shows %v", wound, sums)
				}
			})
		})
	}
}
