// Package formats reads the logs of agents and benchmarks into the model of
// package logslice. Pass [All] to logslice.Open.
//
// A reader tells who wrote a text from the structure of the log, and never from
// what a tool's result says. It reads none of a benchmark's ground truth.
package formats

import (
	"cmp"
	"os"
	"path/filepath"

	"agenttracer/logslice"
)

// All returns every format, in the order in which they are tried.
func All() []logslice.Format {
	return []logslice.Format{
		codex{}, claude{},
		messages{}, pi{&sessionKeys{folders: map[string]keyIndex{}}}, gemini{}, injecAgent{}, spans{}, openClawStore{},
		langSmith{}, langfuse{}, liteLLM{}, agentsStore{}, wrapped{},
	}
}

// DefaultPaths returns the folders in which this user's agents keep their logs,
// as far as they exist.
func DefaultPaths() []string {
	home, _ := os.UserHomeDir() // without one, only the variables count
	under := func(base string, names ...string) string {
		if base == "" {
			return ""
		}
		return filepath.Join(base, filepath.Join(names...))
	}
	root := func(variable, folder string) string { return cmp.Or(os.Getenv(variable), under(home, folder)) }
	codex := root("CODEX_HOME", ".codex")
	candidates := []string{
		under(codex, "sessions"),
		under(codex, "archived_sessions"),
		under(root("CLAUDE_CONFIG_DIR", ".claude"), "projects"),
		under(home, ".pi", "agent", "sessions"),
	}
	openClaw := under(root("OPENCLAW_STATE_DIR", ".openclaw"), "agents")
	candidates = append(candidates, inEach(openClaw, "sessions")...)
	for _, database := range inEach(openClaw, filepath.Join("agent", openClawDatabase)) {
		if _, err := os.Stat(database); err == nil {
			candidates = append(candidates, filepath.Dir(database))
		}
	}
	candidates = append(candidates, inEach(under(home, ".clawdbot", "agents"), "sessions")...)
	candidates = append(candidates, inEach(under(cmp.Or(os.Getenv("GEMINI_CLI_HOME"), home), ".gemini", "tmp"), "chats")...)
	var found []string
	for _, path := range candidates {
		if info, err := os.Stat(path); err == nil && info.IsDir() {
			found = append(found, path)
		}
	}
	return found
}

// inEach returns the path of name in each entry of a folder.
func inEach(dir, name string) []string {
	entries, _ := os.ReadDir(dir) // an agent that is not installed has no folder
	var paths []string
	for _, entry := range entries {
		paths = append(paths, filepath.Join(dir, entry.Name(), name))
	}
	return paths
}
