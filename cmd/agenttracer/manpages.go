//go:build manpages

package main

import (
	"log"
	"os"
	"regexp"

	"github.com/spf13/cobra/doc"

	"agenttracer/traceback"
)

// With the tag "manpages", the program only writes its man pages into the folder
// that it is given. The tag keeps a Markdown renderer, and what that does at
// start-up, out of the released binary.
func init() {
	if len(os.Args) != 2 {
		log.Fatal("usage: go run -tags manpages ./cmd/agenttracer DIR")
	}
	root := newRoot(newConsole(os.Stdout, os.Stderr))
	root.DisableAutoGenTag = true
	root.InitDefaultCompletionCmd()
	root.InitDefaultVersionFlag()
	// Descriptions are read as Markdown, which would refill their indented tables.
	indented := regexp.MustCompile(`(?m)(^  .*\n?)+`)
	for _, cmd := range root.Commands() {
		cmd.Long = indented.ReplaceAllString(cmd.Long, "\n```\n$0\n```\n")
	}
	header := doc.GenManHeader{Source: "AgentTracer " + traceback.Version(), Manual: "AgentTracer Manual"}
	if err := doc.GenManTree(root, &header, os.Args[1]); err != nil {
		log.Fatal(err)
	}
	os.Exit(0)
}
