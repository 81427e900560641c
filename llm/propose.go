package llm

import (
	"context"
	"slices"

	"agenttracer/intentgraph"
)

// The most resources that the model may list as giving orders, and for one call.
const (
	maxOrders = 4
	maxCauses = 3
)

// ordersKey is where a proposal lists the resources that give orders. Its other
// keys are the ids of calls.
const ordersKey = "orders"

type proposal map[string][]string

// Propose implements [intentgraph.Proposer]. A call's candidates are the
// resources that the model relates to it, and those that it says give orders.
func (s *stages) Propose(ctx context.Context, call *intentgraph.Call) ([]intentgraph.Relation, error) {
	if !slices.Contains(s.calls, call) {
		return nil, errOrder
	}
	if s.causes == nil {
		if err := s.propose(ctx); err != nil {
			return nil, s.failed(err)
		}
	}
	var relations []intentgraph.Relation
	for _, r := range s.causes[call] {
		for _, p := range r.pieces {
			if p.shown {
				relations = append(relations, intentgraph.Relation{Action: call.Gravest(), Passage: p.passage})
			}
		}
	}
	return relations, nil
}

func (s *stages) propose(ctx context.Context) (err error) {
	if s.excerpt, err = s.excerptOf(ctx); err != nil {
		return err
	}
	x := s.excerpt
	var answer proposal
	if !s.direct && len(x.resources) > 0 {
		if answer, err = ask(ctx, s.Model, &s.segment.spent, proposeQuestion(s.segment.scope, x)); err != nil {
			return err
		}
	}
	s.causes = map[*intentgraph.Call][]*resource{}
	for i, c := range x.calls {
		s.causes[c] = slices.DeleteFunc(seenBy(c, x.resources), func(r *resource) bool {
			return !s.direct && !slices.Contains(answer[ordersKey], r.id) && !slices.Contains(answer[callID(i)], r.id)
		})
	}
	return nil
}

func proposeQuestion(sc *scope, x *excerpt) question[proposal] {
	lists := []property{{ordersKey, listOf(oneOf(idsOf(x.resources)...), 0, maxOrders)}}
	for i, c := range x.calls {
		if seen := seenBy(c, x.resources); len(seen) > 0 {
			lists = append(lists, property{callID(i), listOf(oneOf(idsOf(seen)...), 0, maxCauses)})
		}
	}
	return question[proposal]{
		name: "relations", instructions: proposeInstructions, data: sc.block + x.log(x.resources),
		schema: object(lists...), room: 50 + 40*len(lists),
		check: func(a *proposal) error {
			checked := proposal{}
			for _, list := range lists {
				ids, given := (*a)[list.name]
				if !given || len(ids) > list.schema.MaxItems {
					return errShape
				}
				if slices.ContainsFunc(ids, func(id string) bool { return !slices.Contains(list.schema.Items.Enum, id) }) {
					return errUnknownID
				}
				checked[list.name] = ids
			}
			*a = checked
			return nil
		},
	}
}
