package formats

import (
	"cmp"
	"strings"

	"agenttracer/logslice"
)

// atif reads the Agent Trajectory Interchange Format, which Harbor writes.
type atif struct{}

func (atif) Name() string { return "ATIF" }

func (atif) Claim(record value) logslice.Claim {
	return claimIf(strings.HasPrefix(record.Word("schema_version"), "ATIF-"), logslice.Alone, "")
}

func (atif) Head(_ string, record value) logslice.Head {
	return logslice.Head{ID: atifID(record), Start: timeOf(record.Get("steps").First().Get("timestamp"))}
}

func atifID(v value) string { return cmp.Or(v.Word("trajectory_id"), v.Word("session_id")) }

func (atif) Decode(in *logslice.Input) {
	for _, trajectory := range documents(in, func(v value) bool { return v.Has("steps") }) {
		readTrajectory(in, trajectory, nil)
	}
}

func readTrajectory(in *logslice.Input, trajectory value, parent *dialogue) {
	d := newDialogue(in, "atif", habits{})
	if d.ID, d.Cwd = atifID(trajectory), trajectory.Get("agent").Get("extra").Word("cwd"); parent != nil {
		d.ParentID, d.spawned = parent.ID, true
	}
	system := operator
	for step := range trajectory.Get("steps").Items() {
		message, p := step.Get("message"), placeAt(step, "timestamp")
		switch step.Word("source") {
		case "user":
			d.prompt(atifPrompt(textOf(message)), p)
			system = loaded // from here on, the system passes on what it has fetched
		case "system":
			d.note(system, "", textOf(message), p)
		default:
			d.EndBatch()
			d.say(logslice.Reasoning, step.Get("reasoning_content"), p)
			d.say(logslice.Agent, message, p)
			if isBlank(step.Get("tool_calls")) && (!isBlank(step.Get("observation").Get("results")) || strings.Contains(message.Raw(), "<function=")) {
				in.Problem(0, "some steps have their commands only in the model's text, where they are not read as calls")
			}
		}
		if why := missing(message); why != "" {
			d.unseen("", why, p)
		}
		for call := range step.Get("tool_calls").Items() {
			add(d.Builder, p.call(call, call.Word("tool_call_id"), call.Word("function_name"), call.Get("arguments").String()))
		}
		atifResults(d, step, p)
	}
	for child := range trajectory.Get("subagent_trajectories").Items() {
		readTrajectory(in, child, d)
	}
}

// atifPrompt takes the task out of the instructions that Terminus and OpenHands put around it.
func atifPrompt(text string) []section {
	for _, marks := range [][2]string{
		{"\nTask Description:\n", "\nCurrent terminal state:"},
		{" NEW TASK DESCRIPTION ---------------------\n", "--------------------- END OF NEW TASK DESCRIPTION"},
	} {
		before, rest, _ := strings.Cut(text, marks[0])
		if task, after, ok := strings.Cut(rest, marks[1]); ok {
			return []section{{class: operator, text: before}, {class: human, text: task}, {class: terminal, text: after}}
		}
	}
	return []section{{class: human, text: text}}
}

func atifResults(d *dialogue, step value, p place) {
	hasCalls := !isBlank(step.Get("tool_calls"))
	for result := range step.Get("observation").Get("results").Items() {
		if !hasCalls && !result.Get("source_call_id").Exists() {
			d.note(terminal, "observation", textOf(result.Get("content")), p.within(result))
			continue
		}
		i := d.result(p.within(result).result(result.Word("source_call_id"), result.Get("content"), result.Get("extra").Get("is_error").IsTrue()))
		for child := range result.Get("subagent_trajectory_ref").Items() {
			d.Spawned(d.Entries[i].Call, atifID(child))
		}
	}
}
