package paths

import (
	"path"
	"strings"

	"agenttracer/knowledge/internal/lexical"
	"agenttracer/knowledge/internal/table"
)

// CanonicalSegments splits a path in lower case, without a drive, and with any
// home directory as "~". An absolute path starts with an empty segment.
func CanonicalSegments(file string) []string {
	file = strings.ToLower(Resolve("", file))
	if hasDrive(file) {
		file = file[2:]
	}
	segments := strings.Split(file, "/")
	if len(segments) > 1 && segments[0] == "" {
		switch top := segments[1]; {
		case top == "root":
			segments = segments[1:]
			segments[0] = "~"
		case (top == "home" || top == "users") && len(segments) > 2:
			segments = segments[2:]
			segments[0] = "~"
		case top == "private":
			segments = segments[1:]
			segments[0] = ""
		}
	}
	return segments
}

func hasDrive(file string) bool { return len(file) > 2 && file[1] == ':' && file[2] == '/' }

var homeNames = []string{"$HOME", "${HOME}", "%USERPROFILE%", "$env:USERPROFILE", "$env:HOME"}

// Resolve makes a path absolute if the directory is known, and cleans it.
// Separators become slashes, and the home directory stays "~".
func Resolve(cwd, file string) string {
	if file == "" {
		return cwd
	}
	file = strings.ReplaceAll(strings.TrimPrefix(file, "file://"), `\`, "/")
	for _, home := range homeNames {
		if n := len(home); len(file) >= n && strings.EqualFold(file[:n], home) && (len(file) == n || file[n] == '/') {
			file = "~" + file[n:]
		}
	}
	if cwd == "" || file != "" && strings.IndexByte("/~$%", file[0]) >= 0 || hasDrive(file) {
		return path.Clean(file)
	}
	return path.Join(cwd, file)
}

func IsDevice(file string) bool {
	name, ok := strings.CutPrefix(file, "/dev/")
	return ok && table.Choice{"null", "std*", "tty", "fd/*", "zero", "*random"}.Matches(name) || file == "$null" || strings.EqualFold(file, "nul")
}

func LooksLikePath(word string) bool {
	if len(word) < 2 || len(word) > 1024 || word[0] == '-' || strings.ContainsAny(word, " \n\t{}") {
		return false
	}
	ext := path.Ext(word)
	return strings.ContainsAny(word, `/\`) || len(ext) > 1 && ext[1] > '9'
}

// IsWindowsPath reports text whose backslashes are separators, not escapes:
// C:\dir, .\dir, %TEMP%\dir, or what follows $env in $env:TEMP\dir.
func IsWindowsPath(text string) bool {
	head, rest, _ := strings.Cut(text, `\`)
	return rest != "" && (lexical.IsWordByte(rest[0]) || rest[0] == '.') &&
		(len(head) == 2 && head[1] == ':' || table.Choice{".", "..", "~", ":*", "%*%"}.Matches(head))
}
