package motion

import (
	"slices"
	"testing"

	"knockback/render/internal/sound"
	"knockback/rules/event"
)

func heard(material string, cues ...event.Cue) (kinds []sound.Kind) {
	before, after := table(2, 0, 30, false), table(8, 0, 10, true)
	for i := range after.Map.Sections {
		before.Map.Sections[i].Material, after.Map.Sections[i].Material = material, material
	}
	for line := New(before, after, cues); !line.Over(); {
		for _, noise := range line.Advance(tick) {
			kinds = append(kinds, noise.Kind)
		}
	}
	return kinds
}

func TestABreakageSoundsOnceAndLikeItsMaterial(t *testing.T) {
	for material, want := range map[string]sound.Kind{
		"brick": sound.Crumble, "wood": sound.Splinter, "glass": sound.Shatter, "steel": sound.Crunch,
	} {
		got := heard(material, event.Cue{Motion: event.Burst, Sections: []int{0, 1}})
		if !slices.Equal(got, []sound.Kind{want}) {
			t.Errorf("%s sounds like %v, want %v", material, got, want)
		}
	}
}

func TestABlastSoundsOnceHoweverManyItHurls(t *testing.T) {
	cues := []event.Cue{{Motion: event.Shoot, Path: row(0, 2)}, {Motion: event.Blast, Path: row(1, 3)}}
	for i := range 3 {
		cues = append(cues,
			event.Cue{Motion: event.Hurt, Who: "Slab", Label: "5 STUN"},
			event.Cue{Motion: event.Tumble, Who: "Slab", Path: row(2+2*i, 4+2*i)},
			event.Cue{Motion: event.Thud, Who: "Slab", Sections: []int{0}})
	}
	if got := heard("brick", cues...); len(got) != 1 {
		t.Errorf("it sounds like %v", got)
	}
}
