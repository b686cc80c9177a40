package hero

import (
	"fmt"
	"slices"
	"strings"

	"knockback/rules/internal/board"
	"knockback/rules/internal/command"
	"knockback/rules/internal/table"
	"knockback/rules/view"
)

// defences offers Dodge, Block and Dive for Cover, in one's own phase or as aborts.
func (f *Fight) defences(c *Character, aborts bool) []view.Action {
	may := f.checkTime(c, 1, "A defence")
	if aborts {
		may = f.checkAbort(c)
	}
	actions := []view.Action{
		{ID: "dodge", Label: "Dodge", Detail: fmt.Sprintf("%+d DCV", f.Maneuvers.Dodge.DCV), Help: f.Explain("dodging"), Refusal: table.Reason(may)},
		{ID: "block", Label: "Block", Help: f.Explain("blocking"), Refusal: table.Reason(may)},
		{
			ID: "dive", Label: "Dive for Cover", Help: "A DEX roll at −1 a cell to get up to a half move away, ending prone.",
			Aim: view.AtCell, Refusal: table.Reason(table.First(may, f.checkFree(c))),
		},
	}
	for i := range actions {
		a := &actions[i]
		a.Group, a.Command = view.Others, a.ID+" "+command.Quote(c.Name)
		if aborts {
			a.Label, a.Group, a.Main, a.Command = "Abort to "+a.Label, view.Defences, true, "abort "+command.Quote(c.Name)+" "+a.ID
			a.ID = "abort " + a.ID
		}
	}
	return actions
}

// others offers all that is neither a move nor an attack. What could never apply to this character or map is left out.
func (f *Fight) others(c *Character) []view.Action {
	var actions []view.Action
	offer := func(offered bool, a view.Action) {
		if a.Group = view.Others; offered {
			actions = append(actions, f.Simple(c.Counter, a))
		}
	}
	held := c.Is(table.Grabbed | table.Entangled)
	offer(true, view.Action{ID: "stand", Label: "Stand up", Help: "Takes half a phase.", Main: c.Is(table.Prone)})
	offer(true, view.Action{ID: "escape", Label: "Escape", Detail: strengthDice(c.STR).String(), Help: "Pit STR against a grab or an entangle. Ends the phase.", Main: held})
	offer(held, view.Action{ID: "escape pushed", Label: "Escape, pushing", Keys: fmt.Sprint("push=", f.Effort.MostPush), Help: "Escape with all the STR that can be pushed."})
	offer(true, view.Action{ID: "hold", Label: "Hold", Help: "Keep what is left of the phase, to use during someone else's.", Main: true})
	offer(true, view.Action{ID: "recover", Label: "Recover", Detail: fmt.Sprint("+", c.REC), Help: "Spend the whole phase adding REC to STUN and END. " + f.Explain("recovering")})
	offer(c.Flight+c.Gliding > 0 || c.Is(table.Flying), view.Action{ID: "land", Label: "Land", Help: "Stop flying, at altitude 0. Takes no time."})
	offer(c.Grip != table.Nobody, view.Action{ID: "drop", Label: "Let go", Help: "End the grab. Takes no time."})
	for _, cells := range slices.Compact([]int{c.Flight / 8, c.Flight / 4, c.Flight / 2}) {
		offer(cells > 0, view.Action{ID: fmt.Sprint("resist ", cells), Label: "Resist with " + f.Length(cells), Keys: fmt.Sprint(cells), Help: f.Explain("resisting")})
	}
	return slices.Concat(actions, f.defences(c, false), f.throws(c), f.doors(c), f.firstAid(c))
}

func (f *Fight) throws(c *Character) []view.Action {
	throw := view.Action{
		ID: "throw", Label: "Throw", Help: "Hurl a grabbed enemy or a willing ally. They and whatever they hit take STR's dice.",
		Group: view.Attacks, Aim: view.AtCell, Options: []view.Option{f.pushOption()},
	}
	var actions []view.Action
	for _, other := range f.Present {
		if other != c && (c.Grip == other.ID || !c.Opposes(other.Counter) && f.Board.Adjacent(c.Place(), other.Place())) {
			a := throw
			a.ID, a.Label, a.Main = "throw "+other.Name, "Throw "+other.Name, c.Grip == other.ID
			a.Command, a.Refusal = "throw "+command.Quote(c.Name)+" "+command.Quote(other.Name), table.Reason(f.checkThrow(c, other, f.Effort.MostPush))
			actions = append(actions, a)
		}
	}
	if len(actions) == 0 {
		throw.Refusal = c.Name + " has nobody to throw: grab an enemy, or stand next to an ally."
		return []view.Action{throw}
	}
	return actions
}

func (f *Fight) doors(c *Character) []view.Action {
	if !slices.ContainsFunc(f.Board.Walls, func(w *board.Wall) bool { return w.Kind == board.Door }) {
		return nil
	}
	return f.DoorActions(c.Counter, "Takes half a phase.", f.checkTime(c, 1, "A door"))
}

func (f *Fight) firstAid(c *Character) []view.Action {
	var nobody error
	near := slices.ContainsFunc(f.Present, func(other *Character) bool {
		return other != c && other.Is(table.Dying) && f.Board.Adjacent(c.Place(), other.Place())
	})
	if !near {
		nobody = table.Cannot.Refuse("Nobody next to %s is dying.", c.Name)
	}
	return []view.Action{{
		ID: "stabilize", Label: "First aid", Help: "An INT roll to stop someone dying. Takes half a phase.", Group: view.Others, Main: near,
		Aim: view.AtCharacter, Command: "stabilize " + command.Quote(c.Name), Refusal: table.Reason(table.First(nobody, f.checkTime(c, 1, "First aid"))),
	}}
}

func (f *Fight) rolls(c *Character) []view.Action {
	check := "check " + command.Quote(c.Name) + " "
	actions := []view.Action{{
		ID: "check per", Label: "Perception", Help: "Roll to notice someone. Failing leaves the character surprised.",
		Group: view.Rolls, Aim: view.AtCharacter, Command: check + "per",
	}}
	for _, key := range []string{"str", "dex", "con", "int", "ego", "pre"} {
		name := strings.ToUpper(key)
		actions = append(actions, view.Action{
			ID: "check " + key, Label: name + " roll", Detail: fmt.Sprint(characteristicRoll(c.characteristic(key), name).Total(), " or less"),
			Help: "Takes no time.", Group: view.Rolls, Command: check + key,
		})
	}
	return actions
}
