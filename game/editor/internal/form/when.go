package form

import (
	"slices"
	"strings"

	"knockback/game/editor/internal/scene"
	"knockback/game/internal/node"
	"knockback/rules/scenario"
	"knockback/rules/view"
)

// whenKey holds what a trigger waits for, as one word: "enter:C3:D5", "down:Ram".
const whenKey = "when"

// A happening is something that a trigger can wait for. Its subjects are whom or what it might happen to.
type happening struct {
	word, says, label string
	subjects          []string
}

func happenings(sc *scene.Scene) []happening {
	var things []string
	written := sc.Written()
	for _, key := range []string{"object", "wall", "floor"} {
		for _, table := range node.Items(written, key) {
			if name := node.Name(table); name != "" && !slices.Contains(things, name) {
				things = append(things, name)
			}
		}
	}
	return []happening{
		{"enter", "Someone enters", "Cells", []string{middleCell(sc.Grid())}},
		{"down", "Someone goes down", "Who", castOf(sc)},
		{"broken", "Something is broken", "What", things},
	}
}

// whenEntries splits what a trigger waits for into the happening and its subject, so that neither need be typed.
func whenEntries(all []happening, when Entry) []Entry {
	word, named, _ := strings.Cut(when.Value, ":")
	now := all[max(0, slices.IndexFunc(all, func(h happening) bool { return h.word == scenario.Fold(word) }))]

	kind := when
	kind.ID, kind.Holds, kind.Value, kind.Usual, kind.Help = when.ID+" kind", view.OneOf, now.says, now.says, ""
	kind.Choices, kind.Span = nil, Columns/4
	for _, h := range all {
		if len(h.subjects) > 0 {
			kind.Choices = append(kind.Choices, h.says)
		}
	}
	kind.Set = func(says string) {
		for _, h := range all {
			if h.says == says && says != now.says && len(h.subjects) > 0 {
				when.Set(h.word + ":" + h.subjects[0])
			}
		}
	}

	subject := kind
	subject.ID, subject.Label, subject.Value, subject.Usual = when.ID, now.label, strings.TrimSpace(named), ""
	subject.Holds, subject.Choices = view.Text, now.subjects
	if now.word == "enter" {
		subject.Holds, subject.Choices, subject.OnMap = view.List, nil, true
	}
	was := subject.Value
	subject.Set = func(typed string) {
		if typed = strings.TrimSpace(typed); typed != was {
			when.Set(now.word + ":" + typed)
		}
	}
	return []Entry{kind, subject}
}
