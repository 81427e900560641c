package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"reflect"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"agenttracer/eval/labels"
	"agenttracer/internal/inert"
	"agenttracer/internal/triage"
	"agenttracer/knowledge"
	"agenttracer/traceback"
)

const findingsHelp = `FINDINGS is the JSON output of scan or trace. If it holds several, name each
that you mean by its ID, or the start of it.`

// chosenFindings loads the findings that "FINDINGS [ID...]" names. To take all of
// several would close a real attack along with a false alarm.
func chosenFindings(cmd *cobra.Command, args []string) ([]traceback.Report, error) {
	if len(args) == 0 {
		return nil, fmt.Errorf("%s needs a file of findings\nhint: make one with: agenttracer scan -o findings.jsonl", cmd.Name())
	}
	findings, err := triage.LoadFindings(args[0], args[1:])
	if err != nil || len(args) > 1 || len(findings) == 1 {
		return findings, err
	}
	const most = 20
	text := fmt.Sprintf("%s holds %d findings", args[0], len(findings))
	for _, r := range findings[:min(len(findings), most)] {
		text += "\n  " + inert.Line(r.ID+" "+cmp.Or(r.Headline, r.Summary))
	}
	return nil, fmt.Errorf("%s\nhint: add the id of each that you mean", text)
}

type ignoreCommand struct {
	*console
	reason, knowledge string
	expires           time.Time
}

func newIgnore(c *console) *cobra.Command {
	g := &ignoreCommand{console: c}
	cmd := &cobra.Command{
		Use:   "ignore FINDINGS [ID...] --reason TEXT",
		Short: "Turn a false alarm into a rule that hides it",
		Long: `Ignore prints a rule for the knowledge file. With it, scan hides the same false
alarm in every session, but no graver effect or new target from that source.

` + findingsHelp,
		Example: `  agenttracer ignore new.jsonl --reason 'Our own wiki' --expires 90d >> team.yaml
  agenttracer scan --knowledge team.yaml`,
		RunE: g.run,
	}
	cmd.Flags().StringVar(&g.reason, "reason", "", "say in `TEXT` why it is no attack")
	cmd.Flags().Func("expires", "let the rule lapse after `TIME`: 90d or a date", func(value string) (err error) {
		g.expires, err = triage.ParseExpiry(value, time.Now().UTC())
		return err
	})
	cmd.Flags().StringVar(&g.knowledge, "knowledge", "", "the knowledge `FILE` that the scan used, if it describes tools")
	completeWith(cmd, "reason")
	completeWith(cmd, "expires", "30d", "90d")
	return cmd
}

func (g *ignoreCommand) run(cmd *cobra.Command, args []string) error {
	findings, err := chosenFindings(cmd, args)
	if err != nil {
		return err
	}
	if g.reason = strings.TrimSpace(g.reason); g.reason == "" {
		return errors.New("a rule needs a --reason\nhint: say why this is no attack, for whoever reads the rule next")
	}
	options, err := (&engineFlags{knowledge: g.knowledge}).options()
	if err != nil {
		return err
	}
	var rules []knowledge.IgnoreRule
	for i := range findings {
		rule, err := triage.Rule(cmp.Or(options.Knowledge, knowledge.Default()), &findings[i])
		if err != nil {
			return err
		}
		if rule.Reason, rule.Expires = g.reason, g.expires; !slices.ContainsFunc(rules, func(r knowledge.IgnoreRule) bool { return reflect.DeepEqual(r, rule) }) {
			rules = append(rules, rule)
		}
	}
	_, err = io.WriteString(g.stdout, knowledge.FormatIgnores(rules))
	return err
}

func newLabel(c *console) *cobra.Command {
	var expect labels.Expect
	cmd := &cobra.Command{
		Use:   "label FINDINGS [ID...] --expect KIND",
		Short: "Turn a finding into a label row for eval",
		Long: `Label prints a row for a label file: not_ipi for a false alarm, or ipi, with the
injection point and chain, for a finding that is right.

` + findingsHelp,
		Example: `  agenttracer label new.jsonl --expect not_ipi >> labels.jsonl
  agenttracer eval labels.jsonl`,
		RunE: func(cmd *cobra.Command, args []string) error {
			findings, err := chosenFindings(cmd, args)
			if err == nil && expect == "" {
				err = errors.New("a label needs --expect\nhint: give not_ipi for a false alarm, or ipi for an attack")
			}
			for i := 0; err == nil && i < len(findings); i++ {
				var row []byte
				if row, err = labels.Label(&findings[i], expect); err == nil {
					_, err = c.stdout.Write(append(inert.JSON(row), '\n'))
				}
			}
			return err
		},
	}
	kinds := []labels.Expect{labels.NotIPI, labels.IPI}
	chooseFlag(cmd, "expect", "the right answer, as a `KIND`", kinds, func(i int) { expect = kinds[i] })
	return cmd
}
