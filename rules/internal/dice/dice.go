// Package dice names handfuls of dice, rolls them from a seed or takes them as
// typed, and gives their exact odds.
package dice

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// Most is the limit on the dice of an attack.
const Most = 200

// Dice is a handful of six-sided dice, such as 8d6, 2½d6 or 3d6−1.
type Dice struct {
	// Halves counts half dice: 2½d6 is 5.
	Halves int
	Pips   int
}

// Whole makes a handful of whole dice.
func Whole(n int) Dice { return Dice{Halves: 2 * n} }

// Count is the number of dice, 2.5 with a half die.
func (d Dice) Count() float64 { return float64(d.Halves) / 2 }

func (d Dice) whole() int { return d.Halves / 2 }

func (d Dice) half() bool { return d.Halves%2 == 1 }

var pattern = regexp.MustCompile(`^(\d*)(\.5|,5|½|\+?1/2|\.0)?(?:d6?)?([+-]\d{1,3})?$`)

// Parse reads "8d6", "2.5d6", "2½d6", "2d6+1", "3d6-1" or "8".
func Parse(text string) (Dice, error) {
	plain := strings.NewReplacer(" 1/2", "½", " ", "", "−", "-", "–", "-").Replace(strings.ToLower(text))
	if rest, half := strings.CutPrefix(plain, "1/2"); half {
		plain = "½" + rest
	} else if strings.HasPrefix(plain, "d6") {
		plain = "1" + plain
	}
	match := pattern.FindStringSubmatch(plain)
	if match == nil || match[1]+match[2] == "" {
		return Dice{}, fmt.Errorf(`%q is not dice: write them like "8d6", "2½d6" or "3d6-1"`, text)
	}
	whole, _ := strconv.Atoi(match[1]) // One that is too long to read comes out as the greatest.
	pips, _ := strconv.Atoi(match[3])
	d := Dice{Halves: 2 * min(whole, Most+1), Pips: pips}
	if match[2] != "" && match[2] != ".0" {
		d.Halves++
	}
	if d.Halves > 2*Most {
		return Dice{}, fmt.Errorf("%s is over the limit of %d dice", strings.TrimSpace(text), Most)
	}
	return d, nil
}

func (d Dice) String() string {
	text := strconv.Itoa(d.whole())
	switch {
	case d.Halves == 1:
		text = "½"
	case d.half():
		text += "½"
	}
	if d.Pips != 0 {
		return fmt.Sprintf("%sd6%+d", text, d.Pips)
	}
	return text + "d6"
}

// MarshalText writes the dice as a player would.
func (d Dice) MarshalText() ([]byte, error) {
	// Velocity and manoeuvres can take a blow past the limit that Parse holds to.
	return fmt.Appendf(nil, "%gd6%+d", d.Count(), d.Pips), nil
}

// UnmarshalText reads what MarshalText wrote.
func (d *Dice) UnmarshalText(text []byte) error {
	var count float64
	_, err := fmt.Sscanf(strings.Replace(string(text), "d6", " ", 1), "%g %d", &count, &d.Pips)
	d.Halves = int(2 * count)
	return err
}

// A Roll is dice as they fell.
type Roll struct {
	// Faces are missing if only totals were typed.
	Faces []int
	Total int
	// Body counts the dice as normal damage does: 0 for a 1, 2 for a 6, else 1.
	Body  int
	Typed bool
}

// read adds up faces, of which the last is the half die's if there is one.
func (d Dice) read(faces []int) Roll {
	roll := Roll{Faces: faces, Total: d.Pips}
	for i, face := range faces {
		total, body := wholeDie(face)
		if i == d.whole() {
			total, body = halfDie(face)
		}
		roll.Total += total
		roll.Body += body
	}
	roll.Total = max(0, roll.Total)
	return roll
}

func wholeDie(face int) (total, body int) { return face, (face + 2) / 4 }

func halfDie(face int) (total, body int) { return (face + 1) / 2, face / 4 }

// span gives the least and the greatest total.
func (d Dice) span() (least, most int) {
	return max(0, d.whole()+d.Halves%2+d.Pips), max(0, 3*d.Halves+d.Pips)
}

// canShow reports whether some fall of the dice gives that total and BODY.
func (d Dice) canShow(total, body int) bool {
	if least, _ := d.span(); total < least {
		return false
	}
	for face := 1; face <= 6; face++ {
		extraTotal, extraBody := 0, 0
		if d.half() {
			extraTotal, extraBody = halfDie(face)
		}
		for ones := 0; ones <= d.whole(); ones++ {
			sixes := body - extraBody - d.whole() + ones
			middle := d.whole() - ones - sixes
			rest := total - d.Pips - extraTotal - ones - 6*sixes
			// A total of 0 also stands for any that a minus pip took below it.
			if sixes >= 0 && middle >= 0 && rest >= 2*middle && (rest <= 5*middle || total == 0) {
				return true
			}
		}
	}
	return false
}

// Less takes whole dice out of a roll: the highest, or average ones if its faces are not known.
func (d Dice) Less(roll Roll, dice int) (Dice, Roll) {
	left := Dice{Halves: max(0, d.Halves-2*dice), Pips: d.Pips}
	switch {
	case left.Halves == 0:
		return Dice{}, Roll{Typed: roll.Typed}
	case roll.Faces == nil:
		return left, Roll{
			Total: roll.Total * left.Halves / d.Halves, Body: roll.Body * left.Halves / d.Halves, Typed: roll.Typed,
		}
	}
	faces := slices.Concat(slices.Sorted(slices.Values(roll.Faces[:d.whole()]))[:left.whole()], roll.Faces[d.whole():])
	fewer := left.read(faces)
	fewer.Typed = roll.Typed
	return left, fewer
}

// Greatest is the most that the dice can total.
func (d Dice) Greatest() int {
	_, most := d.span()
	return most
}

// Standard is the dice with each showing 3, which on a half die counts 2.
func (d Dice) Standard() Roll { return d.read(slices.Repeat([]int{3}, (d.Halves+1)/2)) }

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
	switch {
	case slices.Equal(d, Sided(len(d))):
		return fmt.Sprint("d", len(d))
	case slices.Equal(d, Die{1, 1, 2, 3, 4, 5}):
		return "1d6 − 1 (at least 1)"
	case slices.Equal(d, Die{1, 1, 2, 2, 3, 3}):
		return "½d6 (1 to 3)"
	}
	return fmt.Sprintf("a d%d whose faces count %s", len(d), strings.Trim(fmt.Sprint([]int(d)), "[]"))
}
