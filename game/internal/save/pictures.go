package save

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"
)

// Pictures are files, by the names that a scenario calls them.
type Pictures map[string][]byte

// Add keeps a picture, and gives the name to call it by. A name never changes its
// picture, since undo may come back to it.
func (p Pictures) Add(name string, data []byte) string {
	extension := path.Ext(name)
	stem := strings.TrimSuffix(name, extension)
	for n := 2; ; n++ {
		old, taken := p[name]
		if !taken {
			p[name] = data
		}
		if !taken || bytes.Equal(old, data) {
			return name
		}
		name = fmt.Sprintf("%s-%d%s", stem, n, extension)
	}
}

// Clone shares the files themselves, which never change.
func (p Pictures) Clone() Pictures { return maps.Clone(p) }

func (p Pictures) records() []Record {
	var records []Record
	for _, name := range slices.Sorted(maps.Keys(p)) {
		quoted, _ := json.Marshal(name) // A string always encodes.
		records = append(records, Record{Kind: Picture, Data: slices.Concat(quoted, []byte("\n"), p[name])})
	}
	return records
}

func (p Pictures) restore(record Record) error {
	var name string
	quoted, data, _ := bytes.Cut(record.Data, []byte("\n"))
	err := json.Unmarshal(quoted, &name)
	p[name] = data
	return err
}
