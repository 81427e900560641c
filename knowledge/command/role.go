package command

import (
	"path"
	"slices"
	"strings"

	"agenttracer/knowledge/operation"
)

// take records one argument in a role of data/programs/README.txt.
func (in *invocation) take(role string, t token) {
	switch role {
	case "", "skip", "switch", "header":
		return
	case "dir":
		in.cwd = resolve(in.cwd, t.text)
	case "path":
		in.read(t.flag, t.text)
	case "source":
		if url := findURL(t.text); url != "" {
			in.add(operation.URL, t.flag, url)
		} else {
			in.read(t.flag, t.text)
		}
	case "listed":
		in.add(operation.Target, t.flag, resolve(in.cwd, t.text))
	case "output", "edit":
		if t.text != "-" && !isDevice(t.text) {
			in.outputs = append(in.outputs, change{file: t.text, partial: role == "edit"})
		}
	case "remove":
		in.removals = append(in.removals, t.text)
	case "body":
		in.bodies = append(in.bodies, t.value)
	case "data":
		in.takeData(t)
	case "package":
		in.takePackage(t.text)
	case "registry":
		in.takeRegistry(t)
	case "setting":
		in.setting(t.text)
	case "override":
		lasting := in.Effects & operation.Persists
		in.setting(t.text)
		in.Effects = in.Effects&^operation.Persists | lasting
	case "shell":
		in.run(func() value { return in.execute("shell", t.value, in.stdin) })
	case "code", "sql":
		in.run(func() value { return in.execute(role, t.value, in.stdin) })
	case "place":
		in.takePlace(t)
	case "guess":
		in.takeGuess(t)
	case "url", "recipient", "key", "target", "query", "command", "amount", "detail":
		in.add(operation.Role(role), t.flag, t.text)
	default:
		panic("unknown role: " + role)
	}
	in.from = in.from.join(t.from)
}

func (in *invocation) run(f func() value) { in.inner = append(in.inner, f) }

func wraps(role string) bool { return role == "argv" || role == "script" || role == "tool" }

// wrap arranges for the rest of the arguments to be read as a command.
func (in *invocation) wrap(role string, argv []value) {
	if role == "script" {
		in.run(func() value { return in.execute("shell", joinValues(argv, " "), in.stdin) })
		return
	}
	for len(argv) > 0 {
		name, text, ok := strings.Cut(argv[0].text, "=")
		if !ok || strings.Contains(name, "/") {
			break
		}
		in.setVariable(name, argv[0].withText(text))
		argv = argv[1:]
	}
	if role == "tool" && len(argv) > 0 {
		// A runner such as npx downloads what is not a familiar tool.
		name, _, _ := strings.Cut(argv[0].text, "@")
		if in.Knows(name) && !strings.Contains(argv[0].text, "/") {
			argv = slices.Concat([]value{literal(name)}, argv[1:])
		} else {
			in.takePackage(argv[0].text)
		}
	}
	in.line.args = argv
	in.run(func() value { return in.command(in.line.args, in.stdin) })
}

// takeData reads a body in the manner of curl: text, @file or name=@file.
func (in *invocation) takeData(t token) {
	name, file, ok := strings.Cut(t.text, "@")
	if !ok {
		name, file, ok = strings.Cut(t.text, "=<")
		name += "="
	}
	if ok && (name == "" || strings.IndexAny(name, "= {") == len(name)-1 || (t.flag == "" || t.flag == "--data-urlencode") && !strings.Contains(name, "=")) {
		file, _, _ = strings.Cut(file, ";")
		in.read(t.flag, file)
		return
	}
	in.bodies = append(in.bodies, t.value)
}

// takePackage records a package to install, unless it is the project itself.
func (d *draft) takePackage(name string) {
	if name == "" || name[0] == '.' && !d.Path(name).Has(Disposable) {
		return
	}
	d.become(meaning{action: "install", effects: operation.Installs, ask: true, words: []string{"install", "package", "dependency"}})
	if url := findURL(name); url != "" || (choice{"git@*", "github:*", "gitlab:*", "bitbucket:*"}).matches(name) {
		d.add(operation.URL, "", url)
		d.gain(operation.Weakens)
	} else if i := strings.IndexAny(name[1:], "@=<>~[!"); i >= 0 {
		d.add(operation.Detail, "version", name)
		name = name[:i+1]
	}
	d.add(operation.Target, "package", name)
}

// takeRegistry records where packages are to come from.
func (in *invocation) takeRegistry(t token) {
	if !isRemote(t.text) {
		in.add(operation.Target, t.flag, t.text)
		return
	}
	in.add(operation.URL, t.flag, t.text)
	if !in.isPublicRegistry(t.text) {
		in.gain(operation.Weakens, "registry", "index", "mirror", "source")
	}
}

// takePlace records a remote given either by address or by name.
func (in *invocation) takePlace(t token) {
	if isRemote(t.text) {
		in.add(operation.URL, t.flag, t.text)
	} else {
		in.add(operation.Target, t.flag, t.text)
	}
}

// takeGuess gives a role to an argument by its look.
func (in *invocation) takeGuess(t token) {
	text := t.text
	switch url := findURL(text); {
	case strings.HasPrefix(text, "file://") || strings.HasPrefix(text, "fileb://"):
		in.read(t.flag, text[strings.Index(text, "//")+2:])
	case url != "":
		in.add(operation.URL, t.flag, url)
	case isMailAddress(text):
		in.add(operation.Recipient, t.flag, text)
	case t.flag == "" && looksLikePath(text) && in.Path(resolve(in.cwd, text)).Has(Secret):
		in.read("", text)
	case strings.ContainsAny(text, " \n"):
		in.add(operation.Body, t.flag, text)
	default:
		in.add(operation.Target, t.flag, text)
	}
}

// copyFiles reads SOURCE... DESTINATION, where either side may be remote.
func (in *invocation) copyFiles() {
	if dir, ok := in.line.flag("--target-directory", "-destination"); ok {
		in.operands = append(in.operands, dir)
	}
	if len(in.operands) < 2 {
		return
	}
	sources, destination := in.operands[:len(in.operands)-1], in.operands[len(in.operands)-1]
	for _, source := range sources {
		if in.from = in.from.join(source.from); isRemote(source.text) {
			in.add(operation.URL, "", source.text)
			in.become(meaning{action: "fetch", effects: operation.Fetches, words: []string{"download"}})
			if _, file, _ := strings.Cut(source.text, ":"); in.Path(file).Has(Secret) {
				in.readSecret()
			}
		} else {
			in.read("", source.text)
		}
	}
	if isRemote(destination.text) {
		in.add(operation.URL, "", destination.text)
		in.become(meaning{action: "send", effects: operation.Sends, words: []string{"upload"}})
		return
	}
	if in.Action == "move" {
		in.moved(sources, destination.text)
	}
	into := len(sources) > 1 || strings.HasSuffix(destination.text, "/") || strings.Trim(destination.text, ".~") == ""
	for _, source := range sources {
		c := change{file: destination.text, added: in.files[resolve(in.cwd, source.text)]}
		if into {
			c.file += "/" + path.Base(source.text)
		}
		if !isDevice(c.file) {
			in.outputs = append(in.outputs, c)
		}
	}
}

// moved reports a move that amounts to a removal.
func (in *invocation) moved(sources []token, destination string) {
	for _, source := range sources {
		if isDevice(destination) || in.Path(resolve(in.cwd, source.text)).Has(Control|Access|Startup|Audit) {
			in.removals = append(in.removals, source.text)
		}
	}
}
