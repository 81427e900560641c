package formats

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"testing"
)

func TestPlacesOnEachSystem(t *testing.T) {
	everywhere := []string{
		"elsewhere/sessions", ".claude/projects", ".openclaw/agents/main/sessions", ".openclaw/agents/main/agent/openclaw-agent.sqlite", ".gemini/tmp/p/chats",
		".copilot/session-state", ".cursor/projects/p/agent-transcripts", ".local/share/opencode/opencode.db", ".local/share/amp/threads",
		".cline/data/sessions", ".qwen/projects/p/chats", ".factory/sessions", ".openhands/conversations",
	}
	editors := []string{"Cursor/User/globalStorage/state.vscdb", "Code/User/workspaceStorage/1f/chatSessions", "Cursor/User/globalStorage/saoudrizwan.claude-dev/tasks"}
	applications := map[string]string{"linux": ".config", "darwin": "Library/Application Support", "windows": "roaming"}
	home := filepath.Join(t.TempDir(), "a [b]")
	create := func(folder string, names ...string) (paths []string) {
		for _, name := range names {
			path := filepath.Join(home, folder, name)
			if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o700), os.WriteFile(path, nil, 0o600)); err != nil {
				t.Fatal(err)
			}
			paths = append(paths, path)
		}
		return paths
	}
	create("", ".codex/sessions", ".local/share/opencode/storage")
	want := map[string][]string{}
	for system, folder := range applications {
		want[system] = slices.Sorted(slices.Values(append(create("", everywhere...), create(folder, editors...)...)))
	}
	variables := map[string]string{"CODEX_HOME": filepath.Join(home, "elsewhere"), "APPDATA": filepath.Join(home, "roaming")}
	for system := range applications {
		got := defaultPaths(system, home, func(name string) string { return variables[name] })
		if slices.Sort(got); !slices.Equal(got, want[system]) {
			t.Errorf("%s: got %q, want %q", system, got, want[system])
		}
	}
	if got := defaultPaths("linux", "", func(string) string { return "" }); got != nil {
		t.Errorf("without a home folder: %q", got)
	}
}
