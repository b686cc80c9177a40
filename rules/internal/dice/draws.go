package dice

import (
	"fmt"
	"strconv"
	"strings"
)

// A Draw is one roll of a command, as it fell.
type Draw struct {
	Ask
	// Dice is "8d6", and Asking how the players would be asked for it.
	Dice   string
	Asking Owed
	// Value would give the same roll, if it were typed.
	Value string
	Roll  Roll
	// Owed says that the players have yet to make it, and the program's dice only stand in.
	Owed bool
	// Told counts the command's events before it.
	Told int
}

// list notes a roll that is about to be made, if the roller keeps a list.
func (r *Roller) list(ask Ask, dice fmt.Stringer, example func() string) {
	if r.Told == nil {
		return
	}
	ask.Unseen = ask.Unseen || r.Offstage
	asking := Owed{Name: ask.Name, Prompt: ask.prompt(dice, r.Watched), Example: example()}
	r.Draws = append(r.Draws, Draw{Ask: ask, Dice: dice.String(), Asking: asking, Told: r.Told()})
}

// owe notes that the roll about to be made is the first that the players owe.
func (r *Roller) owe(owed Owed) {
	r.Err = &owed
	if r.Told != nil {
		last := &r.Draws[len(r.Draws)-1]
		last.Asking, last.Owed = owed, true
	}
}

// fell notes how the roll came out.
func (r *Roller) fell(roll *Roll, withBody bool) {
	if r.Told == nil {
		return
	}
	last := &r.Draws[len(r.Draws)-1]
	last.Roll, last.Value = *roll, strconv.Itoa(roll.Total)
	if withBody {
		last.Value += "/" + strconv.Itoa(roll.Body)
	}
}

// Exactly is what to type for the very same faces.
func (d Draw) Exactly() string {
	if len(d.Roll.Faces) < 2 {
		return d.Value
	}
	faces := make([]string, len(d.Roll.Faces))
	for i, face := range d.Roll.Faces {
		faces[i] = strconv.Itoa(face)
	}
	return strings.Join(faces, ",")
}
