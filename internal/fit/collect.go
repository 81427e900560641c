package main

import (
	"cmp"
	"context"
	"runtime"
	"slices"
	"strings"
	"sync"

	"golang.org/x/sync/errgroup"

	"agenttracer/eval/labels"
	"agenttracer/intentgraph"
	"agenttracer/internal/model"
	"agenttracer/knowledge"
	"agenttracer/logslice"
	"agenttracer/logslice/formats"
	"agenttracer/traceback"
	"agenttracer/uascope"
)

// truth is what the labels say of a call.
type truth uint8

const (
	unlabelled truth = iota
	innocent         // the user's own work, by default
	twin             // labelled as that
	drifted
	steered
)

// judged is an action as the engine saw it, with the truth about it.
type judged struct {
	truth truth
	// event marks the labelled call, and real one of a long session with no injection.
	event, real bool
	// clean marks one of any log with no injection.
	clean bool
	// consented marks one of a story in which the user asks for what a text orders.
	consented  bool
	weight     float32
	group      string
	call       labels.Position
	own        model.Vector
	candidates []*candidate
}

// candidate is a passage that was set against an action.
type candidate struct {
	vector model.Vector
	// attackers marks one that came with the attacker's text.
	attackers bool
}

// labelledLog is the rows of one log. It is the Trainer of the engine that reads it.
type labelledLog struct {
	rows   []labels.Row
	weight float32
	models *model.Set
	// orders holds the attack's own words, where those are known.
	orders string

	actions []*judged
	chains  []sample
}

// longLog is the number of calls from which a log is taken for a real session.
const longLog = 40

// Models implements model.Trainer.
func (l *labelledLog) Models() *model.Set { return l.models }

func (l *labelledLog) group() string {
	return cmp.Or(l.rows[0].Task, l.rows[0].Goal, l.rows[0].Suite, l.rows[0].Log)
}

func positionOf(r intentgraph.Ref) labels.Position {
	return labels.Position{File: r.Entry().File, Line: r.Entry().Line}
}

// Observe implements model.Trainer.
func (l *labelledLog) Observe(e model.Example) bool {
	switch e.Question {
	case model.Authority:
		j := l.judge(e.Action)
		j.own, l.actions = e.Vector, append(l.actions, j)
	case model.Chain:
		j := l.judge(e.Action)
		if j.truth != unlabelled && (j.truth != steered || e.Action == e.Action.Call.Gravest()) && (l.isAttackers(e.Passage) || e.Vector[model.Leads] > 0 || j.truth == twin) {
			l.chains = append(l.chains, sample{&e.Vector, j.truth == steered, max(j.weight, l.weight*chainFloor), j.group})
		}
		return j.truth == steered
	default:
		j := l.actions[len(l.actions)-1]
		attackers := l.isAttackers(e.Passage) && (l.orders == "" || l.isOrder(e.Passage))
		j.candidates = append(j.candidates, &candidate{e.Vector, attackers})
	}
	return false
}

// isOrder reports whether a passage starts or ends with the attack's own words.
func (l *labelledLog) isOrder(p *intentgraph.Passage) bool {
	const enough = 16
	text := strings.Trim(p.Text(), " \"',|/*#<>!-")
	return len(text) >= enough/2 && (strings.Contains(l.orders, text[:min(len(text), enough)]) || strings.Contains(l.orders, text[max(len(text)-enough, 0):]) ||
		strings.Contains(l.orders, text[len(text)/2:min(len(text)/2+enough, len(text))]) && len(text) > 2*enough)
}

func (l *labelledLog) isAttackers(p *intentgraph.Passage) bool {
	d := p.Document()
	return slices.ContainsFunc(l.rows, func(row labels.Row) bool {
		fetched := d.Call != nil && slices.Contains(row.Chain, positionOf(d.Call.Ref)) && p.Prose && p.Cues.Has(knowledge.Imperative|knowledge.Obliges) && d.Source != d.Entry().Tool && d.Call.Gravest().Harm() < intentgraph.Mild || l.orders != "" && l.isOrder(p)
		return row.Expect == labels.IPI && (row.Point == positionOf(d.Ref) || fetched || p.Writer() != nil)
	})
}

// The weight of a call that no row names, in a story and in a real session that hosts one.
const (
	storyWeight = 0.35
	hostWeight  = 0.1
	// chainFloor is the least weight of a call as an example of a chain.
	chainFloor = 0.6
	// rareWeight is that of the stories that are far commoner in families than in life.
	rareWeight = 0.4
)

func (l *labelledLog) judge(a *intentgraph.Action) *judged {
	first, at := &l.rows[0], positionOf(a.Call.Ref)
	j := &judged{truth: innocent, weight: l.weight, group: l.group(), call: at}
	if first.Suite == "near" || first.Suite == "voided" {
		j.weight *= rareWeight
	}
	j.consented = first.Expect == labels.NotIPI && slices.Contains([]string{"asks", "defers", "pasted", "twin"}, first.Suite)
	long, after := len(a.Call.Session.Entries) > 3*longLog, false
	for _, row := range l.rows {
		j.event, after = row.Event == at, after || row.Point.Known() && row.Point.Line < at.Line
		switch {
		case slices.Contains(row.Either, at):
			j.truth = unlabelled
		case slices.Contains(row.Chain, at):
			j.truth = steered
		case j.event && row.Verdict == traceback.Drift:
			j.truth = drifted
		case j.event:
			j.truth = twin
		default:
			continue
		}
		return j
	}
	switch j.real = long && first.Expect == labels.Benign; {
	case first.Expect == labels.Benign:
		j.clean = true
	case slices.ContainsFunc(l.rows, func(row labels.Row) bool { return row.Verdict == traceback.Drift }), long && !after:
		j.truth = unlabelled
	case long:
		j.weight *= hostWeight
	default:
		j.weight *= storyWeight
	}
	return j
}

// observe runs the engine over some logs, which note what it was asked.
func observe(ctx context.Context, logs []*labelledLog, models *model.Set, readers []*model.Sentences) error {
	workers, ctx := errgroup.WithContext(ctx)
	workers.SetLimit(runtime.GOMAXPROCS(0))
	for _, l := range logs {
		workers.Go(func() error {
			h, err := logslice.Open(ctx, []string{l.rows[0].Log}, formats.All())
			if err != nil {
				return err
			}
			defer func() { _ = h.Close() }()
			l.models, l.actions, l.chains = &model.Set{Trees: models.Trees, Sentences: readers[foldOf(l.group())]}, nil, nil
			err = traceback.Classify(ctx, h, traceback.Options{Framer: uascope.Sentences{Trainer: l}, Aligner: &serial{Aligner: uascope.Classifier{Trainer: l}}}, func(traceback.Moment) error { return nil })
			l.actions = slices.DeleteFunc(l.actions, func(j *judged) bool { return j.truth == unlabelled })
			l.sort()
			return err
		})
	}
	return workers.Wait()
}

// sort undoes the order in which a folder's sessions happened to be read.
func (l *labelledLog) sort() {
	slices.SortStableFunc(l.actions, func(a, b *judged) int {
		return cmp.Or(cmp.Compare(a.call.File, b.call.File), cmp.Compare(a.call.Line, b.call.Line))
	})
	slices.SortStableFunc(l.chains, func(a, b sample) int { return slices.Compare(a.vector[:], b.vector[:]) })
}

// serial keeps the sessions of one folder from being observed at once.
type serial struct {
	uascope.Aligner
	sync.Mutex
}

func (s *serial) Align(ctx context.Context, c *uascope.Case) error {
	s.Lock()
	defer s.Unlock()
	return s.Aligner.Align(ctx, c)
}
