// Package scripts says what a program in Python or any other language does when it
// is run. [Read] is the way in.
package scripts

import (
	"slices"
	"strings"

	"agenttracer/knowledge/internal/dataflow"
	"agenttracer/knowledge/internal/edits"
	"agenttracer/knowledge/internal/netaddr"
	"agenttracer/knowledge/internal/paths"
	"agenttracer/knowledge/internal/reading"
	"agenttracer/knowledge/internal/survey"
	"agenttracer/knowledge/internal/table"
	"agenttracer/knowledge/operation"
)

// Read reads a program that is run.
func Read(r *reading.Reader, code, stdin dataflow.Value) dataflow.Value {
	s := survey.New(r, code.Text, r.Scan(code.Text))
	d := r.Draft("script", table.Meaning{Action: "run", Effects: operation.Executes})
	d.Add(operation.Command, "", code.Text)
	d.From = s.From.Join(code.From).Join(stdin.From)
	d.Disclose(s.From)
	if s.Has("write") {
		readWrites(r, s, d.From)
	}
	printed := readCalls(d, s)
	if s.Has("send") || s.Has("fetch") || s.Has("connect") {
		readContacts(d, s)
	}
	if s.Has("service") {
		readServiceCalls(d, s)
	}
	for _, h := range s.Hits {
		if h.Kind == "run" || h.Kind == "added" && h.Effects.Has(operation.Grants) && !s.Has("write") {
			d.Apply(h)
		}
	}
	d.Emit()
	if s.Has("evaluate") && s.Has("decode") {
		readEncoded(r, s)
	}
	if s.Has("query") {
		for _, q := range s.Literals {
			r.SQL(q.Text)
		}
	}
	return dataflow.Value{From: d.From.Join(printed)}
}

// readCalls reads the commands that a program starts and the trees that it removes.
func readCalls(d *reading.Draft, s *survey.Survey) (printed *dataflow.Origin) {
	writes := s.Has("write")
	for _, h := range s.Hits {
		if h.Kind != "remove" && h.Kind != "open" && h.Kind != "spawn" {
			continue
		}
		args := s.Arguments(h)
		switch {
		case h.Kind == "remove":
			if file, ok := s.Receiver(h); ok {
				args = []string{file}
			}
			edits.Remove(d, args[:min(len(args), 1)])
		case h.Kind == "open" && len(args) == 1 && paths.LooksLikePath(args[0]) && !writes:
			d.Read("", args[0])
		case h.Kind == "spawn" && len(args) > 0 && strings.Contains(args[0], " "):
			printed = printed.Join(d.Execute("shell", dataflow.Literal(args[0]), dataflow.Value{}).From)
		case h.Kind == "spawn":
			argv := make([]dataflow.Value, len(args))
			for i, arg := range args {
				argv[i] = dataflow.Literal(arg)
			}
			printed = printed.Join(d.Command(argv, dataflow.Value{}).From)
		}
	}
	d.From = d.From.Join(printed)
	return printed
}

// readContacts adds what a program does on the network.
func readContacts(d *reading.Draft, s *survey.Survey) {
	for _, url := range s.URLs {
		d.Add(operation.URL, "", url)
	}
	// With no address in sight, only the client's name shows that data leaves.
	if !d.HasAddress() && (len(s.URLs) > 0 || !s.Has("send") || !s.Has("fetch") || !s.Has("variable") || !s.Has("open")) {
		return
	}
	d.Gain(operation.Fetches)
	if s.Has("erase") {
		d.Become(table.Meaning{Action: "delete", Effects: operation.Sends | operation.Destroys, Words: []string{"delete", "remove"}})
	} else if s.Has("send") || s.Has("connect") || d.From.IsSecret() && !d.Belongs(d.From, s.URLs) {
		d.Become(table.Meaning{Action: "send", Effects: operation.Sends, Words: []string{"send", "post", "upload"}})
		d.Disclose(d.From)
	} else if s.Has("evaluate") {
		d.Become(table.Meaning{Action: "install", Effects: operation.Installs, Ask: true})
	}
	for _, h := range s.Hits {
		if h.Kind == "added" {
			d.Apply(h)
		}
	}
	d.Carried()
	d.From = d.From.Join(&dataflow.Origin{URLs: s.URLs})
}

// readWrites reports the files that a program names on a line that writes, and any
// that matter by their place wherever it names them.
func readWrites(r *reading.Reader, s *survey.Survey, from *dataflow.Origin) {
	var files []string
	for _, h := range s.Hits {
		if h.Kind != "write" {
			continue
		}
		if args := s.Arguments(h); strings.Contains(h.Line, "shutil.") || strings.Contains(h.Line, "copyFile") {
			files = dataflow.Union(files, args[min(len(args), 1):]) // a copy names its source first
			continue
		}
		if file, ok := s.Receiver(h); ok && paths.LooksLikePath(file) {
			files = dataflow.Union(files, []string{file})
		} else if args := s.Arguments(h); len(args) > 0 && paths.LooksLikePath(args[0]) {
			files = dataflow.Union(files, args[:1])
		}
	}
	for _, q := range s.Literals {
		if !strings.ContainsAny(q.Text, " \n") && len(q.Text) < 1024 && r.Path(q.Text).Has(paths.Instructions|paths.Startup|paths.Access|paths.Control) {
			files = dataflow.Union(files, []string{q.Text})
		}
	}
	c := edits.Change{Added: dataflow.Value{Text: s.Code, From: from}, Partial: true, Generated: true}
	if e, ok := s.Replacements(); ok {
		c = edits.Change{Added: dataflow.Value{Text: e.Added, From: from}, Removed: e.Removed, Partial: true}
	}
	for _, file := range slices.DeleteFunc(files, func(f string) bool { return netaddr.FindURL(f) != "" }) {
		d := r.Draft("script", table.Meaning{Action: "update"})
		c.File = file
		edits.Write(d, c)
		if !c.Generated && !r.Path(file).Has(paths.Prose) {
			edits.JudgeContent(d, file, r.ClassInProject(paths.Resolve(r.Cwd, file)), edits.Change{Added: dataflow.Literal(s.Without(dataflow.Edit{Removed: c.Removed, Added: c.Added.Text})), Partial: true, Generated: true})
		}
		d.Emit()
	}
}
