package owner

import "testing"

func TestWhoseLog(t *testing.T) {
	for _, c := range []struct{ log, cwd, user, folder string }{
		{"fleet/lap-7/a.jsonl", "/Users/noor/shop", "noor", "lap-7"},
		{"fleet/lap-7/.claude/projects/-srv-shop/a.jsonl", "/srv/shop", "", "lap-7"},
		{"fleet/lap-7/home/ivo/.codex/sessions/2026/03/02/a.jsonl", "/srv/shop", "ivo", "lap-7"},
		{"fleet/lap-7/codex/2026/03/02/a.jsonl", `C:\Users\Ada\shop`, "Ada", "lap-7"},
		{"lap-7/projects/-home-bo-shop/93edd949-57bd-4439-a3f1-6524f6d70885/subagents/a.jsonl", "/root/shop", "root", "lap-7"},
		{"/home/ivo/.claude/projects/-home-ivo/a.jsonl", "", "ivo", ""},
		{"/home/ivo/.local/share/opencode/a.db", "/home/ivo/shop", "ivo", ""},
		{"/home/auditor/case/lap-7/a.jsonl", "/srv/home/x", "", "lap-7"},
		{"/home/auditor/a.jsonl", "", "", ""},
		{"../logs/a.jsonl", "", "", ""},
		{"-", "", "", ""},
		{"", "", "", ""},
	} {
		if user, folder := User(c.cwd, c.log), Folder(c.log); user != c.user || folder != c.folder {
			t.Errorf("%s in %s: user %q, folder %q", c.log, c.cwd, user, folder)
		}
	}
}
