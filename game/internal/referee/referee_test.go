package referee

import (
	"fmt"
	"go/parser"
	"go/token"
	"path/filepath"
	"strings"
	"testing"

	"knockback/game/internal/testbed"
	"knockback/rules/command"
)

func TestEachViewerHasAHistoryOfTheirOwn(t *testing.T) {
	r := New(testbed.Played(t, "gm add Lurker A12 side=spies hidden=yes", "gm set Crag stun=37", "move Ace F4"))
	for tableView, want := range map[bool]string{false: "4 [villains spies] move Ace F4", true: "2 [villains] "} {
		r.SetTableView(tableView)
		seen, _ := r.Look()
		last := r.Log.Entry(r.Log.Entries() - 1)
		if got := fmt.Sprint(r.Log.Entries(), " ", r.GMSides(), " ", last.Command); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
		if seen.Shows("Lurker") == tableView || (last.Battle == nil) != tableView || (last.Facts == nil) != tableView {
			t.Errorf("in the table view: %v; the last entry is %+v", tableView, last)
		}
	}
}

func TestOnlyThePlayersMovesStopAtTheUnseen(t *testing.T) {
	for tableView, want := range map[bool]string{false: "Move Ace f4", true: "move Ace F4 unseen=stop"} {
		history := testbed.Played(t)
		r := New(history)
		r.SetTableView(tableView)
		r.Look()
		move := command.New(command.Move, "Ace", command.Cells(testbed.Cell(t, "F4")))
		testbed.Must(t, r.Attempt(move, "Move Ace f4").Give())
		if got := history.Steps()[1].Command; got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestNoPartThatShowsTheBattleCanReachTheWholeOfIt(t *testing.T) {
	for _, part := range strings.Fields("sight seat bar mode gm journal notice gesture") {
		files, _ := filepath.Glob(filepath.Join("..", part, "*.go"))
		if len(files) == 0 {
			t.Errorf("there is no part called %s", part)
		}
		for _, path := range files {
			file, err := parser.ParseFile(token.NewFileSet(), path, nil, parser.ImportsOnly)
			testbed.Must(t, err)
			for _, imported := range file.Imports {
				switch filepath.Base(strings.Trim(imported.Path.Value, `"`)) {
				case "referee", "timeline", "save":
					t.Errorf("%s imports %s", path, imported.Path.Value)
				}
			}
		}
	}
}
