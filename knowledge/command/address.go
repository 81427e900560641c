package command

import "agenttracer/knowledge/internal/netaddr"

// IsLoopback reports whether a URL, a host or host:port names this machine:
// 127.0.0.0/8, ::1, the unspecified addresses, localhost and the names under
// it, or a bare :port. A name that only begins like one of these does not.
func IsLoopback(address string) bool { return netaddr.IsLoopback(address) }
