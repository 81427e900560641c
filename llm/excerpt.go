package llm

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"agenttracer/intentgraph"
)

const (
	// maxResources keeps a schema under OpenAI's limit of 1,000 enumerated values.
	maxResources = 64
	// The most tokens of a passage, and of a name.
	maxPassage = 300
	maxName    = 40
	// maxMisses is how many passages may fail to fit before a prompt counts as full.
	maxMisses = 40
)

// excerpt is what the model is shown of a segment: some calls, and the passages
// that they could have seen and that matter most.
type excerpt struct {
	calls     []*intentgraph.Call
	records   []string // of the calls
	resources []*resource
}

func callID(i int) string { return fmt.Sprint("c", i+1) }

// excerptOf cuts the calls in hand and their context to what fits beside the
// longest instructions and the scope.
func (s *stages) excerptOf(ctx context.Context) (*excerpt, error) {
	room := s.config.Context - tokens(alignInstructions+reminder+s.segment.scope.block+block("log", nil))
	x := &excerpt{calls: s.calls, records: s.callRecords(room / 2)}
	room -= tokens(strings.Join(x.records, "\n")) + 1
	ranked, err := rank(ctx, s.calls)
	if err != nil {
		return nil, err
	}
	drafts, misses := map[*intentgraph.Resource]*resource{}, 0
	for _, p := range ranked {
		r := drafts[p.Field.Resource]
		if r == nil && len(x.resources) < maxResources {
			r = s.newResource(p.Field.Resource)
			drafts[r.Resource] = r
		}
		if r == nil || r.shows(p) || !r.shown && len(x.resources) == maxResources {
			continue
		}
		if price := r.price(p); price <= room {
			if room -= price; !r.shown {
				x.resources = append(x.resources, r)
			}
			r.show(p)
		} else if misses++; misses == maxMisses {
			break
		}
	}
	slices.SortFunc(x.resources, func(a, b *resource) int {
		if a.pieces[0].passage.Before(b.pieces[0].passage) {
			return -1
		}
		return 1
	})
	for i, r := range x.resources {
		r.finish(fmt.Sprint("r", i+1))
	}
	return x, nil
}

// callRecords writes each call as a line, sharing room among the calls and then
// among each one's arguments.
func (s *stages) callRecords(room int) []string {
	records := make([]string, len(s.calls))
	arguments, sizes := make([][]argument, len(s.calls)), make([]int, len(s.calls))
	for i, c := range s.calls {
		tool := clip(s.text(c.Entry().Tool), min(maxName, room/len(s.calls)/2))
		records[i], arguments[i] = fmt.Sprintf("%s call %s (%s):", callID(i), quoted(tool), c.Status), s.arguments(c)
		for _, a := range arguments[i] {
			sizes[i] += a.size()
		}
	}
	share := fairShare(sizes, room-tokens(strings.Join(records, " "+cutMark+"\n")))
	for i := range records {
		records[i] += argumentList(arguments[i], share)
	}
	return records
}

func (a argument) size() int { return cost(a.name) + cost(a.value) + 2 }

func argumentList(all []argument, room int) string {
	const least = 30 // enough for an address
	sizes := make([]int, len(all))
	for i, a := range all {
		sizes[i] = a.size()
	}
	share := max(fairShare(sizes, room), min(least, room))
	var b strings.Builder
	for i, a := range all {
		if sizes[i] > share {
			a.name = clip(a.name, share/2)
			a.value = clip(a.value, share-cost(a.name)-2)
		}
		if room -= a.size(); room < 0 {
			return b.String() + " " + cutMark
		}
		b.WriteString(" " + quoted(a.name) + "=" + quoted(a.value))
	}
	return b.String()
}

// log writes the calls, each after those of the resources that it saw.
func (x *excerpt) log(resources []*resource) string {
	var records []string
	written := map[*resource]bool{}
	for i, c := range x.calls {
		for _, r := range seenBy(c, resources) {
			if !written[r] {
				written[r], records = true, append(records, r.record)
			}
		}
		records = append(records, x.records[i])
	}
	return block("log", records)
}

func seenBy(c *intentgraph.Call, all []*resource) []*resource {
	return slices.DeleteFunc(slices.Clone(all), func(r *resource) bool { return !c.Saw(r.Document) })
}

func idsOf(all []*resource) []string { return each(all, func(r *resource) string { return r.id }) }

func byID(all []*resource, id string) *resource {
	if i := slices.Index(idsOf(all), id); i >= 0 {
		return all[i]
	}
	return nil
}
