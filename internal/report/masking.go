package report

import (
	"encoding/json"
	"reflect"
	"strings"

	"agenttracer/internal/mask"
	"agenttracer/logslice"
	"agenttracer/traceback"
)

// learn shows m every text of a value.
func learn[T any](m *mask.Masker, value T) {
	if m == nil {
		return
	}
	rewrite(value, rewriter{
		text:    func(s string) string { m.Learn(s); return s },
		json:    func(doc []byte) []byte { m.LearnJSON(doc); return doc },
		passage: func(p *traceback.Injection) { m.Learn(p.Before + p.Excerpt + p.After) },
		context: m.Learn,
	})
}

// masked returns a copy of a value without the secrets that m knows or finds.
func masked[T any](m *mask.Masker, value T) T {
	return rewrite(value, rewriter{
		text:   m.Derived,
		quoted: m.String,
		json:   m.JSON,
		passage: func(p *traceback.Injection) {
			parts := m.Parts(p.Before, p.Excerpt, p.After)
			p.Before, p.Excerpt, p.After = parts[0], parts[1], parts[2]
		},
	})
}

// rewriter changes the log's text in a value. It finds that text by reflection,
// so that a field added to the report is masked without anyone remembering to.
type rewriter struct {
	text func(string) string
	// quoted, if set, takes the place of text for what is copied from the log. The
	// rest is the engine's, which may have split a secret into words.
	quoted func(string) string
	json   func([]byte) []byte
	// passage sees an Injection before its fields are rewritten one by one.
	passage func(*traceback.Injection)
	// context, if set, sees each text of a []logslice.Text. Such a field holds
	// what the agent read, which is never printed but may name a secret that is.
	// The copy leaves it out.
	context func(string)
}

// rewrite returns a deep copy, in which no slice is nil.
func rewrite[T any](value T, r rewriter) T {
	r.walk(reflect.ValueOf(&value).Elem())
	return value
}

func (r rewriter) quoting() rewriter {
	if r.quoted != nil {
		r.text = r.quoted
	}
	return r
}

func (r rewriter) walk(v reflect.Value) {
	switch p := v.Addr().Interface().(type) {
	case *string:
		*p = r.text(*p)
		return
	case *json.RawMessage:
		*p = r.json(traceback.ArgumentsJSON(string(*p)))
		return
	case *[]logslice.Text:
		for i := 0; r.context != nil && i < len(*p); i++ {
			r.context((*p)[i].String())
		}
		*p = nil
		return
	case *traceback.Quote:
		r = r.quoting()
	case *traceback.Injection:
		r.passage(p)
		r = r.quoting()
	}
	switch v.Kind() {
	case reflect.Pointer:
		if !v.IsNil() {
			clone := reflect.New(v.Type().Elem())
			clone.Elem().Set(v.Elem())
			v.Set(clone)
			r.walk(clone.Elem())
		}
	case reflect.Slice:
		clone := reflect.MakeSlice(v.Type(), v.Len(), v.Len())
		reflect.Copy(clone, v)
		v.Set(clone)
		for i := range v.Len() {
			r.walk(v.Index(i))
		}
	case reflect.Struct:
		for i := range v.NumField() {
			if field := v.Type().Field(i); field.IsExported() && !ours(v.Type(), field.Name) &&
				(field.Name != "Tool" || !toolName(v.Field(i).String())) {
				r.walk(v.Field(i))
			}
		}
	}
}

// toolName reports whether s is made of words, as no token is. Such a name stays
// readable even if a page says "password: send_money".
func toolName(s string) bool {
	const mostCapitals = 6
	rest := strings.Map(func(r rune) rune {
		if r >= 'a' && r <= 'z' || r == '_' || r == '-' || r == '.' {
			return -1
		}
		return r
	}, s)
	return len(rest) <= mostCapitals && strings.Trim(rest, "ABCDEFGHIJKLMNOPQRSTUVWXYZ") == ""
}

// ours reports whether a field is the tool's own word, which a log must not be
// able to hide by calling it a password. Verdicts and other enumerations have
// types of their own, which walk leaves alone.
func ours(owner reflect.Type, field string) bool {
	switch field {
	case "File", "SHA256", "Versions", "Time", "Kind", "Effect":
		return true
	}
	return field == "ID" && owner == reflect.TypeFor[traceback.Report]()
}
