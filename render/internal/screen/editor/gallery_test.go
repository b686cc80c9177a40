package editor

import (
	"slices"
	"testing"

	"knockback/render/internal/art/mat"
	"knockback/rules/view"
)

func TestAPropIsPickedByItsPicture(t *testing.T) {
	b := build(t)
	b.Type("p")
	b.Click("Dumpster")
	b.ClickAt(b.at("B2"))
	if !slices.ContainsFunc(b.editor.Table().Map.Sections, func(s view.Section) bool { return s.Look == "dumpster" }) {
		t.Errorf("there is no dumpster. The screen reads: %s", b.Reads())
	}
}

func TestEverySettingThatIsPicturedExistsAndEveryPropHasArt(t *testing.T) {
	b, found := build(t), 0
	for _, key := range []string{"2", "6", "7", "p", "o", "b"} {
		b.Type(key)
		for _, entry := range b.editor.Options()[0].Entries {
			if pictured(entry) {
				found++
			}
			for _, look := range entry.Choices {
				if _, drawn := mat.Prop(view.Section{Look: look}); showings[entry.ID] == asProps && !drawn && look != "plain" {
					t.Errorf("a %s has no art", look)
				}
			}
		}
	}
	if found != len(showings) {
		t.Errorf("%d settings of %d were found", found, len(showings))
	}
}

func TestTheGalleryStaysPutFromPropToProp(t *testing.T) {
	b := build(t)
	b.Type("p")
	before := b.Find("Tree")
	b.Click("Tree")
	b.SeesNo("Facing")
	if now := b.Find("Tree"); now != before {
		t.Errorf("the tree has moved from %v to %v", before, now)
	}
}
