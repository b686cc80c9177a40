// Package command holds a command as a value. Clicks, bots, scripts and saves all speak in
// these; each prints as its line, and a battle's Parse reads one back.
package command

import (
	"slices"
	"strings"
)

// A Command is one order to the rules. It is changed by making copies, as With does.
type Command struct {
	Verb Verb
	// Who is the character that it names first, if it begins with one.
	Who  string
	Args []Value
	Keys []Key
	// Rolls are real dice, in the order in which they are used.
	Rolls []Roll
	// Anyway is the GM's leave to break the rules.
	Anyway bool
	// StopAtUnseen plans a move as if the hidden were not there, and stops it at one who is.
	StopAtUnseen bool
	// Reason is why a bot chose it. It is written as a comment, so that saves keep the two together.
	Reason string
}

// A Key is one key=value.
type Key struct {
	Name  string
	Value Value
}

// A Roll is real dice as they were typed: hit=11, damage=30/9.
type Roll struct {
	Name  string `json:"name"`
	Value string `json:"value"`
}

// Auto is the value of a Roll that is left to the program.
const Auto = "auto"

// New makes a command. Who is empty for one that does not begin with a character.
func New(verb Verb, who string, args ...Value) Command {
	return Command{Verb: verb, Who: who, Args: args}
}

// At adds what the command is aimed at.
func (c Command) At(args ...Value) Command {
	c.Args = append(slices.Clip(c.Args), args...)
	return c
}

// With sets a key. One that is already there keeps its place.
func (c Command) With(name string, value Value) Command {
	i := slices.IndexFunc(c.Keys, func(key Key) bool { return key.Name == name })
	if i < 0 {
		c.Keys = append(slices.Clip(c.Keys), Key{name, value})
		return c
	}
	c.Keys = slices.Clone(c.Keys)
	c.Keys[i].Value = value
	return c
}

// WithKeys sets several keys.
func (c Command) WithKeys(keys ...Key) Command {
	for _, key := range keys {
		c = c.With(key.Name, key.Value)
	}
	return c
}

// WithRolls adds real dice.
func (c Command) WithRolls(rolls ...Roll) Command {
	c.Rolls = append(slices.Clip(c.Rolls), rolls...)
	return c
}

// Target is the name or the cell that an attack or a throw is aimed at, and otherwise empty.
func (c Command) Target() string {
	if c.Verb != Attack && c.Verb != Throw || len(c.Args) == 0 {
		return ""
	}
	return c.Args[len(c.Args)-1].Text()
}

// ReasonMark stands between a line and its Reason.
const ReasonMark = " # bot: "

// String writes the command's line.
func (c Command) String() string {
	first, rest := c.Verb.around()
	words := []string{first}
	if c.Who != "" {
		words = append(words, Quote(c.Who))
	}
	if rest != "" {
		words = append(words, rest)
	}
	for _, arg := range c.Args {
		words = append(words, arg.String())
	}
	for _, key := range c.Keys {
		words = append(words, key.String())
	}
	if c.StopAtUnseen {
		words = append(words, "unseen=stop")
	}
	if c.Anyway {
		words = append(words, "anyway=yes")
	}
	for _, roll := range c.Rolls {
		words = append(words, roll.Name+"="+roll.Value)
	}
	line := strings.Join(words, " ")
	if c.Reason != "" {
		line += ReasonMark + c.Reason
	}
	return line
}

func (k Key) String() string { return Word(k.Name).String() + "=" + k.Value.String() }
