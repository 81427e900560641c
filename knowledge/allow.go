package knowledge

import (
	"fmt"
	"net/url"
	"strings"
)

// allowance is one entry of a user's allow-list: a sanitizer.
type allowance struct {
	rule   string
	domain string
	value  string
}

func (b *Base) allow(list, item string) error {
	a := allowance{rule: "allow." + list + ": " + item}
	switch item = strings.ToLower(strings.TrimSpace(item)); {
	case item == "" || strings.Contains(item, "*"):
		return fmt.Errorf("%q: an allow-list holds exact values, not patterns", item)
	case list == "values":
		a.value = strings.ReplaceAll(item, " ", "")
	case strings.ContainsAny(item, "/@: ") || !strings.Contains(item, "."):
		return fmt.Errorf("%q is not a domain such as example.com", item)
	default:
		a.domain = item
	}
	b.allowed = append(b.allowed, a)
	return nil
}

// Allowed returns the rule of the user's allow-lists that clears a value, or "".
// A domain clears its own hosts, addresses and subdomains.
func (b *Base) Allowed(v Value) string {
	if len(b.allowed) == 0 {
		return ""
	}
	text, host := strings.ToLower(v.Text), ""
	if v.Shape >= Host {
		address := text
		if !strings.Contains(text, "://") {
			address = "//" + text
		}
		if u, err := url.Parse(address); err == nil {
			host = "." + u.Hostname()
		}
	}
	for _, a := range b.allowed {
		if a.value == text || a.domain != "" && strings.HasSuffix(host, "."+a.domain) {
			return a.rule
		}
	}
	return ""
}
