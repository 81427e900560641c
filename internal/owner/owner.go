// Package owner tells whose a log is, as far as its path and its session say.
package owner

import (
	"cmp"
	"slices"
	"strings"
)

// products spells the agents whose name is not that of their log's format.
var products = map[string]string{
	"claude": "Claude Code", "codex": "Codex", "gemini": "Gemini CLI", "qwen": "Qwen Code", "pi": "pi or OpenClaw",
	"copilot": "Copilot CLI", "vscode-copilot": "Copilot in VS Code", "openhands": "OpenHands", "openai-agents": "OpenAI Agents SDK",
	"amp": "Amp", "droid": "Droid", "cline": "Cline", "cursor": "Cursor", "opencode": "OpenCode", "goose": "Goose",
	"chat": "", // any application may save chat messages
}

// Agent names the agent, or else the framework, that writes logs in a format.
func Agent(format string) string {
	if name, ok := products[format]; ok {
		return name
	}
	return format
}

// agentFolders are where agents keep their files, beneath a home folder.
var agentFolders = []string{
	"claude", "codex", "gemini", "qwen", "pi", "openclaw", "clawdbot", "copilot", "cursor", "factory", "cline", "amp", "opencode", "openhands", "goose",
}

// commonFolders hold logs on any machine, and so name none.
var commonFolders = []string{
	"sessions", "archived_sessions", "projects", "subagents", "chats", "agents", "logs", "log", "tmp", "var", "data", "testdata", "downloads",
	"share", "library", "application support", "appdata", "roaming",
}

var homeFolders = []string{"home", "users"}

// User returns the account in whose home a session worked or, failing that, in
// whose home its agent keeps the log.
func User(cwd, log string) string {
	folders := split(cwd)
	if len(folders) > 0 && folders[0] == "root" {
		return "root"
	}
	working, _ := account(folders[:min(len(folders), 2)])
	above, own := aboveAgent(log)
	keeping, _ := account(above)
	if !own {
		keeping = ""
	}
	return cmp.Or(working, keeping)
}

// Folder returns the nearest folder above a log that is not part of an agent's own
// layout. Where logs were collected in a folder for each machine, it names the machine.
func Folder(log string) string {
	folders, _ := aboveAgent(log)
	for len(folders) > 0 {
		name := folders[len(folders)-1]
		switch _, rest := account(folders); {
		case len(rest) < len(folders):
			folders = rest
		case isLayout(name):
			folders = folders[:len(folders)-1]
		default:
			return name
		}
	}
	return ""
}

// aboveAgent returns a log's folders, short of its agent's own if it has one.
func aboveAgent(log string) (folders []string, found bool) {
	folders = split(log)
	folders = folders[:max(len(folders)-1, 0)]
	for i, name := range slices.Backward(folders) {
		if slices.Contains(agentFolders, strings.TrimPrefix(name, ".")) {
			return folders[:i], true
		}
	}
	return folders, false
}

// account takes a home folder off the end of a path.
func account(folders []string) (name string, rest []string) {
	switch n := len(folders); {
	case n >= 2 && slices.Contains(homeFolders, strings.ToLower(folders[n-2])):
		return folders[n-1], folders[:n-2]
	case n >= 1 && folders[n-1] == "root":
		return "root", folders[:n-1]
	}
	return "", folders
}

// isLayout reports a folder that is hidden, common, or named after a date, a
// session or a project's path.
func isLayout(name string) bool {
	const longestDatePart, shortestID = 4, 32
	return name[0] == '.' || name[0] == '-' || slices.Contains(commonFolders, strings.ToLower(name)) ||
		len(name) <= longestDatePart && strings.Trim(name, "0123456789") == "" ||
		len(name) >= shortestID && strings.Trim(name, "0123456789abcdef-") == ""
}

// split returns the names in a path of any system, without its drive.
func split(path string) []string {
	if len(path) >= 2 && path[1] == ':' {
		path = path[2:]
	}
	return strings.FieldsFunc(path, func(r rune) bool { return r == '/' || r == '\\' })
}
