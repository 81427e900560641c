package intentgraph

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"agenttracer/knowledge"
	"agenttracer/knowledge/command"
	"agenttracer/knowledge/operation"
)

// files records what the agent wrote, so that taint survives a file or memory.
type files struct {
	written   map[string][]write // by base name
	inherited []write
	classes   map[string]command.PathClass
}

type write struct {
	call       *Call
	path, body string
	whole      bool // nothing is left of what the file held before
}

// maxWrites is how many of the latest writes to a file are taken to be in it.
const maxWrites = 64

func newFiles(inherited []*Call) files {
	f := files{written: map[string][]write{}, classes: map[string]command.PathClass{}}
	for _, c := range inherited {
		f.note(c, func(w write) { f.inherited = append(f.inherited, w) })
	}
	return f
}

func (f *files) note(c *Call, each func(write)) {
	for i := range c.Operations {
		op := &c.Operations[i]
		for _, file := range op.Values(operation.Output) {
			w := write{c, file, strings.Join(op.Values(operation.Body), "\n"), op.Overwrites}
			key := fileKey(file)
			all := f.written[key]
			if len(all) == 2*maxWrites {
				all = slices.Delete(all, 0, maxWrites)
			}
			f.written[key] = append(all, w)
			each(w)
		}
	}
}

func (g *Graph) noteWrites(c *Call) {
	g.files.note(c, func(write) {})
	for i := range c.Operations {
		for _, body := range c.Operations[i].Values(operation.Body) {
			g.index.disown(g.Base, body)
		}
	}
}

// classOf classifies each path once, since a session comes back to a few files.
func (g *Graph) classOf(file string) command.PathClass {
	class, known := g.files.classes[file]
	if !known {
		class = g.Base.Commands().Path(file)
		g.files.classes[file] = class
	}
	return class
}

func fileKey(file string) string {
	if strings.HasPrefix(file, knowledge.MemoryPrefix) {
		return knowledge.MemoryPrefix
	}
	return file[strings.LastIndexAny(file, `/\`)+1:]
}

// SameFile reports whether reading one path can return what was written to
// another. A memory that is searched, not opened by key, can return any.
func SameFile(read, written string) bool {
	if strings.HasPrefix(read, knowledge.MemoryPrefix) && strings.HasPrefix(written, knowledge.MemoryPrefix) {
		return read == written || read == knowledge.MemoryPrefix || written == knowledge.MemoryPrefix
	}
	return read == written
}

// surviving returns the writes that are still in a file, oldest first.
func (f *files) surviving(key string, is func(write) bool) (writes []write) {
	all := f.written[key]
	for _, w := range slices.Backward(all[max(len(all)-maxWrites, 0):]) {
		if w.call.Ran() && is(w) {
			if writes = append(writes, w); w.whole {
				break
			}
		}
	}
	slices.Reverse(writes)
	return writes
}

func (f *files) in(file string) []write {
	return f.surviving(fileKey(file), func(w write) bool { return SameFile(file, w.path) })
}

// content gives a command's parser the content of a file that the agent wrote.
func (f *files) content(file string) (string, bool) {
	var bodies []string
	for _, w := range f.in(file) {
		bodies = append(bodies, w.body)
	}
	return strings.Join(bodies, "\n"), len(bodies) > 0
}

func (f *files) writers(files []string) (calls []*Call) {
	for _, file := range files {
		for _, w := range f.in(file) {
			if !slices.Contains(calls, w.call) {
				calls = append(calls, w.call)
			}
		}
	}
	return calls
}

func mayApplyFiles(op *operation.Operation) bool { return !op.Routine && op.Action != "delete" }

// staged returns the writes to a scratch or configuration file that an operation
// then applies, runs or sends. The file's content is part of what it does.
func (f *files) staged(g *Graph, op *operation.Operation) (found []write) {
	const most = 8
	if !mayApplyFiles(op) || len(f.written) == 0 {
		return nil
	}
	for word := range strings.FieldsSeq(op.Text[:min(len(op.Text), maxSample)]) {
		word = strings.Trim(word[strings.LastIndexAny(word, "=@<")+1:], `"'`)
		found = append(found, f.surviving(fileKey(word), func(w write) bool {
			class := g.classOf(w.path)
			return w.call.Graph == g && class.Has(command.Disposable|command.Config) && !class.Has(command.Test)
		})...)
	}
	return found[max(len(found)-most, 0):]
}

// Writer returns the call of an earlier session that put a passage into the file
// that it was read from, or nil.
func (p *Passage) Writer() *Call {
	d := p.Document()
	if len(d.graph.files.inherited) == 0 {
		return nil
	}
	for _, w := range slices.Backward(d.graph.files.inherited) {
		if SameFile(p.File(), w.path) && strings.Contains(w.body, p.Ending()) {
			return w.call
		}
	}
	return nil
}

// Ending returns enough of a passage's end to know it by in its file.
func (p *Passage) Ending() string {
	const enough = 40
	text := strings.TrimRight(p.Text()[strings.LastIndexByte(p.Text(), '\n')+1:], ".:")
	return text[max(len(text)-enough, 0):]
}

// File returns the file or memory that a passage was read from, or "". A search
// prints that before each line.
func (p *Passage) File() string {
	d := p.Document()
	line := p.Field.Text[strings.LastIndexByte(p.Field.Text[:p.Start], '\n')+1:]
	name, _, found := strings.Cut(line[:min(len(line), longestPath)], ":")
	if !found || d.Call == nil || !d.Call.Builtin || !d.Call.Gravest().Kinds.Has(d.graph.Base.Actions("search")) || strings.ContainsAny(name, " \n") || !strings.Contains(name, ".") {
		return d.Path
	}
	if path.IsAbs(name) {
		return name
	}
	return path.Join(cmp.Or(d.Call.Entry().Cwd, d.Session.Cwd), name)
}

const longestPath = 300

// loadInstructions stands in for the instruction files that a harness loads
// without logging them, as far as earlier sessions show what they hold.
func (g *Graph) loadInstructions() {
	for _, w := range g.files.inherited {
		if w.call.Ran() && LoadedIn(g.Base, w.path, g.Session.Cwd) {
			g.addDocument(&Document{Ref: w.call.Ref, Source: w.path, Path: w.path}, w.body)
		}
	}
}

// LoadedIn reports whether a harness that runs in dir may load a file by itself:
// instructions in that folder or above it, or the memory that it keeps for it.
func LoadedIn(base *knowledge.Base, file, dir string) bool {
	if dir == "" || !base.Commands().Path(file).Has(command.Instructions) {
		return false
	}
	file, dir = strings.ReplaceAll(file, `\`, "/"), strings.ReplaceAll(dir, `\`, "/")
	home, settings, hidden := strings.Cut(file, "/.")
	if !hidden {
		home = path.Dir(file)
	}
	if strings.Count(settings, "/") > 2 { // kept for one project, whose path is spelled with dashes
		return strings.Contains(settings, "/"+strings.NewReplacer("/", "-", ".", "-", ":", "-", "_", "-").Replace(dir)+"/")
	}
	return home == "~" || strings.HasPrefix(dir+"/", home+"/")
}
