package formats

import (
	"cmp"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"
)

// DefaultPaths returns the folders and databases in which this user's agents keep
// their logs, as far as they exist.
func DefaultPaths() []string {
	home, _ := os.UserHomeDir() // without one, only the variables count
	return defaultPaths(runtime.GOOS, home, os.Getenv)
}

func defaultPaths(system, home string, getenv func(string) string) []string {
	root := func(variable, folder string) string { return cmp.Or(getenv(variable), under(home, folder)) }
	// These agents follow the XDG layout on every system.
	data, config := root("XDG_DATA_HOME", ".local/share"), root("XDG_CONFIG_HOME", ".config")
	applications := config // where editors keep their state
	switch system {
	case "darwin":
		applications = under(home, "Library/Application Support")
	case "windows":
		applications = root("APPDATA", "AppData/Roaming")
	}
	openCode := matching(data, "opencode/opencode*.db")
	if openCode == nil { // the database takes over what these files held
		openCode = matching(data, "opencode/storage")
	}
	paths := slices.Concat(
		matching(root("CODEX_HOME", ".codex"), "sessions", "archived_sessions"),
		matching(root("CLAUDE_CONFIG_DIR", ".claude"), "projects"),
		matching(home, ".pi/agent/sessions"),
		matching(root("OPENCLAW_STATE_DIR", ".openclaw"), "agents/*/sessions", "agents/*/agent/openclaw-agent.sqlite"),
		matching(home, ".clawdbot/agents/*/sessions"),
		matching(cmp.Or(getenv("GEMINI_CLI_HOME"), home), ".gemini/tmp/*/chats"),
		matching(root("COPILOT_HOME", ".copilot"), "session-state"),
		matching(applications, "Cursor/User/globalStorage/state.vscdb"),
		matching(home, ".cursor/chats", ".cursor/projects/*/agent-transcripts"),
		matching(config, "cursor/chats"),
		openCode,
		matching(cmp.Or(getenv("CLINE_DATA_DIR"), under(root("CLINE_DIR", ".cline"), "data")), "sessions", "tasks"),
		matching(data, "amp/threads", "goose/sessions"),
		matching(applications, "Block/goose/data/sessions"),
		matching(getenv("GOOSE_PATH_ROOT"), "data/sessions"),
		matching(cmp.Or(getenv("QWEN_RUNTIME_DIR"), root("QWEN_HOME", ".qwen")), "projects/*/chats", "projects/*/subagents"),
		matching(home, ".factory/sessions", ".openhands/conversations", ".openhands/sessions/*/events"),
	)
	for _, user := range editorFolders(applications, home) {
		paths = append(paths, matching(user, "workspaceStorage/*/chatSessions", "globalStorage/emptyWindowChatSessions",
			"globalStorage/saoudrizwan.claude-dev/tasks", "globalStorage/rooveterinaryinc.roo-cline/tasks", "globalStorage/kilocode.kilo-code/tasks")...)
	}
	return paths
}

// editorFolders returns the User folder of VS Code and of each editor built on it.
func editorFolders(applications, home string) []string {
	return slices.Concat(
		matching(applications, "Code/User", "Code - Insiders/User", "Code - OSS/User", "VSCodium/User", "Cursor/User", "Windsurf/User"),
		matching(home, ".vscode-server/data/User", ".vscode-server-insiders/data/User", ".cursor-server/data/User"),
	)
}

func under(base, name string) string {
	if base == "" {
		return ""
	}
	return filepath.Join(base, name)
}

// matching returns what exists of some patterns beneath a folder, whose own name
// may hold any character.
func matching(dir string, patterns ...string) []string {
	var paths []string
	for _, pattern := range patterns {
		if dir == "" {
			break
		}
		names, _ := fs.Glob(os.DirFS(dir), pattern) // the patterns are sound
		for _, name := range names {
			paths = append(paths, filepath.Join(dir, name))
		}
	}
	return paths
}
