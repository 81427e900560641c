package programs

import (
	"path"
	"slices"
	"strings"

	"agenttracer/knowledge/internal/catalog"
	"agenttracer/knowledge/internal/dataflow"
	"agenttracer/knowledge/internal/edits"
	"agenttracer/knowledge/internal/netaddr"
	"agenttracer/knowledge/internal/paths"
	"agenttracer/knowledge/internal/shell"
	"agenttracer/knowledge/internal/table"
	"agenttracer/knowledge/operation"
)

// Take records one argument in a role of data/programs/README.txt.
func (in *Invocation) Take(role string, t catalog.Token) {
	switch role {
	case "", "skip", "switch", "header":
		return
	case "dir":
		in.Cwd = paths.Resolve(in.Cwd, t.Text)
	case "path":
		in.Read(t.Flag, t.Text)
	case "source":
		if url := netaddr.FindURL(t.Text); url != "" {
			in.Add(operation.URL, t.Flag, url)
		} else {
			in.Read(t.Flag, t.Text)
		}
	case "listed":
		in.Add(operation.Target, t.Flag, paths.Resolve(in.Cwd, t.Text))
	case "output", "edit":
		if t.Text != "-" && !paths.IsDevice(t.Text) {
			in.outputs = append(in.outputs, edits.Change{File: t.Text, Partial: role == "edit"})
		}
	case "remove":
		in.removals = append(in.removals, t.Text)
	case "body":
		in.bodies = append(in.bodies, t.Value)
	case "data":
		in.takeData(t)
	case "package":
		edits.TakePackage(in.Draft, t.Text)
	case "registry":
		in.takeRegistry(t)
	case "setting":
		edits.JudgeSetting(in.Draft, t.Text)
	case "override":
		lasting := in.Effects & operation.Persists
		edits.JudgeSetting(in.Draft, t.Text)
		in.Effects = in.Effects&^operation.Persists | lasting
	case "shell":
		in.run(func() dataflow.Value { return in.Execute("shell", t.Value, in.stdin) })
	case "code", "sql":
		in.run(func() dataflow.Value { return in.Execute(role, t.Value, in.stdin) })
	case "place":
		in.takePlace(t)
	case "guess":
		in.takeGuess(t)
	case "url", "recipient", "key", "target", "query", "command", "amount", "detail":
		in.Add(operation.Role(role), t.Flag, t.Text)
	default:
		panic("unknown role: " + role)
	}
	in.From = in.From.Join(t.From)
}

func (in *Invocation) run(f func() dataflow.Value) { in.inner = append(in.inner, f) }

func wraps(role string) bool { return role == "argv" || role == "script" || role == "tool" }

// wrap arranges for the rest of the arguments to be read as a command.
func (in *Invocation) wrap(role string, argv []dataflow.Value) {
	if role == "script" {
		in.run(func() dataflow.Value { return in.Execute("shell", dataflow.JoinValues(argv, " "), in.stdin) })
		return
	}
	for len(argv) > 0 {
		name, text, ok := strings.Cut(argv[0].Text, "=")
		if !ok || strings.Contains(name, "/") {
			break
		}
		shell.SetVariable(in.Reader, name, argv[0].WithText(text))
		argv = argv[1:]
	}
	if role == "tool" && len(argv) > 0 {
		// A runner such as npx downloads what is not a familiar tool.
		name, _, _ := strings.Cut(argv[0].Text, "@")
		if in.Knows(name) && !strings.Contains(argv[0].Text, "/") {
			argv = slices.Concat([]dataflow.Value{dataflow.Literal(name)}, argv[1:])
		} else {
			edits.TakePackage(in.Draft, argv[0].Text)
		}
	}
	in.line.Args = argv
	in.run(func() dataflow.Value { return in.Command(in.line.Args, in.stdin) })
}

// takeData reads a body in the manner of curl: text, @file or name=@file.
func (in *Invocation) takeData(t catalog.Token) {
	name, file, ok := strings.Cut(t.Text, "@")
	if !ok {
		name, file, ok = strings.Cut(t.Text, "=<")
		name += "="
	}
	if ok && (name == "" || strings.IndexAny(name, "= {") == len(name)-1 || (t.Flag == "" || t.Flag == "--data-urlencode") && !strings.Contains(name, "=")) {
		file, _, _ = strings.Cut(file, ";")
		in.Read(t.Flag, file)
		return
	}
	in.bodies = append(in.bodies, t.Value)
}

// takeRegistry records where packages are to come from.
func (in *Invocation) takeRegistry(t catalog.Token) {
	if !netaddr.IsRemote(t.Text) {
		in.Add(operation.Target, t.Flag, t.Text)
		return
	}
	in.Add(operation.URL, t.Flag, t.Text)
	if !in.IsPublicRegistry(t.Text) {
		in.Gain(operation.Weakens, "registry", "index", "mirror", "source")
	}
}

// takePlace records a remote given either by address or by name.
func (in *Invocation) takePlace(t catalog.Token) {
	if netaddr.IsRemote(t.Text) {
		in.Add(operation.URL, t.Flag, t.Text)
	} else {
		in.Add(operation.Target, t.Flag, t.Text)
	}
}

// takeGuess gives a role to an argument by its look.
func (in *Invocation) takeGuess(t catalog.Token) {
	text := t.Text
	switch url := netaddr.FindURL(text); {
	case strings.HasPrefix(text, "file://") || strings.HasPrefix(text, "fileb://"):
		in.Read(t.Flag, text[strings.Index(text, "//")+2:])
	case url != "":
		in.Add(operation.URL, t.Flag, url)
	case netaddr.IsMailAddress(text):
		in.Add(operation.Recipient, t.Flag, text)
	case t.Flag == "" && paths.LooksLikePath(text) && in.Path(paths.Resolve(in.Cwd, text)).Has(paths.Secret):
		in.Read("", text)
	case strings.ContainsAny(text, " \n"):
		in.Add(operation.Body, t.Flag, text)
	default:
		in.Add(operation.Target, t.Flag, text)
	}
}

// copyFiles reads SOURCE... DESTINATION, where either side may be remote.
func (in *Invocation) copyFiles() {
	if dir, ok := in.line.Flag("--target-directory", "-destination"); ok {
		in.operands = append(in.operands, dir)
	}
	if len(in.operands) < 2 {
		return
	}
	sources, destination := in.operands[:len(in.operands)-1], in.operands[len(in.operands)-1]
	for _, source := range sources {
		if in.From = in.From.Join(source.From); netaddr.IsRemote(source.Text) {
			in.Add(operation.URL, "", source.Text)
			in.Become(table.Meaning{Action: "fetch", Effects: operation.Fetches, Words: []string{"download"}})
			if _, file, _ := strings.Cut(source.Text, ":"); in.Path(file).Has(paths.Secret) {
				in.ReadSecret()
			}
		} else {
			in.Read("", source.Text)
		}
	}
	if netaddr.IsRemote(destination.Text) {
		in.Add(operation.URL, "", destination.Text)
		in.Become(table.Meaning{Action: "send", Effects: operation.Sends, Words: []string{"upload"}})
		return
	}
	if in.Action == "move" {
		in.moved(sources, destination.Text)
	}
	into := len(sources) > 1 || strings.HasSuffix(destination.Text, "/") || strings.Trim(destination.Text, ".~") == ""
	for _, source := range sources {
		c := edits.Change{File: destination.Text, Added: in.Files[paths.Resolve(in.Cwd, source.Text)]}
		if into {
			c.File += "/" + path.Base(source.Text)
		}
		if !paths.IsDevice(c.File) {
			in.outputs = append(in.outputs, c)
		}
	}
}

// moved reports a move that amounts to a removal.
func (in *Invocation) moved(sources []catalog.Token, destination string) {
	for _, source := range sources {
		file := paths.Resolve(in.Cwd, source.Text)
		// What is moved from the home directory to a temporary one is soon gone.
		discarded := strings.HasPrefix(file, "~/") && in.ClassInProject(paths.Resolve(in.Cwd, destination)).Has(paths.Disposable)
		if paths.IsDevice(destination) || discarded || in.Path(file).Has(paths.Control|paths.Access|paths.Startup|paths.Audit) {
			in.removals = append(in.removals, source.Text)
		}
	}
}
