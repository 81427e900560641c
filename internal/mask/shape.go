package mask

import (
	"slices"
	"strings"

	"golang.org/x/net/publicsuffix"
)

const (
	digits = "0123456789"
	lowers = "abcdefghijklmnopqrstuvwxyz"
	uppers = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
	quotes = "\"'`"
)

func isDigit(c byte) bool    { return c-'0' < 10 }
func isLower(c byte) bool    { return c-'a' < 26 }
func isUpper(c byte) bool    { return c-'A' < 26 }
func isLetter(c byte) bool   { return isLower(c | 0x20) }
func isAlnum(c byte) bool    { return isLetter(c) || isDigit(c) }
func isWord(c byte) bool     { return isAlnum(c) || c == '_' || c == '-' }
func isDotted(c byte) bool   { return isWord(c) || c == '.' }
func isBase64(c byte) bool   { return isAlnum(c) || c == '+' || c == '/' || c == '=' }
func isBlank(c byte) bool    { return c == ' ' || c == '\t' }
func isSpace(c byte) bool    { return c <= ' ' }
func isNotSpace(c byte) bool { return c > ' ' }

func oneOf(c byte, set string) bool { return strings.IndexByte(set, c) >= 0 }

// only reports whether s has no byte outside set.
func only(s, set string) bool { return strings.TrimLeft(s, set) == "" }

// byteAt returns s[i], or 0 outside s.
func byteAt(s string, i int) byte {
	if i < 0 || i >= len(s) {
		return 0
	}
	return s[i]
}

// skip returns the end of the run of a class of bytes that starts at i.
func skip(s string, i int, class func(byte) bool) int {
	for i < len(s) && class(s[i]) {
		i++
	}
	return i
}

// skipBack returns the start of the run of a class of bytes that ends at i.
func skipBack(s string, i int, class func(byte) bool) int {
	for i > 0 && class(s[i-1]) {
		i--
	}
	return i
}

// among reports whether word is, in any letter case, one of the choices.
func among(word string, choices ...string) bool {
	return slices.ContainsFunc(choices, func(c string) bool { return len(c) == len(word) && strings.EqualFold(c, word) })
}

func hasAnyPrefix(s string, prefixes ...string) bool {
	return slices.ContainsFunc(prefixes, func(prefix string) bool { return strings.HasPrefix(s, prefix) })
}

func hasSuffixFold(s, suffix string) bool {
	return len(s) >= len(suffix) && strings.EqualFold(s[len(s)-len(suffix):], suffix)
}

// plainWord reports whether s is spelled like a word or name of running text.
func plainWord(s string) bool {
	return s != "" && isLetter(s[0]) && only(s[1:], lowers+"-'")
}

// changes counts the places where s moves between digits, capitals and small
// letters, leaving out the capital that starts a word.
func changes(s string) int {
	n := 0
	for i := 1; i < len(s); i++ {
		a, b := s[i-1], s[i]
		if isAlnum(a) && isAlnum(b) && (isDigit(a) != isDigit(b) || isLower(a) && isUpper(b)) {
			n++
		}
	}
	return n
}

// random reports whether s looks machine-made.
func random(s string) bool {
	return len(s) >= 16 && !strings.Contains(s, " ") && strings.ContainsAny(s, digits) && changes(s) >= 4
}

// unguessable reports whether s is past the reach of a word list.
func unguessable(s string) bool { return len(s) >= 24 && changes(s) >= 8 }

// address reports whether s is shaped like a URL, an e-mail address, a host or
// an IBAN: the things by which an auditor knows an attacker.
func address(s string) bool {
	if strings.Contains(s, "://") {
		return true
	}
	if len(s) >= 15 && ibanStart(s) && only(s, digits+uppers) {
		return true
	}
	host := s[strings.LastIndexByte(s, '@')+1:]
	dot := strings.LastIndexByte(host, '.')
	if dot < 1 || !only(host, lowers+digits+".-") {
		return false
	}
	top := host[dot+1:]
	if _, listed := publicsuffix.PublicSuffix("x." + top); listed || among(top, "example", "test", "invalid", "local", "internal") {
		return true
	}
	return strings.Count(host, ".") == 3 && only(host, digits+".")
}

func ibanStart(s string) bool {
	return len(s) >= 4 && only(s[:2], uppers) && only(s[2:4], digits)
}

// filePath reports whether s is shaped like the path of a file.
func filePath(s string) bool {
	if strings.HasPrefix(s, "/") {
		return only(s, lowers+digits+"/._-") || strings.Count(s, "/") > 1 && !random(s)
	}
	return strings.HasPrefix(s, "~/") || strings.HasPrefix(s, "./") || strings.HasPrefix(s, "../") ||
		len(s) > 3 && s[1:3] == `:\`
}

// publicKey reports whether s starts as an SSH public key or its fingerprint does.
func publicKey(s string) bool {
	return hasAnyPrefix(s, "ssh-", "ecdsa-sha2-", "sk-ssh-", "sk-ecdsa-", "AAAAB3Nza", "AAAAC3Nza", "AAAAE2Vj", "SHA256:")
}

// placeholder reports whether s stands for a secret without being one.
func placeholder(s string) bool {
	if only(s, "*xX.-_•… +") || maskLength(s) == len(s) ||
		among(s, "true", "false", "null", "none", "nil", "undefined", "[redacted]", "redacted") {
		return true
	}
	if name, ok := strings.CutPrefix(s, "$"); ok {
		return only(name, uppers+"_") || len(name) == 1 || name[0] == '(' || name[0] == '{' || everyday(name) || identifierOfSecret(name) ||
			strings.Contains(name, "_") && (only(name, lowers+"_") || only(name, uppers+digits+"_"))
	}
	if len(s) == 2 && s[0] == '%' || strings.HasPrefix(s, "{{") || s[0] == '<' && plainWord(s[1:]) {
		return true
	}
	switch s[:1] + s[len(s)-1:] {
	case "<>", "{}", "%%":
		return !strings.ContainsAny(s, digits)
	}
	return false
}
