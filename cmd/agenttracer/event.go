package main

import (
	"github.com/spf13/cobra"

	"agenttracer/knowledge"
	"agenttracer/logslice"
)

const pathHelp = `A PATH is a log, a folder or archive of logs, or - for standard input.`

const eventHelp = `An EVENT is one of:
  line:57        the calls whose record, or whose result's, covers that line
  NAME:57        the same in the input with that path or base name
  id:call_x      the call with that id
  WORD...        the calls whose tool and arguments hold all the words, or that
                 ran a script which does; if none, those whose output does.
                 An address may be defanged, as in hxxps://evil[.]example`

// eventFlag is --event. Its Event is nil unless the flag was given.
type eventFlag struct {
	*logslice.Event
}

func (f *eventFlag) register(cmd *cobra.Command, usage string) {
	cmd.Flags().Func("event", usage, func(s string) error {
		event, err := logslice.ParseEvent(s)
		f.Event = &event
		event.Runners = func(s *logslice.Session, entries []int, holds func(string) bool) []int {
			return knowledge.Default().Runners(s, entries, holds)
		}
		return err
	})
	completeWith(cmd, "event")
}
