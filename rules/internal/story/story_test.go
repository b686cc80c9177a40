package story

import (
	"slices"
	"testing"

	"knockback/rules/event"
)

type person struct {
	name   string
	hidden bool
}

func (p person) String() string        { return p.name }
func (p person) Known() (string, bool) { return p.name, !p.hidden }

var ann, bob, shade = person{name: "Ann"}, person{name: "Bob"}, person{name: "Shade", hidden: true}

func TestWhoMayHearALine(t *testing.T) {
	waves := func(s *Story, at Person) Line { return s.Note("wave", ann, "%s waves at %s.", ann, at) }
	for name, c := range map[string]struct {
		tell func(*Story)
		want event.Audience
	}{
		"unmarked":           {func(s *Story) { waves(s, bob) }, event.OnlyGM},
		"only its trimmings": {func(s *Story) { waves(s, bob).WithRule().WithRolls().Labelled("Hi") }, event.OnlyGM},
		"public":             {func(s *Story) { waves(s, bob).Public() }, event.Onlookers},
		"private":            {func(s *Story) { waves(s, bob).Private() }, event.Readers},
		"retold":             {func(s *Story) { waves(s, bob).Retold("Someone waves.") }, event.Hearsay},
		"naming the hidden":  {func(s *Story) { waves(s, shade).Public() }, event.OnlyGM},
		"by the hidden":      {func(s *Story) { s.GM(shade, "a wave.").Public() }, event.OnlyGM},
		"hidden, said late":  {func(s *Story) { waves(s, bob).Public().About(shade) }, event.OnlyGM},
		"offstage": {func(s *Story) {
			s.Offstage = true
			waves(s, bob).Public()
		}, event.OnlyGM},
	} {
		var s Story
		c.tell(&s)
		// An event with no Public at all would pass for one of the first release.
		if public := s.Events[0].Public; public == nil || public.To != c.want {
			t.Errorf("%s: it is marked %+v, want it for %q", name, public, c.want)
		}
	}
}

func TestALineKnowsWhoseFiguresItHas(t *testing.T) {
	s := Story{Behind: shade}
	s.Note("hit", ann, "%s takes 9 from %s.", ann, bob).PublicAs("%s is struck.", ann)
	public := s.Events[0].Public
	if !slices.Equal(public.About, []string{"Ann", "Bob"}) || !slices.Equal(public.Behind, []string{"Shade"}) {
		t.Errorf("it is about %v, with %v behind it", public.About, public.Behind)
	}
	if public.Text != "Ann is struck." || public.Rule || public.Rolls {
		t.Errorf("what is public is %+v", public)
	}
}
