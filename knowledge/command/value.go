package command

import (
	"cmp"
	"slices"
	"strings"
)

// value is a word, a variable, a file's content or what passes through a pipe.
type value struct {
	// text is as much as is known. What could not be expanded stays as written.
	text string
	from *origin
}

// origin says where a value's data came from. It is never changed once shared.
type origin struct {
	paths    []string // files that were read
	keys     []string // names of secrets
	urls     []string // addresses that it was downloaded from
	secret   bool
	computed bool  // it is the output of a command
	edit     *edit // what a filter did to the files that were read
}

var computed = &origin{computed: true}

// originLimit bounds the names of one kind that a value carries. Each is still
// listed on the operation that read it.
const originLimit = 64

func literal(text string) value { return value{text: text} }

func (v value) withText(text string) value { return value{text, v.from} }

func (o *origin) isSecret() bool   { return o != nil && o.secret }
func (o *origin) isComputed() bool { return o != nil && o.computed }
func (o *origin) isDownload() bool { return o != nil && len(o.urls) > 0 }

func (o *origin) join(other *origin) *origin {
	if o == nil || o == other {
		return other
	}
	if other == nil {
		return o
	}
	return &origin{
		paths:    union(o.paths, other.paths),
		keys:     union(o.keys, other.keys),
		urls:     union(o.urls, other.urls),
		secret:   o.secret || other.secret,
		computed: o.computed || other.computed,
		edit:     cmp.Or(other.edit, o.edit),
	}
}

func union(a, b []string) []string {
	if len(a) == 0 {
		return b
	}
	a = slices.Clip(a)
	for _, s := range b {
		if len(a) < originLimit && !slices.Contains(a, s) {
			a = append(a, s)
		}
	}
	return a
}

// joinValues concatenates values, leaving out those without text.
func joinValues(values []value, separator string) value {
	if len(values) == 1 {
		return values[0]
	}
	var texts []string
	var from *origin
	for _, v := range values {
		if from = from.join(v.from); v.text != "" {
			texts = append(texts, v.text)
		}
	}
	return value{strings.Join(texts, separator), from}
}
