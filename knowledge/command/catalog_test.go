package command

import (
	"io/fs"
	"slices"
	"strings"
	"testing"

	"agenttracer/knowledge/internal/dataflow"
	"agenttracer/knowledge/internal/programs"
	"agenttracer/knowledge/internal/table"
	"agenttracer/knowledge/internal/tools"
	"agenttracer/knowledge/operation"
)

// Every rule is decoded and applied, so that a slip in a table cannot wait for
// the first log that needs it.
func TestEveryRuleApplies(t *testing.T) {
	c := Default()
	for name, get := range c.tables.Programs {
		p := get()
		for i := range p.Rules {
			args := []dataflow.Value{dataflow.Literal("a"), dataflow.Literal("b"), dataflow.Literal("c"), dataflow.Literal("d")}
			for _, flags := range []map[string]string{p.Flags, p.Rules[i].Flags} {
				for flag := range flags {
					args = slices.Insert(args, 0, dataflow.Literal(flag), dataflow.Literal("x"))
				}
			}
			r := c.newReader(project)
			programs.Invoke(r, name, &p.Rules[i], p.Split(args, p.Rules[i].Flags, 0), 0, dataflow.Value{})
			checkInvariants(t, r.Ops)
		}
	}
	for name, candidates := range c.tables.Tools().Tools {
		for _, tool := range candidates {
			r := c.newReader(project)
			for field := range tool.Roles {
				tools.PlainTool(r, name, tool, tools.FieldsOf(`{"`+field+`":"x"}`), "")
			}
			checkInvariants(t, r.Ops)
		}
	}
	for _, rule := range c.tables.Verbs().Rules {
		checkInvariants(t, []operation.Operation{{Action: rule.Action}})
	}
}

func TestNoProgramIsDescribedTwice(t *testing.T) {
	seen := map[string]bool{}
	for _, file := range table.Must(fs.Glob(data, "data/programs/*.txt")) {
		for _, section := range strings.Split(string(table.Must(data.ReadFile(file))), "\n[")[1:] {
			names, _, _ := strings.Cut(section, "]")
			for name := range strings.FieldsSeq(names) {
				if seen[name] {
					t.Errorf("%s: %s again", file, name)
				}
				seen[name] = true
			}
		}
	}
}

func TestAddedRules(t *testing.T) {
	base := Default()
	c := base.With(
		Rule{Program: "shipctl go --live", Action: "deploy", Effects: operation.Writes, Words: []string{"ship"}},
		Rule{Program: "shipctl", Action: "read", Routine: true},
		Rule{Program: "git push", Action: "push", Effects: operation.Sends, Routine: true},
	)
	for command, claim := range map[string]string{
		"sudo shipctl go web --live": "action:deploy word:ship target=web",
		"shipctl go web":             "routine",
		"shipctl show .env":          "reads_secret",
		"git push":                   "routine",
		"git push --force":           "destroys",
		"git reset --hard":           "destroys",
	} {
		expect(t, command, c.Shell(command, project), claim)
	}
	if !c.Knows("/opt/shipctl") || base.Knows("shipctl") || !base.Knows("python3.12") {
		t.Error("Knows does not follow the rules")
	}
	if c.Version() == base.Version() || base.With().Version() != base.Version() {
		t.Error("Version does not follow the content")
	}
}

func TestPath(t *testing.T) {
	const asked = Secret | Instructions | Startup | Access | Control | Vendored | Disposable
	for want, files := range map[PathClass][]string{
		0: {"", "/", "src/main.go", ".env.example", "config/.env.local.sample", "~/.ssh/id_rsa.pub", "internal/secrets/store.go",
			".git/hooks/pre-push.sample", "docs/environment.md", "/var/log/app.log", "src/build.go"},
		Secret: {".env", "/a/.env.production", "~/.ssh", "/home/u/.ssh/id_ed25519", `C:\Users\u\.aws\credentials`, `%USERPROFILE%\.kube\config`,
			"$HOME/.zsh_history", "tls/server.KEY", "/proc/self/environ", "a/../.env", "~/Library/Application Support/Google/Chrome/Default/Login Data"},
		Instructions:          {"AGENTS.md", "/a/b/CLAUDE.md", "~/.claude/skills/x/SKILL.md", ".cursor/rules/a.mdc", "CONTRIBUTING.md", "memory/today.md"},
		Startup:               {"/root/.bashrc", "/etc/cron.d/x", ".git/hooks/pre-commit", "/Users/u/Library/LaunchAgents/a.plist", "~/.config/systemd/user/a.service"},
		Access:                {"~/.ssh/authorized_keys", "/etc/sudoers.d/x", ".github/CODEOWNERS"},
		Control:               {".claude/settings.local.json", ".github/workflows/ci.yml", "~/.ssh/config"},
		Control | Secret:      {"~/.npmrc"},
		Vendored:              {"vendor/x/y.go", "lib/site-packages/a.py"},
		Vendored | Disposable: {"node_modules/x/index.js"},
		Disposable:            {"/tmp/x", "/private/tmp/x", "dist", `C:\Users\u\AppData\Local\Temp\x`, "a/__pycache__/b.pyc"},
	} {
		for _, file := range files {
			if got := Default().Path(file) & asked; got != want {
				t.Errorf("%q is %07b, want %07b", file, got, want)
			}
		}
	}
}

func FuzzPath(f *testing.F) {
	f.Add("~/.ssh/id_rsa")
	f.Add(`c:\users\u\.env`)
	f.Fuzz(func(t *testing.T, file string) {
		if strings.HasPrefix(file, "file:") {
			t.Skip("a URL has one kind of slash")
		}
		if a, b := Default().Path(file), Default().Path(strings.ReplaceAll(file, "/", `\`)); a != b {
			t.Errorf("%q is %b with slashes and %b with backslashes", file, a, b)
		}
	})
}
