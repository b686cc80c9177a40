package table

// A Cast is a system's characters, kept in step with the table's counters.
type Cast[C any] struct {
	// All is every character that there has been, by ID, and Present those on the map.
	All, Present []*C
}

// CopyTo copies the cast for a clone of its table. Seat ties a copy to its new counter.
func (c *Cast[C]) CopyTo(t *Table, seat func(*C, *Counter)) Cast[C] {
	next := Cast[C]{All: copied(c.All, t.shared)}
	for i, character := range next.All {
		if character != c.All[i] {
			seat(character, t.Seats[i])
		}
	}
	next.Follow(t.Counters)
	return next
}

// Follow follows a change to who is on the map.
func (c *Cast[C]) Follow(counters []*Counter) {
	c.Present = c.All
	if len(counters) == len(c.All) {
		return
	}
	c.Present = make([]*C, len(counters))
	for i, counter := range counters {
		c.Present[i] = c.All[counter.ID]
	}
}

// CharacterRecord is a character's sheet and state.
func (c *Cast[C]) CharacterRecord(counter *Counter) Record { return RecordOf(c.All[counter.ID]) }
