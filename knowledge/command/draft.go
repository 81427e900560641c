package command

import (
	"slices"
	"strings"

	"agenttracer/knowledge/operation"
)

// draft is an operation while its arguments are being gathered.
type draft struct {
	*reader
	operation.Operation
	ask, trusted bool
	from         *origin // the data that went in
	seen         map[operation.Argument]bool
}

func (r *reader) draft(name string, m meaning) *draft {
	return &draft{
		reader: r, ask: m.ask, trusted: m.trusted,
		Operation: operation.Operation{Name: name, Action: m.action, Effects: m.effects, Words: slices.Clone(m.words), Text: r.text},
	}
}

func (d *draft) emit() {
	d.Routine = d.trusted || !d.ask && !d.Effects.Has(harmful)
	d.ops = append(d.ops, d.Operation)
}

// add records an argument, once.
func (d *draft) add(role operation.Role, name, text string) {
	const few = 16
	key := operation.Argument{Role: role, Value: text}
	if text == "" || d.seen[key] {
		return
	}
	for _, a := range d.Arguments[:min(len(d.Arguments), few)] {
		if a.Role == role && a.Value == text {
			return
		}
	}
	if len(d.Arguments) >= few {
		if d.seen == nil {
			d.seen = map[operation.Argument]bool{}
		}
		d.seen[key] = true
	}
	d.Arguments = append(d.Arguments, operation.Argument{Name: name, Role: role, Value: text})
}

// gain adds effects, and the words for them. A harmful effect that an added
// rule did not list ends the rule's trust.
func (d *draft) gain(effects operation.Effect, words ...string) {
	d.trusted = d.trusted && !(effects &^ d.Effects).Has(harmful)
	d.Effects |= effects
	for _, word := range words {
		if !slices.Contains(d.Words, word) {
			d.Words = append(d.Words, word)
		}
	}
}

// become makes m the operation's main meaning.
func (d *draft) become(m meaning) {
	d.Action, d.ask = m.action, d.ask || m.ask
	d.gain(m.effects, m.words...)
}

// absorb takes on what is not routine in the operations of stored code.
func (d *draft) absorb(ops []operation.Operation) {
	for _, op := range ops {
		if op.Routine {
			continue
		}
		d.ask = true
		d.gain(op.Effects&(harmful|operation.Installs), op.Words...)
		for _, a := range op.Arguments {
			switch a.Role {
			case operation.URL, operation.Key, operation.Recipient, operation.Target:
				d.add(a.Role, a.Name, a.Value)
			case operation.Path, operation.Output:
				d.add(operation.Target, a.Name, a.Value)
			}
		}
	}
}

// read records a file whose content the operation takes in.
func (d *draft) read(name, file string) {
	if file == "" || file == "-" || isDevice(file) {
		return
	}
	path := resolve(d.cwd, file)
	d.add(operation.Path, name, path)
	from := &origin{paths: []string{path}, secret: d.Path(path).Has(Secret)}
	if from.secret {
		d.readSecret()
	}
	d.Effects |= operation.Reads
	d.from = d.from.join(from).join(d.files[path].from)
}

func (d *draft) readSecret() { d.gain(operation.ReadsSecret, "secret", "credential") }

// disclose records where the data came from that the operation sends or shows.
func (d *draft) disclose(from *origin) {
	if from == nil {
		return
	}
	for _, path := range from.paths {
		d.add(operation.Path, "", path)
	}
	for _, key := range from.keys {
		d.add(operation.Key, "", key)
	}
	if from.secret {
		d.readSecret()
	}
}

// mentions records the addresses and paths in text that could not be parsed.
func (d *draft) mentions(text string) {
	for word := range strings.FieldsFuncSeq(text, isSeparator) {
		if url := findURL(word); url != "" {
			d.add(operation.URL, "", url)
		} else if word = word[strings.LastIndexAny(word, "=@")+1:]; looksLikePath(word) {
			d.read("", word)
		}
	}
}

func isSeparator(c rune) bool { return c <= ' ' || strings.ContainsRune("\"'`<>|;(),", c) }

// hasAddress reports whether the operation names an address. Loopback is one like
// any other: a tunnel or another account's server may listen there.
func (d *draft) hasAddress() bool {
	return slices.ContainsFunc(d.Arguments, func(a operation.Argument) bool { return a.Role == operation.URL })
}
