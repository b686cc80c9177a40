package motion

import (
	"slices"

	"knockback/render/internal/art/ink"
	"knockback/render/internal/sound"
	"knockback/rules/event"
	"knockback/rules/grid"
)

// A Look is how a cue is acted out. It rests on the cues and the tables alone, so it gives no secret away.
type Look struct {
	Manner Manner
	Stuff  Stuff
	// Force runs from 0 to 1.
	Force float64
	// Lands says that something comes of an attack.
	Lands bool
	// Load is the Holds of whoever throws something.
	Load int
	// Crashes marks a floor that a body goes through.
	Crashes bool
	// Spreads marks an attack that is seen only as the cone or line that follows it, and that blast too.
	Spreads bool
	// Spot is where a cue makes its point, or where a blast starts from. Way is the way that it goes, if any.
	Spot, Way ink.Pt
}

// big is the force from which an impact has lettering.
const big = 0.52

func attacks(m event.Motion) bool { return m == event.Shoot || m == event.Strike }

// spreads reports whether cues begin with an attack whose area fans out from the attacker,
// and does not lie round the cell aimed at.
func spreads(g grid.Grid, cues []event.Cue) bool {
	if len(cues) < 2 || !attacks(cues[0].Motion) || cues[1].Motion != event.Blast || len(cues[0].Path) == 0 {
		return false
	}
	from, cells := cues[0].Path[0], cues[1].Path
	near := func(cell grid.Cell) bool { return g.Distance(from, cell) <= 1 }
	aimed := cues[0].Path[len(cues[0].Path)-1]
	size := ink.Bounds{}
	for _, cell := range cells {
		size = size.With(ink.Pt(g.Centre(cell)))
	}
	disc := len(cells) == len(g.Within(aimed, int(size.Size().Y/2+0.25)))
	return !disc && !slices.Contains(cells, from) && slices.ContainsFunc(cells, near)
}

// stageAll cuts the story into happenings, each an attack or a move with all that comes of it.
func (t *Timeline) stageAll() {
	first := 0
	for i := 1; i <= len(t.beats); i++ {
		if i == len(t.beats) || attacks(t.beats[i].Motion) || t.beats[i].Motion == event.Glide {
			t.stage(t.beats[first:i])
			first = i
		}
	}
}

func (t *Timeline) stage(beats []beat) {
	flown, furthest, lands := map[string]float64{}, 0.0, false
	for _, b := range beats {
		if b.Motion == event.Tumble {
			flown[b.Who] += float64(max(0, len(b.Path)-1))
			furthest = max(furthest, flown[b.Who])
		}
		if b.Motion == event.Fall {
			flown[b.Who] -= float64(min(0, rise(&b.Cue)))
		}
		lands = lands || slices.Contains([]event.Motion{event.Hurt, event.Tumble, event.Thud, event.Burst}, b.Motion)
	}
	voices := make([]voice, len(beats))
	for i := range beats {
		b := &beats[i]
		b.Lands, b.Crashes = lands, crashes(t.before.Map, &b.Cue)
		t.locate(b)
		switch b.Motion {
		case event.Shoot, event.Strike:
			voices[i] = t.stageAttack(b, furthest)
		case event.Blast:
			voices[i] = t.stageBlast(beats[:i+1])
		case event.Burst:
			b.Force, voices[i] = 0.55+0.05*flown[b.Who], breaking[b.Stuff]
			if b.Stuff == Glass && b.Who == "" {
				b.Force = 0.35
			}
		case event.Thud:
			b.Force, voices[i] = 0.25+0.09*flown[b.Who], holding[b.Stuff]
		case event.Fall:
			b.Force, voices[i] = 0.25+0.09*flown[b.Who], t.landing(beats[i:])
			if voices[i].noise != 0 {
				t.end = max(t.end, b.thud().start+b.thud().length)
			}
		case event.Leap:
			if b.Effect == swingLine {
				b.Force, voices[i] = 0.3, voice{noise: sound.Whoosh}
			}
		case event.Blink:
			b.Force, voices[i] = 0.3, voice{noise: sound.Warp}
		default:
		}
		b.Force = min(1, b.Force)
	}
	voiceOver(beats, voices)
	t.letter(beats, voices)
}

func (t *Timeline) locate(b *beat) {
	if who, ok := t.before.Character(b.Who); ok {
		b.Spot = t.centre(who.At)
	}
	for _, earlier := range t.beats {
		if earlier.start < b.start && earlier.Who == b.Who && moves(earlier.Motion) && len(earlier.Path) > 0 {
			b.Spot = t.centre(earlier.Path[len(earlier.Path)-1])
		}
	}
	if len(b.Path) > 0 && b.Motion != event.Blast {
		b.Spot = t.centre(b.Path[len(b.Path)-1])
		b.Way = b.Spot.Sub(t.centre(b.Path[0])).Unit()
	}
	if sections := t.before.Map.Sections; len(b.Sections) > 0 && b.Sections[0] >= 0 && b.Sections[0] < len(sections) {
		s := sections[b.Sections[0]]
		if b.Stuff = StuffOf(s); !s.Floor {
			b.Spot = ink.Pt(s.From).Lerp(ink.Pt(s.To), 0.5)
		}
		// A giant's hole is many sections, and they are round the giant.
		if s.Block || s.Floor && (len(b.Sections) == 1 || !b.Crashes) {
			b.Spot = t.centre(s.Cell)
		}
	}
}

// landing is the voice of the fall that some beats begin with: that of the surface, unless a later beat speaks for it.
func (t *Timeline) landing(beats []beat) voice {
	b := &beats[0]
	for _, later := range beats[1:] {
		if later.Who == b.Who && (later.Motion == event.Burst || later.Motion == event.Thud) {
			return voice{}
		}
	}
	if len(b.Altitudes) == 0 || len(b.Altitudes) != len(b.Path) {
		return voice{}
	}
	end := len(b.Path) - 1
	for _, s := range t.before.Map.Sections {
		if s.Floor && s.Cell == b.Path[end] && s.Base == b.Altitudes[end] {
			b.Stuff = StuffOf(s)
		}
	}
	return holding[b.Stuff]
}

func (t *Timeline) stageAttack(b *beat, hurls float64) voice {
	who, _ := t.before.Character(b.Who)
	b.Manner, b.Force = mannerOf(b.Cue, who.Emblem), 0.3+0.06*hurls
	switch {
	case b.Motion == event.Strike && b.Lands:
		return punching
	case b.Motion == event.Strike:
		return voice{noise: sound.Whoosh}
	case b.Shots > 1:
		return voice{sound.Rattle, []string{"BRAKKA!"}}
	case who.Holds > 0:
		if after, _ := t.after.Character(b.Who); after.Holds == 0 {
			b.Manner, b.Load = Thrown, who.Holds
		}
	}
	return shooting[b.Manner]
}

// stageBlast stages the last of some beats.
func (t *Timeline) stageBlast(beats []beat) voice {
	b := &beats[len(beats)-1]
	var whole ink.Bounds
	for _, cell := range b.Path {
		whole = whole.With(t.centre(cell))
	}
	b.Manner, b.Spot, b.Force = mannerOf(b.Cue, ""), whole.Middle(), 0.45+float64(len(b.Path))/80
	if len(beats) > 1 {
		if shot := &beats[len(beats)-2]; spreads(t.before.Map.Grid, []event.Cue{shot.Cue, b.Cue}) {
			shot.Spreads, b.Spreads = true, true
			b.Manner, b.Spot, b.Way = shot.Manner, t.centre(shot.Path[0]), shot.Way
		}
	}
	if b.Spreads || b.Manner == Mental || b.Manner == Gas || b.Manner == Sonic {
		return shooting[b.Manner]
	}
	return exploding
}

// voiceOver gives out the noises. A blast speaks for its shot and for all whom it hurls,
// and of what it breaks only the first is heard.
func voiceOver(beats []beat, voices []voice) {
	const apart = 0.2 // seconds, within which two of a kind are one
	blast := slices.IndexFunc(beats, func(b beat) bool { return b.Motion == event.Blast })
	broke := slices.IndexFunc(beats, func(b beat) bool { return b.Motion == event.Burst })
	last := map[sound.Kind]float64{}
	for i := range beats {
		b, kind := &beats[i], voices[i].noise
		when, again := last[kind]
		if kind == 0 || blast >= 0 && i != blast && i != broke || again && b.start-when < apart {
			continue
		}
		b.noise, last[kind] = sound.Noise{Kind: kind, Force: b.Force}, b.start
	}
}

// wordTime is how long lettering lasts.
const wordTime = 1.4

// letter spells out the greatest of a happening's impacts, if it is a big one. A breakage outranks a blow.
// Each floor on the way down has a word of its own, as it has a picture.
func (t *Timeline) letter(beats []beat, voices []voice) {
	best, most := -1, 0.0
	for i, b := range beats {
		rank := b.Force + map[event.Motion]float64{event.Blast: 2, event.Burst: 1, event.Thud: 0.5}[b.Motion]
		if b.Force >= big && len(voices[i].words) > 0 && rank > most {
			best, most = i, rank
		}
		if b.Crashes {
			t.spell(&beats[i], voices[i].words)
		}
	}
	if best >= 0 {
		t.spell(&beats[best], voices[best].words)
	}
}

func (t *Timeline) spell(b *beat, words []string) {
	b.word = words[min(len(words)-1, int((b.Force-big)/(1-big)*float64(len(words))))]
	t.end = max(t.end, b.wordStart()+wordTime)
}

func (b *beat) wordStart() float64 {
	if attacks(b.Motion) || b.Motion == event.Fall {
		return b.start + b.hold
	}
	return b.start
}

// A Word is lettering that is showing.
type Word struct {
	Text string
	Look
	// Progress runs from 0 to 1.
	Progress float64
}

// Word gives the latest lettering, if any is showing.
func (t *Timeline) Word() (word Word, showing bool) {
	for i := range t.beats {
		b := &t.beats[i]
		if age := t.now - b.wordStart(); b.word != "" && age >= 0 && age < wordTime {
			word, showing = Word{b.word, b.Look, age / wordTime}, true
		}
	}
	return word, showing
}
