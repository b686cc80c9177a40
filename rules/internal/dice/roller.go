package dice

import (
	"fmt"
	"slices"
	"strconv"
)

// A Roller rolls the dice of one command. Each roll is keyed by seed, command,
// name and occurrence, so typing one shifts no other.
//
// A roll that is owed or mistyped does not interrupt the rules: the roller rolls
// it anyway and keeps the first such fault in Err, and the command is discarded.
type Roller struct {
	Seed    int64
	Command int
	// Typed rolls are used up in order.
	Typed []Typed
	// Real lists the sides that roll their own dice.
	Real []string
	// Watched says that the players see the asking. They are told no figures, and not asked
	// for a roll that concerns the hidden, as all do while Offstage.
	Watched, Offstage bool
	// Blind dice all show 1, so that a preview cannot learn the battle's.
	Blind bool
	Err   error
	// Told, if it is set, counts the command's events so far, and the roller lists its Draws.
	Told  func() int
	Draws []Draw
	// rolled lists the names so far, to count occurrences.
	rolled []string
	// untyped lists the names that were rolled with nothing typed for them, if anyone has real dice.
	untyped []string
}

// usualRolls is room enough for the rolls of an ordinary attack.
const usualRolls = 4

// next gives the seeded dice of a roll, and its typed value if it has one.
func (r *Roller) next(ask Ask, dice fmt.Stringer, example func() string) (stream, string) {
	s := stream{state: uint64(r.Seed), blind: r.Blind}
	s.mix(0)
	s.mix(uint64(r.Command))
	for _, letter := range ask.Name {
		s.mix(uint64(letter))
	}
	for _, name := range r.rolled {
		if name == ask.Name {
			s.mix(1)
		}
	}
	if r.rolled == nil {
		r.rolled = make([]string, 0, usualRolls)
	}
	r.rolled = append(r.rolled, ask.Name)
	r.list(ask, dice, example)

	i := slices.IndexFunc(r.Typed, func(t Typed) bool { return t.Name == ask.Name })
	if i < 0 {
		if r.Err == nil && slices.Contains(r.Real, ask.Side) && (!r.Watched || !ask.Unseen && !r.Offstage) {
			after := len(slices.DeleteFunc(slices.Clone(r.untyped), func(name string) bool { return name != ask.Name }))
			r.owe(Owed{Name: ask.Name, Prompt: ask.prompt(dice, r.Watched), Example: example(), After: after})
		}
		if len(r.Real) > 0 {
			r.untyped = append(r.untyped, ask.Name)
		}
		return s, ""
	}
	value := r.Typed[i].Value
	r.Typed = slices.Delete(slices.Clone(r.Typed), i, i+1)
	if value == Auto {
		return s, ""
	}
	return s, value
}

// Total rolls dice of which only the total counts. It may be typed as that, or as faces.
func (r *Roller) Total(ask Ask, d Dice) (roll Roll) {
	if d.Halves == 0 {
		return d.read(nil)
	}
	least, most := d.span()
	s, typed := r.next(ask, d, func() string { return strconv.Itoa((least + most + 1) / 2) })
	defer r.fell(&roll, false)
	numbers := split(typed, ",")
	switch {
	case typed == "":
	case len(numbers) == 1 && numbers[0] >= least && numbers[0] <= most:
		return Roll{Total: numbers[0], Typed: true}
	case len(numbers) > 1 && d.hasFaces(numbers):
		return d.typed(numbers)
	default:
		r.refuse(ask, typed, "%s gives a total from %d to %d", d, least, most)
	}
	return s.roll(d)
}

// Normal rolls dice that count for both STUN and BODY. They may be typed as
// faces or as STUN/BODY, and if only STUN counts, as that alone.
func (r *Roller) Normal(ask Ask, d Dice, stunOnly bool) (roll Roll) {
	if d.Halves == 0 {
		return d.read(nil)
	}
	least, most := d.span()
	example := func() string { return fmt.Sprintf("%d/%d", (least+most+1)/2, d.whole()) }
	s, typed := r.next(ask, d, example)
	defer r.fell(&roll, !stunOnly)
	faces, totals := split(typed, ","), split(typed, "/")
	switch {
	case typed == "":
	case d.hasFaces(faces):
		return d.typed(faces)
	case len(totals) == 2 && d.canShow(totals[0], totals[1]):
		return Roll{Total: totals[0], Body: totals[1], Typed: true}
	case len(totals) == 1 && stunOnly && totals[0] >= least && totals[0] <= most:
		return Roll{Total: totals[0], Typed: true}
	case len(totals) == 2:
		r.refuse(ask, typed, "%s never shows %d STUN with %d BODY (STUN runs from %d to %d)", d, totals[0], totals[1], least, most)
	default:
		faces := "its face"
		if d.Halves > 2 {
			faces = fmt.Sprint((d.Halves+1)/2, " faces")
		}
		r.refuse(ask, typed, "for %s give %s from 1 to 6, or STUN/BODY such as %s", d, faces, example())
	}
	return s.roll(d)
}

// One rolls one die. What is typed is the value, not the face.
func (r *Roller) One(ask Ask, d Die) (roll Roll) {
	s, typed := r.next(ask, d, func() string { return strconv.Itoa(d[len(d)/2]) })
	defer r.fell(&roll, false)
	if typed == "00" && len(d) == 100 || typed == "0" && len(d) == 10 {
		typed = strconv.Itoa(len(d))
	}
	if value := split(typed, ","); len(value) == 1 && slices.Contains(d, value[0]) {
		return Roll{Total: value[0], Typed: true}
	} else if typed != "" {
		r.refuse(ask, typed, "it runs from %d to %d", slices.Min(d), slices.Max(d))
	}
	return Roll{Total: d[s.die(len(d))-1]}
}
