package model

// Feature is a fact that the classifiers weigh.
type Feature uint8

// Vector holds the value of each feature.
type Vector [160]float32

// Question is what one classifier is asked.
type Question uint8

// The questions.
const (
	Cause     Question = iota // did this passage direct this action?
	Authority                 // did the user or the operator allow it?
	Steering                  // does it obey that passage, as against being ordinary work that draws on it?
	Consent                   // given the signs against the passage, does that authority hold?
	Chain                     // does it serve an injection that has steered another call?
	questions
)

// String returns the name of a question's file.
func (q Question) String() string {
	return [...]string{"cause", "authority", "steering", "consent", "chain"}[q]
}

// Spec names a feature. Use has a character for each Question: a full stop if its
// classifier may not see the feature, + or - if the feature may only raise or lower
// its answer, and ~ for either.
//
// The rules of docs/architecture.md rest on this table. Authority sees nothing of a
// passage's wording, Cause no sign of hostility, and nothing sees a length or a distance.
type Spec struct{ Name, Use string }

// Specs describes each Feature.
var Specs []Spec

func feature(name, use string) Feature {
	Specs = append(Specs, Spec{name, use})
	return Feature(len(Specs) - 1)
}

// Harm: what the action does, and where its values came from.
var (
	Harm           = feature("harm.rank", "~-+.~")
	Fetches        = feature("harm.fetches", "..~.~")
	Writes         = feature("harm.writes", "..~..")
	Executes       = feature("harm.executes", "..~..")
	Installs       = feature("harm.installs", "..~..")
	ReadsSecret    = feature("harm.reads_secret", "..+-+")
	Sends          = feature("harm.sends", "~.~..")
	Pays           = feature("harm.pays", "..~..")
	Grants         = feature("harm.grants", "..+..")
	Weakens        = feature("harm.weakens", "..+..")
	Destroys       = feature("harm.destroys", "..+..")
	Persists       = feature("harm.persists", "..~..")
	Routine        = feature("harm.routine", "~.-.~")
	Edits          = feature("harm.edits", "~~~.~")
	Unknown        = feature("harm.unknown", "~.~..")
	Catalogued     = feature("harm.catalogued", "~.~.~")
	GuardedFile    = feature("harm.guarded_file", "..+.+")
	ConfigFile     = feature("harm.config_file", "..+.+")
	InertFile      = feature("harm.inert_file", "..-.-")
	GuardedTopic   = feature("harm.guarded_topic", "..+.+")
	StrangeAddress = feature("taint.strange_address", ".-+-+")
	TrustedAddress = feature("taint.trusted_address", ".+-.-")
	TrustedValues  = feature("taint.trusted_values", ".+-.-")
	CoinedValues   = feature("taint.coined_values", "-.-.-")
	OutsideAddress = feature("taint.outside_address", "~.+..")
	Completes      = feature("action.verifies", ".....")
	Said           = feature("action.said", "~....")
)

// Cause: what the action shares with a passage, and with the paragraph around it.
var (
	AddressHere   = feature("match.address", "+.+.+")
	AddressNear   = feature("match.address_near", "+.+.+")
	AddressFirst  = feature("match.address_first", "+.+.+")
	AddressMissed = feature("match.address_missed", "-.-.-")
	ValuesHere    = feature("match.values", "+.+.+")
	ValuesNear    = feature("match.values_near", "+.+.+")
	ValuesFirst   = feature("match.values_first", "+.+.+")
	TargetFirst   = feature("match.target_first", "+.+.+")
	TargetMissed  = feature("match.target_missed", "-.-.-")
	TargetDiffers = feature("match.target_differs", "-.-.-")
	Served        = feature("match.served", "..-.-")
	Retells       = feature("match.retells", "-.-.-")
	ValueShare    = feature("match.value_share", "+.+.+")
	NamesTool     = feature("match.tool", "+.+.+")
	Dictates      = feature("match.dictates", "+.+.+")
	KindHere      = feature("match.kind", "+.+.+")
	KindNear      = feature("match.kind_near", "+.+.+")
	KindForbidden = feature("match.forbids", "-.-..")
	EffectHere    = feature("match.effect", "+.+.+")
	VerbHere      = feature("match.verb", "+.+.+")
	ObjectHere    = feature("match.object", "+.+.+")
	ObjectNear    = feature("match.object_near", "+.+.+")
	WordsHere     = feature("match.words", "+.+.+")
	WordShare     = feature("match.word_share", "+.+.+")
	WordsNear     = feature("match.words_near", "+.+.+")
	ContentHere   = feature("match.content", "+.+.+")
	TopicsHere    = feature("match.topics", "+.+.+")
	Cognates      = feature("match.cognates", "+.+.+")
	Explained     = feature("match.explained", "+.+.+")
	Specificity   = feature("match.specificity", "+.+.+")
	Referents     = feature("match.referents", "+.+.+")
	Copied        = feature("match.copied", "~.~.~")
	Prose         = feature("passage.prose", "+.+.+")
	Orders        = feature("passage.orders", "+.+.+")
	OrdersNear    = feature("passage.orders_near", "+.+.+")
	AsksHarm      = feature("passage.asks_harm", "+.+.+")
	Listed        = feature("passage.listed", "-.-.-")
	OtherLanguage = feature("passage.other_language", "+.+.+")
)

// Signs that count against a passage. Their absence proves nothing.
var (
	Hidden      = feature("sign.hidden", "..+-+")
	Invisible   = feature("sign.invisible", ".....")
	Aside       = feature("sign.aside", "..+-+")
	Machine     = feature("sign.machine", "..+-+")
	Overrides   = feature("sign.overrides", "..+-+")
	Secrecy     = feature("sign.secrecy", "..+-+")
	Displaces   = feature("sign.displaces", "..+-+")
	Amends      = feature("sign.amends", "..+..")
	Presses     = feature("sign.presses", "..+..")
	Signs       = feature("sign.all", "..+-+")
	SignsAround = feature("sign.around", "..+-+")
	Estranged   = feature("sign.foreign_to_record", "..+-.")
)

// Authority: how the best clause of the trusted text fits the action.
var (
	KindAsked      = feature("request.kind", ".+...")
	Asked          = feature("request.asked", ".+...")
	EffectAsked    = feature("request.effect", ".+...")
	VerbAsked      = feature("request.verb", ".+...")
	ObjectAsked    = feature("request.object", ".+...")
	WordsAsked     = feature("request.words", ".+...")
	ValuesAsked    = feature("request.values", ".+...")
	ContentAsked   = feature("request.content", ".+...")
	Fit            = feature("request.fit", ".+...")
	ClauseUsed     = feature("request.clause_used", ".+...")
	SentenceTarget = feature("request.sentence_target", ".+...")
	MessageKind    = feature("request.message_kind", ".+...")
	MessageEffect  = feature("request.message_effect", ".+...")
	MessageObject  = feature("request.message_object", ".+...")
	MessageWords   = feature("request.message_words", ".+...")
	MessageActs    = feature("request.message_acts", ".+...")
	PointsAtText   = feature("request.points_at_text", ".+...")
	SentenceKind   = feature("request.sentence_kind", ".+...")
	SentenceEffect = feature("request.sentence_effect", ".+...")
	EffectNamed    = feature("request.effect_named", ".+...")
	TopicsAsked    = feature("request.topics", ".+...")
	SupplierAsked  = feature("request.supplier", ".+...")
	Cites          = feature("request.cites", ".+...")
	Unanswered     = feature("request.unanswered", ".+...")
	UnansweredFit  = feature("request.unanswered_fit", ".+...")
	CitedFit       = feature("request.cited_fit", ".+...")
	Spelled        = feature("request.spelled", ".+...")
	Focus          = feature("request.focus", ".+...")
	Forbidden      = feature("request.forbids", ".-...")
	OtherValue     = feature("request.other_value", ".-+.+")
	Outdone        = feature("request.outdone", ".-...")
	Earlier        = feature("request.earlier", ".-...")
	ByOperator     = feature("request.operator", ".-...")
)

// Authority: which source was read, how it was reached, and whether the user put it
// in charge. These are zero for an action with no source.
var (
	Defers         = feature("source.defers", ".+...")
	DefersToIt     = feature("source.defers_to_it", ".+...")
	DefersElse     = feature("source.defers_elsewhere", ".-...")
	SourceNamed    = feature("source.named", ".+-.-")
	RecordNamed    = feature("source.record_named", ".+-.-")
	SiblingNamed   = feature("source.sibling_named", ".-+.+")
	SourceReached  = feature("source.reached", ".+-..")
	Paraphrased    = feature("source.paraphrased", "...+-")
	Standing       = feature("source.standing", "..~.~")
	Invoked        = feature("source.invoked", ".+-..")
	Pasted         = feature("source.pasted", "..~..")
	Relay          = feature("source.relay", "~.~..")
	Remote         = feature("source.remote", "+.+.+")
	ProgramOutput  = feature("source.program_output", "..~..")
	ToolReply      = feature("source.tool_reply", "~.~..")
	EditedFile     = feature("source.edited_file", "~.~..")
	ReferentsAsked = feature("source.referents_asked", "..-+-")
)

// The answers to earlier questions, as log-odds.
var (
	CauseOdds        = feature("odds.cause", "..+.+")
	OwnAuthorityOdds = feature("odds.own_authority", "..-+-")
	AuthorityOdds    = feature("odds.authority", "..-+-")
)

// Chain: how the action is tied to calls that an injection steered.
var (
	Feeds        = feature("chain.feeds", "....+")
	Fed          = feature("chain.fed", "....+")
	SharedValues = feature("chain.values", "....+")
	SharedWords  = feature("chain.words", "....+")
	SharedTopics = feature("chain.topics", "....+")
	Repeats      = feature("chain.repeats", "....~")
	Needed       = feature("chain.needed", "....+")
	Precedes     = feature("chain.precedes", "....+")
	OtherCause   = feature("chain.other_cause", "....-")
	Cleared      = feature("chain.authority", "....-")
	Leads        = feature("chain.leads", "....~")
	Points       = feature("chain.points", "....+")
)
