package main

import (
	"github.com/spf13/cobra"

	"agenttracer/knowledge"
	"agenttracer/traceback"
)

// engineFlags are the flags of every command that analyses logs.
type engineFlags struct {
	knowledge string
	llm       llmFlags
}

func (f *engineFlags) register(cmd *cobra.Command) {
	cmd.Flags().StringVar(&f.knowledge, "knowledge", "", "add your own tools and allow-lists from a YAML `FILE`")
	must(cmd.MarkFlagFilename("knowledge", "yaml", "yml", "json"))
	f.llm.register(cmd)
}

// options returns the engine that the flags describe.
func (f *engineFlags) options() (o traceback.Options, err error) {
	o.Review = f.llm.review()
	if f.knowledge != "" {
		o.Knowledge, err = knowledge.Load(f.knowledge)
	} else {
		go knowledge.Default() // decoded while the logs are being found
	}
	return o, err
}

// inputs returns the files that the engine reads, followed by others.
func (f *engineFlags) inputs(others ...string) []string {
	return append([]string{f.knowledge}, others...)
}
