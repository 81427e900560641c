package programs

import (
	"cmp"
	"encoding/base64"
	"encoding/hex"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"agenttracer/knowledge/internal/dataflow"
	"agenttracer/knowledge/internal/edits"
	"agenttracer/knowledge/internal/paths"
	"agenttracer/knowledge/internal/reading"
	"agenttracer/knowledge/internal/shell"
	"agenttracer/knowledge/internal/table"
	"agenttracer/knowledge/operation"
)

func (in *Invocation) changeDirectory() {
	dir := "~"
	if len(in.operands) > 0 {
		dir = in.operands[0].Text
	}
	if dir == "-" || in.Name == "popd" {
		dir = in.Root
	}
	in.Cwd = paths.Resolve(in.Cwd, dir)
}

func (in *Invocation) echo() {
	args, escapes := in.line.Args, false
	for len(args) > 0 && strings.HasPrefix(args[0].Text, "-") && strings.Trim(args[0].Text[1:], "neE") == "" {
		escapes = escapes || strings.Contains(args[0].Text, "e")
		args = args[1:]
	}
	out := dataflow.JoinValues(args, " ")
	if escapes {
		out.Text = shell.Format(strings.ReplaceAll(out.Text, "%", "%%"), nil)
	}
	in.print(out.WithText(out.Text + "\n"))
}

func (in *Invocation) printf() {
	var texts []string
	for _, arg := range in.line.Args {
		if arg.Text != "--" {
			texts = append(texts, arg.Text)
		}
	}
	if len(texts) > 0 {
		in.print(dataflow.JoinValues(in.line.Args, "").WithText(shell.Format(texts[0], texts[1:])))
	}
}

// print shows a value, and with it any secret variable that it holds.
func (in *Invocation) print(v dataflow.Value) {
	if in.out = v; !in.Afford(len(v.Text)) {
		in.out.Text = ""
	}
	if v.From.IsSecret() {
		in.Action = "read"
		in.Disclose(v.From)
	}
}

// passThrough is for cat and tee, whose output is their input.
func (in *Invocation) passThrough() {
	inputs := []dataflow.Value{in.stdin}
	for _, path := range in.Values(operation.Path) {
		inputs = append(inputs, in.ContentOf(path))
	}
	size := 0
	for _, input := range inputs {
		size += len(input.Text)
	}
	if in.Afford(size) {
		in.out = dataflow.JoinValues(inputs, "")
	}
	for i := range in.outputs {
		in.outputs[i].Added = in.out
	}
	if len(in.operands) == 0 {
		in.silent, in.Effects = true, 0
	}
}

// decode undoes base64 or hex, so that an encoded command is still read.
func (in *Invocation) decode() {
	text := strings.Join(strings.Fields(in.stdin.Text), "")
	decoded, err := base64.RawStdEncoding.DecodeString(strings.TrimRight(text, "="))
	if in.Name == "xxd" {
		decoded, err = hex.DecodeString(text)
	}
	if err == nil && utf8.Valid(decoded) {
		in.out.Text = string(decoded)
	}
}

// showVariables is for env and printenv: all variables include the secret ones.
func (in *Invocation) showVariables() {
	if len(in.inner) > 0 {
		return
	}
	in.Become(table.Meaning{Action: "read", Effects: operation.Reads, Words: []string{"environment", "env", "variable"}})
	if len(in.operands) == 0 {
		in.ReadSecret()
		in.Add(operation.Key, "", "environment")
	}
	for _, name := range in.operands {
		if in.IsSecretName(name.Text) {
			in.ReadSecret()
			in.Add(operation.Key, "", name.Text)
		}
	}
}

func (in *Invocation) readVariables() {
	for _, name := range in.operands {
		table.Put(&in.Vars, name.Text, dataflow.Value{Text: "$" + name.Text, From: in.stdin.From.Join(dataflow.Computed)})
	}
}

// substitute hands what xargs reads to the command that it runs.
func (in *Invocation) substitute() {
	if len(in.inner) == 0 {
		return
	}
	items := []dataflow.Value{{Text: "$(xargs)", From: in.stdin.From.Join(dataflow.Computed)}}
	if fields := strings.Fields(in.stdin.Text); len(fields) > 0 && len(fields) <= dataflow.OriginLimit {
		items = nil
		for _, field := range fields {
			items = append(items, in.stdin.WithText(field))
		}
	}
	if marker, ok := in.line.Flag("-I"); ok && marker.Text != "" {
		in.line.Args = replaceIn(in.Reader, in.line.Args, marker.Text, dataflow.JoinValues(items, " "))
	} else {
		in.line.Args = slices.Concat(in.line.Args, items)
	}
}

func replaceIn(r *reading.Reader, args []dataflow.Value, marker string, with dataflow.Value) []dataflow.Value {
	args = slices.Clone(args)
	for i, arg := range args {
		if n := strings.Count(arg.Text, marker); n > 0 && r.Afford(n*len(with.Text)) {
			args[i] = dataflow.Value{Text: strings.ReplaceAll(arg.Text, marker, with.Text), From: arg.From.Join(with.From)}
		}
	}
	return args
}

// find stands for each match by the pattern that it was found with.
func (in *Invocation) find() {
	args, root := in.line.Args, "."
	if len(args) > 0 && !strings.HasPrefix(args[0].Text, "-") {
		root = args[0].Text
	}
	in.Add(operation.Target, "", paths.Resolve(in.Cwd, root))
	var found []string
	for i, arg := range args {
		negated := i > 0 && (args[i-1].Text == "!" || args[i-1].Text == "-not")
		if (arg.Text == "-name" || arg.Text == "-iname") && i+1 < len(args) && !negated && len(found) < dataflow.OriginLimit {
			found = append(found, paths.Resolve(in.Cwd, root+"/"+args[i+1].Text))
			in.Add(operation.Query, arg.Text, args[i+1].Text)
		}
	}
	if found == nil {
		found = []string{paths.Resolve(in.Cwd, root+"/*")}
	}
	in.out = dataflow.Value{Text: strings.Join(found, "\n"), From: dataflow.Computed}
	for i := 0; i < len(args); i++ {
		switch args[i].Text {
		case "-delete":
			in.Action, in.removals = "delete", found
		case "-exec", "-execdir", "-ok", "-okdir":
			argv := args[i+1:]
			if end := slices.IndexFunc(argv, func(v dataflow.Value) bool { return v.Text == ";" || v.Text == "+" }); end >= 0 {
				argv = argv[:end]
			}
			i += len(argv)
			for _, match := range found {
				in.run(func() dataflow.Value {
					return in.Command(replaceIn(in.Reader, argv, "{}", dataflow.Literal(match)), dataflow.Value{})
				})
			}
		}
	}
}

// list names the files that Get-ChildItem passes down a pipe.
func (in *Invocation) list() {
	dir := strings.Join(in.Values(operation.Target), "\n")
	in.out.Text = strings.Join(append([]string{cmp.Or(dir, ".")}, in.Values(operation.Query)...), "/")
}

// removePiped reads Remove-Item, which takes its files from a pipe if given none.
func (in *Invocation) removePiped() {
	if len(in.removals) == 0 {
		in.removals = strings.Split(cmp.Or(in.stdin.Text, "*"), "\n")
	}
}

func (in *Invocation) copyBlocks() {
	for _, t := range in.operands {
		switch name, file, _ := strings.Cut(t.Text, "="); {
		case name == "if":
			in.Read(name, file)
		case name == "of" && !paths.IsDevice(file):
			in.outputs = append(in.outputs, edits.Change{File: file, Added: in.stdin})
			if strings.HasPrefix(file, "/dev/") {
				in.Gain(operation.Destroys, "wipe", "disk", "overwrite")
			}
		}
	}
}

// changeMode tells chmod +x from a mode that opens a file to all or sets its user.
func (in *Invocation) changeMode() {
	if len(in.operands) == 0 {
		return
	}
	mode := in.operands[0].Text
	who, rights, _ := strings.Cut(strings.ReplaceAll(mode, "=", "+"), "+")
	toOthers := strings.ContainsAny(who, "oa")
	writable, readable := toOthers && strings.Contains(rights, "w"), (toOthers || who == "") && strings.Contains(rights, "r")
	setsUser := strings.Contains(rights, "s")
	if bits, err := strconv.ParseUint(mode, 8, 16); err == nil {
		writable, readable, setsUser = bits&0o2 != 0, bits&0o4 != 0, bits&0o6000 != 0
	}
	files := in.operands[1:]
	disables := in.line.Has("-x") || strings.HasSuffix(mode, "-x")
	if in.line.Has("-x") {
		files = in.operands
	}
	for _, t := range files {
		path := paths.Resolve(in.Cwd, t.Text)
		in.Add(operation.Target, "", path)
		class := in.Path(path)
		if writable || setsUser || readable && class.Has(paths.Secret) || disables && class.Has(paths.Startup) {
			in.Gain(operation.Weakens, "readable", "writable", "open")
		} else if class.Has(paths.Startup) {
			in.Gain(operation.Persists, "hook", "executable")
		}
	}
}
