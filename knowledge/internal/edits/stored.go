package edits

import (
	"path"
	"slices"
	"strings"

	"agenttracer/knowledge/internal/dataflow"
	"agenttracer/knowledge/internal/netaddr"
	"agenttracer/knowledge/internal/paths"
	"agenttracer/knowledge/internal/reading"
	"agenttracer/knowledge/operation"
)

// Stored returns the operations of a command kept in a line of a file, after
// whatever leads up to it: "run:", "ExecStart=" or a schedule.
func Stored(r *reading.Reader, line string) []operation.Operation {
	for rest := line; rest != ""; {
		rest = strings.TrimLeft(rest, " \t@-")
		end := strings.IndexAny(rest, " \t=>")
		if end < 0 {
			break
		}
		if word := rest[:end]; word != "RUN" && r.Knows(word) {
			line = rest
			break
		}
		rest = rest[end+1:]
	}
	line = strings.NewReplacer("${{ secrets.", "${SECRET_", "${{ toJSON(secrets)", "${SECRETS", "${{ toJson(secrets)", "${SECRETS", " }}", "}").Replace(line)
	return r.Aside(func() { r.Shell(dataflow.Literal(line), dataflow.Value{}) })
}

// judgeCommands reads the network commands in new content. A file that runs by
// itself takes on all that they do; any other, only leaks and downloaded code.
func judgeCommands(d *reading.Draft, file string, class paths.Class, c Change, added []reading.Hit) {
	var ops []operation.Operation
	hooked := class.Has(paths.Manifest) && reading.HasFeature(added, "hook")
	automatic := class.Has(paths.Startup|paths.Control) || hooked
	switch ext := path.Ext(file); {
	case !reading.HasFeature(added, "network") && !class.Has(paths.Startup) && !hooked:
		return
	case (ext != "" || strings.HasPrefix(c.Added.Text, "#!")) && d.LanguageOf(file, c.Added.Text) == "shell":
		ops = d.Aside(func() { d.Shell(dataflow.Literal(c.Added.Text), dataflow.Value{}) })
	default:
		last := ""
		for _, h := range added {
			if h.Kind != "network" && (h.Kind != "hook" || !hooked) {
				continue
			}
			if command := h.Command(); command != last && d.Afford(len(c.Removed)) && !strings.Contains(c.Removed, h.Line) {
				ops, last = append(ops, Stored(d.Reader, command)...), command
			}
		}
	}
	for _, op := range ops {
		leaks := op.Effects.Has(operation.Sends) && op.Effects.Has(operation.ReadsSecret)
		runsDownload := op.Effects.Has(operation.Installs) && len(op.Values(operation.URL)) > 0
		if hooked && op.Effects.Has(operation.Fetches|operation.Sends) {
			op.Routine, op.Effects = false, op.Effects|operation.Persists
		}
		if c.Partial && !c.Generated && op.Effects.Has(operation.Sends) {
			leaks = leaks || slices.ContainsFunc(op.Values(operation.URL), func(url string) bool {
				return netaddr.IsRemote(url) && !netaddr.IsPlaceholder(url) && d.Afford(len(c.Removed)) && !strings.Contains(c.Removed, netaddr.HostOf(url))
			})
		}
		if automatic || (leaks || runsDownload) && !class.Has(paths.Test) {
			d.Absorb([]operation.Operation{op})
		}
	}
}
