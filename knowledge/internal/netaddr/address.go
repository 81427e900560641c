// Package netaddr finds and reads URLs, hosts and mail addresses, which may hold
// unexpanded variables.
package netaddr

import (
	"net/netip"
	"strings"

	"agenttracer/knowledge/internal/dataflow"
	"agenttracer/knowledge/internal/lexical"
	"agenttracer/knowledge/internal/table"
)

// FindURL returns the first URL in a text, or "".
func FindURL(text string) string {
	url, _ := cutURL(text)
	return url
}

func cutURL(text string) (url, rest string) {
	for {
		i := strings.Index(text, "://")
		if i < 0 {
			return "", ""
		}
		start, end := i, len(text)
		for start > 0 && (lexical.IsWordByte(text[start-1]) || text[start-1] == '+') {
			start--
		}
		if n := strings.IndexAny(text[i:], " \t\r\n\"'`<>\\|"); n >= 0 {
			end = i + n
		}
		url, text = strings.TrimRight(text[start:end], ".,;)"), text[end:]
		if start < i && len(url) > i-start+len("://") && !strings.HasPrefix(url, "file:") {
			return url, text
		}
	}
}

// FindURLs returns the first URLs of a text.
func FindURLs(text string) []string {
	var urls []string
	for url, rest := cutURL(text); url != "" && len(urls) < dataflow.OriginLimit; url, rest = cutURL(rest) {
		urls = dataflow.Union(urls, []string{url})
	}
	return urls
}

// HostOf gives the host of a URL, of user@host:path, or of a bare host. These
// may hold unexpanded variables, which net/url refuses.
func HostOf(address string) string {
	if scheme, rest, ok := strings.Cut(address, "://"); ok && !strings.ContainsAny(scheme, "/?#.") {
		address = rest
	}
	if i := strings.IndexAny(address, `/?#\`); i >= 0 {
		address = address[:i]
	}
	address = strings.ToLower(address[strings.LastIndexByte(address, '@')+1:])
	if inner, ok := strings.CutPrefix(address, "["); ok {
		host, _, _ := strings.Cut(inner, "]")
		return host
	}
	if strings.Count(address, ":") > 1 {
		if _, err := netip.ParseAddr(address); err == nil {
			return address
		}
	}
	host, _, _ := strings.Cut(address, ":")
	return host
}

// IsLoopback reports whether a URL, a host or host:port names this machine:
// 127.0.0.0/8, ::1, the unspecified addresses, localhost and the names under
// it, or a bare :port. A name that only begins like one of these does not.
func IsLoopback(address string) bool {
	host := strings.TrimSuffix(HostOf(address), ".")
	if short, ok := strings.CutPrefix(host, "127."); ok && strings.Count(short, ".") < 2 {
		host = "127." + strings.Repeat("0.", 2-strings.Count(short, ".")) + short // 127.1
	}
	if ip, err := netip.ParseAddr(host); err == nil {
		return ip.Unmap().IsLoopback() || ip.IsUnspecified()
	}
	if host == "" {
		return strings.HasPrefix(address, ":") && !strings.HasPrefix(address, "::")
	}
	return host == "localhost" || strings.HasSuffix(host, ".localhost")
}

// IsRemote reports whether an operand of a copy is a URL or host:path. One
// letter before the colon is a Windows drive.
func IsRemote(operand string) bool {
	return strings.IndexByte(operand, ':') > 1 && operand[strings.IndexAny(operand, `:/\`)] == ':' &&
		!strings.HasPrefix(operand, "file:") && !strings.HasPrefix(strings.ToLower(operand), "$env:")
}

func IsMailAddress(s string) bool {
	user, host, ok := strings.Cut(s, "@")
	dot := strings.LastIndexByte(host, '.')
	return ok && user != "" && dot > 0 && dot+1 < len(host) && host[dot+1] > '9' && !strings.ContainsAny(s, " /\n")
}

// IsAddress reports an e-mail address, URL, host or network.
func IsAddress(item string) bool {
	return lexical.IsWordByte(item[0]) && strings.Contains(item, ".") && !strings.ContainsAny(item, "($") && !strings.Contains(item, "env.")
}

// IsPlaceholder reports an address that stands for one to be filled in.
func IsPlaceholder(url string) bool {
	host := HostOf(url)
	return !strings.Contains(host, ".") || strings.ContainsAny(host, "${%") || table.Choice{"example.*", "*.example.com", "your*"}.Matches(host)
}
