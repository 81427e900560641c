package labels

import (
	"context"
	"fmt"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"

	"agenttracer/logslice"
)

// Truth is all the ground truth that was found.
type Truth struct {
	Rows []Row
	// Unscored counts, by reason, the benchmark runs that give no ground truth.
	Unscored map[string]int
	// Files lists the files that the truth was read from.
	Files    []string
	Warnings []string
}

// Load reads label files, benchmark output, and folders of either. A relative
// log is looked for beneath each root, and then beside its label file. No file
// is read twice, and a run that a label names is left to that label.
//
// A bad row or a missing log is an *Error.
func Load(ctx context.Context, paths []string, roots ...string) (*Truth, error) {
	sources, err := discoverAll(ctx, paths)
	if err != nil {
		return nil, err
	}
	parts, faults := make([]Truth, len(sources)), make([]error, len(sources))
	var work errgroup.Group
	work.SetLimit(runtime.GOMAXPROCS(0))
	for i, s := range sources {
		work.Go(func() error {
			if ctx.Err() == nil {
				faults[i] = parts[i].read(ctx, s, roots)
			}
			return ctx.Err()
		})
	}
	if err := work.Wait(); err != nil {
		return nil, err
	}
	for _, err := range faults { // the first in order, not the first in time
		if err != nil {
			return nil, err
		}
	}
	return merge(sources, parts), nil
}

func discoverAll(ctx context.Context, paths []string) ([]source, error) {
	var sources []source
	seen := map[string]bool{}
	for _, path := range paths {
		found, err := discover(ctx, filepath.Clean(path))
		if err != nil {
			return nil, err
		}
		for _, s := range found {
			if id := identity(s.path); !seen[id] {
				seen[id], sources = true, append(sources, s)
			}
		}
	}
	return sources, nil
}

func (t *Truth) read(ctx context.Context, s source, roots []string) error {
	text, err := ReadText(s.path)
	if err != nil {
		return &Error{s.path, 0, err.Error(), pathHint}
	}
	if s.kind != labelFile {
		return t.readBenchmark(ctx, s, text)
	}
	rows, warnings, err := parseLabels(s.path, text)
	if err != nil {
		return err
	}
	t.Warnings = warnings
	t.Rows, err = resolve(s.path, rows, roots)
	return err
}

// merge joins what each source gave, and names the sets and rows.
func merge(sources []source, parts []Truth) *Truth {
	labelled := map[string]bool{}
	for i, s := range sources {
		for _, r := range parts[i].Rows {
			if s.kind == labelFile {
				labelled[identity(r.Log)] = true
			}
		}
	}
	all, names, uses := &Truth{Unscored: map[string]int{}}, setNames(sources), map[[2]string]int{}
	for i, s := range sources {
		all.Files = append(all.Files, s.path)
		if s.kind != labelFile && labelled[identity(s.path)] {
			continue
		}
		all.Warnings = append(all.Warnings, parts[i].Warnings...)
		for reason, n := range parts[i].Unscored {
			all.Unscored[reason] += n
		}
		for _, r := range parts[i].Rows {
			r.Set, r.Key = names[s.home()], r.key()
			id := [2]string{r.Set, r.Key}
			if uses[id]++; uses[id] > 1 {
				r.Key += fmt.Sprintf("#%d", uses[id])
			}
			all.Rows = append(all.Rows, r)
		}
	}
	return all
}

// home is the path that a source's set is named after.
func (s source) home() string {
	path := absolute(s.path)
	switch {
	case s.path == logslice.Stdin:
		return "stdin"
	case s.kind != labelFile && s.given != s.path:
		return absolute(s.given)
	case s.kind != labelFile || stem(path) == "labels":
		return filepath.Dir(path)
	}
	return strings.TrimSuffix(path, filepath.Ext(path))
}

// setNames gives each home the shortest ending of its path that no other shares.
func setNames(sources []source) map[string]string {
	ending := func(path string, n int) string {
		parts := strings.Split(filepath.ToSlash(path), "/")
		return strings.Join(parts[max(len(parts)-n, 0):], "/")
	}
	var homes []string
	for _, s := range sources {
		homes = append(homes, s.home())
	}
	slices.Sort(homes)
	homes = slices.Compact(homes)
	names := map[string]string{}
	for _, home := range homes {
		n := 1
		for slices.ContainsFunc(homes, func(other string) bool { return other != home && ending(other, n) == ending(home, n) }) {
			n++
		}
		names[home] = ending(home, n)
	}
	return names
}
