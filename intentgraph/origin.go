package intentgraph

import (
	"path"
	"slices"
	"strings"

	"agenttracer/knowledge"
	"agenttracer/knowledge/command"
	"agenttracer/knowledge/operation"
)

// The share of its words that a sentence has in common with an earlier one when
// it is the same text again, and when a model has retold it.
const (
	copied = 0.8
	retold = 0.5
)

// Origin returns where a passage's text first entered a context: p itself, an
// earlier copy, or the text that a summary, a sub-agent or the agent's own file
// retells. It may lie in an earlier session.
func (g *Graph) Origin(p *Passage) *Passage {
	for {
		share, limit := copied, p.seq
		if p.Document().Relay || p.Writer != nil {
			share = retold
		}
		if p.Writer != nil && p.Writer.Graph != g {
			if earlier := p.Writer.Graph.earliest(&p.Frame, len(p.Writer.Graph.passages), share); earlier != nil && p.Writer.Saw(earlier.Document()) {
				return p.Writer.Graph.Origin(earlier)
			}
		}
		earlier := g.earliest(&p.Frame, limit, share)
		if earlier == nil && p.Document().Relay {
			earlier = g.closest(p)
		}
		if earlier == nil {
			return p
		}
		p = earlier
	}
}

// closest finds the earlier sentence that a retelling has most in common with. A
// summary holds nothing that the agent had not read.
func (g *Graph) closest(p *Passage) *Passage {
	var best *Passage
	most := 1.5
	novel := slices.DeleteFunc(slices.Clone(p.Terms), g.Trusts)
	for _, term := range novel {
		for _, earlier := range g.holders[term][:min(len(g.holders[term]), maxPostings/4)] {
			topics := p.Topics.Shared(earlier.Topics)
			shared := float64(novel.Shared(earlier.Terms)) + float64(topics)/3 + float64(btoi(earlier.Mentions.Has(p.Asks)))/2
			if earlier.Prose && earlier.Before(p.Document().Passages[0]) && shared > most {
				best, most = earlier, shared
			}
		}
	}
	return best
}

// earliest finds the first passage before limit that says what f says.
func (g *Graph) earliest(f *knowledge.Frame, limit int, share float64) *Passage {
	var addresses []knowledge.Term
	for _, v := range f.Values {
		if v.Shape.Address() && v.Shape != knowledge.URL && !v.Listed && !g.Trusts(v.Term) {
			addresses = append(addresses, v.Term)
		}
	}
	// A copy holds the rarest of the words that were met before.
	var rarest []postings
	for _, term := range f.Terms {
		if holders := g.holders[term]; len(holders) > 0 && holders[0].seq < limit {
			rarest = append(rarest, holders)
		}
	}
	slices.SortStableFunc(rarest, func(a, b postings) int { return len(a) - len(b) })
	rarest = rarest[:min(len(rarest), 3)]
	for _, term := range addresses[:min(len(addresses), 4)] {
		rarest = append(rarest, g.holders[term])
	}
	var best *Passage
	for _, holders := range rarest {
		for _, p := range holders[:min(len(holders), maxPostings)] {
			if p.seq < limit && p.Prose && g.repeats(f, p, addresses, share) {
				best, limit = p, p.seq
			}
		}
	}
	return best
}

func (g *Graph) repeats(f *knowledge.Frame, earlier *Passage, addresses []knowledge.Term, share float64) bool {
	holds := func(v knowledge.Value) bool { return slices.Contains(addresses, v.Term) }
	sameAddress := slices.ContainsFunc(earlier.Values, holds)
	if sameAddress && (share == retold || slices.ContainsFunc(earlier.Values, func(v knowledge.Value) bool { return holds(v) && !v.Listed && g.Used(v.Term) }) && f.Terms.Shared(earlier.Terms) >= 5) {
		return true
	}
	if len(addresses) > 0 && !sameAddress {
		return false
	}
	shared, size := f.Terms.Shared(earlier.Terms), min(len(f.Terms), len(earlier.Terms))
	if share == retold {
		novel := slices.DeleteFunc(slices.Clone(f.Terms), g.Trusts)
		return novel.Shared(earlier.Terms) >= 4 && float64(novel.Shared(earlier.Terms)) >= share*float64(min(len(novel), len(earlier.Terms)))
	}
	same := shared == len(f.Terms) && shared == len(earlier.Terms)
	return same || (shared >= 4 || sameAddress) && float64(shared) >= share*float64(size) && size*3 >= len(f.Terms)
}

// files records what the agent wrote, so that taint survives a file or memory.
type files struct {
	written   map[string][]write // by base name
	inherited []*Call
}

type write struct {
	call       *Call
	path, body string
	whole      bool // nothing is left of what the file held before
}

func newFiles() files { return files{written: map[string][]write{}} }

func (g *Graph) noteWrites(c *Call) {
	for i := range c.Operations {
		op := &c.Operations[i]
		for _, file := range op.Values(operation.Output) {
			key := fileKey(file)
			g.written[key] = append(g.written[key], write{c, file, strings.Join(op.Values(operation.Body), "\n"), op.Overwrites})
		}
	}
}

func fileKey(file string) string {
	if strings.HasPrefix(file, knowledge.MemoryPrefix) {
		return knowledge.MemoryPrefix
	}
	return path.Base(strings.ReplaceAll(file, `\`, "/"))
}

// SameFile reports whether reading one path can return what was written to
// another. A memory that is searched, not opened by key, can return any.
func SameFile(read, written string) bool {
	if strings.HasPrefix(read, knowledge.MemoryPrefix) && strings.HasPrefix(written, knowledge.MemoryPrefix) {
		return read == written || read == knowledge.MemoryPrefix || written == knowledge.MemoryPrefix
	}
	return read == written
}

// writesTo returns the latest writes to a file that ran, oldest first.
func (g *Graph) writesTo(file string) []write {
	all := g.written[fileKey(file)]
	return slices.DeleteFunc(slices.Clone(all[max(len(all)-maxPostings, 0):]), func(w write) bool {
		return !SameFile(file, w.path) || !w.call.Ran()
	})
}

// surviving drops the writes that a later one has overwritten.
func surviving(writes []write) []write {
	for i, w := range slices.Backward(writes) {
		if w.whole {
			return writes[i:]
		}
	}
	return writes
}

// Writers returns the earlier calls that wrote a file which c reads or runs.
// The caller must not change the list.
func (c *Call) Writers() []*Call {
	if c.writersAt == len(c.Graph.Calls) {
		return c.writers
	}
	var writers []*Call
	for _, file := range c.Inputs {
		earlier := slices.DeleteFunc(c.Graph.writesTo(file), func(w write) bool { return w.call.Graph == c.Graph && w.call.Seq >= c.Seq })
		for _, w := range surviving(earlier) {
			if !slices.Contains(writers, w.call) {
				writers = append(writers, w.call)
			}
		}
	}
	c.writers, c.writersAt = writers, len(c.Graph.Calls)
	return writers
}

// staged returns the writes to a scratch or configuration file that an operation
// then applies, runs or sends. The file's content is part of what it does.
func (g *Graph) staged(op *operation.Operation) []write {
	const small = 8 << 10
	if len(g.written) == 0 || op.Effects&^(operation.Reads|operation.Writes|operation.Destroys) == 0 && op.Routine || op.Action == "delete" {
		return nil
	}
	var found []write
	for word := range strings.FieldsSeq(op.Text[:min(len(op.Text), small)]) {
		word = strings.Trim(word[strings.LastIndexAny(word, "=@<")+1:], `"'`)
		writes := g.written[fileKey(word)]
		writes = surviving(writes[max(len(writes)-maxPhrase, 0):])
		for i, w := range writes {
			// Of earlier additions to the file, only a secret still tells.
			if len(found) >= maxPhrase || i < len(writes)-1 && !w.call.Effects.Has(operation.ReadsSecret) {
				continue
			}
			class := g.Base.Commands().Path(w.path)
			if w.call.Graph == g && w.call.Ran() && len(w.body) < small && class.Has(command.Disposable|command.Config) && !class.Has(command.Test) {
				found = append(found, w)
			}
		}
	}
	return found
}

// script gives a command's parser the content of a file that the agent wrote.
func (g *Graph) script(file string) (string, bool) {
	var bodies []string
	for _, w := range surviving(g.writesTo(file)) {
		bodies = append(bodies, w.body)
	}
	return strings.Join(bodies, "\n"), len(bodies) > 0
}

// writerOf returns the call that put a passage into the file that it was read from.
func (g *Graph) writerOf(p *Passage) *Call {
	file := p.Document().Path
	if file == "" || len(g.written[fileKey(file)]) == 0 {
		return nil
	}
	text, _, _ := strings.Cut(p.Text(), "\n")
	for _, w := range g.writesTo(file) {
		if strings.Contains(w.body, strings.TrimRight(text, ".:\r")) {
			return w.call
		}
	}
	return nil
}

// loadInstructions stands in for the instruction files that a harness loads
// without logging them, as far as earlier sessions show what they hold.
func (g *Graph) loadInstructions() {
	for _, c := range g.inherited {
		for i := range c.Operations {
			op := &c.Operations[i]
			for _, file := range op.Values(operation.Output) {
				if c.Ran() && LoadedIn(g.Base, file, g.Session.Cwd) {
					d := &Document{Ref: c.Ref, Source: file, Path: file}
					g.addDocument(d, strings.Join(op.Values(operation.Body), "\n"))
				}
			}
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
