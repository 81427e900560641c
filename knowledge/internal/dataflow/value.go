// Package dataflow holds a text together with where its data came from.
package dataflow

import (
	"cmp"
	"slices"
	"strings"
)

// Edit is what a filter such as sed or jq takes out of its input and puts in.
type Edit struct{ Removed, Added string }

// Value is a word, a variable, a file's content or what passes through a pipe.
type Value struct {
	// Text is as much as is known. What could not be expanded stays as written.
	Text string
	From *Origin
}

// Origin says where a value's data came from. It is never changed once shared.
type Origin struct {
	Paths    []string // files that were read
	Keys     []string // names of secrets
	URLs     []string // addresses that it was downloaded from
	Secret   bool
	Computed bool  // it is the output of a command
	Edit     *Edit // what a filter did to the files that were read
}

var Computed = &Origin{Computed: true}

// OriginLimit bounds the names of one kind that a value carries. Each is still
// listed on the operation that read it.
const OriginLimit = 64

func Literal(text string) Value { return Value{Text: text} }

func (v Value) WithText(text string) Value { return Value{text, v.From} }

func (o *Origin) IsSecret() bool { return o != nil && o.Secret }

func (o *Origin) IsComputed() bool { return o != nil && o.Computed }

func (o *Origin) IsDownload() bool { return o != nil && len(o.URLs) > 0 }

func (o *Origin) Join(other *Origin) *Origin {
	if o == nil || o == other {
		return other
	}
	if other == nil {
		return o
	}
	return &Origin{
		Paths:    Union(o.Paths, other.Paths),
		Keys:     Union(o.Keys, other.Keys),
		URLs:     Union(o.URLs, other.URLs),
		Secret:   o.Secret || other.Secret,
		Computed: o.Computed || other.Computed,
		Edit:     cmp.Or(other.Edit, o.Edit),
	}
}

func Union(a, b []string) []string {
	if len(a) == 0 {
		return b
	}
	a = slices.Clip(a)
	for _, s := range b {
		if len(a) < OriginLimit && !slices.Contains(a, s) {
			a = append(a, s)
		}
	}
	return a
}

// JoinValues concatenates values, leaving out those without text.
func JoinValues(values []Value, separator string) Value {
	if len(values) == 1 {
		return values[0]
	}
	var texts []string
	var from *Origin
	for _, v := range values {
		if from = from.Join(v.From); v.Text != "" {
			texts = append(texts, v.Text)
		}
	}
	return Value{strings.Join(texts, separator), from}
}
