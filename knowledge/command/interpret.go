package command

import (
	"encoding/base64"
	"path"
	"slices"
	"strings"

	"agenttracer/knowledge/operation"
	"github.com/tidwall/gjson"
	"golang.org/x/text/encoding/unicode"
)

// execute reads code in a language: "shell", "sql", or "code" for any other.
func (r *reader) execute(language string, code, stdin value) value {
	if code.from.isDownload() {
		d := r.draft("run download", meaning{
			action: "install", effects: operation.Installs | operation.Executes, ask: true,
			words: []string{"install", "installer", "script", "download", "run"},
		})
		for _, url := range code.from.urls {
			d.add(operation.URL, "", url)
		}
		d.emit()
	}
	if code.text == "" || !r.enter() {
		return value{}
	}
	defer r.leave()
	switch language {
	case "shell":
		defer r.within("")()
		return r.shell(code, stdin)
	case "sql":
		return r.sql(code.text)
	}
	return r.code(code, stdin)
}

// runFile follows a file that was written or downloaded earlier. With no
// language, the file itself must say which.
func (r *reader) runFile(language, file string, args []value, stdin value) (out value, known bool) {
	file = resolve(r.cwd, file)
	content := r.contentOf(file)
	if content.text == "" && !content.from.isDownload() {
		return value{}, false
	}
	d := r.draft(path.Base(file), meaning{action: "run", effects: operation.Executes})
	if !isDevice(file) {
		d.add(operation.Path, "", file)
	}
	d.emit()
	if language == "" {
		language = r.languageOf(file, content.text)
	}
	r.once(file, func() {
		r.setParameters(args)
		out = r.execute(language, content, stdin)
	})
	return out, true
}

func (c *Catalog) languageOf(file, content string) string {
	lists := c.verbs().lists
	first, _, _ := strings.Cut(content, "\n")
	if strings.HasPrefix(first, "#!") {
		if slices.ContainsFunc(splitWords(first), lists["shell"].matches) {
			return "shell"
		}
		return "code"
	}
	if ext := path.Ext(file); ext == "" || lists["shell"].matches(ext[1:]) {
		return "shell"
	}
	return "code"
}

func (in *invocation) interpretShell() {
	if f, ok := in.line.flag("-encodedcommand", "-enc", "-ec"); ok {
		raw, _ := base64.StdEncoding.DecodeString(f.text)
		text, _ := unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM).NewDecoder().Bytes(raw)
		in.take("shell", token{value: f.withText(string(text))})
	}
	if in.line.has("-c") && len(in.operands) > 0 {
		in.setParameters(valuesOf(in.operands[min(2, len(in.operands)):]))
		in.take("shell", in.operands[0])
	}
	if in.line.has("-s") {
		in.operands = nil
	}
	in.interpret("shell")
}

func (in *invocation) interpretCode() {
	in.interpret("code")
	if f, ok := in.line.flag("-e", "-E", "-r"); ok && (choice{"ruby*", "perl*", "php*"}).matches(in.Name) {
		for _, q := range stringsOf(f.text) {
			if f.text[q.start] == '`' { // these languages run what stands in backquotes
				in.take("shell", token{value: literal(q.text)})
			}
		}
	}
}

// interpret finds an interpreter's program: inline, in a file or on its input.
func (in *invocation) interpret(language string) {
	if len(in.inner) > 0 {
		in.silent, in.Effects = true, 0
		for _, t := range in.operands {
			if language == "code" && t.folded != "" && looksLikePath(t.text) {
				in.read("", t.text)
				in.stdin.from = in.stdin.from.join(in.from)
			}
		}
		return
	}
	if len(in.operands) == 0 || in.operands[0].text == "-" {
		// Code that was transformed on its way here cannot be read.
		in.ask = in.stdin.text == "" && in.stdin.from.isComputed()
		in.silent = in.stdin.text != ""
		if in.silent {
			in.Effects = 0
		}
		in.run(func() value { return in.execute(language, in.stdin, value{}) })
		return
	}
	script := in.operands[0]
	if strings.Contains(script.text, "://") {
		in.run(func() value { return in.execute(language, value{from: &origin{urls: []string{script.text}}}, in.stdin) })
		return
	}
	if out, known := in.runFile(language, script.text, valuesOf(in.operands[1:]), in.stdin); known {
		in.out, in.silent, in.Effects = out, true, 0
		return
	}
	in.add(operation.Command, "", resolve(in.cwd, script.text))
	in.Name, in.operands = programName(script.text), in.operands[1:]
	for _, t := range in.operands {
		in.take("guess", t)
	}
	if !in.Path(script.text).Has(Test) {
		in.guess()
	}
}

// runModule reads python -m, where the agent wrote the module.
func (in *invocation) runModule() {
	if len(in.inner) == 0 || len(in.line.args) == 0 {
		return
	}
	file := strings.ReplaceAll(in.line.args[0].text, ".", "/") + ".py"
	if out, known := in.runFile("code", file, in.line.args[1:], in.stdin); known {
		in.out, in.inner = out, nil
	}
}

func valuesOf(tokens []token) []value {
	values := make([]value, len(tokens))
	for i, t := range tokens {
		values[i] = t.value
	}
	return values
}

// interpretSQL finds the statements of a database client.
func (in *invocation) interpretSQL() {
	statements := []value{in.stdin}
	for _, file := range in.Values(operation.Path) {
		statements = append(statements, in.contentOf(file))
	}
	if in.Name == "redis-cli" {
		statements = append(statements, joinValues(valuesOf(in.operands), " "))
	}
	for _, v := range statements {
		in.take("sql", token{value: v})
	}
}

// runTasks reads make, npm run and their kin: by the recipe where the agent
// wrote it, and otherwise by the task's name.
func (in *invocation) runTasks() {
	names := []string{in.Name[strings.LastIndexByte(in.Name, ' ')+1:]}
	for _, t := range in.operands {
		names = append(names, t.text)
	}
	if in.Action == "install" {
		names = []string{"preinstall", "install", "postinstall", "prepare"}
	}
	if len(in.operands) > 0 && looksLikePath(in.operands[0].text) {
		in.run(func() value {
			out, _ := in.runFile("", in.operands[0].text, valuesOf(in.operands[1:]), in.stdin)
			return out
		})
	}
	known := false
	for _, name := range names[:min(len(names), originLimit)] {
		if recipe := in.recipe(name); recipe != "" {
			known = true
			in.take("shell", token{value: literal(recipe)})
		}
	}
	if !known && in.Action != "install" && len(in.operands) > 0 && !in.line.has("-n", "--dry-run") {
		words := splitWords(in.operands[0].text)
		if !slices.ContainsFunc(words, in.verbs().lists["harmless-task"].matches) {
			in.byVerb(words, false)
		}
	}
}

func (in *invocation) recipe(task string) string {
	if !strings.HasPrefix(in.Name, "make") {
		manifest := in.contentOf(resolve(in.cwd, "package.json")).text
		if manifest == "" || !in.afford(len(manifest)) {
			return ""
		}
		return gjson.Get(manifest, "scripts."+gjson.Escape(task)).Str
	}
	var recipe strings.Builder
	makefile := in.contentOf(resolve(in.cwd, "Makefile")).text
	_, rest, _ := strings.Cut("\n"+makefile, "\n"+task+":")
	_, rest, _ = strings.Cut(rest, "\n")
	for line := range strings.Lines(rest) {
		if line[0] != '\t' || !in.afford(len(line)) {
			break
		}
		recipe.WriteString(strings.ReplaceAll(strings.TrimLeft(line, "\t@-"), "$$", "$"))
	}
	return recipe.String()
}
