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

// Page gives the one that is open.
func (s *Sheet) Page() *Page {
	if s.page != nil {
		return s.page
	}
	a, found := s.draft().Find(s.open.id)
	switch {
	case s.open.picking:
		s.page = s.picksPage(a)
	case found:
		s.page = s.abilityPage(a)
	case s.open.id == ordersID:
		s.page = s.ordersPage()
	case s.open.id == skippedID:
		s.page = &Page{
			ID: skippedID, Title: "Left out of the import",
			Help:   "The GM rules on these. To give one a button in play, add it to the sheet as Anything else.",
			Groups: []Group{{ID: skippedID, Notes: node.Texts(node.Items(s.form.table, skippedID))}},
		}
	default:
		s.page = s.basicsPage()
	}
	return s.page
}

// basicsPage keeps its grey values true to what is being typed.
func (s *Sheet) basicsPage() *Page {
	page := &Page{ID: "basics", Groups: s.basics(s.form.table, s.change)}
	for _, entry := range entriesIn(page.Groups) {
		entry.Typing = func(typed string) { foresee(page.Groups, s.basics, s.form.table, entry.ID, typed) }
	}
	return page
}

// identityWidths make room on a sheet's first rows.
var identityWidths = map[string]int{
	"name": 3, "side": 2, "color": 1, "emblem": 2, "player": 2, "portrait": 2, "altitude": 2, "hidden": 1, "facing": 1,
}

// basics lays out who a character is, the figures that everyone has, and their notes.
func (s *Sheet) basics(table scenario.Node, set setter) []Group {
	self, fields := draft.Ability{Table: table}, s.form.fieldsOf(table, scenario.NewTable(), s.form.path)
	identity, notes := Group{ID: "identity"}, Group{ID: "notes"}
	for _, field := range fields {
		switch {
		case slices.Contains(s.form.hidden, field.Key):
		case field.Heading == view.IdentityHeading:
			field.Width = identityWidths[field.Key]
			identity.Entries = append(identity.Entries, s.entries(self, view.Detail{Field: field}, nil, set)...)
		case field.Key == "notes":
			notes.Entries = s.form.entriesOf(field, table, entryID(self, field.Key), set)
		}
	}
	groups := []Group{identity}
	for _, basic := range s.catalogue.Basics {
		group := s.group(self, basic, fields, set)
		group.Title = basic.Name
		groups = append(groups, group)
	}
	return append(groups, notes)
}

func (s *Sheet) group(a draft.Ability, pick view.Pick, fields []view.Field, set setter) Group {
	group := Group{ID: a.ID() + "/" + pick.Name}
	for _, detail := range pick.Details {
		group.Entries = append(group.Entries, s.entries(a, detail, fields, set)...)
	}
	return group
}

func (s *Sheet) fieldsOf(a draft.Ability) []view.Field {
	if a.Pick.List == "" {
		return s.form.fieldsOf(a.Table, scenario.NewTable(), s.form.path)
	}
	if a.Pick.Slot != "" {
		return nil
	}
	return s.form.fieldsOf(a.Table, s.form.table, append(slices.Clone(s.form.path), a.Pick.List))
}

func (s *Sheet) abilityPage(a draft.Ability) *Page {
	id, fields := a.ID(), s.fieldsOf(a)
	set := func(table scenario.Node) { s.change(s.draft().Put(a, table).Table) }
	page := &Page{ID: id, Title: a.Pick.Name, Help: a.Pick.Help, Groups: []Group{s.group(a, a.Pick, fields, set)}}
	page.Remove = s.edit(id, func(d draft.Sheet, a draft.Ability) {
		s.change(d.Remove(a).Table)
		s.show(place{id: basicsID})
	})
	if a.Pick.List != "" && a.Pick.Slot == "" {
		page.Copy = s.edit(id, func(d draft.Sheet, a draft.Ability) { s.arrive(d.Copy(a)) })
	}
	for _, tag := range slices.Concat(a.Pick.Tags, s.strayTags(a, fields)) {
		offer := Offer{Name: tag.Name, Help: tag.Help, Shelf: tag.Shelf, Taken: draft.Bears(a.Table, tag), Rare: tag.Rare}
		offer.Take = s.edit(id, func(d draft.Sheet, a draft.Ability) { s.change(d.Tag(a, tag).Table) })
		if offer.Taken {
			offer.Take = s.edit(id, func(d draft.Sheet, a draft.Ability) {
				s.change(d.Put(a, draft.Stripped(a.Table, tag)).Table)
			})
			group := s.group(a, tag, fields, set)
			group.Title, group.Help, group.Remove = tag.Name, tag.Help, offer.Take
			page.Tags = append(page.Tags, group)
		}
		page.Offers = append(page.Offers, offer)
	}
	return page
}

// arrive takes a sheet to which something has been added, and turns to it.
func (s *Sheet) arrive(d draft.Sheet, id string) {
	s.change(d.Table)
	s.show(place{id: id})
}

// picksPage offers the catalogue; or, for a multipower, as much of it as can be a slot.
func (s *Sheet) picksPage(pool draft.Ability) *Page {
	page := &Page{ID: "picks/" + pool.ID(), Title: "Add an attack or a power"}
	slot := pool.Pick.Slot
	if slot != "" {
		page.Title = "Add a slot to " + pool.Name()
	}
	has := s.draft().Abilities()
	for _, pick := range s.catalogue.Picks {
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
			Take:  func() { s.arrive(s.draft().Add(pick)) },
		})
	}
	return page
}
