package render

import (
	"testing"

	"knockback/game"
)

func TestALessonIsTakenInTheWindowAndLeavesTheBattleAlone(t *testing.T) {
	p := atWindow(t)
	inPlay := p.play()
	var b *battle
	p.look(func() {
		shared.complain(shared.openLesson("tour"))
		b, _ = shared.screen.(*battle)
	})
	p.until("the lesson is drawn", func() bool { return b.lesson != nil && b.layout.mat.W > 0 })
	p.pointAt(b, "G4")
	p.xdotool("click", "1")
	p.until("the move is accepted", func() bool { return b.lesson.Progress() == game.Done && !b.acting() })
	p.xdotool("key", "space")
	p.until("Space goes on", func() bool { return b.lesson.At() == 1 })
	p.xdotool("key", "BackSpace")
	p.until("Backspace goes back", func() bool { return b.lesson.At() == 0 && b.shownEntries == 1 })
	p.look(func() {
		if path, _ := b.sitting.Game().Kept(); path != "" || shared.desk.battle != inPlay {
			t.Errorf("the lesson took the battle's place, or was autosaved to %q", path)
		}
		if b.lesson.box.Y < b.layout.mat.Bottom() || !shared.settings.TourOffered {
			t.Error("the words cover the map, or the tour is still on offer")
		}
		b.leaveLesson()
	})
	p.until("the battle is back", func() bool { return shared.screen == inPlay })
}
