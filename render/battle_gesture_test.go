package render

import (
	"testing"

	"knockback/game"
)

func TestWithAnimationOffADoubleClickIsOneAttack(t *testing.T) {
	p := atWindow(t)
	b := p.play()
	p.look(func() { shared.settings.Animate = false })
	t.Cleanup(func() { p.look(func() { shared.settings.Animate = true }) })
	p.look(func() { b.sitting.Do("gm add Twin G2 like=Ram side=heroes") })
	p.look(func() { b.sitting.Do("gm effect Post Heavy knockback_resistance=+99 until=never") })
	var before int
	p.look(func() { before = b.sitting.Entries() - 1 })
	p.pointAt(b, "F6")
	p.xdotool("click", "--repeat", "2", "--delay", "150", "1")
	p.until("the window dozes", func() bool { return shared.dozing })
	p.logged(b, before+1)
}

func TestEscAsksBeforeItThrowsAnEditAway(t *testing.T) {
	p := atWindow(t)
	b := p.play()
	var sheet *form
	open := func() {
		p.look(func() {
			b.openSheet("Ram")
			sheet = shared.top().(*form)
		})
		p.until("the sheet is drawn", func() bool { return shared.top() == sheet })
	}
	press := func(key, what string, is func() bool) {
		p.xdotool("key", key)
		p.until(what, is)
	}
	open()
	press("Escape", "an untouched sheet has closed", func() bool { return shared.top() == b })
	open()
	press("Tab", "the name is being typed", func() bool { return sheet.field != nil })
	press("x", "it is changed", func() bool { return sheet.field.Text() == "x" })
	press("Escape", "the box is left", func() bool { return sheet.field == nil })
	press("Escape", "the question is asked", func() bool { return len(shared.dialogs) == 2 })
	press("Escape", "the sheet is back", func() bool { return shared.top() == sheet })
	press("Return", "the change is made", func() bool { return b.sitting.Table().Characters[0].Name == "x" })
}

func TestTheTableViewStaysOnFromSceneToScene(t *testing.T) {
	p := atWindow(t)
	b := p.play()
	p.look(b.toggleTableView)
	t.Cleanup(func() { p.look(b.toggleTableView) })
	g, err := game.Open("sunken-city", nil)
	if err != nil {
		t.Fatal(err)
	}
	p.look(func() {
		shared.play(g)
		shown, all := shared.desk.battle.shown.Characters, g.Battle().Table().Characters
		if len(shown) == len(all) {
			t.Error("the ambush is on show")
		}
	})
}

func TestAllowItGivesARefusedClickAgain(t *testing.T) {
	p := atWindow(t)
	b := p.play()
	p.pointAt(b, "A14")
	p.xdotool("click", "1")
	p.until("the move is refused", func() bool { return b.sitting.Refused() != nil })
	p.click(&b.layout.allowButton)
	p.logged(b, 1)
	if ram := p.character(b, "Ram"); ram.At.String() != "A14" {
		t.Errorf("Ram is at %s", ram.At)
	}
}
