// Bench builds agenttracer, times whole runs of it against "jq empty" on the same
// bytes, and prints Markdown tables. Run it from the project's root:
//
//	go run ./internal/bench [-runs N] [-scale] [-times 1,10,100] PROJECTS HISTORY
//
// PROJECTS holds a folder of .jsonl logs for each project, as scripts/fetch-projects.sh
// writes them. HISTORY is one file of chat messages, each with a session_id.
package main

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
)

// example is the log that is traced, and rareEvent its injected call, which no
// history holds. Many calls of a history match commonEvent, and many of a project
// commonCommand. No log holds absentHost.
const (
	example       = "testdata/release-page.jsonl"
	rareEvent     = "clear_working_memory"
	commonEvent   = "send_email"
	commonCommand = "git commit"
	absentHost    = "cache.example"
)

type bench struct {
	projects, history, scratch string
	runs                       int
}

func (b bench) binary() string { return filepath.Join(b.scratch, "agenttracer.exe") } // Windows needs the suffix

func (b bench) agenttracer(args ...string) job { return append(job{b.binary()}, args...) }

func (b bench) trace(history, event string) job {
	return b.agenttracer("trace", example, history, "--event", event)
}

func main() {
	if err := run(); err != nil {
		fmt.Fprintln(os.Stderr, "bench:", err)
		os.Exit(2)
	}
}

func run() (err error) {
	runs := flag.Int("runs", 7, "time each ratio by the fastest of `N` runs")
	scale := flag.Bool("scale", false, "also print the scaling tables, which takes minutes and 1.5 GB of disk")
	times := flag.String("times", "1,10,100", "with -scale, the `MULTIPLES` of the history")
	flag.Parse()
	if flag.NArg() != 2 || *runs < 1 {
		return errors.New("usage: go run ./internal/bench [-runs N] [-scale] [-times 1,10,100] PROJECTS HISTORY")
	}
	multiples, err := parseMultiples(*times)
	if err != nil {
		return err
	}
	b := bench{projects: flag.Arg(0), history: flag.Arg(1), runs: *runs}
	folders, err := b.projectFolders()
	if err != nil {
		return err
	}
	if b.scratch, err = os.MkdirTemp("", "agenttracer-bench"); err != nil {
		return err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(b.scratch)) }()
	if err := b.build(); err != nil {
		return err
	}
	fmt.Printf("%s/%s, %d cores, %s\n", runtime.GOOS, runtime.GOARCH, runtime.NumCPU(), runtime.Version())
	if err := b.projectRatios(folders); err != nil {
		return err
	}
	if err := b.historyRatios(); err != nil || !*scale {
		return err
	}
	if err := b.longProject(folders[0]); err != nil {
		return err
	}
	if err := b.shapes(); err != nil {
		return err
	}
	return b.histories(multiples)
}

func parseMultiples(list string) (multiples []int, err error) {
	for word := range strings.SplitSeq(list, ",") {
		n, err := strconv.Atoi(word)
		if err != nil || n < 1 {
			return nil, fmt.Errorf("-times: %q is not a positive whole number", word)
		}
		multiples = append(multiples, n)
	}
	return multiples, nil
}

func (b bench) build() error {
	cmd := exec.Command("go", "build", "-o", b.binary(), "./cmd/agenttracer")
	cmd.Env, cmd.Stderr = append(os.Environ(), "CGO_ENABLED=0"), os.Stderr
	if err := cmd.Run(); err != nil {
		return fmt.Errorf("building agenttracer: %w\nhint: run this from the project's root", err)
	}
	return nil
}
