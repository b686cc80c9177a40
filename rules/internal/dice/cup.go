package dice

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"knockback/rules/command"
)

// Auto is the typed value that leaves a roll to the program.
const Auto = command.Auto

// A Typed is a real roll, as it was typed.
type Typed = command.Roll

// An Ask names a roll and says whose it is.
type Ask struct {
	Name      string
	Who, Side string
	// For completes "Ember rolls 8d6 …": "for damage".
	For string
	// Needs is the most that 3d6 may show to succeed, if Under is set.
	Needs int
	Under bool
	// On is the column that a d100 is read on, if it is.
	On string
	// Unseen says that the roll concerns someone hidden.
	Unseen bool
}

// An Owed is a roll that the players must make themselves.
type Owed struct {
	Name, Prompt, Example string
	// After counts the earlier rolls of that name that were not typed.
	After int
}

func (o *Owed) Error() string { return o.Prompt }

// A BadRoll is a typed value that its dice cannot show.
type BadRoll string

func (b BadRoll) Error() string { return string(b) }

// A Cup rolls the dice of one command. Each roll is keyed by seed, command,
// name and occurrence, so typing one shifts no other.
//
// A roll that is owed or mistyped does not interrupt the rules: the cup rolls
// it anyway and keeps the first such fault in Err, and the command is discarded.
type Cup struct {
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
	// Told, if it is set, counts the command's events so far, and the cup lists its Draws.
	Told  func() int
	Draws []Draw
	// rolled lists the names so far, to count occurrences.
	rolled []string
	// untyped lists the names that were rolled with nothing typed for them, if anyone has real dice.
	untyped []string
}

// stream is the dice of one roll: SplitMix64, which is the same everywhere.
type stream struct {
	state uint64
	blind bool
}

func (s *stream) mix(n uint64) uint64 {
	s.state += n + 0x9e3779b97f4a7c15
	z := s.state
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	s.state = z ^ z>>31
	return s.state
}

func (s *stream) die(sides int) int {
	if s.blind {
		return 1
	}
	return int(s.mix(0)%uint64(sides)) + 1
}

// usualRolls is room enough for the rolls of an ordinary attack.
const usualRolls = 4

// next gives the seeded dice of a roll, and its typed value if it has one.
func (c *Cup) next(ask Ask, dice fmt.Stringer, example func() string) (stream, string) {
	s := stream{state: uint64(c.Seed), blind: c.Blind}
	s.mix(0)
	s.mix(uint64(c.Command))
	for _, letter := range ask.Name {
		s.mix(uint64(letter))
	}
	for _, name := range c.rolled {
		if name == ask.Name {
			s.mix(1)
		}
	}
	if c.rolled == nil {
		c.rolled = make([]string, 0, usualRolls)
	}
	c.rolled = append(c.rolled, ask.Name)
	c.list(ask, dice, example)

	i := slices.IndexFunc(c.Typed, func(t Typed) bool { return t.Name == ask.Name })
	if i < 0 {
		if c.Err == nil && slices.Contains(c.Real, ask.Side) && (!c.Watched || !ask.Unseen && !c.Offstage) {
			after := len(slices.DeleteFunc(slices.Clone(c.untyped), func(name string) bool { return name != ask.Name }))
			c.owe(Owed{Name: ask.Name, Prompt: ask.prompt(dice, c.Watched), Example: example(), After: after})
		}
		if len(c.Real) > 0 {
			c.untyped = append(c.untyped, ask.Name)
		}
		return s, ""
	}
	value := c.Typed[i].Value
	c.Typed = slices.Delete(slices.Clone(c.Typed), i, i+1)
	if value == Auto {
		return s, ""
	}
	return s, value
}

func (a Ask) prompt(dice fmt.Stringer, watched bool) string {
	switch {
	case watched:
	case a.Under:
		return fmt.Sprintf("%s needs %d or less %s", a.Who, a.Needs, a.For)
	case a.On != "":
		return fmt.Sprintf("%s rolls %s on %s %s", a.Who, dice, a.On, a.For)
	}
	return fmt.Sprintf("%s rolls %s %s", a.Who, dice, a.For)
}

func (c *Cup) refuse(ask Ask, typed, format string, args ...any) {
	if c.Err == nil {
		c.Err = BadRoll(fmt.Sprintf("%s=%s cannot be rolled: %s.", ask.Name, typed, fmt.Sprintf(format, args...)))
	}
}

func (s *stream) roll(d Dice) Roll {
	faces := make([]int, (d.Halves+1)/2)
	for i := range faces {
		faces[i] = s.die(6)
	}
	return d.read(faces)
}

// Total rolls dice of which only the total counts. It may be typed as that, or as faces.
func (c *Cup) Total(ask Ask, d Dice) (roll Roll) {
	if d.Halves == 0 {
		return d.read(nil)
	}
	least, most := d.span()
	s, typed := c.next(ask, d, func() string { return strconv.Itoa((least + most + 1) / 2) })
	defer c.fell(&roll, false)
	numbers := split(typed, ",")
	switch {
	case typed == "":
	case len(numbers) == 1 && numbers[0] >= least && numbers[0] <= most:
		return Roll{Total: numbers[0], Typed: true}
	case len(numbers) > 1 && d.hasFaces(numbers):
		return d.typed(numbers)
	default:
		c.refuse(ask, typed, "%s gives a total from %d to %d", d, least, most)
	}
	return s.roll(d)
}

// Normal rolls dice that count for both STUN and BODY. They may be typed as
// faces or as STUN/BODY, and if only STUN counts, as that alone.
func (c *Cup) Normal(ask Ask, d Dice, stunOnly bool) (roll Roll) {
	if d.Halves == 0 {
		return d.read(nil)
	}
	least, most := d.span()
	example := func() string { return fmt.Sprintf("%d/%d", (least+most+1)/2, d.whole()) }
	s, typed := c.next(ask, d, example)
	defer c.fell(&roll, !stunOnly)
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
		c.refuse(ask, typed, "%s never shows %d STUN with %d BODY (STUN runs from %d to %d)", d, totals[0], totals[1], least, most)
	default:
		faces := "its face"
		if d.Halves > 2 {
			faces = fmt.Sprint((d.Halves+1)/2, " faces")
		}
		c.refuse(ask, typed, "for %s give %s from 1 to 6, or STUN/BODY such as %s", d, faces, example())
	}
	return s.roll(d)
}

// A Die is the value that each face of one die stands for.
type Die []int

// Sided makes a plain die, such as a d10.
func Sided(sides int) Die {
	d := make(Die, sides)
	for i := range d {
		d[i] = i + 1
	}
	return d
}

func (d Die) String() string {
	if least, most := slices.Min(d), slices.Max(d); most != len(d) {
		return fmt.Sprintf("%d to %d", least, most)
	}
	return fmt.Sprint("d", len(d))
}

// One rolls one die. What is typed is the value, not the face.
func (c *Cup) One(ask Ask, d Die) (roll Roll) {
	s, typed := c.next(ask, d, func() string { return strconv.Itoa(d[len(d)/2]) })
	defer c.fell(&roll, false)
	if typed == "00" && len(d) == 100 || typed == "0" && len(d) == 10 {
		typed = strconv.Itoa(len(d))
	}
	if value := split(typed, ","); len(value) == 1 && slices.Contains(d, value[0]) {
		return Roll{Total: value[0], Typed: true}
	} else if typed != "" {
		c.refuse(ask, typed, "it runs from %d to %d", slices.Min(d), slices.Max(d))
	}
	return Roll{Total: d[s.die(len(d))-1]}
}

func (d Dice) hasFaces(faces []int) bool {
	return len(faces) == (d.Halves+1)/2 && slices.Min(faces) >= 1 && slices.Max(faces) <= 6
}

func (d Dice) typed(faces []int) Roll {
	roll := d.read(faces)
	roll.Typed = true
	return roll
}

// split reads numbers with a separator between them, or gives nil.
func split(typed, separator string) []int {
	if typed == "" {
		return nil
	}
	var numbers []int
	for part := range strings.SplitSeq(typed, separator) {
		n, err := strconv.Atoi(part)
		if err != nil {
			return nil
		}
		numbers = append(numbers, n)
	}
	return numbers
}

// Either gives the name for a roll that goes by two: the usual one, unless only the other was typed.
func (c *Cup) Either(usual, other string) string {
	if c.Has(other) && !c.Has(usual) {
		return other
	}
	return usual
}

// Has reports whether a roll of that name was typed, and is still unused.
func (c *Cup) Has(name string) bool {
	return slices.ContainsFunc(c.Typed, func(t Typed) bool { return t.Name == name })
}

// WithRolls does something that was ordered earlier, with the rolls typed
// then coming before any typed now. Those that it leaves unused are dropped.
func (c *Cup) WithRolls(earlier []Typed, do func()) {
	now := c.Typed
	c.Typed = slices.Concat(earlier, now)
	do()
	left := c.Typed
	c.Typed = nil
	// Rolls are used from the front, so of each name the last ones are left.
	for _, roll := range slices.Backward(now) {
		if i := slices.IndexFunc(left, func(other Typed) bool { return other.Name == roll.Name }); i >= 0 {
			left = slices.Delete(slices.Clone(left), i, i+1)
			c.Typed = slices.Insert(c.Typed, 0, roll)
		}
	}
}
