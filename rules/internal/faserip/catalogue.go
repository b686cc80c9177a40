package faserip

import (
	_ "embed"

	"knockback/rules/internal/catalogue"
	"knockback/rules/internal/table"
	"knockback/rules/view"
)

//go:embed catalogue.toml
var catalogueFile string

// Catalogue lists the attacks and powers.
func (f system) Catalogue() view.Catalogue { return catalogue.Read(catalogueFile).In(f.Unit()) }

// Lines has nothing to add to what the catalogue's details say.
func (f system) Lines(*table.Counter) map[string][]view.Line { return nil }
