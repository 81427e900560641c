// Package formats reads the logs of agents and benchmarks into the model of
// package logslice. Pass [All] to logslice.Open, with your own paths or with
// [DefaultPaths].
//
// A reader tells who wrote a text from the structure of the log, and never from
// what a tool's result says. It reads none of a benchmark's ground truth.
package formats

import "agenttracer/logslice"

// All returns every format, in the order in which they are tried.
func All() []logslice.Format {
	return []logslice.Format{
		codex{}, qwen{}, claude{},
		amp{}, cline{}, clineTask{}, goose{}, // their logs would pass for plain messages
		messages{}, pi{&sessionKeys{folders: map[string]keyIndex{}}}, gemini{}, injecAgent{}, spans{},
		copilot{}, vsCode{}, cursorTranscript{}, openCode{}, openCodeFiles{}, droid{}, atif{}, openHands{}, openHandsApp{},
		openClawStore{}, openCodeStore{}, cursorEditor{}, cursorCLI{},
		langSmith{}, langfuse{}, liteLLM{}, agentsStore{}, wrapped{},
	}
}
