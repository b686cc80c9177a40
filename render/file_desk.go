package render

import (
	"context"
	"path/filepath"
	"strings"
	"sync"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"knockback/game"
)

// A desk is the battle in play, and what ties it to files.
type desk struct {
	battle   *battle
	savePath string
	// trouble is why the autosave is behind, once that has been said.
	trouble      string
	edited       bool // the scenario's file has changed
	stopWatching func()
	replay       replay
}

const watchInterval = 300 * time.Millisecond

// adopt autosaves a battle, and watches its scenario's file.
func (w *window) adopt(b *battle) {
	if w.desk.battle == b {
		return
	}
	w.clearDesk()
	g := b.sitting.Game()
	w.desk = desk{battle: b, savePath: g.SavePath(), stopWatching: func() {}}
	g.Autosave(game.AutosaveFolder())
	b.watch()
	if remarks := g.Remarks(); len(remarks) > 0 {
		w.say(strings.Join(remarks, " "))
	}
}

func (b *battle) watch() {
	w, path := b.window, b.sitting.Game().Path()
	if path == "" || w.desk.battle != b {
		return
	}
	w.desk.stopWatching()
	ctx, stop := context.WithCancel(context.Background())
	w.desk.stopWatching = stop
	game.Watch(ctx, path, watchInterval, func() {
		w.chores.post(func() { w.desk.edited = w.desk.edited || w.desk.battle == b })
	})
}

func (w *window) clearDesk() {
	if b := w.desk.battle; b != nil {
		w.desk.stopWatching()
		w.chores.working.Go(b.sitting.Game().Settle)
	}
	w.desk = desk{}
}

// tendDesk does what files ask of this tick.
func (w *window) tendDesk() {
	w.chores.finish()
	w.takeDrops(ebiten.DroppedFiles())
	w.tellOfDownloads()
	b := w.desk.battle
	if b == nil {
		return
	}
	if _, editing := w.screen.(*workshop); editing || w.screen == b {
		b.sitting.Game().SetEditing(editing)
	}
	// A reload waits for the editor or a dialog, which were opened on the battle as it was.
	if _, complaining := w.top().(complaint); w.desk.edited && w.screen == b && (complaining || w.top() == b) {
		w.desk.edited, w.dialogs = false, nil
		b.reload()
	}
	switch _, err := b.sitting.Game().Kept(); {
	case err == nil && w.desk.trouble != "":
		w.desk.trouble = ""
		w.say("The autosave is up to date again.")
	case err != nil && w.desk.trouble == "":
		w.desk.trouble = err.Error()
		b.explainTrouble()
	}
}

func (b *battle) explainTrouble() {
	w := b.window
	message := newMessage(w, "The battle is not being autosaved", w.desk.trouble+
		"\n\nYou can play on, and Knockback will try again with each command. Until then a crash would lose the latest ones.")
	message.choices = []choice{{"Save somewhere else…", b.saveAs}, {label: "Play on"}}
	w.open(message)
}

// A complaint is about a scenario's file. It goes when the file is next saved.
type complaint struct{ *dialog }

func (b *battle) reload() {
	w, g := b.window, b.sitting.Game()
	name := filepath.Base(g.Path())
	w.redraw()
	switch changed, err := g.Reload(); {
	case err != nil:
		causes := strings.ReplaceAll(err.Error(), g.Path(), name)
		w.open(complaint{newMessage(w, name+" was not reloaded", causes+"\n\nThe battle is as it was. Mend the file and save it again.")})
	case changed:
		b.sitting.Refresh()
		w.say(name + " has changed and is reloaded. Undo takes that back.")
	}
}

// Chores are slow work on files. They run one after another, off the window's goroutine.
type chores struct {
	working sync.WaitGroup
	// last is closed when the latest chore is over.
	last chan struct{}

	mutex sync.Mutex
	due   []func()
}

// inBackground does work, and then on the window's goroutine the function that it gives.
func (w *window) inBackground(work func() (then func())) {
	c := &w.chores
	before, over := c.last, make(chan struct{})
	c.last = over
	c.working.Go(func() {
		defer close(over)
		defer func() {
			if cause := recover(); cause != nil {
				c.post(func() { panic(cause) }) // to be survived where it can be shown
			}
		}()
		if before != nil {
			<-before
		}
		c.post(work())
	})
}

func (c *chores) post(then func()) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	c.due = append(c.due, then)
	ebiten.ScheduleFrame() //nolint:staticcheck // Nothing else wakes a dozing window.
}

func (c *chores) finish() {
	c.mutex.Lock()
	due := c.due
	c.due = nil
	c.mutex.Unlock()
	for _, then := range due {
		then()
	}
}
