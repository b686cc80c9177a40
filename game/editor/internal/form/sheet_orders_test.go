package form

import (
	"slices"
	"testing"

	"knockback/game/internal/node"
	"knockback/game/internal/testbed"
)

func (d desk) order(title string) Group {
	d.t.Helper()
	d.line(ordersName).Open()
	i := slices.IndexFunc(d.Page().Tags, func(card Group) bool { return card.Title == title })
	if i < 0 || d.Page().Tags[i].Help == "" {
		d.t.Fatalf("there is no card %q with a line of help", title)
	}
	return d.Page().Tags[i]
}

func TestOrdersArePickedFromListsAndFollowAChangeOfName(t *testing.T) {
	sc := loadingDock(t)
	d := desk{Character(sc, "Ballast").Sheet(), t}
	d.reads(ordersName, "Normal, with no orders")
	for _, name := range d.order("Go for").Entries[0].Choices {
		if who, _ := sc.Table().Character(name); who.Side == "villains" {
			t.Errorf("Ballast might go for %s, who is a friend", name)
		}
	}
	for title, choice := range map[string]string{"Bot’s level": "Hard", "Go for": "Halcyon", "Flee when": "Badly hurt"} {
		box := d.order(title).Entries[0]
		if !slices.Contains(box.Choices, choice) {
			t.Fatalf("%s offers %q, and not %s", title, box.Choices, choice)
		}
		box.Choose(choice)
	}
	d.order("Get to").Entries[0].Set("A1:B2")
	d.reads(ordersName, "Hard, goes for Halcyon, gets to A1:B2, flees when badly hurt")
	d.order("Get to").Remove()
	testbed.Must(t, d.form.Accept())

	hero := desk{Character(sc, "Halcyon").Sheet(), t}
	hero.entry("Name").Set("Dawn")
	testbed.Must(t, hero.form.Accept())
	desk{Character(sc, "Ballast").Sheet(), t}.reads(ordersName, "Hard, goes for Dawn, flees when badly hurt")
}

func TestASheetForThePlayersHasNoOrders(t *testing.T) {
	d := sheetOf(t, "faserip", node.TableOf("flee_when", "hurt"))
	d.reads(ordersName, "Flees when hurt")
	if d.HideOrders(); slices.ContainsFunc(d.Lines(), func(line Line) bool { return line.Name == ordersName }) {
		t.Error("they are still there")
	}
}
