package report

import (
	"fmt"
	"strconv"

	"agenttracer/internal/inert"
	"agenttracer/traceback"
)

// layout is a drawing's measures, in pixels.
type layout struct {
	// Name is the class by which the page's style picks a layout.
	Name                                 string
	boxWidth, boxHeight, indent, arcRoom int
	// trunk is from a box's left edge to the line that leads to its children.
	trunk int
	// deepest is the last level that is indented.
	deepest int
	// columns and lines are the room for a name in a box.
	columns, lines int
}

// layouts has one for a desk and one for a phone, where the first would shrink past reading.
var layouts = []layout{
	{Name: "wide", boxWidth: 430, boxHeight: 42, indent: 44, arcRoom: 70, trunk: 16, deepest: 9, columns: 54, lines: 1},
	{Name: "narrow", boxWidth: 246, boxHeight: 58, indent: 24, arcRoom: 24, trunk: 7, deepest: 3, columns: 31, lines: 2},
}

func (l layout) rowHeight() int { return l.boxHeight + 12 }

// mostBoxes is the size past which nodes off the Misaligned paths are left out.
const mostBoxes = 24

// drawing is a graph laid out as an indented tree with a row for each node,
// which keeps it as wide as a page however many calls there are. A node hangs
// from its first cause; any other cause is an arc on the right.
type drawing struct {
	layout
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
	Call, Anchor string
	// Name is wrapped to the box.
	Name       []string
	Misaligned bool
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

func draw(n numbered, f *finding, l layout) *drawing {
	t, d, wanted := newTree(n), &drawing{layout: l, Omitted: len(n.nodes)}, 0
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
	d.Height = len(d.Boxes) * d.rowHeight()
	for _, misaligned := range []bool{false, true} { // the marked arrows go on top
		for i, l := range n.links {
			if l.misaligned() == misaligned && t.wanted[l.from] && t.wanted[l.to] && l.from != l.to {
				d.Arrows = append(d.Arrows, arrow{d.route(t.placed[l.from], t.placed[l.to], t.cause[l.to] == &n.links[i]), misaligned})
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
		X: 2 + min(depth, d.deepest)*d.indent, Y: 2 + len(d.Boxes)*d.rowHeight(), Width: d.boxWidth, Height: d.boxHeight, Kind: node.Kind,
		Call: d.caption(node.Kind, node.Place, f), Anchor: f.anchors[node.Place],
	}
	if c := t.cause[i]; c != nil {
		b.Call, b.Anchor, b.Misaligned = d.caption(c.Tool, c.Place, f), f.calls[callKey{c.Place, c.Tool}], c.misaligned()
	}
	more := ""
	if t.others[i] > 0 {
		more = fmt.Sprintf(" and %d more", t.others[i])
	}
	d.Omitted -= 1 + t.others[i]
	b.Name = wrap(clip(inert.Line(node.Name), d.columns*d.lines-len(more))+more, d.columns, d.lines)
	t.placed[i], d.Boxes, d.Width = b, append(d.Boxes, b), max(d.Width, b.X+d.boxWidth+d.arcRoom)
	for _, child := range t.children[i] {
		t.place(d, f, child, depth+1)
	}
}

// caption cuts a long tool's name, and never the line.
func (l layout) caption(tool string, p traceback.Place, f *finding) string {
	line := " · line " + strconv.Itoa(p.Line)
	if p.File != f.Event.File {
		line = " · other log:" + strconv.Itoa(p.Line)
	}
	return clip(inert.Line(tool), l.columns-len([]rune(line))) + line
}

// route returns the SVG path of an arrow.
func (l layout) route(from, to box, hangs bool) string {
	y := to.Y + l.boxHeight/2
	switch {
	case hangs && to.X > from.X:
		return fmt.Sprintf("M%d %dV%dq0 8 8 8H%d", from.X+l.trunk, from.Y+l.boxHeight, y-8, to.X-2)
	case hangs && to.Y == from.Y+l.rowHeight():
		return fmt.Sprintf("M%d %dV%d", from.X+l.trunk, from.Y+l.boxHeight, to.Y-1)
	}
	bend := max(from.X, to.X) + l.boxWidth + l.arcRoom
	return fmt.Sprintf("M%d %dC%d %[2]d %[3]d %d %d %[4]d", from.X+l.boxWidth, from.Y+l.boxHeight/2, bend, y, to.X+l.boxWidth+2)
}
