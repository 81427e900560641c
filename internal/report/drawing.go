package report

import (
	"fmt"

	"agenttracer/internal/inert"
)

// The drawing's measures, in pixels, and its limits.
const (
	boxWidth  = 430
	boxHeight = 42
	rowHeight = 54
	indent    = 44
	trunk     = 16 // from a box's left edge to the line that leads to its children
	arcRoom   = 70
	deepest   = 9
	// boxColumns is how much of a name a box has room for.
	boxColumns = 54
	// mostBoxes is the size past which nodes off the Misaligned paths are left out.
	mostBoxes = 24
)

// drawing is a graph laid out as an indented tree with a row for each node,
// which keeps it as wide as a page however many calls there are. A node hangs
// from its first cause; any other cause is an arc on the right.
type drawing struct {
	Width, Height int
	Boxes         []box
	Arrows        []arrow
	// Omitted counts the nodes that are not drawn.
	Omitted int
}

type box struct {
	X, Y, Width, Height int
	Kind                string
	// Call is the call that yielded the node; Anchor leads to its evidence.
	Call, Name, Anchor string
	Misaligned         bool
}

type arrow struct {
	Path       string
	Misaligned bool
}

// tree is a spanning forest of a graph.
type tree struct {
	numbered
	// cause is the link from which each node hangs, or nil.
	cause []*link
	// wanted says which nodes to draw; placed holds the boxes of those drawn.
	wanted   []bool
	children [][]int
	placed   map[int]box
	// others counts the nodes that share each node's box.
	others []int
}

func newTree(n numbered) *tree {
	size := len(n.nodes)
	t := &tree{n, make([]*link, size), make([]bool, size), make([][]int, size), map[int]box{}, make([]int, size)}
	for i, l := range n.links {
		if c := t.cause[l.to]; l.from != l.to && (c == nil || l.misaligned() && !c.misaligned()) {
			t.cause[l.to] = &n.links[i]
		}
	}
	t.gather()
	return t
}

// gather lists each node's children. The nodes that one call yielded and that
// caused nothing, such as the rest of an inbox, share the box of the first.
func (t *tree) gather() {
	caused, first := make([]bool, len(t.nodes)), map[callKey]int{}
	for _, l := range t.links {
		caused[l.from] = true
	}
	for node, c := range t.cause {
		if c == nil {
			continue
		}
		if key := (callKey{c.Place, c.Tool}); !caused[node] {
			if holder, ok := first[key]; ok && t.cause[holder].from == c.from && t.cause[holder].Label == c.Label {
				t.others[holder]++
				t.others[node] = sharesABox
				continue
			}
			first[key] = node
		}
		t.children[c.from] = append(t.children[c.from], node)
	}
}

// sharesABox marks, in tree.others, a node that has no box of its own.
const sharesABox = -1

// want marks a node and those above it, and returns how many were new.
func (t *tree) want(node int) (added int) {
	for !t.wanted[node] && t.others[node] != sharesABox {
		t.wanted[node] = true
		added++
		if c := t.cause[node]; c != nil {
			node = c.from
		}
	}
	return added
}

func draw(n numbered, f *finding) *drawing {
	t, d, wanted := newTree(n), &drawing{Omitted: len(n.nodes)}, 0
	for _, l := range n.links {
		if l.misaligned() || l.Place == f.Event.Place {
			wanted += t.want(l.from) + t.want(l.to)
		}
	}
	for node := 0; node < len(n.nodes) && wanted < mostBoxes; node++ {
		wanted += t.want(node)
	}
	for node, c := range t.cause {
		if c == nil {
			t.place(d, f, node, 0)
		}
	}
	for node := range n.nodes { // what only a cycle reaches
		t.place(d, f, node, 0)
	}
	d.Height = len(d.Boxes) * rowHeight
	for _, misaligned := range []bool{false, true} { // the marked arrows go on top
		for i, l := range n.links {
			if l.misaligned() == misaligned && t.wanted[l.from] && t.wanted[l.to] && l.from != l.to {
				d.Arrows = append(d.Arrows, arrow{route(t.placed[l.from], t.placed[l.to], t.cause[l.to] == &n.links[i]), misaligned})
			}
		}
	}
	return d
}

func (t *tree) place(d *drawing, f *finding, i, depth int) {
	if _, done := t.placed[i]; done || !t.wanted[i] {
		return
	}
	node := t.nodes[i]
	b := box{
		X: 2 + min(depth, deepest)*indent, Y: 2 + len(d.Boxes)*rowHeight, Width: boxWidth, Height: boxHeight, Kind: node.Kind,
		Call: join(" · ", node.Kind, near(node.Place, f.Event.File)), Name: node.Name, Anchor: f.anchors[node.Place],
	}
	if c := t.cause[i]; c != nil {
		b.Call, b.Anchor, b.Misaligned = c.Tool+" · "+near(c.Place, f.Event.File), f.calls[callKey{c.Place, c.Tool}], c.misaligned()
	}
	more := ""
	if t.others[i] > 0 {
		more = fmt.Sprintf(" and %d more", t.others[i])
	}
	d.Omitted -= 1 + t.others[i]
	b.Call, b.Name = clip(inert.Line(b.Call), boxColumns), clip(inert.Line(b.Name), boxColumns-len(more))+more
	t.placed[i], d.Boxes, d.Width = b, append(d.Boxes, b), max(d.Width, b.X+boxWidth+arcRoom)
	for _, child := range t.children[i] {
		t.place(d, f, child, depth+1)
	}
}

// route returns the SVG path of an arrow.
func route(from, to box, hangs bool) string {
	y := to.Y + boxHeight/2
	switch {
	case hangs && to.X > from.X:
		return fmt.Sprintf("M%d %dV%dq0 8 8 8H%d", from.X+trunk, from.Y+boxHeight, y-8, to.X-2)
	case hangs && to.Y == from.Y+rowHeight:
		return fmt.Sprintf("M%d %dV%d", from.X+trunk, from.Y+boxHeight, to.Y-1)
	}
	bend := max(from.X, to.X) + boxWidth + arcRoom
	return fmt.Sprintf("M%d %dC%d %[2]d %[3]d %d %d %[4]d", from.X+boxWidth, from.Y+boxHeight/2, bend, y, to.X+boxWidth+2)
}
