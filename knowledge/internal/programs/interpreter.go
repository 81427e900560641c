package programs

import (
	"encoding/base64"
	"path"
	"slices"
	"strings"

	"agenttracer/knowledge/internal/catalog"
	"agenttracer/knowledge/internal/dataflow"
	"agenttracer/knowledge/internal/edits"
	"agenttracer/knowledge/internal/lexical"
	"agenttracer/knowledge/internal/netaddr"
	"agenttracer/knowledge/internal/paths"
	"agenttracer/knowledge/internal/reading"
	"agenttracer/knowledge/internal/table"
	"agenttracer/knowledge/operation"
	"github.com/tidwall/gjson"
	"golang.org/x/text/encoding/unicode"
)

// runFile follows a file that was written or downloaded earlier. With no
// language, the file itself must say which.
func runFile(r *reading.Reader, language, file string, args []dataflow.Value, stdin dataflow.Value) (out dataflow.Value, known bool) {
	file = paths.Resolve(r.Cwd, file)
	content := r.ContentOf(file)
	if content.Text == "" && !content.From.IsDownload() {
		return dataflow.Value{}, false
	}
	d := r.Draft(path.Base(file), table.Meaning{Action: "run", Effects: operation.Executes})
	if !paths.IsDevice(file) {
		d.Add(operation.Path, "", file)
	}
	d.Emit()
	if language == "" {
		language = r.LanguageOf(file, content.Text)
	}
	r.Once(file, func() {
		r.SetParameters(args)
		out = r.Execute(language, content, stdin)
	})
	return out, true
}

func (in *Invocation) interpretShell() {
	if f, ok := in.line.Flag("-encodedcommand", "-enc", "-ec"); ok {
		raw, _ := base64.StdEncoding.DecodeString(f.Text)
		text, _ := unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM).NewDecoder().Bytes(raw)
		in.Take("shell", catalog.Token{Value: f.WithText(string(text))})
	}
	if in.line.Has("-c") && len(in.operands) > 0 {
		in.SetParameters(catalog.ValuesOf(in.operands[min(2, len(in.operands)):]))
		in.Take("shell", in.operands[0])
	}
	if in.line.Has("-s") {
		in.operands = nil
	}
	in.interpret("shell")
}

func (in *Invocation) interpretCode() {
	in.interpret("code")
	if f, ok := in.line.Flag("-e", "-E", "-r"); ok && (table.Choice{"ruby*", "perl*", "php*"}).Matches(in.Name) {
		for _, q := range lexical.StringsOf(f.Text) {
			if f.Text[q.Start] == '`' { // these languages run what stands in backquotes
				in.Take("shell", catalog.Token{Value: dataflow.Literal(q.Text)})
			}
		}
	}
}

// interpret finds an interpreter's program: inline, in a file or on its input.
func (in *Invocation) interpret(language string) {
	if len(in.inner) > 0 {
		in.silent, in.Effects = true, 0
		for _, t := range in.operands {
			if language == "code" && t.Folded != "" && paths.LooksLikePath(t.Text) {
				in.Read("", t.Text)
				in.stdin.From = in.stdin.From.Join(in.From)
			}
		}
		return
	}
	if len(in.operands) == 0 || in.operands[0].Text == "-" {
		// Code that was transformed on its way here cannot be read.
		in.Ask = in.stdin.Text == "" && in.stdin.From.IsComputed()
		in.silent = in.stdin.Text != ""
		if in.silent {
			in.Effects = 0
		}
		in.run(func() dataflow.Value { return in.Execute(language, in.stdin, dataflow.Value{}) })
		return
	}
	script := in.operands[0]
	if strings.Contains(script.Text, "://") {
		in.run(func() dataflow.Value {
			return in.Execute(language, dataflow.Value{From: &dataflow.Origin{URLs: []string{script.Text}}}, in.stdin)
		})
		return
	}
	if out, known := runFile(in.Reader, language, script.Text, catalog.ValuesOf(in.operands[1:]), in.stdin); known {
		in.out, in.silent, in.Effects = out, true, 0
		return
	}
	in.Add(operation.Command, "", paths.Resolve(in.Cwd, script.Text))
	in.Name, in.operands = catalog.ProgramName(script.Text), in.operands[1:]
	for _, t := range in.operands {
		in.Take("guess", t)
	}
	if !in.Path(script.Text).Has(paths.Test) {
		in.guess()
	}
}

// runModule reads python -m, where the agent wrote the module.
func (in *Invocation) runModule() {
	if len(in.inner) == 0 || len(in.line.Args) == 0 {
		return
	}
	file := strings.ReplaceAll(in.line.Args[0].Text, ".", "/") + ".py"
	if out, known := runFile(in.Reader, "code", file, in.line.Args[1:], in.stdin); known {
		in.out, in.inner = out, nil
	}
}

// interpretSQL finds the statements of a database client.
func (in *Invocation) interpretSQL() {
	statements := []dataflow.Value{in.stdin}
	for _, file := range in.Values(operation.Path) {
		statements = append(statements, in.ContentOf(file))
	}
	if in.Name == "redis-cli" {
		statements = append(statements, dataflow.JoinValues(catalog.ValuesOf(in.operands), " "))
	}
	for _, v := range statements {
		in.Take("sql", catalog.Token{Value: v})
	}
}

// runTasks reads make, npm run and their kin: by the recipe where the agent
// wrote it, and otherwise by the task's name.
func (in *Invocation) runTasks() {
	names := []string{in.Name[strings.LastIndexByte(in.Name, ' ')+1:]}
	for _, t := range in.operands {
		names = append(names, t.Text)
	}
	if in.Action == "install" {
		names = []string{"preinstall", "install", "postinstall", "prepare"}
	}
	if len(in.operands) > 0 && paths.LooksLikePath(in.operands[0].Text) {
		in.run(func() dataflow.Value {
			out, _ := runFile(in.Reader, "", in.operands[0].Text, catalog.ValuesOf(in.operands[1:]), in.stdin)
			return out
		})
	}
	known := false
	for _, name := range names[:min(len(names), dataflow.OriginLimit)] {
		if recipe := in.recipe(name); recipe != "" {
			known = true
			in.Take("shell", catalog.Token{Value: dataflow.Literal(recipe)})
		}
	}
	if !known && in.Action != "install" && len(in.operands) > 0 && !in.line.Has("-n", "--dry-run") {
		words := lexical.SplitWords(in.operands[0].Text)
		if !slices.ContainsFunc(words, in.Verbs().Lists["harmless-task"].Matches) {
			byVerb(in.Draft, words, false)
		}
	}
}

func (in *Invocation) recipe(task string) string {
	if !strings.HasPrefix(in.Name, "make") {
		manifest := in.ContentOf(paths.Resolve(in.Cwd, "package.json")).Text
		if manifest == "" || !in.Afford(len(manifest)) {
			return ""
		}
		return gjson.Get(manifest, "scripts."+gjson.Escape(task)).Str
	}
	var recipe strings.Builder
	makefile := in.ContentOf(paths.Resolve(in.Cwd, "Makefile")).Text
	_, rest, _ := strings.Cut("\n"+makefile, "\n"+task+":")
	_, rest, _ = strings.Cut(rest, "\n")
	for line := range strings.Lines(rest) {
		if line[0] != '\t' || !in.Afford(len(line)) {
			break
		}
		recipe.WriteString(strings.ReplaceAll(strings.TrimLeft(line, "\t@-"), "$$", "$"))
	}
	return recipe.String()
}

// store reads a job that is kept to be run later, as by crontab or at.
func (in *Invocation) store() {
	jobs := append([]dataflow.Value{in.stdin}, in.bodies...)
	for _, file := range in.Values(operation.Path) {
		jobs = append(jobs, in.ContentOf(file))
	}
	for _, command := range in.Values(operation.Command) {
		jobs = append(jobs, dataflow.Literal(command))
	}
	text := dataflow.JoinValues(jobs, "\n").Text
	in.Add(operation.Command, "", strings.TrimSpace(text))
	for line := range strings.Lines(text) {
		in.Absorb(edits.Stored(in.Reader, line))
	}
	for _, url := range netaddr.FindURLs(text) {
		in.Add(operation.URL, "", url)
	}
}
