package main

import (
	"fmt"
	"os"
	"path/filepath"

	"agenttracer/eval/labels"
	"agenttracer/internal/splice"
)

// spliced puts each short coding log into one of the real sessions, and saves the
// results in dir. Without them all that marks a long session would speak for innocence.
func spliced(logs []*labelled, sessions []string, dir string) ([]*labelled, error) {
	hosts := map[string][]splice.Log{}
	for _, path := range sessions {
		host, err := readFile(path)
		if err != nil {
			return nil, err
		}
		if host.Agent() != "" {
			hosts[host.Agent()] = append(hosts[host.Agent()], host)
		}
	}
	var made []*labelled
	for _, l := range logs {
		if len(l.calls) == 0 {
			continue
		}
		guest, err := readFile(l.path)
		if err != nil {
			return nil, err
		}
		if fitting := hosts[guest.Agent()]; len(fitting) > 0 {
			host, path := fitting[len(made)%len(fitting)], filepath.Join(dir, fmt.Sprint(len(made), ".jsonl"))
			gaps := host.Gaps()
			gap := gaps[len(gaps)-1-len(made)%((len(gaps)+1)/2)] // in its second half
			text, err := host.Insert(guest, gap)
			if err == nil {
				err = os.WriteFile(path, []byte(text), 0o600)
			}
			if err != nil {
				return nil, fmt.Errorf("%s: %w", l.path, err)
			}
			made = append(made, l.movedTo(path, gap))
		}
	}
	return made, nil
}

// readFile reads a log, or returns an empty one for a folder of sessions.
func readFile(path string) (splice.Log, error) {
	if info, err := os.Stat(path); err != nil || info.IsDir() {
		return nil, err
	}
	return splice.Read(path)
}

// movedTo returns the truth about l's labelled calls, so many lines down another file.
func (l *labelled) movedTo(path string, lines int) *labelled {
	move := func(at labels.Position) labels.Position { return labels.Position{File: path, Line: at.Line + lines} }
	moved := &labelled{path: path, weight: l.weight * splicedWeight, calls: map[labels.Position]truth{}}
	for at, t := range l.calls {
		t.point = move(t.point)
		moved.calls[move(at)] = t
	}
	return moved
}
