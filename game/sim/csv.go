package sim

import (
	"encoding/csv"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"knockback/rules/view"
)

// A sheet writes a row for each battle. Those in the opening have columns of their own.
type sheet struct {
	rows  *csv.Writer
	names []string
}

func newSheet(to io.Writer, variants []*variant) *sheet {
	if to == nil {
		return &sheet{}
	}
	s := &sheet{rows: csv.NewWriter(to)}
	head := []string{"battle", "seed", "variant", "winner", "turns", "walls broken"}
	var words []string
	for _, v := range variants {
		for _, c := range v.opening.Characters {
			words = append(words, v.label, c.Name, c.Side)
			if !slices.Contains(s.names, c.Name) {
				s.names = append(s.names, c.Name)
			}
		}
	}
	for _, name := range s.names {
		for _, figure := range []string{"knocked out", "phases lost", "dealt", "taken"} {
			head = append(head, inert(name+" "+figure))
		}
	}
	if strings.ContainsFunc(strings.Join(words, ""), func(r rune) bool { return r > unicode.MaxASCII }) {
		head[0] = "\uFEFF" + head[0] // Without the mark, spreadsheets garble accents.
	}
	_ = s.rows.Write(head) // The writer keeps its error for close.
	return s
}

// formula finds what a spreadsheet would run, also where it splits cells at semicolons or tabs.
var formula = regexp.MustCompile(`(^|[;\t\r\n])([\s"]*[=+\-@＝＋－＠])`)

func inert(text string) string { return formula.ReplaceAllString(text, "$1'$2") }

// open reports whether the file, if there is one, is still taking rows.
func (s *sheet) open() bool { return s.rows == nil || s.rows.Error() == nil }

func (s *sheet) write(b *bout) {
	if s.rows == nil {
		return
	}
	for i, outcome := range b.outcomes {
		row := []string{
			strconv.Itoa(b.number),
			strconv.FormatInt(outcome.Seed, 10),
			inert(b.variants[i].label),
			inert(outcome.Winner),
			strconv.Itoa(outcome.Turn),
			strconv.Itoa(len(outcome.Broken)),
		}
		for _, name := range s.names {
			row = append(row, cellsOf(outcome.Fates, name)...)
		}
		_ = s.rows.Write(row) // The writer keeps its error for open and close.
	}
}

// cellsOf are empty for someone who has left the scene.
func cellsOf(fates []view.Fate, name string) []string {
	i := slices.IndexFunc(fates, func(fate view.Fate) bool { return fate.Name == name })
	if i < 0 {
		return make([]string, 4)
	}
	fate, out := fates[i], "0"
	if fate.KnockedOut {
		out = "1"
	}
	return []string{out, strconv.Itoa(fate.PhasesLost), strconv.Itoa(fate.Dealt), strconv.Itoa(fate.Taken)}
}

func (s *sheet) close() error {
	if s.rows == nil {
		return nil
	}
	s.rows.Flush()
	if err := s.rows.Error(); err != nil {
		return fmt.Errorf("The CSV file could not be written: %w", err)
	}
	return nil
}
