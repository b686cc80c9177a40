package clock

import (
	"knockback/rules/internal/hero/fight"
	"knockback/rules/internal/hero/grip"
	"knockback/rules/internal/hero/phase"
	"knockback/rules/internal/hero/wound"
	"knockback/rules/internal/table"
)

// tidy ends what cannot go on: falls, grips, and the phases of the felled.
func tidy(f *fight.Fight) {
	wound.DropToppled(f)
	felledCarrier := func(c *fight.Character) bool {
		return c.Is(table.Stunned|table.Unconscious|table.Desolid) && grip.Burden(f, c) != ""
	}
	for _, c := range f.Those(felledCarrier) {
		grip.Unload(f, c, c.Place())
	}
	for _, c := range f.All {
		if c.Removed && f.Timing.Actor == c.ID {
			f.Timing.Actor = table.Nobody
		}
		if !c.Removed && f.Ready(c) && c.Is(table.Stunned|table.Unconscious) {
			phase.Finish(f, c)
			wound.DropToppled(f)
		}
		if !c.Removed && c.Is(table.Stunned|table.Unconscious) {
			grip.Unload(f, c, c.Place())
		}
		if c.Is(table.Desolid) && !c.Removed && f.Carrier(c.Counter) != nil {
			grip.Unload(f, f.Of(f.Carrier(c.Counter)), c.Place())
		}
		grip.ReleaseIfBroken(f, c)
		f.Shelter(c)
		if c.Vehicle && !c.Removed {
			wound.JudgeWreck(f, c)
			wound.DropToppled(f)
		}
		if c.SetOn.Target != "" && c.SetOn.From != c.Place() {
			c.SetOn = fight.SetOn{}
		}
	}
	f.CarryAlong()
}
