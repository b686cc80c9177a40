package motion

import (
	"strings"

	"knockback/render/internal/sound"
	"knockback/rules/event"
	"knockback/rules/view"
)

// Stuff is what something is made of, as far as its debris and its noise tell.
type Stuff int

// The stuffs. The ground is Masonry.
const (
	Masonry Stuff = iota
	Wood
	Glass
	Metal
)

// StuffOf sorts a section's material.
func StuffOf(s view.Section) Stuff {
	switch s.Material {
	case "glass":
		return Glass
	case "wood", "wooden door", "interior":
		return Wood
	case "metal door", "steel", "armored", "vault":
		return Metal
	case "":
		return map[string]Stuff{"window": Glass, "door": Wood}[s.Kind]
	}
	return Masonry
}

// A voice is how a happening sounds, and how a comic would spell that, from the least to the greatest.
type voice struct {
	noise sound.Kind
	words []string
}

var (
	holding = map[Stuff]voice{
		Masonry: {sound.Thud, []string{"THUD!", "WHUMP!", "KA-THOOM!"}},
		Wood:    {sound.Knock, []string{"THOK!", "WHUDD!"}},
		Glass:   {sound.Knock, []string{"THUNK!"}},
		Metal:   {sound.Clang, []string{"KLANG!", "SPANNG!"}},
	}
	breaking = map[Stuff]voice{
		Masonry: {sound.Crumble, []string{"KRUNCH!", "KRA-KOOM!", "BRAKA-DOOM!"}},
		Wood:    {sound.Splinter, []string{"KRAK!", "SKRAKK!"}},
		Glass:   {sound.Shatter, []string{"KRISH!", "KER-RASH!"}},
		Metal:   {sound.Crunch, []string{"SKRUNK!", "KRANNG!"}},
	}
	punching  = voice{sound.Punch, []string{"POW!", "WHAM!", "KA-POW!"}}
	exploding = voice{sound.Boom, []string{"BOOM!", "KA-BOOM!"}}
	shooting  = map[Manner]voice{
		Beam:      {sound.Zap, []string{"ZAP!", "ZA-KOW!"}},
		Lightning: {sound.Crackle, []string{"ZZAKT!", "KRA-ZAKK!"}},
		Fire:      {sound.Roar, []string{"FWOOSH!", "FWA-BOOM!"}},
		Ice:       {sound.Zap, []string{"SHRAKK!"}},
		Sonic:     {sound.Wail, []string{"SKREEE!"}},
		Bullet:    {sound.Shot, []string{"BLAM!"}},
		Mental:    {noise: sound.Hum},
		Gas:       {noise: sound.Whoosh},
		Thrown:    {sound.Whoosh, []string{"WHAM!"}},
	}
)

// A Manner is how an attack looks on its way.
type Manner int

// The manners.
const (
	Beam Manner = iota
	Lightning
	Fire
	Ice
	Sonic
	Mental
	Gas
	Bullet
	Thrown
)

var manners = map[string]Manner{
	"electric": Lightning, "electricity": Lightning, "lightning": Lightning, "fire": Fire, "heat": Fire,
	"ice": Ice, "cold": Ice, "sonic": Sonic, "sound": Sonic, "mental": Mental, "gas": Gas, "poison": Gas,
	"entangle": Gas, "smoke": Gas, "bullet": Bullet, "thrown": Thrown,
}

var emblemManners = map[view.Emblem]Manner{
	"bolt": Lightning, "flame": Fire, "snowflake": Ice, "note": Sonic, "wind": Sonic,
	"target": Bullet, "helmet": Bullet, "mask": Bullet, "arrow": Bullet,
}

// mannerOf goes by what the attack is made of, and failing that by the attacker's emblem.
func mannerOf(cue event.Cue, by view.Emblem) Manner {
	if manner, known := manners[strings.ToLower(cue.Effect)]; known {
		return manner
	}
	if guess := emblemManners[by]; cue.Effect == "" || cue.Effect == "energy" && guess != Bullet {
		return guess
	}
	return Beam
}
