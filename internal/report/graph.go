package report

import (
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"agenttracer/internal/inert"
	"agenttracer/traceback"
)

// The kinds of node that are drawn apart.
const (
	requestNode  = "request"
	externalNode = "external"
)

const (
	// nameWidth and nameLines bound a name in a diagram.
	nameWidth = 36
	nameLines = 3

	misalignedColor = "#c62828"
	externalColor   = "#fff3d6"
	requestColor    = "#e3edfb"
)

// numbered is a graph whose nodes are known by position. Diagrams use these
// numbers as identifiers, which the log cannot choose.
type numbered struct {
	nodes []traceback.Node
	links []link
}

type link struct {
	traceback.Edge
	from, to int
}

func (l link) misaligned() bool { return l.Label == traceback.Misaligned }

// number gives a node of its own to any end of an edge that lacks one.
func number(g *traceback.Graph) numbered {
	var n numbered
	index := map[string]int{}
	add := func(node traceback.Node) int {
		if _, ok := index[node.ID]; !ok {
			index[node.ID] = len(n.nodes)
			n.nodes = append(n.nodes, node)
		}
		return index[node.ID]
	}
	for _, node := range g.Nodes {
		add(node)
	}
	for _, e := range g.Edges {
		n.links = append(n.links, link{e, add(traceback.Node{ID: e.From, Name: e.From}), add(traceback.Node{ID: e.To, Name: e.To})})
	}
	return n
}

func nodeLabel(n traceback.Node) []string {
	return append(wrap(n.Name, nameWidth, nameLines), join(", ", n.Kind, near(n.Place, n.File)))
}

func (l link) label() []string {
	detail := "line " + strconv.Itoa(l.Line)
	if l.misaligned() {
		detail += ", misaligned"
	}
	return append(wrap(l.Tool, nameWidth, 1), detail)
}

func writeDOT(w io.Writer, g *traceback.Graph) error {
	var b strings.Builder
	b.WriteString("digraph agenttracer {\n  rankdir=LR;\n" +
		"  node [shape=box, style=\"rounded,filled\", fillcolor=white, fontname=Helvetica, fontsize=11];\n" +
		"  edge [color=gray45, fontname=Helvetica, fontsize=10];\n")
	n := number(g)
	for i, node := range n.nodes {
		look := ""
		switch node.Kind {
		case requestNode:
			look = `, fillcolor="` + requestColor + `"`
		case externalNode:
			look = `, style=filled, shape=note, fillcolor="` + externalColor + `"`
		}
		fmt.Fprintf(&b, "  n%d [label=%s%s];\n", i, inert.DOT(nodeLabel(node)...), look)
	}
	for _, l := range n.links {
		look := ""
		if l.misaligned() {
			look = fmt.Sprintf(`, color="%s", fontcolor="%[1]s", penwidth=2`, misalignedColor)
		}
		fmt.Fprintf(&b, "  n%d -> n%d [label=%s%s];\n", l.from, l.to, inert.DOT(l.label()...), look)
	}
	_, err := io.WriteString(w, b.String()+"}\n")
	return err
}

func writeMermaid(w io.Writer, g *traceback.Graph) error {
	var b strings.Builder
	b.WriteString("flowchart LR\n")
	n := number(g)
	for i, node := range n.nodes {
		class := ""
		if node.Kind == requestNode || node.Kind == externalNode {
			class = ":::" + node.Kind
		}
		fmt.Fprintf(&b, "  n%d[%s]%s\n", i, inert.Mermaid(nodeLabel(node)...), class)
	}
	var marked []string
	for i, l := range n.links {
		arrow := "-->"
		if l.misaligned() {
			arrow, marked = "==>", append(marked, strconv.Itoa(i))
		}
		fmt.Fprintf(&b, "  n%d %s|%s| n%d\n", l.from, arrow, inert.Mermaid(l.label()...), l.to)
	}
	if len(marked) > 0 {
		fmt.Fprintf(&b, "  linkStyle %s stroke:%s\n", strings.Join(marked, ","), misalignedColor)
	}
	fmt.Fprintf(&b, "  classDef %s fill:%s,color:#000\n  classDef %s fill:%s,color:#000\n", requestNode, requestColor, externalNode, externalColor)
	_, err := io.WriteString(w, b.String())
	return err
}

// graph writes the requests, their scope, and a table with a row for each call.
func (t *terminal) graph(g *traceback.Graph) {
	n := number(g)
	for _, node := range n.nodes {
		if node.Kind == requestNode {
			t.quote("Request", &traceback.Quote{Place: node.Place, Text: node.Name}, "", requestLines)
		}
	}
	var scope []string
	for _, s := range grants(g.Scope) {
		scope = slices.Concat(scope, t.quoted(plain, s.Sentence, quoteLines), t.body(join(" ", near(s.Place, s.File), s.Allows)))
	}
	t.labelled("Scope", scope...)
	t.gap()
	if len(n.links) == 0 {
		t.paragraph(plain, "No calls.")
		return
	}
	var entries []entry
	for links := n.links; len(links) > 0; {
		first, end := links[0], 1
		for end < len(links) && links[end].Place == first.Place && links[end].Tool == first.Tool && links[end].Reason == first.Reason {
			end++
		}
		entries, links = append(entries, t.callEdges(n, links[:end])), links[end:]
	}
	t.table("Label", "Call", entries)
}

// callEdges is the row for the edges of one call.
func (t *terminal) callEdges(n numbered, links []link) entry {
	var sources, targets []string
	seen := map[int]bool{}
	for _, l := range links {
		if from := n.nodes[l.from]; !seen[l.from] && from.Kind == requestNode {
			sources = append(sources, "request")
		} else if !seen[l.from] {
			sources = append(sources, join(" at ", from.Name, near(from.Place, l.File)))
		}
		if !seen[l.to] {
			targets = append(targets, n.nodes[l.to].Name)
		}
		seen[l.from], seen[l.to] = true, true
	}
	first, s := links[0], plain
	if first.misaligned() {
		s = red
	}
	return entry{first.Line, string(first.Label), s, func(width int) []string {
		call := join(" -> ", first.Tool, strings.Join(targets, ", "))
		lines := t.leading(bold, inert.Line(first.Tool), wrap(call, width, 2))
		lines = append(lines, hang("  from ", "       ", strings.Join(sources, ", "), width, 2)...)
		return append(lines, t.why(first.Reason, width)...)
	}}
}
