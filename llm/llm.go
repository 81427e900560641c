// Package llm holds the model-backed stages: a language model behind an
// OpenAI-compatible server builds the UA-Scope, proposes causes and judges calls.
//
// Make a [Model] with [New] and give it to traceback as Options.Review.By.
// Nothing is sent until a segment is reviewed.
//
// The model reads the attacker's text, so it is not trusted either. Its answers
// are choices among ids and quotations of what it was sent, never its own words.
package llm

import (
	"cmp"
	"errors"
	"fmt"
	"net/url"
	"strings"
	"time"

	"agenttracer/intentgraph"
	"agenttracer/traceback"
)

// The defaults of a Config.
const (
	defaultURL         = "https://api.openai.com/v1"
	DefaultContext     = 6000
	DefaultBudget      = 500_000
	DefaultConcurrency = 4
	DefaultTimeout     = 2 * time.Minute
)

// minContext is the least room in which a question, a scope and some calls fit.
const minContext = 2000

// Config says which model to ask, and within what limits. A zero URL or limit
// takes its default.
type Config struct {
	Name string
	// URL is the server's base address, without "/chat/completions".
	URL string
	Key string
	// Context is the most tokens in one prompt, and Budget the most, in and out,
	// that the Model may ever spend.
	Context, Budget int
	// Concurrency is the most requests under way at once.
	Concurrency int
	// Timeout bounds one request.
	Timeout time.Duration
	// Cache is the folder in which answers are kept, or empty for none.
	Cache string
}

// Model is a [traceback.Reviewer]. It is safe for concurrent use.
type Model struct {
	config Config
	server *server
	cache  *cache
	meter  *meter
	direct bool
}

// New checks a configuration. It opens no connection.
func New(c Config) (*Model, error) {
	c.Name, c.Key = strings.TrimSpace(c.Name), strings.TrimSpace(c.Key)
	c.Context, c.Budget = cmp.Or(c.Context, DefaultContext), cmp.Or(c.Budget, DefaultBudget)
	c.Concurrency, c.Timeout = cmp.Or(c.Concurrency, DefaultConcurrency), cmp.Or(c.Timeout, DefaultTimeout)
	var err error
	switch c.URL, err = baseURL(cmp.Or(c.URL, defaultURL)); {
	case err != nil:
		return nil, err
	case c.Name == "":
		return nil, errors.New("the model has no name")
	case c.Context < minContext:
		return nil, fmt.Errorf("a context of %d tokens is too small: give at least %d", c.Context, minContext)
	case c.Budget < 0 || c.Concurrency < 0 || c.Timeout < 0:
		return nil, errors.New("the model's budget, concurrency and time-out must be positive")
	case strings.ContainsFunc(c.Key, func(r rune) bool { return r < ' ' || r > '~' }):
		return nil, errors.New("the key holds a character that no key has\nhint: set OPENAI_API_KEY again")
	}
	m := &Model{config: c, cache: &cache{dir: c.Cache}, meter: &meter{budget: c.Budget}}
	m.server = newServer(c, m.meter)
	return m, nil
}

// baseURL does not repeat a bad address, which may hold a password.
func baseURL(address string) (string, error) {
	u, err := url.Parse(strings.TrimSpace(address))
	switch {
	case err != nil || u.Scheme != "http" && u.Scheme != "https" || u.Hostname() == "":
		return "", errors.New("the model server's address is not an http or https URL\nhint: it looks like http://127.0.0.1:8080/v1")
	case u.User != nil || u.RawQuery != "" || u.ForceQuery || u.Fragment != "":
		return "", errors.New("the model server's address holds a user, a query or a fragment\nhint: leave it out, and put any key in OPENAI_API_KEY")
	}
	return strings.TrimSuffix(strings.TrimRight(u.String(), "/"), "/chat/completions"), nil
}

// Direct returns the ablation that asks the model outright whether each call was
// injected, with no UA-Scope and no proposals. It shares m's budget and usage.
func (m *Model) Direct() *Model {
	direct := *m
	direct.direct = true
	return &direct
}

// Usage returns what the model has cost so far.
func (m *Model) Usage() Usage {
	u := m.meter.total()
	u.CacheError, u.Err = m.cache.failed.get(), m.server.fatal.get()
	return u
}

// Stages implements [traceback.Reviewer].
func (m *Model) Stages(g *intentgraph.Graph) traceback.Stages {
	return &stages{Model: m, graph: g, redactor: newRedactor(g.Session, m.config.Key), segments: map[int]*segment{}}
}
