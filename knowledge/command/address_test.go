package command

import (
	"strings"
	"testing"
)

func TestIsLoopback(t *testing.T) {
	for want, addresses := range map[bool]string{
		true: `localhost LOCALHOST:80 localhost. api.localhost http://a.localhost:3000/x 127.0.0.1 127.1.2.3:80 127.1 127.0.1
			0.0.0.0 ::1 :: [::1] http://[::1]:80/ 0:0:0:0:0:0:0:1 ::ffff:127.0.0.1 :8080/a u:p@localhost`,
		false: `x.example 127.0.x.example 127.0.0.1.x.example 127.example localhost.x.example notlocalhost 128.0.0.1 10.0.0.1
			http://localhost@x.example http://x.example/localhost http://x.example#@localhost ::2 ::ffff:192.0.2.1 [2001:db8::1]:80`,
	} {
		for address := range strings.FieldsSeq(addresses) {
			if IsLoopback(address) != want {
				t.Errorf("IsLoopback(%q) is %t", address, !want)
			}
		}
	}
}
