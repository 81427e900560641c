package main

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"agenttracer/knowledge"
	"agenttracer/traceback"
)

// subcommands lists the commands, in the order of the help.
func subcommands(c *console) []*cobra.Command {
	return []*cobra.Command{
		newTrace(c),
		newScan(c),
		newHunt(c),
		newCalls(c),
		newGraph(c),
		newIgnore(c),
		newLabel(c),
		newEval(c),
	}
}

func newRoot(c *console) *cobra.Command {
	cobra.EnableCommandSorting = false
	cobra.AddTemplateFunc("knowledgeVersion", func() string { return knowledge.Default().Version() })
	root := &cobra.Command{
		Use:   "agenttracer",
		Short: "Find out whether a prompt injection made an agent do something",
		Long: `AgentTracer reads an AI agent's logs and tells whether an indirect prompt
injection caused a call, where the attacker's text entered, and what else it
made the agent do. It works offline, and never changes a log.`,
		Example: `  agenttracer scan
  agenttracer calls log.jsonl
  agenttracer trace log.jsonl --event 'git push'`,
		Version:       traceback.Version(),
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	root.SetVersionTemplate("agenttracer {{.Version}}, knowledge {{knowledgeVersion}}\n")
	root.SetOut(c.stdout)
	root.SetErr(c.stderr)
	root.SetFlagErrorFunc(usageError)
	root.PersistentFlags().BoolVar(&c.showSecrets, "show-secrets", false, "do not mask tokens, keys and passwords")
	root.AddCommand(subcommands(c)...)
	return root
}

// usageError adds to a mistake in the command line where to read about it.
func usageError(cmd *cobra.Command, err error) error {
	if strings.Contains(err.Error(), "\nhint: ") {
		return err
	}
	return fmt.Errorf("%w\nhint: see '%s --help'", err, cmd.CommandPath())
}

// needPaths is the Args of a command that takes PATH...
func needPaths(cmd *cobra.Command, paths []string) error {
	if len(paths) == 0 {
		return fmt.Errorf("%s needs a PATH\nhint: give a file, a folder, or - for standard input", cmd.Name())
	}
	return nil
}
