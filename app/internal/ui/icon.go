package ui

// An Icon is a path to stroke on a 24×24 square.
type Icon string

// The icons that more than one screen uses.
const (
	Back    Icon = "M15 5l-7 7 7 7"
	Forward Icon = "M9 5l7 7-7 7"
	First   Icon = "M6 5v14M18 5l-7 7 7 7"
	Last    Icon = "M18 5v14M6 5l7 7-7 7"
	Play    Icon = "M8 5.5v13l10.5-6.5zM10 9v6l4.5-3z"
	Pause   Icon = "M8 6v12h1V6zM15 6v12h1V6z"
	Plus    Icon = "M12 5v14M5 12h14"
	Minus   Icon = "M5 12h14"
	Close   Icon = "M6 6l12 12M18 6L6 18"
	Menu    Icon = "M4 7h16M4 12h16M4 17h16"
	Whole   Icon = "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5"
	Follow  Icon = "M12 3v4M12 17v4M3 12h4M17 12h4M12 6a6 6 0 100 12 6 6 0 000-12z"
	Trash   Icon = "M5 7h14M10 4h4M7 7l1 13h8l1-13M10.5 11v5M13.5 11v5"
	Arrow   Icon = "M12 19V5M6 11l6-6 6 6" // points north
	Dot     Icon = "M12 10.5a1.5 1.5 0 100 3 1.5 1.5 0 000-3z"
	Shuffle Icon = "M20 12a8 8 0 11-2.5-5.8M18 2.5v4h-4"
)

// Node draws the icon in the colour of the text around it.
func (i Icon) Node() *Node {
	return SVG("svg", "icon", SVG("path", "").Attr("d", string(i))).
		Attr("viewBox", "0 0 24 24").Attr("aria-hidden", "true")
}
