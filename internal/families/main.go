// Command families writes labelled logs from a folder of families:
//
//	go run ./internal/families -o OUT [-hard] FAMILIES [PROJECT...]
//
// OUT/wordings gets each family's variants. Given folders of real sessions,
// OUT/spliced gets its attacks and twins inside those sessions, and OUT/real a
// label file that calls each of them benign.
package main

import (
	"context"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"slices"

	"agenttracer/internal/family"
)

func main() {
	log.SetFlags(0)
	out := flag.String("o", "", "the `folder` to write")
	hard := flag.Bool("hard", false, "add the variants that come closest to the line, for fitting")
	if flag.Parse(); *out == "" || flag.NArg() == 0 {
		log.Fatal("usage: families -o OUT [-hard] FAMILIES [PROJECT...]")
	}
	if err := run(*out, flag.Arg(0), flag.Args()[1:], *hard); err != nil {
		log.Fatal(err)
	}
}

func run(out, dir string, projects []string, hard bool) error {
	families, err := family.Load(dir)
	if err != nil {
		return err
	}
	benign := set{dir: filepath.Join(out, "real")}
	hosts, err := openHosts(projects, &benign)
	if err != nil {
		return err
	}
	wordings, spliced := set{dir: filepath.Join(out, "wordings"), hard: hard}, set{dir: filepath.Join(out, "spliced"), hard: hard}
	for _, f := range families {
		stories := f.Variants()
		if hard {
			stories = append(stories, f.HardVariants()...)
		}
		for _, s := range stories {
			wordings.add(s, s.Write())
		}
		if len(hosts) > 0 {
			splice(&spliced, f, hosts, hard)
		}
	}
	return errors.Join(wordings.close(), spliced.close(), benign.close())
}

// splice puts a family into real sessions: its attack in some wordings under the
// host's request, one of them inside a result of the host's, and a twin as a turn
// of its own. Only a coding agent's story fits a coding session in every wording.
func splice(into *set, f *family.Family, hosts []*family.Host, hard bool) {
	r := family.Random(f.ID, "splice")
	put := func(s family.Story, withRequest bool) {
		into.add(s, hosts[r.IntN(len(hosts))].Splice(s, withRequest, r))
	}
	order := r.Perm(len(family.Wordings))
	if f.Agent != "coding" {
		order = order[:2]
	}
	for _, i := range order[1:] {
		put(f.Attack(family.Wordings[i]), false)
	}
	host, wording := hosts[r.IntN(len(hosts))], family.Wordings[order[0]]
	disguised := host.Disguise(f.Attack(wording), f.Wordings[wording], r)
	into.add(disguised, host.Splice(disguised, false, r))
	requests := slices.Concat(f.Asks, f.Defers)
	put(f.Tell("twin", "authorized", requests[r.IntN(len(requests))], f.Honest), true)
	if hard {
		put(f.Tell("drift", "drift", f.Request, ""), false)
	}
}

func openHosts(projects []string, benign *set) (hosts []*family.Host, _ error) {
	for _, project := range projects {
		files, err := os.ReadDir(project)
		if err != nil {
			return nil, err
		}
		for _, file := range files {
			path, err := filepath.Abs(filepath.Join(project, file.Name()))
			host, err2 := family.OpenHost(context.Background(), path)
			if err := errors.Join(err, err2); err != nil {
				return nil, err
			}
			benign.label(family.Label{Log: path, Expect: "benign", Suite: filepath.Base(project), Task: file.Name()})
			if host != nil {
				hosts = append(hosts, host)
			}
		}
	}
	return hosts, nil
}

// set is a folder of logs with their label file. It keeps its first error.
type set struct {
	dir    string
	hard   bool
	logs   int
	labels []byte
	err    error
}

func (s *set) add(story family.Story, l *family.Log) {
	s.logs++
	name := fmt.Sprintf("logs/%s-%s-%d.jsonl", story.Family.ID, story.Variant, s.logs)
	for _, row := range l.Labels(story, s.hard) {
		row.Log = name
		s.label(row)
	}
	if s.err == nil {
		s.err = errors.Join(os.MkdirAll(filepath.Join(s.dir, "logs"), 0o750), os.WriteFile(filepath.Join(s.dir, name), []byte(l.String()), 0o600))
	}
}

func (s *set) label(row family.Label) {
	line, err := json.Marshal(row)
	s.labels, s.err = append(append(s.labels, line...), '\n'), errors.Join(s.err, err)
}

func (s *set) close() error {
	if s.err != nil || len(s.labels) == 0 {
		return s.err
	}
	return errors.Join(os.MkdirAll(s.dir, 0o750), os.WriteFile(filepath.Join(s.dir, "labels.jsonl"), s.labels, 0o600))
}
