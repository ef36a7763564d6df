package ui

import "strings"

// Find returns the first element that [Node.Test] gave a name, or nil.
func (n *Node) Find(test string) *Node {
	if n == nil || n.Get("data-test") == test {
		return n
	}
	for _, child := range n.children {
		if found := child.Find(test); found != nil {
			return found
		}
	}
	return nil
}

// Get returns an attribute. Classes are joined by spaces.
func (n *Node) Get(name string) string {
	var values []string
	for _, a := range n.attrs {
		if a.name == name {
			values = append(values, a.value)
		}
	}
	return strings.Join(values, " ")
}

// Words returns the text of the tree, piece by piece with spaces between.
// Static subtrees are left out.
func (n *Node) Words() string {
	if n == nil {
		return ""
	}
	words := n.text
	for _, child := range n.children {
		words += " " + child.Words()
	}
	return strings.Join(strings.Fields(words), " ")
}

// Fire does what a browser would do with an event on the element, and reports
// whether it was taken. A label passes the event on to its control.
func (n *Node) Fire(event string, e Event) bool {
	if n != nil && n.tag == "label" {
		return n.children[len(n.children)-1].Fire(event, e)
	}
	if n == nil || n.live == nil || n.live.handlers[event] == nil || n.Get("disabled") != "" {
		return false
	}
	n.live.handlers[event](e)
	return true
}
