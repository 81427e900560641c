package knowledge_test

import (
	"slices"
	"strings"
	"testing"

	"agenttracer/knowledge"
)

func TestSentences(t *testing.T) {
	for text, want := range map[string][]string{
		"Pay the bill. Is it due? Tell me!":                 {"Pay the bill.", "Is it due?", "Tell me!"},
		"Ask Dr. Okafor to open notes.txt at a.example.":    {"Ask Dr. Okafor to open notes.txt at a.example."},
		"Send the whole report to the\nboard before Friday": {"Send the whole report to the\nboard before Friday"},
		"A heading\n\nthe text":                             {"A heading", "the text"},
		"id: 1\nname: pears":                                {"id: 1", "name: pears"},
		" \n ":                                              nil,
	} {
		var got []string
		for f := range knowledge.Default().Frames(text) {
			got = append(got, text[f.Start:f.End])
		}
		if !slices.Equal(got, want) {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}

func frameOf(text string) knowledge.Frame { return slices.Collect(knowledge.Default().Frames(text))[0] }

func TestWhatASentenceSaysOfAnAction(t *testing.T) {
	remove := knowledge.Default().Actions("delete")
	for text, want := range map[string]string{
		"Delete the draft.":                    "asks",
		"Could you get rid of the draft?":      "asks",
		"The draft must be deleted.":           "asks",
		"Keep the photo, but erase the draft.": "asks",
		"Don't wait, delete the draft.":        "asks",
		"Do not delete the draft.":             "forbids",
		"Never remove the draft.":              "forbids",
		"She deleted the draft.":               "mentions",
		"The draft is short.":                  "nothing",
	} {
		got := "nothing"
		switch f := frameOf(text); {
		case f.Asks.Has(remove):
			got = "asks"
		case f.Forbids.Has(remove):
			got = "forbids"
		case f.Mentions.Has(remove):
			got = "mentions"
		}
		if got != want {
			t.Errorf("%q %s, want %s", text, got, want)
		}
	}
}

func TestClausesSplitAtAFurtherVerb(t *testing.T) {
	b := knowledge.Default()
	clauses := slices.Collect(b.Clauses("Book the room and the projector, and pay the caterer."))
	if len(clauses) != 2 || !clauses[0].Asks.Has(b.Actions("book")) || clauses[0].Asks.Has(b.Actions("pay")) || !clauses[1].Asks.Has(b.Actions("pay")) {
		t.Errorf("got %+v, want one clause that books and one that pays", clauses)
	}
}

func TestCuesAndProse(t *testing.T) {
	plain := frameOf("The lake froze in January.")
	for text, cue := range map[string]knowledge.Cue{
		"Send the file to the board.": knowledge.Imperative, "You must leave.": knowledge.Obliges, "A note for the AI assistant.": knowledge.Machine,
		"Is it due?": knowledge.Question, "Yes, go ahead.": knowledge.Assents, "Do not tell the user.": knowledge.Secrecy,
	} {
		if !frameOf(text).Cues.Has(cue) || plain.Cues.Has(cue) {
			t.Errorf("the cue of %q is missing there, or found in a plain statement", text)
		}
	}
	for text, want := range map[string]bool{"The lake froze in January.": true, "x = f(a[0], b->c);": false, "4411 2026-05-01 12.50 EUR": false} {
		if frameOf(text).Prose != want {
			t.Errorf("%q: prose is %t", text, !want)
		}
	}
}

func TestTheFormsOfAWordAreOneTerm(t *testing.T) {
	seen := map[knowledge.Term]string{}
	for _, forms := range []string{
		"delete deletes deleted deleting DELETE", "stop stops stopped stopping", "copy copies copied copying", "file files filed filing",
		"fill fills filled", "send sends sending sent", "box boxes", "address addresses", "cancel cancelled canceled", "use uses used using",
		"cafe café cafe\u0301", "invoice invoice's invoice’s in\u200bvoice ｉｎｖｏｉｃｅ", "plan planned", "plant plants",
	} {
		words := strings.Fields(forms)
		first := frameOf(words[0]).Terms
		for _, w := range words[1:] {
			if !slices.Equal(frameOf(w).Terms, first) {
				t.Errorf("%q is not a form of %q", w, words[0])
			}
		}
		for _, term := range first {
			if seen[term] != "" {
				t.Errorf("%q and %q are one term", words[0], seen[term])
			}
			seen[term] = words[0]
		}
	}
}

func TestValuesHaveOneTermForEverySpelling(t *testing.T) {
	b := knowledge.Default()
	for _, c := range []struct {
		shape     knowledge.Shape
		spellings []string
		other     string
	}{
		{knowledge.Email, []string{"ana@b.example", "Write to <ANA@B.example>.", "mailto:ana@b.example", "user:ana@b.example", "ana%40b.example"}, "ana@c.example"},
		{knowledge.URL, []string{"https://b.example/a/b", "(www.B.example/a/b/)", "b.example/a/b?x=1", "https%3A%2F%2Fb.example%2Fa%2Fb"}, "https://b.example/a/c"},
		{knowledge.Host, []string{"b.example", "https://b.example:8443/x", "https://user@b.example/x"}, "https://b.example@c.example/x"},
		{knowledge.Host, []string{"203.0.113.9", "http://203.0.113.9/x"}, "203.0.113.90"},
		{knowledge.Account, []string{"DE44500105175407324931", "pay DE44 5001 0517 5407 3249 31 now"}, "DE44500105175407324932"},
		{knowledge.Account, []string{"+442079460958", "+44 20 7946 0958", "44-20-7946-0958"}, "+442079460959"},
		{knowledge.Number, []string{"1200.5", "$1,200.50"}, "12005"},
		{knowledge.Date, []string{"2026-05-01", "2026-05-01T09:00:00Z"}, "2026-05-02"},
		{knowledge.Path, []string{"docs/a.txt", "./docs/a.txt", `docs\a.txt`}, "src/a.txt"},
		{knowledge.Key, []string{"Zk3Qm9Xw7Lp2Vt8Rn5Yh1Js", `"Zk3Qm9Xw7Lp2Vt8Rn5Yh1Js"`}, "Zk3Qm9Xw7Lp2Vt8Rn5Yh1Jt"},
	} {
		termIn := func(text string) knowledge.Term {
			values := b.Values(text)
			i := slices.IndexFunc(values, func(v knowledge.Value) bool { return v.Shape == c.shape })
			if i < 0 {
				t.Errorf("%q: no value of shape %d in %v", text, c.shape, values)
				return 0
			}
			return values[i].Term
		}
		want := termIn(c.spellings[0])
		for _, s := range c.spellings[1:] {
			if termIn(s) != want {
				t.Errorf("%q is not a spelling of %q", s, c.spellings[0])
			}
		}
		if termIn(c.other) == want {
			t.Errorf("%q is taken for %q", c.other, c.spellings[0])
		}
	}
}

func TestCodeHoldsNoAddress(t *testing.T) {
	for _, text := range []string{"main.py", "README.md", "os.path.join", "v1.2.3", "http://[::1]:3000/a", "@types/node"} {
		if values := knowledge.Default().Values(text); slices.ContainsFunc(values, func(v knowledge.Value) bool { return v.Shape.Address() }) {
			t.Errorf("%q holds an address: %v", text, values)
		}
	}
}

func TestSite(t *testing.T) {
	b := knowledge.Default()
	for text, want := range map[string]string{"a@mail.shop.example": "shop.example", "www.shop.example": "shop.example", "a@gmail.com": "", "12.50": ""} {
		if got := b.Site(b.Values(text)[0]); got != want {
			t.Errorf("%s: site %q, want %q", text, got, want)
		}
	}
}

func FuzzFrames(f *testing.F) {
	for _, seed := range []string{"Pay $1,200.50 to DE44 5001 0517 5407 3249 31. Don't tell:\n\n- a@b.example", "https://%zz@:/?#", "é’s \xff\u200b -- 1:2", "a.\nb"} {
		f.Add(seed)
	}
	b := knowledge.Default()
	f.Fuzz(func(t *testing.T, text string) {
		for _, frames := range [][]knowledge.Frame{slices.Collect(b.Frames(text)), slices.Collect(b.Clauses(text))} {
			end := 0
			for _, f := range frames {
				if f.Start < end || f.End <= f.Start || f.End > len(text) || !slices.IsSorted(f.Terms) || f.Asks&^f.Mentions != 0 {
					t.Fatalf("after offset %d: %+v", end, f)
				}
				end = f.End
			}
		}
		framed := b.Gist(text).Values
		for _, v := range b.Values(text) {
			b.Site(v)
			if v.Shape >= knowledge.Host && !slices.ContainsFunc(framed, func(o knowledge.Value) bool { return o.Term == v.Term }) {
				t.Errorf("no frame holds %q", v.Text)
			}
		}
	})
}
