package syntax

import (
	"slices"
	"strings"

	"knockback/rules/command"
)

// Recast rewrites a line with another name wherever it means a character. With
// no new name they are left out of a list, and a line that cannot do without
// them comes back empty. A line that does not mean them comes back as it was.
func Recast(line string, usages []*Usage, old, name string) string {
	cmd, err := Parse(line, usages)
	if err != nil {
		return line
	}
	words, _, _ := split(line)
	var written []string
	var places []place
	var changed bool
	for _, w := range words {
		var p place
		if w.keyed {
			p = cmd.Usage.keyed(w.key)
		} else {
			p = cmd.Usage.places[min(len(places), len(cmd.Usage.places)-1)]
			places = append(places, p)
		}
		meant := slices.Contains([]Slot{Who, Thing, Target}, p.slot) && strings.EqualFold(w.text, old)
		changed = changed || meant
		switch {
		case !meant:
			written = append(written, w.String())
		case name != "":
			w.text = name
			written = append(written, w.String())
		case !p.repeated:
			return ""
		}
	}
	if !changed {
		return line
	}
	line = strings.Join(written, " ")
	if _, err := Parse(line, usages); err != nil {
		return ""
	}
	return line
}

func (u *Usage) keyed(key string) place {
	if i := slices.IndexFunc(u.keys, func(p place) bool { return strings.EqualFold(p.key, key) }); i >= 0 {
		return u.keys[i]
	}
	return place{}
}

func (w word) String() string {
	if w.keyed {
		return w.key + "=" + command.Word(w.text).String()
	}
	return command.Word(w.text).String()
}
