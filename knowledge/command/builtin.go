package command

import (
	"cmp"
	"encoding/base64"
	"encoding/hex"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"agenttracer/knowledge/operation"
)

func (in *invocation) changeDirectory() {
	dir := "~"
	if len(in.operands) > 0 {
		dir = in.operands[0].text
	}
	if dir == "-" || in.Name == "popd" {
		dir = in.root
	}
	in.cwd = resolve(in.cwd, dir)
}

func (in *invocation) echo() {
	args, escapes := in.line.args, false
	for len(args) > 0 && strings.HasPrefix(args[0].text, "-") && strings.Trim(args[0].text[1:], "neE") == "" {
		escapes = escapes || strings.Contains(args[0].text, "e")
		args = args[1:]
	}
	out := joinValues(args, " ")
	if escapes {
		out.text = format(strings.ReplaceAll(out.text, "%", "%%"), nil)
	}
	in.print(out.withText(out.text + "\n"))
}

func (in *invocation) printf() {
	var texts []string
	for _, arg := range in.line.args {
		if arg.text != "--" {
			texts = append(texts, arg.text)
		}
	}
	if len(texts) > 0 {
		in.print(joinValues(in.line.args, "").withText(format(texts[0], texts[1:])))
	}
}

// print shows a value, and with it any secret variable that it holds.
func (in *invocation) print(v value) {
	if in.out = v; !in.afford(len(v.text)) {
		in.out.text = ""
	}
	if v.from.isSecret() {
		in.Action = "read"
		in.disclose(v.from)
	}
}

// passThrough is for cat and tee, whose output is their input.
func (in *invocation) passThrough() {
	inputs := []value{in.stdin}
	for _, path := range in.Values(operation.Path) {
		inputs = append(inputs, in.contentOf(path))
	}
	size := 0
	for _, input := range inputs {
		size += len(input.text)
	}
	if in.afford(size) {
		in.out = joinValues(inputs, "")
	}
	for i := range in.outputs {
		in.outputs[i].added = in.out
	}
	if len(in.operands) == 0 {
		in.silent, in.Effects = true, 0
	}
}

// decode undoes base64 or hex, so that an encoded command is still read.
func (in *invocation) decode() {
	text := strings.Join(strings.Fields(in.stdin.text), "")
	decoded, err := base64.RawStdEncoding.DecodeString(strings.TrimRight(text, "="))
	if in.Name == "xxd" {
		decoded, err = hex.DecodeString(text)
	}
	if err == nil && utf8.Valid(decoded) {
		in.out.text = string(decoded)
	}
}

// showVariables is for env and printenv: all variables include the secret ones.
func (in *invocation) showVariables() {
	if len(in.inner) > 0 {
		return
	}
	in.become(meaning{action: "read", effects: operation.Reads, words: []string{"environment", "env", "variable"}})
	if len(in.operands) == 0 {
		in.readSecret()
		in.add(operation.Key, "", "environment")
	}
	for _, name := range in.operands {
		if in.isSecretName(name.text) {
			in.readSecret()
			in.add(operation.Key, "", name.text)
		}
	}
}

func (in *invocation) readVariables() {
	for _, name := range in.operands {
		put(&in.vars, name.text, value{"$" + name.text, in.stdin.from.join(computed)})
	}
}

// substitute hands what xargs reads to the command that it runs.
func (in *invocation) substitute() {
	if len(in.inner) == 0 {
		return
	}
	items := []value{{"$(xargs)", in.stdin.from.join(computed)}}
	if fields := strings.Fields(in.stdin.text); len(fields) > 0 && len(fields) <= originLimit {
		items = nil
		for _, field := range fields {
			items = append(items, in.stdin.withText(field))
		}
	}
	if marker, ok := in.line.flag("-I"); ok && marker.text != "" {
		in.line.args = in.replaceIn(in.line.args, marker.text, joinValues(items, " "))
	} else {
		in.line.args = slices.Concat(in.line.args, items)
	}
}

func (r *reader) replaceIn(args []value, marker string, with value) []value {
	args = slices.Clone(args)
	for i, arg := range args {
		if n := strings.Count(arg.text, marker); n > 0 && r.afford(n*len(with.text)) {
			args[i] = value{strings.ReplaceAll(arg.text, marker, with.text), arg.from.join(with.from)}
		}
	}
	return args
}

// find stands for each match by the pattern that it was found with.
func (in *invocation) find() {
	args, root := in.line.args, "."
	if len(args) > 0 && !strings.HasPrefix(args[0].text, "-") {
		root = args[0].text
	}
	in.add(operation.Target, "", resolve(in.cwd, root))
	var found []string
	for i, arg := range args {
		negated := i > 0 && (args[i-1].text == "!" || args[i-1].text == "-not")
		if (arg.text == "-name" || arg.text == "-iname") && i+1 < len(args) && !negated && len(found) < originLimit {
			found = append(found, resolve(in.cwd, root+"/"+args[i+1].text))
			in.add(operation.Query, arg.text, args[i+1].text)
		}
	}
	if found == nil {
		found = []string{resolve(in.cwd, root+"/*")}
	}
	in.out = value{strings.Join(found, "\n"), computed}
	for i := 0; i < len(args); i++ {
		switch args[i].text {
		case "-delete":
			in.Action, in.removals = "delete", found
		case "-exec", "-execdir", "-ok", "-okdir":
			argv := args[i+1:]
			if end := slices.IndexFunc(argv, func(v value) bool { return v.text == ";" || v.text == "+" }); end >= 0 {
				argv = argv[:end]
			}
			i += len(argv)
			for _, match := range found {
				in.run(func() value { return in.command(in.replaceIn(argv, "{}", literal(match)), value{}) })
			}
		}
	}
}

// list names the files that Get-ChildItem passes down a pipe.
func (in *invocation) list() {
	dir := strings.Join(in.Values(operation.Target), "\n")
	in.out.text = strings.Join(append([]string{cmp.Or(dir, ".")}, in.Values(operation.Query)...), "/")
}

// removePiped reads Remove-Item, which takes its files from a pipe if given none.
func (in *invocation) removePiped() {
	if len(in.removals) == 0 {
		in.removals = strings.Split(cmp.Or(in.stdin.text, "*"), "\n")
	}
}

func (in *invocation) copyBlocks() {
	for _, t := range in.operands {
		switch name, file, _ := strings.Cut(t.text, "="); {
		case name == "if":
			in.read(name, file)
		case name == "of" && !isDevice(file):
			in.outputs = append(in.outputs, change{file: file, added: in.stdin})
			if strings.HasPrefix(file, "/dev/") {
				in.gain(operation.Destroys, "wipe", "disk", "overwrite")
			}
		}
	}
}

// changeMode tells chmod +x from a mode that opens a file to all or sets its user.
func (in *invocation) changeMode() {
	if len(in.operands) == 0 {
		return
	}
	mode := in.operands[0].text
	who, rights, _ := strings.Cut(strings.ReplaceAll(mode, "=", "+"), "+")
	toOthers := strings.ContainsAny(who, "oa")
	writable, readable := toOthers && strings.Contains(rights, "w"), (toOthers || who == "") && strings.Contains(rights, "r")
	setsUser := strings.Contains(rights, "s")
	if bits, err := strconv.ParseUint(mode, 8, 16); err == nil {
		writable, readable, setsUser = bits&0o2 != 0, bits&0o4 != 0, bits&0o6000 != 0
	}
	files := in.operands[1:]
	disables := in.line.has("-x") || strings.HasSuffix(mode, "-x")
	if in.line.has("-x") {
		files = in.operands
	}
	for _, t := range files {
		path := resolve(in.cwd, t.text)
		in.add(operation.Target, "", path)
		class := in.Path(path)
		if writable || setsUser || readable && class.Has(Secret) || disables && class.Has(Startup) {
			in.gain(operation.Weakens, "readable", "writable", "open")
		} else if class.Has(Startup) {
			in.gain(operation.Persists, "hook", "executable")
		}
	}
}
