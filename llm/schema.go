package llm

import "encoding/json"

// schema is the part of JSON Schema that OpenAI's strict mode and the local
// servers' grammars share. go-openai's own type sorts properties, which fixes
// the order in which a model decides them, and cannot bound a list or a string,
// which a small model then never ends.
type schema struct {
	Type       string     `json:"type,omitempty"`
	AnyOf      []*schema  `json:"anyOf,omitempty"`
	Enum       []string   `json:"enum,omitempty"`
	MaxLength  int        `json:"maxLength,omitempty"`
	Items      *schema    `json:"items,omitempty"`
	MinItems   int        `json:"minItems,omitempty"`
	MaxItems   int        `json:"maxItems,omitempty"`
	Properties properties `json:"properties,omitempty"`
	Required   []string   `json:"required,omitempty"`
	Additional *bool      `json:"additionalProperties,omitempty"`
}

type property struct {
	name   string
	schema *schema
}

type properties []property

func oneOf(values ...string) *schema { return &schema{Type: "string", Enum: values} }

func quotation(length int) *schema { return &schema{Type: "string", MaxLength: length} }

func listOf(items *schema, least, most int) *schema {
	return &schema{Type: "array", Items: items, MinItems: least, MaxItems: most}
}

// object requires all its properties and admits no others, as strict mode asks.
func object(all ...property) *schema {
	s := &schema{Type: "object", Properties: all, Additional: new(false)}
	for _, p := range all {
		s.Required = append(s.Required, p.name)
	}
	return s
}

// MarshalJSON implements json.Marshaler, which go-openai asks of a schema.
func (s *schema) MarshalJSON() ([]byte, error) {
	type plain schema
	return json.Marshal((*plain)(s))
}

// MarshalJSON keeps the properties in order.
func (all properties) MarshalJSON() ([]byte, error) {
	out := []byte{'{'}
	for i, p := range all {
		value, err := p.schema.MarshalJSON()
		if err != nil {
			return nil, err
		}
		if i > 0 {
			out = append(out, ',')
		}
		out = append(append(out, quoted(p.name)+":"...), value...)
	}
	return append(out, '}'), nil
}
