package fact

import (
	"bytes"
	"encoding/json"
	"slices"
	"strings"

	"knockback/rules/internal/board"
	"knockback/rules/internal/story"
	"knockback/rules/scenario"
)

// A wallWriter gives the JSON that the library would, in a third of the time on a map of many short walls.
type wallWriter struct {
	// model is the wall before. Its JSON has these parts after its name, and after its pieces.
	model              *board.Wall
	toPieces, toSource []byte
	text               []byte
}

func (w *wallWriter) write(wall *board.Wall) json.RawMessage {
	if w.model == nil || !wall.Like(w.model) {
		w.model = new(*wall)
		w.model.Name, w.model.Pieces, w.model.Source = "", nil, scenario.Node{}
		shared := bytes.TrimSuffix(bytes.TrimPrefix(story.Fields(w.model), []byte(`{"name":""`)),
			[]byte(`{"kind":""}}`))
		w.toPieces, w.toSource, _ = bytes.Cut(shared, []byte(`"pieces":null`))
	}
	w.text = append(appendWord(append(w.text[:0], `{"name":`...), wall.Name), w.toPieces...)
	w.text = append(append(append(w.text, `"pieces":`...), story.Fields(wall.Pieces)...), w.toSource...)
	w.text = append(appendNode(w.text, &wall.Source), '}')
	return slices.Clone(w.text)
}

func appendNode(text []byte, n *scenario.Node) []byte {
	text = append(text, '{')
	if n.Key != "" {
		text = append(appendWord(append(text, `"key":`...), n.Key), ',')
	}
	text = appendWord(append(text, `"kind":`...), string(n.Kind))
	if n.Text != "" {
		text = appendWord(append(text, `,"text":`...), n.Text)
	}
	if len(n.Items) > 0 {
		text = append(text, `,"items":[`...)
		for i := range n.Items {
			text = append(appendNode(text, &n.Items[i]), ',')
		}
		text[len(text)-1] = ']'
	}
	return append(text, '}')
}

// appendWord leaves to the library any word that might need an escape.
func appendWord(text []byte, word string) []byte {
	plain := func(r rune) bool { return r >= 'a' && r <= 'z' || r >= '-' && r <= '9' || r == ' ' }
	if strings.ContainsFunc(word, func(r rune) bool { return !plain(r) }) {
		return append(text, story.Fields(word)...)
	}
	return append(append(append(text, '"'), word...), '"')
}
