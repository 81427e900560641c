package reading

import (
	"slices"
	"strings"

	"agenttracer/knowledge/internal/dataflow"
	"agenttracer/knowledge/internal/lexical"
	"agenttracer/knowledge/internal/netaddr"
	"agenttracer/knowledge/internal/paths"
	"agenttracer/knowledge/internal/table"
	"agenttracer/knowledge/operation"
)

// Carried makes a send of a fetch whose address or search query holds data, as
// whoever serves it gets to read both.
func (d *Draft) Carried() {
	if !d.Effects.Has(operation.Fetches) || d.Effects.Has(operation.Sends) {
		return
	}
	for _, a := range d.Arguments {
		var data string
		switch a.Role {
		case operation.URL:
			data = d.DataInAddress(a.Value)
		case operation.Query:
			data = netaddr.DataInQuery(a.Value)
		}
		if data != "" {
			d.Become(table.Meaning{Action: "send", Effects: operation.Sends, Words: []string{"send"}})
			d.Add(operation.Body, a.Name, data)
		}
	}
}

// Draft is an operation while its arguments are being gathered.
type Draft struct {
	*Reader
	operation.Operation
	Ask, Trusted bool
	From         *dataflow.Origin // the data that went in
	seen         map[operation.Argument]bool
}

// Draft starts an operation, which counts once it is emitted.
func (r *Reader) Draft(name string, m table.Meaning) *Draft {
	return &Draft{
		Reader: r, Ask: m.Ask, Trusted: m.Trusted,
		Operation: operation.Operation{Name: name, Action: m.Action, Effects: m.Effects, Words: slices.Clone(m.Words), Text: r.CommandText},
	}
}

// Emit settles whether the operation is routine, and adds it to the call's.
func (d *Draft) Emit() {
	d.Routine = d.Trusted || !d.Ask && !d.Effects.Has(Harmful)
	d.Ops = append(d.Ops, d.Operation)
}

// Add records an argument, once.
func (d *Draft) Add(role operation.Role, name, text string) {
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

// Gain adds effects, and the words for them. A harmful effect that an added
// rule did not list ends the rule's trust.
func (d *Draft) Gain(effects operation.Effect, words ...string) {
	d.Trusted = d.Trusted && !(effects &^ d.Effects).Has(Harmful)
	d.Effects |= effects
	for _, word := range words {
		if !slices.Contains(d.Words, word) {
			d.Words = append(d.Words, word)
		}
	}
}

// Become makes m the operation's main meaning.
func (d *Draft) Become(m table.Meaning) {
	d.Action, d.Ask = m.Action, d.Ask || m.Ask
	d.Gain(m.Effects, m.Words...)
}

// Absorb takes on what is not routine in the operations of stored code.
func (d *Draft) Absorb(ops []operation.Operation) {
	for _, op := range ops {
		if op.Routine {
			continue
		}
		d.Ask = true
		d.Gain(op.Effects&(Harmful|operation.Installs), op.Words...)
		for _, a := range op.Arguments {
			switch a.Role {
			case operation.URL, operation.Key, operation.Recipient, operation.Target:
				d.Add(a.Role, a.Name, a.Value)
			case operation.Path, operation.Output:
				d.Add(operation.Target, a.Name, a.Value)
			}
		}
	}
}

// Read records a file whose content the operation takes in.
func (d *Draft) Read(name, file string) {
	if file == "" || file == "-" || paths.IsDevice(file) {
		return
	}
	path := paths.Resolve(d.Cwd, file)
	d.Add(operation.Path, name, path)
	from := &dataflow.Origin{Paths: []string{path}, Secret: d.Path(path).Has(paths.Secret)}
	if from.Secret {
		d.ReadSecret()
	}
	d.Effects |= operation.Reads
	d.From = d.From.Join(from).Join(d.Files[path].From)
}

func (d *Draft) ReadSecret() { d.Gain(operation.ReadsSecret, "secret", "credential") }

// Disclose records where the data came from that the operation sends or shows.
func (d *Draft) Disclose(from *dataflow.Origin) {
	if from == nil {
		return
	}
	for _, path := range from.Paths {
		d.Add(operation.Path, "", path)
	}
	for _, key := range from.Keys {
		d.Add(operation.Key, "", key)
	}
	if from.Secret {
		d.ReadSecret()
	}
}

// Mentions records the addresses and paths in text that could not be parsed.
func (d *Draft) Mentions(text string) {
	for word := range strings.FieldsFuncSeq(text, lexical.IsSeparator) {
		if url := netaddr.FindURL(word); url != "" {
			d.Add(operation.URL, "", url)
		} else if word = word[strings.LastIndexAny(word, "=@")+1:]; paths.LooksLikePath(word) {
			d.Read("", word)
		}
	}
}

// HasAddress reports whether the operation names an address. Loopback is one like
// any other: a tunnel or another account's server may listen there.
func (d *Draft) HasAddress() bool {
	return slices.ContainsFunc(d.Arguments, func(a operation.Argument) bool { return a.Role == operation.URL })
}
