package bar

import (
	"slices"
	"strconv"

	"knockback/rules/command"
	"knockback/rules/view"
)

// The keys of the options that have to do with height. Only altitudeKey is the rules' own.
const altitudeKey, heightKey, partKey = "altitude", "height", "part"

// highestAim is how far above a surface an area or a throw can be pointed.
const highestAim = 20

// A Part is what a click on an empty cell attacks.
type Part int

// The parts, in the order of their choices.
const (
	NoPart Part = iota
	Floor
	Ceiling
)

var partOption = view.Option{
	Key: partKey, Label: "Aim at", Help: "Whether a click on an empty cell attacks its floor, or the floor over it.",
	Choices: []view.Choice{{Label: "a target"}, {Label: "the floor", Value: "floor"}, {Label: "the ceiling", Value: "ceiling"}},
}

// storeyOptions are the bar's own, for an attack that is being aimed on a map with storeys.
func (b *Bar) storeyOptions(a view.Action) []view.Option {
	switch {
	case a.ID != b.aimed || !IsAttack(a) || len(b.seat.Building.Storeys()) == 0:
		return nil
	case a.Aim == view.AtCell:
		return []view.Option{b.heightOption()}
	case a.Walls:
		return []view.Option{partOption}
	}
	return nil
}

func (b *Bar) heightOption() view.Option {
	option := view.Option{Key: heightKey, Label: "Height", Help: "Aim into the air, this far above what is pointed at."}
	for n := range highestAim + 1 {
		option.Choices = append(option.Choices, view.Choice{Label: "+" + b.seat.Table.Unit.Length(n), Value: strconv.Itoa(n)})
	}
	return option
}

func (b *Bar) storeyChoice(a view.Action, key string) int {
	if options := b.storeyOptions(a); len(options) > 0 && options[0].Key == key {
		return b.choice(a, options[0])
	}
	return 0
}

// Height is how far above the pointer's place an attack is set to be aimed.
func (b *Bar) Height(a view.Action) int { return b.storeyChoice(a, heightKey) }

// Part is what an attack is set to be aimed at.
func (b *Bar) Part(a view.Action) Part { return Part(b.storeyChoice(a, partKey)) }

func altitudeOption(move view.Action) (view.Option, bool) {
	i := slices.IndexFunc(move.Options, func(option view.Option) bool { return option.Key == altitudeKey })
	if i < 0 {
		return view.Option{}, false
	}
	return move.Options[i], true
}

// Flies reports whether a move keeps to an altitude, and not to surfaces, unless it is told otherwise.
func Flies(move view.Action) bool {
	option, has := altitudeOption(move)
	return has && option.Choices[option.Usual].Value != ""
}

// Altitude is the one at which a move is set to end. A move that keeps to surfaces has none.
func (b *Bar) Altitude(move view.Action) (altitude int, has bool) {
	option, has := altitudeOption(move)
	if !has || b.blinks(move) && b.choice(move, option) == option.Usual {
		return 0, false
	}
	altitude, err := strconv.Atoi(option.Choices[b.choice(move, option)].Value)
	return altitude, err == nil
}

// blinks reports whether a move is a teleport among storeys, by someone who would fall if it ended in the air.
func (b *Bar) blinks(move view.Action) bool {
	me := b.seat.Character(b.seat.Selected())
	return move.ID == "teleport" && b.seat.Building.Storeyed() && !me.Is("flying")
}

// FlyTo sets the actor's ways of flying to end on the storey in view, or as near to it as they can get.
func (b *Bar) FlyTo(storey int) {
	if len(b.seat.Building.Storeys()) == 0 {
		return
	}
	own := b.seat.Building.StoreyOf(b.seat.Character(b.seat.Actor()).Altitude)
	for _, move := range b.seat.Offered(b.seat.Actor()) {
		option, _ := altitudeOption(move)
		switch key := (optionKey{move.ID, altitudeKey}); {
		case !Flies(move) || b.blinks(move) || storey == own:
			delete(b.options, key)
		default:
			b.options[key] = command.Number(min(storey, len(option.Choices)-1)).String()
		}
	}
}

// Climb steps the height of the attack that is being aimed, or else the altitude at which the ready move will end.
// It reports whether there is either.
func (b *Bar) Climb(by int) bool {
	steppers := b.Steppers()
	for _, key := range []string{heightKey, altitudeKey} {
		if i := slices.IndexFunc(steppers, func(s Stepper) bool { return s.Key == key }); i >= 0 {
			b.Step(steppers[i], by)
			return true
		}
	}
	return false
}

// HasAltitude reports whether a move can be told an altitude to end at: by flying, or by clinging.
func HasAltitude(move view.Action) bool {
	_, has := altitudeOption(move)
	return has
}

// Walks reports whether a move is the one that takes stairs.
func Walks(move view.Action) bool { return move.ID == "running" }
