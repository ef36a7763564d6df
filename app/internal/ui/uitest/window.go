package uitest

import "quadrille/app/internal/ui"

// A Window stands in for the shell, and keeps the last toast. It shows no dialog,
// and leads nowhere.
type Window struct {
	ui.Window
	Message string
}

func (w *Window) Open(ui.Dialog)            {}
func (w *Window) CloseDialog()              {}
func (w *Window) Toast(text string)         { w.Message = text }
func (w *Window) URL(payload string) string { return "#" + payload }
