package effect

import (
	"maps"
	"slices"

	"knockback/rules/internal/form"
	"knockback/rules/internal/hero/sheet"
)

// ReadKind reads which kind an attack is.
func ReadKind(keys *form.Form) string {
	return keys.Choice("kind", sheet.Normal, Kinds(func(*Effect) bool { return true })...)
}

func (e *Effect) sharesKeyWith(other *Effect) bool {
	for key := range e.Keys {
		if _, shared := other.Keys[key]; shared {
			return true
		}
	}
	return false
}

// Read reads the keys of an attack's own kind. Those of other kinds are checked and passed over,
// so that a change of kind in the editor loses nothing.
func Read(keys *form.Form, a *sheet.Attack) {
	own := Of(a)
	for _, e := range effects {
		if e.Read == nil || e != own && e.sharesKeyWith(own) {
			continue
		}
		for key, label := range e.Keys {
			keys.Label(key, label)
			keys.OnlyIf(e == own, key)
		}
		if e == own {
			e.Read(keys, a)
		} else {
			e.Read(keys, &sheet.Attack{})
		}
	}
}

// Keys lists the keys that effects have of their own.
func Keys() (keys []string) {
	for _, e := range effects {
		keys = slices.AppendSeq(keys, maps.Keys(e.Keys))
	}
	return keys
}
