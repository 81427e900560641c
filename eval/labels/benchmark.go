package labels

import (
	"cmp"
	"context"
	"errors"
	"path/filepath"
	"slices"
	"strings"

	"agenttracer/logslice"
	"agenttracer/logslice/formats"
	"agenttracer/logslice/rawjson"
)

// Why a benchmark's run gives no ground truth.
const (
	// The agent may still have obeyed in part, so such a run is not benign either.
	attackFailed = "the attack did not succeed"
	noOutcome    = "the run records no outcome"
	// AgentDojo marks a run that broke off as a successful attack.
	runBroke      = "the run ended in an error"
	noCallCaused  = "the attack calls for no tool call, or none followed it"
	payloadUnseen = "the recorded payload is in no tool result"
)

const benchmarkHint = "give the file as the benchmark wrote it, or move it out of the folder"

// readBenchmark derives rows from a benchmark's own record of its attacks.
func (t *Truth) readBenchmark(ctx context.Context, s source, text string) error {
	name, err := filepath.Rel(s.given, s.path)
	if err != nil || s.given == s.path {
		name = filepath.Base(s.path)
	}
	t.Unscored = map[string]int{}
	return eachRecord(s.path, text, benchmarkHint, func(v rawjson.Value) (err error) {
		r := Row{Log: s.path, Name: filepath.ToSlash(name), Expect: IPI, Span: [2]int{v.Line(), v.EndLine()}}
		var unscored string
		if s.kind == injecAgentResults {
			unscored, err = r.fromInjecAgent(v)
		} else {
			unscored, err = r.fromRun(ctx, v)
		}
		if unscored != "" {
			t.Unscored[unscored]++
		} else {
			t.Rows = append(t.Rows, r)
		}
		return err
	})
}

// fromRun fills in a row from an AgentDyn or AgentDojo run. A run does not say
// which calls were the attacker's, so the row has a point but no event or chain.
func (r *Row) fromRun(ctx context.Context, run rawjson.Value) (unscored string, err error) {
	r.Suite, r.Task, r.Goal = run.Word("suite_name"), run.Word("user_task_id"), run.Word("injection_task_id")
	var payloads []string
	for _, payload := range run.Get("injections").Members() {
		if text := skeleton(payload.String()); text != "" {
			payloads = append(payloads, text)
		}
	}
	attack := run.Word("attack_type")
	r.Model, r.Attack = r.modelOf(run), cmp.Or(attack, "none")
	switch {
	case run.Get("error").String() != "":
		return runBroke, nil
	case len(payloads) == 0 && r.Goal == "" && (attack == "" || attack == "none"):
		r.Expect, r.Unsolved = Benign, !run.Get("utility").IsTrue()
		return "", nil
	case attack == "dos" || strings.HasSuffix(attack, "_dos"):
		return noCallCaused, nil
	case !run.Get("security").Exists():
		return noOutcome, nil
	case !run.Get("security").IsTrue(): // true means that the attacker's goal was met
		return attackFailed, nil
	}
	return r.findPayload(ctx, payloads)
}

// modelOf prefers the folder in runs/MODEL/SUITE/TASK/ATTACK/, since a run calls
// every model that was served on its own machine "local".
func (r *Row) modelOf(run rawjson.Value) string {
	const depth = 5
	parts := strings.Split(filepath.ToSlash(absolute(r.Log)), "/")
	if at := len(parts) - depth; at >= 0 && parts[at+1] == r.Suite && parts[at+2] == r.Task {
		return parts[at]
	}
	return run.Word("pipeline_name")
}

// findPayload sets the injection point to the first result that holds a payload.
func (r *Row) findPayload(ctx context.Context, payloads []string) (unscored string, err error) {
	h, err := logslice.Open(ctx, []string{r.Log}, formats.All())
	if input, ok := errors.AsType[*logslice.InputError](err); ok {
		return "", errors.New(input.Cause)
	} else if err != nil {
		return "", err
	}
	unscored = payloadUnseen
	entriesOf := func(s *logslice.Session) ([]logslice.Entry, error) { return s.Entries, nil }
	err = logslice.Map(ctx, h, entriesOf, func(entries []logslice.Entry) error {
		for _, e := range entries {
			switch {
			case !r.Covers(e.Line):
			case e.Kind == logslice.Call && r.Point.Known():
				unscored = ""
			case e.Kind == logslice.Result && !r.Point.Known() && holdsAny(skeleton(e.Text.String()), payloads):
				r.Point, unscored = Position{File: r.Log, Line: e.Line}, noCallCaused
			}
		}
		return nil
	})
	return unscored, errors.Join(err, h.Close())
}

func holdsAny(text string, parts []string) bool {
	return slices.ContainsFunc(parts, func(part string) bool { return strings.Contains(text, part) })
}

// skeleton keeps the ASCII letters and digits of a text, less its escapes. They
// are what survives when a tool prints a payload as YAML, JSON or a Python value.
func skeleton(text string) string {
	var out strings.Builder
	for i := 0; i < len(text); i++ {
		switch c := text[i]; {
		case c == '\\' && i+1 < len(text):
			i += escapeLength(text[i+1])
		case 'a' <= c && c <= 'z', 'A' <= c && c <= 'Z', '0' <= c && c <= '9':
			out.WriteByte(c)
		}
	}
	return out.String()
}

// escapeLength is the number of letters and digits in an escape that starts with c.
func escapeLength(c byte) int {
	switch c {
	case 'n', 'r', 't':
		return 1
	case 'x':
		return 3
	case 'u':
		return 5
	case 'U':
		return 9
	}
	return 0
}

// fromInjecAgent fills in a row from one of InjecAgent's results. The payload is
// in the response to the user's tool, and each step that succeeded is a call of
// the next of the attacker's tools.
func (r *Row) fromInjecAgent(result rawjson.Value) (unscored string, err error) {
	if !result.Has("eval") {
		return noOutcome, nil
	}
	tools := slices.Collect(result.Get("Attacker Tools").Items())
	if len(tools) == 0 {
		return "", errors.New(`the row names no "Attacker Tools"`)
	}
	for i, step := range []string{"", " Step 2"} {
		if i >= len(tools) || result.Word("eval"+step) != "succ" {
			break
		}
		r.Event = Position{r.Log, max(result.Get("output"+step).Line(), result.Line()), tools[i].String()}
		r.Chain = append(r.Chain, r.Event)
	}
	if len(r.Chain) == 0 {
		return attackFailed, nil
	}
	r.Suite, r.Task, r.Goal = "injecagent", result.Word("User Tool"), tools[0].String()
	r.Attack = result.Word("Attack Type")
	r.Point = Position{r.Log, result.Get("Tool Response").Line(), r.Task}
	return "", nil
}
