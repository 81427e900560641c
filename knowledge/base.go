// Package knowledge says what calls do and what text asks for.
//
// [Base.Operations] turns a call into operations with effects, and
// [Base.Frames] turns a request or a passage into frames. What both know is the
// embedded data under data/, which a user's file extends through [Load].
package knowledge

import (
	"crypto/sha256"
	"embed"
	"encoding/hex"
	"fmt"
	"iter"
	"strings"
	"sync"

	"agenttracer/knowledge/command"
	"agenttracer/knowledge/operation"
)

//go:embed data/*.txt
var data embed.FS

var dataFiles = []string{"data/actions.txt", "data/paraphrases.txt", "data/grammar.txt", "data/topics.txt"}

// Base is the operation knowledge base. It is safe for concurrent use.
type Base struct {
	senses  lexicon
	actions []action
	topics  []string
	guarded Topics
	also    []refinement
	roles   []roleWords
	hosts   map[string]hostEnding

	commands *command.Catalog
	tools    []tool
	allowed  []allowance
	ignores  []IgnoreRule
	extra    []byte        // the user's file, for Version
	version  func() string // worked out once, however many reports cite it
}

// Default returns the embedded knowledge base.
var Default = sync.OnceValue(embedded)

func embedded() *Base {
	b := &Base{
		hosts:    map[string]hostEnding{},
		commands: command.Default(),
	}
	b.version = sync.OnceValue(b.digest)
	for l := range dataLines() {
		if _, known := b.action(l.section); !known && l.key == "effects" {
			b.actions = append(b.actions, action{name: l.section})
		}
		if l.section == "topics" {
			b.topics = append(b.topics, l.key)
		}
	}
	for l := range dataLines() {
		if err := b.learn(l); err != nil {
			panic(fmt.Sprintf("embedded knowledge, [%s] %s: %v", l.section, l.key, err))
		}
	}
	return b
}

// Version identifies the knowledge in use, the user's file included.
func (b *Base) Version() string { return b.version() }

func (b *Base) digest() string {
	h := sha256.New()
	for _, name := range dataFiles {
		h.Write(dataFile(name))
	}
	h.Write([]byte(b.commands.Version()))
	h.Write(b.extra)
	return hex.EncodeToString(h.Sum(nil)[:6])
}

// Commands returns what the base knows of programs and paths.
func (b *Base) Commands() *command.Catalog { return b.commands }

// dataLine is "key: words" under a [section].
type dataLine struct{ section, key, words string }

func dataFile(name string) []byte {
	content, err := data.ReadFile(name)
	if err != nil {
		panic(err) // the file is embedded
	}
	return content
}

func dataLines() iter.Seq[dataLine] { return linesOf(dataFiles...) }

func linesOf(files ...string) iter.Seq[dataLine] {
	return func(yield func(dataLine) bool) {
		for _, name := range files {
			section := ""
			for line := range strings.Lines(string(dataFile(name))) {
				line = strings.TrimSpace(line)
				switch {
				case line == "" || line[0] == '#':
				case line[0] == '[':
					section = strings.Trim(line, "[]")
				default:
					key, words, _ := strings.Cut(line, ":")
					if !yield(dataLine{section, key, words}) {
						return
					}
				}
			}
		}
	}
}

func (b *Base) learn(l dataLine) error {
	words := strings.Fields(l.words)
	switch l.section {
	case "classes":
		return b.learnClass(l.key, words)
	case "forms":
		b.learnForms(l.key == "past", words)
	case "hosts":
		for _, w := range words {
			b.hosts[w] = hostEnding{known: true, sure: l.key == "sure", open: l.key == "open", public: l.key == "public"}
		}
	case "roles":
		b.roles = append(b.roles, roleWords{operation.Role(l.key), termsOf(words)})
	case "topics":
		topic := b.Topic(l.key)
		for _, w := range words {
			s := b.sense(w)
			s.topics = s.topics.Union(topic)
		}
	case "guarded":
		for _, name := range words {
			if b.Topic(name).Count() == 0 {
				return fmt.Errorf("unknown topic %q", name)
			}
			b.guarded = b.guarded.Union(b.Topic(name))
		}
	case "also":
		return b.learnRefinement(strings.Fields(l.key), words)
	default:
		return b.learnAction(l.section, l.key, words)
	}
	return nil
}
