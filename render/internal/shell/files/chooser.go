package files

import (
	"knockback/render/internal/shell/dialog"
	"knockback/render/internal/shell/settings"
)

// A Chooser asks the user for files: in a dialog on a desktop, and through the browser in a page.
type Chooser struct {
	Dialogs *dialog.Stack
	// Settings remember a desktop's folder.
	Settings *settings.Store
	// Say and Wake are for a page, which may refuse, and answers outside any tick. Wake calls a function inside one.
	Say  func(remark string)
	Wake func(then func())
}
