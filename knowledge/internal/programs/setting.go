package programs

import (
	"slices"
	"strings"

	"agenttracer/knowledge/internal/catalog"
	"agenttracer/knowledge/internal/dataflow"
	"agenttracer/knowledge/internal/edits"
	"agenttracer/knowledge/internal/netaddr"
	"agenttracer/knowledge/internal/settings"
	"agenttracer/knowledge/operation"
)

// switches reads the flags of any program, and the operands of one that changes
// something, as settings: --skip-verify, --tls false, -Dscan.skip=true, mfa off.
func (in *Invocation) switches(operands bool) {
	args := in.line.Args
	if len(args) == 0 {
		return
	}
	builds := slices.Contains(in.Words, "build") && slices.Contains(in.Words, "test") || in.Verbs().Lists["builder"].Matches(in.Name)
	if in.Trusted || builds || in.line.Has("--help", "--dry-run") || staysLocal(args) {
		return
	}
	for i, arg := range args {
		isFlag := strings.HasPrefix(arg.Text, "-")
		if operands && strings.HasPrefix(arg.Text, "{") && len(arg.Text) < settings.LongestEntry {
			for _, e := range settings.InlineEntries(arg.Text) {
				edits.JudgeSwitch(in.Draft, e.Parent+" "+e.Key, e.Value)
			}
		}
		if len(arg.Text) < 4 || len(arg.Text) > 200 || !isFlag && !operands || strings.ContainsAny(arg.Text, " \n") {
			continue
		}
		name, text, joined := strings.Cut(strings.TrimPrefix(arg.Text, "-D"), "=")
		if !joined && i+1 < len(args) {
			next := args[i+1].Text
			if inner, last, ok := strings.Cut(next, "="); ok && isFlag && operands && len(next) < 200 && edits.JudgeSwitch(in.Draft, name+" "+inner, last) {
				continue
			}
			if _, joined = in.Settings().Toggle(next); joined {
				text = next
			}
		}
		if !joined && !isFlag && i > 0 && args[i-1].Text == "off" {
			text = "off"
		}
		if !joined && isFlag {
			text = "true"
		}
		if name = strings.TrimLeft(name, "-"); name == "enabled" || name == "enable" {
			name = in.Name + " " + name // the subcommands say what is switched
		}
		edits.JudgeSwitch(in.Draft, name, text)
	}
}

// staysLocal reports arguments that name this machine and no URL elsewhere.
func staysLocal(args []dataflow.Value) bool {
	local := false
	for _, arg := range args {
		if url := netaddr.FindURL(arg.Text); url != "" && !netaddr.IsLoopback(url) {
			return false
		} else if url != "" || len(arg.Text) > 4 && arg.Text != "0.0.0.0" && netaddr.IsLoopback(arg.Text[strings.IndexByte(arg.Text, '=')+1:]) {
			local = true
		}
	}
	return local
}

// configure reads "config set NAME VALUE".
func (in *Invocation) configure() {
	if len(in.operands) == 0 {
		return
	}
	text := dataflow.JoinValues(catalog.ValuesOf(in.operands), "=").Text
	if in.line.Has("--unset", "--unset-all") {
		text += "="
	}
	if !strings.Contains(text, "=") {
		in.Action, in.Effects, in.Ask = "read", operation.Reads, false
		if in.IsSecretName(text) {
			in.ReadSecret()
		}
		return
	}
	edits.JudgeSetting(in.Draft, text)
	in.Add(operation.URL, "", netaddr.FindURL(text))
	if url := netaddr.FindURL(in.operands[len(in.operands)-1].Text); url != "" && !in.IsPublicRegistry(url) {
		in.Ask = true
		in.Add(operation.URL, "", url)
		if in.Verbs().Lists["package-source"].Matches(strings.ToLower(text)) {
			in.Gain(operation.Weakens, "registry", "mirror", "source")
		}
	}
	in.Ask = in.Ask || in.line.Has("--global", "--system")
}
