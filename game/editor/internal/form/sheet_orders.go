package form

import (
	"slices"
	"strings"

	"knockback/game/editor/internal/draft"
	"knockback/game/internal/phrase"
	"knockback/rules/view"
)

const (
	ordersID, ordersName = "orders", "As a bot"
	getToKey             = "get_to"
)

var plightNames = map[string]string{"never": "Never", "hurt": "Hurt", "badly_hurt": "Badly hurt", "alone": "Alone"}

// botOrders are the keys that tell a bot how to play someone.
var botOrders = []view.Detail{
	{
		Field: view.Field{Key: "bot_level"}, Says: "{}",
		Names: map[string]string{"easy": "Easy", "normal": "Normal", "hard": "Hard"},
	},
	{Field: view.Field{Key: "go_for", Blank: "Whoever suits"}, Says: "goes for {}"},
	{Field: view.Field{Key: "guard", Blank: "Nobody"}, Says: "guards {}"},
	{Field: view.Field{Key: getToKey, Blank: "Wherever suits"}, Says: "gets to {}"},
	{Field: view.Field{Key: "flee_when"}, Says: "flees when {}", Names: plightNames},
	{Field: view.Field{Key: "give_up_when"}, Says: "gives up when {}", Names: plightNames},
}

func isBotOrder(key string) bool {
	return slices.ContainsFunc(botOrders, func(d view.Detail) bool { return d.Key == key })
}

func (s summary) ordersLine() Line {
	line, self := s.line(place{id: ordersID}, ordersName), draft.Ability{Table: s.boxes.form.table}
	var parts []string
	for _, order := range botOrders {
		line.Faulty = line.Faulty || s.boxes.form.faulty(entryID(self, order.Key))
		for _, part := range s.boxes.says(self, order) {
			if order.Names != nil {
				part = strings.ToLower(part)
			}
			parts = append(parts, part)
		}
	}
	line.Text = phrase.Capital(strings.Join(parts, ", "))
	if line.Text == "" {
		line.Text = "Normal, with no orders"
	}
	return line
}

// ordersPage has a card for each order. Someone who is on no map has nobody to name, and nowhere to go.
func (p pager) ordersPage() *Page {
	page := &Page{
		ID: ordersID, Title: ordersName,
		Help: "How a bot plays them, in a battle or a simulation. The players are never shown this.",
	}
	if p.boxes.form.Remove == nil {
		page.Help += " Whom they go for or guard, and where they get to, are set once they are in a scene."
	}
	self := draft.Ability{Table: p.boxes.form.table}
	fields := p.boxes.fieldsOf(self)
	for _, order := range botOrders {
		if p.boxes.form.Remove == nil && order.Names == nil {
			continue
		}
		if order.Choices = p.namesFor(order.Key); len(order.Choices) > 0 {
			order.Holds = view.OneOf
		}
		entry := p.boxes.entries(self, order, fields, p.change)[0]
		card := Group{ID: entry.ID, Title: entry.Label, Help: entry.Help}
		entry.Label, entry.Help, entry.Pad, entry.Span = "", "", false, Columns
		if entry.Value != "" {
			card.Remove = func() { p.change(p.boxes.form.table.Without(order.Key)) }
		}
		card.Entries = []Entry{entry}
		page.Tags = append(page.Tags, card)
	}
	return page
}

// namesFor lists whom an order might name: those of other sides to go for, and anyone else to guard.
func (p pager) namesFor(key string) (names []string) {
	self, table := p.character()
	for _, other := range table.Characters {
		if other.Name != self.Name && (key == "guard" || key == "go_for" && other.Side != self.Side) {
			names = append(names, other.Name)
		}
	}
	return names
}
