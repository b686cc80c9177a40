package hero

import (
	"maps"
	"slices"

	"knockback/rules/internal/form"
)

// ReadKind reads which kind an attack is.
func ReadKind(keys *form.Form) string {
	return keys.Choice("kind", normal, Kinds(func(*AttackEffect) bool { return true })...)
}

// readEffect reads the keys of an attack's own kind. Those of other kinds are checked and passed over,
// so that a change of kind in the editor loses nothing.
func readEffect(keys *form.Form, a *Attack) {
	own := effectOf(a)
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
			e.Read(keys, &Attack{})
		}
	}
}

func (e *AttackEffect) sharesKeyWith(other *AttackEffect) bool {
	for key := range e.Keys {
		if _, shared := other.Keys[key]; shared {
			return true
		}
	}
	return false
}

// effectKeys lists the keys that effects have of their own.
func effectKeys() (keys []string) {
	for _, e := range effects {
		keys = slices.AppendSeq(keys, maps.Keys(e.Keys))
	}
	return keys
}
