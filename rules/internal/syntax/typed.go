package syntax

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"knockback/rules/command"
	"knockback/rules/grid"
)

// Bind reads a typed command by its usage, as Parse would read its line.
func Bind(given command.Command, usages []*Usage) (*Command, error) {
	i := slices.IndexFunc(usages, func(u *Usage) bool { return u.Verb == given.Verb })
	if i < 0 {
		return Parse(given.String(), usages)
	}
	c := &Command{Usage: usages[i], Anyway: given.Anyway, StopAtUnseen: given.StopAtUnseen, Reason: given.Reason}
	var room [2][6]word
	keyed := room[0][:0]
	for _, key := range given.Keys {
		keyed = append(keyed, word{key: key.Name, text: key.Value.Text(), keyed: true})
	}
	for _, roll := range given.Rolls {
		keyed = append(keyed, word{key: roll.Name, text: roll.Value, keyed: true})
	}
	return c, c.read(c.Usage.spell(room[1][:0], given), keyed)
}

// spell appends a command's arguments between the usage's own words.
func (u *Usage) spell(words []word, given command.Command) []word {
	var room [4]command.Value
	args := given.Args
	if given.Who != "" {
		args = append(append(room[:0], command.Name(given.Who)), args...)
	}
	for _, p := range u.places {
		switch {
		case p.fixed():
			words = append(words, word{text: p.words[0]})
		case len(args) > 0:
			words = append(words, word{text: args[0].Text()})
			args = args[1:]
		}
	}
	for _, arg := range args {
		words = append(words, word{text: arg.Text()})
	}
	return words
}

// Typed gives the command as the layers above the rules hold it.
func (c *Command) Typed() command.Command {
	typed := command.Command{
		Verb: c.Usage.Verb, Rolls: c.Rolls, Anyway: c.Anyway, StopAtUnseen: c.StopAtUnseen, Reason: c.Reason,
	}
	for i, arg := range c.Args {
		if i == 0 && arg.Slot == Who {
			typed.Who = arg.Text
		} else {
			typed.Args = append(typed.Args, arg.typed())
		}
	}
	for _, key := range c.Keys {
		typed.Keys = append(typed.Keys, command.Key{Name: cmp.Or(key.Typed, key.Key), Value: key.typed()})
	}
	return typed
}

func (v Value) typed() command.Value {
	if v.Slot == Target && v.Text == "" && v.Placed(0) {
		return command.OnlyPlace(grid.Place(v.Place(0)))
	}
	if v.Slot == Target && v.Text == "" {
		return command.OnlyCell(v.Cells[0])
	}
	return command.Word(v.Text)
}

// ParseKept reads the lines that are for the keeper of a battle's history, not for the rules:
// undo, redo, the marks of edits, and those with no command, which give no verb.
func ParseKept(line string) (verb command.Verb, kept bool, err error) {
	words, comment, err := split(line)
	if err != nil {
		return "", false, err
	}
	if len(words) == 0 {
		verb = command.Verb(strings.TrimSpace(comment))
		if !verb.Edits() {
			verb = ""
		}
		return verb, true, nil
	}
	verb = command.Verb(strings.ToLower(words[0].text))
	switch {
	case verb != command.Undo && verb != command.Redo || words[0].keyed:
		return "", false, nil
	case len(words) > 1:
		return "", true, errors.New("write " + string(verb) + " alone, once for each command")
	}
	return verb, true, nil
}
