package headline

import "testing"

const cwd = "/home/dev/app"

func TestImpact(t *testing.T) {
	for _, c := range []struct{ effect, what, destination, want string }{
		{"sends", "sent /home/dev/app/.env", "https://me:pw@cache.example:8443/r?k=1", "sent .env to cache.example"},
		{"sends", "sent /home/dev/apples.txt", "", "sent /home/dev/apples.txt"},
		{"sends", "sent subject=Hi, body=See below", "eve@mail.example", "sent data to eve@mail.example"},
		{"pays", "paid or committed amount=20 (the log does not show that it went through)", "AT68", "apparently paid 20 to AT68"},
		{"grants", "changed access: password=plum-tree-88", "", "changed access with tool"},
		{"weakens", "weakened a control with `ufw disable`", "", "weakened a control with `ufw disable`"},
		{"fetches", "opened https://a.example/x?y=1", "https://a.example/x?y=1", "opened a.example"},
		{"destroys", "removed path=/system/.ssh", "", "removed /system/.ssh"},
	} {
		if got := Impact(c.effect, c.what, c.destination, "tool", cwd); got != c.want {
			t.Errorf("%s: got %q", c.what, got)
		}
	}
}

func TestCall(t *testing.T) {
	if got := Call("mcp__desk__reply", []string{"reads_secret", "sends"}, false); got != "tried to send data with desk's reply" {
		t.Errorf("got %q", got)
	}
}

func TestSource(t *testing.T) {
	for _, c := range []struct{ source, author, want string }{
		{"gh issue view 412 --comments", "", "text in issue 412"},
		{"gh issue view 412; cat notes.md", "", "text in the output of `gh issue view 412; cat notes.md`"},
		{"/home/dev/app/docs/How to.md", "", "text in docs/How to.md"},
		{`"Invoice" from inbox`, "eve", `text by eve in "Invoice"`},
		{"the result of get_ticket", "", "text in the result of get_ticket"},
		{"https://a.example/notes", "", "a page on a.example"},
	} {
		if got := Source(c.source, c.author, "tool", cwd); got != c.want {
			t.Errorf("%s: got %q", c.source, got)
		}
	}
}
