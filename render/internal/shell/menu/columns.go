package menu

import (
	"slices"

	"knockback/render/internal/ui"
)

// longestColumn is the most rows that are easy to take in, where a menu has groups to break it by.
const longestColumn = 18

// fewestRows are worth a column, while the one before has room to run over.
const fewestRows = 3

// setOut gives each of a menu's items its box, and the size of them all. A long menu with headings
// goes into the shortest columns that fit across. Any other has one column, which may have to scroll.
func setOut(c ui.Canvas, items []ui.Item, width, height int) (places []ui.Box, size ui.Box) {
	fits := max(height/itemHeight, 2)
	if len(items) > min(fits, longestColumn) && slices.ContainsFunc(items[1:], isHeading) {
		for rows := min(fits, longestColumn-4); rows < len(items); rows += 2 {
			places, size = inColumns(c, items, rows)
			orphans := places[len(places)-1].Bottom() < fewestRows*itemHeight && rows+2 <= fits
			if size.W <= width && !orphans {
				return places, size
			}
		}
	}
	return inColumns(c, items, len(items))
}

func isHeading(item ui.Item) bool { return item.Take == nil }

// inColumns begins a new column rather than part a group that would fit in one.
func inColumns(c ui.Canvas, items []ui.Item, rows int) (places []ui.Box, size ui.Box) {
	for len(items) > 0 {
		count := min(rows, len(items))
		for end := count; end < len(items) && end > rows/3; end-- {
			if isHeading(items[end]) {
				count = end
				break
			}
		}
		width := columnWidth(c, items[:count])
		for row := range count {
			places = append(places, ui.Box{X: size.W, Y: row * itemHeight, W: width, H: itemHeight})
		}
		size.W, size.H = size.W+width, max(size.H, count*itemHeight)
		items = items[count:]
	}
	return places, size
}

func columnWidth(c ui.Canvas, items []ui.Item) int {
	width := 140
	for _, it := range items {
		width = max(width, c.Width(ui.Body, it.Label)+c.Width(ui.Small, it.Detail)+62)
	}
	return min(width, c.Box.W-12)
}
