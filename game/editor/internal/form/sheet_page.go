package form

import (
	"slices"

	"knockback/game/editor/internal/draft"
	"knockback/game/internal/node"
	"knockback/rules/scenario"
	"knockback/rules/view"
)

// A Page is what can be done with one line of a sheet.
type Page struct {
	// ID stays the same while the page is changed.
	ID, Title, Help string
	// Groups hold its own values, and Tags those of each advantage or limit that it has.
	Groups, Tags []Group
	// Offers are the tags that it might have, or the things that might be added to the sheet.
	Offers []Offer
	// Copy and Remove are set if that can be done.
	Copy, Remove func()
}

// An Offer is something to add with one click.
type Offer struct {
	Name, Help, Shelf string
	// Taken marks one that is there already. Rare ones may be kept out of sight until they are asked for.
	Taken, Rare bool
	// Take adds it. A tag that is Taken comes off again.
	Take func()
}

// A pager lays a sheet's pages out.
type pager struct {
	boxes *boxes
	// change and show are how a page edits the sheet, and turns to another.
	change    setter
	show      func(place)
	character func() (view.Character, *view.Table)
}

func (p pager) page(at place) *Page {
	a, found := p.boxes.draft().Find(at.id)
	switch {
	case at.picking:
		return p.picksPage(a)
	case found:
		return p.abilityPage(a)
	case at.id == ordersID:
		return p.ordersPage()
	case at.id == skippedID:
		return &Page{
			ID: skippedID, Title: "Left out of the import",
			Help:   "The GM rules on these. To give one a button in play, add it to the sheet as Anything else.",
			Groups: []Group{{ID: skippedID, Notes: node.Texts(node.Items(p.boxes.form.table, skippedID))}},
		}
	}
	return p.basicsPage()
}

// basicsPage keeps its grey values true to what is being typed.
func (p pager) basicsPage() *Page {
	page := &Page{ID: "basics", Groups: p.boxes.basics(p.boxes.form.table, p.change)}
	for _, entry := range entriesIn(page.Groups) {
		entry.Typing = func(typed string) { foresee(page.Groups, p.boxes.basics, p.boxes.form.table, entry.ID, typed) }
	}
	return page
}

func (p pager) abilityPage(a draft.Ability) *Page {
	id, fields := a.ID(), p.boxes.fieldsOf(a)
	set := func(table scenario.Node) { p.change(p.boxes.draft().Put(a, table).Table) }
	page := &Page{ID: id, Title: a.Pick.Name, Help: a.Pick.Help, Groups: []Group{p.boxes.group(a, a.Pick, fields, set)}}
	page.Remove = p.edit(id, func(d draft.Sheet, a draft.Ability) {
		p.change(d.Remove(a).Table)
		p.show(place{id: basicsID})
	})
	if a.Pick.List != "" && a.Pick.Slot == "" {
		page.Copy = p.edit(id, func(d draft.Sheet, a draft.Ability) { p.arrive(d.Copy(a)) })
	}
	for _, tag := range slices.Concat(a.Pick.Tags, p.boxes.strayTags(a, fields)) {
		offer := Offer{Name: tag.Name, Help: tag.Help, Shelf: tag.Shelf, Taken: draft.Bears(a.Table, tag), Rare: tag.Rare}
		offer.Take = p.edit(id, func(d draft.Sheet, a draft.Ability) { p.change(d.Tag(a, tag).Table) })
		if offer.Taken {
			offer.Take = p.edit(id, func(d draft.Sheet, a draft.Ability) {
				p.change(d.Put(a, draft.Stripped(a.Table, tag)).Table)
			})
			group := p.boxes.group(a, tag, fields, set)
			group.Title, group.Help, group.Remove = tag.Name, tag.Help, offer.Take
			page.Tags = append(page.Tags, group)
		}
		page.Offers = append(page.Offers, offer)
	}
	return page
}

// arrive takes a sheet to which something has been added, and turns to it.
func (p pager) arrive(d draft.Sheet, id string) {
	p.change(d.Table)
	p.show(place{id: id})
}

// picksPage offers the catalogue; or, for a multipower, as much of it as can be a slot.
func (p pager) picksPage(pool draft.Ability) *Page {
	page := &Page{ID: "picks/" + pool.ID(), Title: "Add an attack or a power"}
	slot := pool.Pick.Slot
	if slot != "" {
		page.Title = "Add a slot to " + pool.Name()
	}
	has := p.boxes.draft().Abilities()
	for _, pick := range p.boxes.catalogue.Picks {
		joins := func(tag view.Pick) bool { return !tag.Rare && draft.Covers(tag, slot) }
		if pick.Shelf == "" || slot != "" && !slices.ContainsFunc(pick.Tags, joins) {
			continue
		}
		if slot != "" {
			pick.Starts = pick.Starts.With(slot, scenario.NewWord(pool.Name()))
		}
		page.Offers = append(page.Offers, Offer{
			Name: pick.Name, Help: pick.Help, Shelf: pick.Shelf,
			Taken: slices.ContainsFunc(has, func(a draft.Ability) bool { return a.ID() == pick.Name }),
			Take:  func() { p.arrive(p.boxes.draft().Add(pick)) },
		})
	}
	return page
}

// edit acts on an ability as it is by then, since a click first hands over whatever was being typed.
func (p pager) edit(id string, act func(draft.Sheet, draft.Ability)) func() {
	return func() {
		if a, found := p.boxes.draft().Find(id); found {
			act(p.boxes.draft(), a)
		}
	}
}
