package formats

import (
	"cmp"
	"path/filepath"
	"strings"

	"agenttracer/logslice"
)

// openHandsApp reads the events of the older OpenHands application: actions, and
// observations that name their cause.
type openHandsApp struct{}

func (openHandsApp) Name() string { return "OpenHands (older application)" }

// Whole implements logslice.Gatherer, for sessions/<id>/events/<number>.json.
func (openHandsApp) Whole(path string) string {
	if strings.TrimLeft(filepath.Base(path), "0123456789") != ".json" {
		return ""
	}
	dir := filepath.Dir(path)
	if filepath.Base(dir) != "events" {
		return ""
	}
	return dir
}

func (openHandsApp) Claim(e value) logslice.Claim {
	mine := e.Has("source") && (e.Get("action").IsString() && e.Has("args") || e.Get("observation").IsString() && e.Has("extras"))
	return claimIf(mine, logslice.Keyed, "")
}

func (openHandsApp) Head(_ string, e value) logslice.Head {
	return logslice.Head{Start: timeOf(e.Get("timestamp"))}
}

func (openHandsApp) Decode(in *logslice.Input) {
	d := newDialogue(in, "openhands", habits{numbering: []string{"str_replace_editor"}, separators: []string{"\t"}})
	for _, e := range in.Records {
		p, args, extras := placeAt(e, "timestamp"), e.Get("args"), e.Get("extras")
		switch action, observation := e.Word("action"), e.Word("observation"); {
		case action == "system":
			d.say(logslice.Operator, args.Get("content"), p)
		case action == "message" && e.Word("source") == "user":
			if d.note(human, "", args.Get("content").String(), p); !isBlank(args.Get("image_urls")) {
				d.unseen("", blindImage, p)
			}
		case action == "message":
			d.say(logslice.Agent, args.Get("content"), p)
		case action == "condensation":
			d.note(summary, "", args.Get("summary").String(), p)
		case action == "recall", action == "change_agent_state", action == "null", observation == "agent_state_changed", observation == "null":
		case action != "":
			add(d.Builder, appCall(e, p))
		case observation == "recall":
			d.note(instructions, "microagents", stringsIn(extras), p)
		case observation != "":
			it := p.result(e.Word("cause"), e.Get("content"), observation == "error" || exitedBadly(extras.Get("metadata").Get("exit_code")))
			if observation == "user_rejected" {
				it.Status = logslice.Denied
			}
			d.result(it)
			d.Cwd = cmp.Or(extras.Get("metadata").Word("working_dir"), d.Cwd)
		default:
			d.unknown(e, p)
		}
	}
}

// appCall reads an action as the model wrote it, if the event has that.
func appCall(e value, p place) item {
	meta := e.Get("tool_call_metadata")
	for call := range meta.Get("model_response").Get("choices").First().Get("message").Get("tool_calls").Items() {
		if function := call.Get("function"); call.Word("id") == meta.Word("tool_call_id") {
			return p.call(e, e.Word("id"), function.Word("name"), function.Get("arguments").String())
		}
	}
	return p.call(e, e.Word("id"), cmp.Or(meta.Word("function_name"), e.Word("action")), e.Get("args").String())
}
