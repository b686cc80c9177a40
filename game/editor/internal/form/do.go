package form

import (
	"cmp"
	"slices"
	"strings"

	"knockback/game/editor/internal/scene"
	"knockback/game/internal/node"
	"knockback/game/internal/verb"
	"knockback/rules/command"
	"knockback/rules/scenario"
	"knockback/rules/view"
)

// doKey holds the GM's commands that a timer or a trigger carries out.
const doKey = "do"

// byHand is the choice for whatever no deed can say.
const byHand = "Type a command"

// A script shows a story's commands as deeds that are chosen from lists.
type script struct {
	scene *scene.Scene
	// deeds are made again after each change, since they name the story's own timers and newcomers.
	deeds []deed
	// orders has each line that has been read or written. One with a mistyped part so stays the deed that it was.
	orders map[string]command.Command
	// typing has the lines that the GM has asked to type.
	typing map[string]bool
}

func newScript(sc *scene.Scene) script {
	return script{scene: sc, orders: map[string]command.Command{}, typing: map[string]bool{}}
}

// read gives a command with no verb for a line that makes no sense.
func (s *script) read(line string) command.Command {
	order, known := s.orders[line]
	if !known {
		order, _ = s.scene.Battle().Parse(line) // The form's problems say what is wrong with it.
		s.orders[line] = order
	}
	return order
}

func (s *script) write(line Entry, order command.Command) {
	s.orders[order.String()] = order
	delete(s.typing, order.String())
	line.Set(order.String())
}

// newcomers names those whom a story's timers and triggers bring in.
func (s *script) newcomers(story scenario.Node) (names []string) {
	for _, table := range slices.Concat(node.Items(story, "timer"), node.Items(story, "trigger")) {
		for _, line := range node.Items(table, doKey) {
			if order := s.read(line.Text); order.Verb == verb.Add {
				names = append(names, order.Args[0].Text())
			}
		}
	}
	return names
}

// doEntries turns the box of each command into a row: the deed, and then its parts.
func (f *Form) doEntries(lines []Entry) (entries []Entry) {
	s := &f.script
	if s.deeds == nil {
		s.deeds = deedsIn(f.scene, s.newcomers(f.table), node.Names(node.Items(f.table, "timer")))
	}
	for _, line := range lines {
		order := s.read(line.Value)
		i := slices.IndexFunc(s.deeds, func(d deed) bool { return d.tells(order) })
		switch {
		case line.Value == "":
			entries = append(entries, s.chooser(line, ""))
		case i < 0 || s.typing[line.Value]:
			typed := line
			typed.Label, typed.Span = "Command", Columns-chooserSpan
			entries = append(entries, s.chooser(line, byHand), typed)
		default:
			entries = append(entries, s.chooser(line, s.deeds[i].says))
			entries = append(entries, s.parts(line, s.deeds[i], f.faulty(line.ID))...)
		}
	}
	return entries
}

const chooserSpan = Columns / 4

// chooser picks a line's deed. Picking none takes the line away.
func (s *script) chooser(line Entry, says string) Entry {
	entry := Entry{ID: line.ID + " deed", Label: line.Label, Holds: view.OneOf, Value: says, Span: chooserSpan}
	if says == "" {
		entry.Usual = "Choose…"
	}
	deeds := s.deeds
	for _, d := range deeds {
		if d.offered {
			entry.Choices = append(entry.Choices, d.says)
		}
	}
	entry.Choices = append(entry.Choices, byHand)
	entry.Set = func(chosen string) {
		switch i := slices.IndexFunc(deeds, func(d deed) bool { return d.says == chosen }); {
		case chosen == says:
		case i >= 0:
			s.write(line, deeds[i].example)
		case chosen == byHand:
			text := cmp.Or(line.Value, handExample(s.scene).String())
			s.typing[text] = true
			line.Set(text)
		default:
			line.Set("")
		}
	}
	return entry
}

// parts fill the rest of the row.
func (s *script) parts(line Entry, d deed, faulty bool) (entries []Entry) {
	order := s.read(line.Value)
	for _, p := range d.parts {
		entry := p.Entry
		entry.ID, entry.Value = line.ID+" "+entry.Label, p.get(order)
		entry.Span = cmp.Or(entry.Span, (Columns-chooserSpan)/len(d.parts))
		entry.Faulty = faulty && entry.Holds != view.OneOf
		entry.Set = func(typed string) {
			if edited := p.with(order, strings.TrimSpace(typed)); typed != p.get(order) {
				s.write(line, edited)
			}
		}
		entries = append(entries, measured(s.scene, entry, view.Field{Holds: entry.Holds}))
	}
	return entries
}
