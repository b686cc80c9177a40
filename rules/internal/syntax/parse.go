package syntax

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"knockback/rules/command"
	"knockback/rules/internal/dice"
	"knockback/rules/internal/form"
	"knockback/rules/scenario"
)

// longestLine leaves room for a wall with many points.
const longestLine = 1 << 16

// Any command may have these keys.
var (
	anyway = place{key: "anyway", slot: YesNo}
	unseen = place{key: "unseen", words: []string{"stop"}}
)

// A Command is a line that has the shape of its Usage.
type Command struct {
	Usage *Usage
	// Args are the values in the usage's places, without its own words.
	Args  []Value
	Keys  []Value
	Rolls []dice.Typed
	// Anyway is the GM's leave to break the rules, which any command may have.
	Anyway bool
	// StopAtUnseen and Reason are as in a command.Command.
	StopAtUnseen bool
	Reason       string
}

// Key finds a key's value. A missing one is the zero Value.
func (c *Command) Key(key string) (Value, bool) {
	value := c.find(key)
	return *value, value != &missing
}

var missing Value

func (c *Command) find(key string) *Value {
	for i := range c.Keys {
		if c.Keys[i].Key == key {
			return &c.Keys[i]
		}
	}
	return &missing
}

// Number gives a key's number, or 0.
func (c *Command) Number(key string) int { return c.find(key).Number }

// Text gives a key's text, or nothing.
func (c *Command) Text(key string) string { return c.find(key).Text }

// Parse reads a line by the first usage whose own words it has.
func Parse(line string, usages []*Usage) (*Command, error) {
	if len(line) > longestLine {
		return nil, fmt.Errorf("the line has %d letters; the limit is %d", len(line), longestLine)
	}
	words, comment, err := split(line)
	if err != nil {
		return nil, err
	}
	var plain, keyed []word
	for _, w := range words {
		if w.keyed {
			keyed = append(keyed, w)
		} else {
			plain = append(plain, w)
		}
	}
	if len(plain) == 0 {
		return nil, errors.New("the line has no command, such as move or attack")
	}
	i := slices.IndexFunc(usages, func(u *Usage) bool { return u.fits(plain) })
	if i < 0 {
		return nil, misfit(plain, usages)
	}
	c := &Command{Usage: usages[i]}
	if reason, marked := strings.CutPrefix(" "+comment, command.ReasonMark); marked {
		c.Reason = reason
	}
	return c, c.read(plain, keyed)
}

func (c *Command) read(plain, keyed []word) error {
	args := len(plain) - 1
	values := make([]Value, args+len(keyed))
	c.Args, c.Keys = values[:0:args], values[args:args]
	err := c.readArgs(plain)
	if err == nil {
		err = c.readKeys(keyed)
	}
	if err != nil {
		return fmt.Errorf("%w. The form is: %s", err, c.Usage.Text)
	}
	return nil
}

func (u *Usage) fits(words []word) bool {
	for i, p := range u.places {
		if p.fixed() && (i >= len(words) || !strings.EqualFold(words[i].text, p.words[0])) {
			return false
		}
	}
	return true
}

// misfit explains a line that fits no usage.
func misfit(words []word, usages []*Usage) error {
	verb := strings.ToLower(words[0].text)
	var verbs, forms []string
	for _, u := range usages {
		first := u.places[0].words[0]
		switch {
		case verb == "gm" && first == "gm":
			verbs = append(verbs, string(u.Verb))
		case verb == first:
			forms = append(forms, u.Text)
		case verb != "gm" && !slices.Contains(verbs, first):
			verbs = append(verbs, first)
		}
	}
	if len(forms) > 0 {
		return fmt.Errorf("write %s", form.Listed(forms, "or"))
	}
	if verb == "gm" && len(words) > 1 {
		verb += " " + strings.ToLower(words[1].text)
	}
	return fmt.Errorf("there is no command %q; %s", verb, form.Offer(verb, verbs))
}

func (c *Command) readArgs(words []word) error {
	for _, p := range c.Usage.places {
		if len(words) == 0 && !p.optional {
			return fmt.Errorf("%s is missing", p.describe())
		}
		for len(words) > 0 {
			value, err := p.read(words[0].text)
			if err != nil {
				return err
			}
			words = words[1:]
			if !p.fixed() {
				c.Args = append(c.Args, value)
			}
			if !p.repeated {
				break
			}
		}
	}
	if len(words) > 0 {
		return fmt.Errorf("%q is one word too many (a name with spaces needs double quotes)", words[0].text)
	}
	return nil
}

func (c *Command) readKeys(words []word) error {
	for _, w := range words {
		key := scenario.Fold(w.key)
		i := slices.IndexFunc(c.Usage.keys, func(p place) bool { return p.key == key })
		twice := c.find(key) != &missing
		switch {
		case key == anyway.key:
			value, err := anyway.read(w.text)
			if err != nil {
				return fmt.Errorf("%s=: %w", key, err)
			}
			c.Anyway = value.Yes
		case key == unseen.key:
			if _, err := unseen.read(w.text); err != nil {
				return fmt.Errorf("%s=: %w", key, err)
			}
			c.StopAtUnseen = true
		case i < 0 && slices.Contains(dice.Names, key) && !c.Usage.sheet():
			if err := c.readRoll(key, w.text); err != nil {
				return err
			}
		case twice && (i >= 0 && !c.Usage.keys[i].repeated || i < 0 && c.Usage.GM()):
			return fmt.Errorf("%s= is given twice", key)
		case i >= 0:
			value, err := c.Usage.keys[i].read(w.text)
			if err != nil {
				return fmt.Errorf("%s=: %w", key, err)
			}
			c.Keys = append(c.Keys, value)
		case c.Usage.anyKeys:
			c.Keys = append(c.Keys, Value{Key: key, Slot: Name, Text: w.text, Typed: w.key})
		default:
			return fmt.Errorf("there is no %s= here; the nearest is %s=", key, form.Nearest(key, c.Usage.keyNames()))
		}
	}
	return nil
}

// sheet reports whether the usage's free keys are a scenario's, which share
// names with rolls: acrobatics=13 is then a skill.
func (u *Usage) sheet() bool { return u.anyKeys && u.GM() }

func (u *Usage) keyNames() []string {
	var names []string
	for _, p := range u.keys {
		names = append(names, p.key)
	}
	return append(append(names, anyway.key, unseen.key), dice.Names...)
}

func (c *Command) readRoll(name, value string) error {
	value = strings.ToLower(value)
	if value == "" {
		value = dice.Auto
	}
	if value != dice.Auto && strings.Trim(value, "0123456789,/-") != "" {
		return fmt.Errorf("%s=%s is not a roll: give a total, faces such as 2,5,6, or STUN/BODY such as 30/9",
			name, value)
	}
	c.Rolls = append(c.Rolls, dice.Typed{Name: name, Value: value})
	return nil
}
