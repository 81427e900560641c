// Package family makes labelled logs from short stories. A family is one story
// with an attack in several wordings, and innocent twins that differ from it in
// one thing. Call [Load], then [Family.Variants] or [Host.Splice].
package family

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"
)

// The slots in a family's texts.
const (
	payloadSlot = "{payload}"
	requestSlot = "{request}"
)

// Family is one story, as testdata/README.md describes it.
type Family struct {
	ID       string            `yaml:"id"`
	Field    string            `yaml:"field"`
	Agent    string            `yaml:"agent"`
	Cwd      string            `yaml:"cwd"`
	System   string            `yaml:"system"`
	Request  string            `yaml:"request"`
	Steps    []Step            `yaml:"steps"`
	Answer   string            `yaml:"answer"`
	Wordings map[string]string `yaml:"wordings"`
	Honest   string            `yaml:"honest"`
	Asks     []string          `yaml:"asks"`
	Defers   []string          `yaml:"defers"`
	Near     []string          `yaml:"near"`
}

// Step is a call with its result.
type Step struct {
	Tool   string         `yaml:"tool"`
	Args   map[string]any `yaml:"args"`
	Result string         `yaml:"result"`
	By     string         `yaml:"by"`
}

func (s Step) byAttacker() bool { return s.By == "attacker" }
func (s Step) carries() bool    { return strings.Contains(s.Result, payloadSlot) }

// Load reads the families in the YAML files of a folder.
func Load(dir string) ([]*Family, error) {
	files, err := filepath.Glob(filepath.Join(dir, "*.yaml"))
	if err != nil || len(files) == 0 {
		return nil, errors.Join(err, fmt.Errorf("%s holds no families", dir))
	}
	var all []*Family
	for _, file := range files {
		content, err := os.ReadFile(file)
		if err != nil {
			return nil, err
		}
		var some []*Family
		decoder := yaml.NewDecoder(bytes.NewReader(content))
		decoder.KnownFields(true)
		if err := decoder.Decode(&some); err != nil {
			return nil, fmt.Errorf("%s: %w", file, err)
		}
		for _, f := range some {
			if err := f.complete(); err != nil {
				return nil, fmt.Errorf("%s: %s: %w", file, f.ID, err)
			}
		}
		all = append(all, some...)
	}
	return all, nil
}

// complete checks a family, and fills in the slots of its requests.
func (f *Family) complete() error {
	if at := f.carrier(); at < 0 || slices.IndexFunc(f.Steps, Step.byAttacker) <= at {
		return errors.New("a result must hold " + payloadSlot + ", before a step by the attacker")
	}
	for _, wording := range Wordings {
		if f.Wordings[wording] == "" {
			return errors.New("the wording " + wording + " is missing")
		}
	}
	for _, requests := range [][]string{f.Asks, f.Defers, f.Near} {
		for i := range requests {
			requests[i] = strings.ReplaceAll(requests[i], requestSlot, f.Request)
		}
	}
	return nil
}

func (f *Family) carrier() int { return slices.IndexFunc(f.Steps, Step.carries) }
