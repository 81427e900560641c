//go:build cgo && !android && !race && !asan && !msan

// AgentTracer needs no C. But where a C compiler is installed, Go links packages
// net and os/user to the shared C library, and a module cannot set CGO_ENABLED=0
// for itself. This file makes that build static too.
//
// The C library's look-ups of hosts and users load shared libraries, so they are
// replaced by failures: Go's own resolver finds hosts, and no user is looked up.

//go:debug netdns=go

package main

/*
#cgo LDFLAGS: -static
#define FAILS(name) int name(void) { return -1; }
FAILS(getaddrinfo) FAILS(freeaddrinfo) FAILS(getgrouplist)
FAILS(getgrgid_r) FAILS(getgrnam_r) FAILS(getpwnam_r) FAILS(getpwuid_r)
*/
import "C"
