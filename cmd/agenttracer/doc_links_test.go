package main

import (
	"bytes"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/text"
	"golang.org/x/net/html"
)

const repository = "../.."

// docPage is what the tests of the docs need of a Markdown file.
type docPage struct {
	path    string
	anchors map[string]bool
	links   []string
	blocks  []docBlock
}

type docBlock struct {
	line           int
	language, code string
}

func docPages(t *testing.T) (pages []docPage) {
	t.Helper()
	for _, pattern := range []string{"*.md", "docs/*.md", "testdata/*.md", "testdata/*/*.md"} {
		paths, err := filepath.Glob(filepath.Join(repository, pattern))
		if err != nil {
			t.Fatal(err)
		}
		for _, path := range paths {
			pages = append(pages, readDocPage(t, path))
		}
	}
	return pages
}

func readDocPage(t *testing.T, path string) docPage {
	t.Helper()
	source, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	page := docPage{path: path, anchors: map[string]bool{}}
	document := goldmark.New(goldmark.WithExtensions(extension.Table)).Parser().Parse(text.NewReader(source))
	_ = ast.Walk(document, func(node ast.Node, entering bool) (ast.WalkStatus, error) {
		if entering {
			page.add(node, source)
		}
		return ast.WalkContinue, nil
	})
	return page
}

func (p *docPage) add(node ast.Node, source []byte) {
	switch n := node.(type) {
	case *ast.Heading:
		p.addAnchor(string(n.Lines().Value(source)))
	case *ast.Link:
		p.links = append(p.links, string(n.Destination))
	case *ast.Image:
		p.links = append(p.links, string(n.Destination))
	case *ast.HTMLBlock:
		for tags := html.NewTokenizer(bytes.NewReader(n.Lines().Value(source))); tags.Next() != html.ErrorToken; {
			for _, attribute := range tags.Token().Attr {
				if attribute.Key == "src" || attribute.Key == "href" {
					p.links = append(p.links, attribute.Val)
				}
			}
		}
	case *ast.FencedCodeBlock:
		line := 1 + bytes.Count(source[:n.Pos()], []byte("\n"))
		p.blocks = append(p.blocks, docBlock{line, string(n.Language(source)), string(n.Lines().Value(source))})
	}
}

// addAnchor names a heading as code hosts do.
func (p *docPage) addAnchor(heading string) {
	name := regexp.MustCompile(`[^\pL\pN _-]`).ReplaceAllString(strings.ToLower(heading), "")
	name = strings.ReplaceAll(name, " ", "-")
	anchor := name
	for n := 1; p.anchors[anchor]; n++ {
		anchor = fmt.Sprint(name, "-", n)
	}
	p.anchors[anchor] = true
}

func TestDocLinks(t *testing.T) {
	checked := 0
	for _, page := range docPages(t) {
		for _, link := range page.links {
			target, err := url.Parse(link)
			if err != nil {
				t.Errorf("%s: %v", page.path, err)
				continue
			}
			if target.IsAbs() {
				continue
			}
			checked++
			path := page.path
			if target.Path != "" {
				path = filepath.Join(filepath.Dir(path), target.Path)
			}
			if _, err := os.Stat(path); err != nil {
				t.Errorf("%s: the link %s leads to no file", page.path, link)
			} else if target.Fragment != "" && !readDocPage(t, path).anchors[target.Fragment] {
				t.Errorf("%s: the link %s leads to no heading", page.path, link)
			}
		}
	}
	if checked == 0 {
		t.Error("no link was found")
	}
}
