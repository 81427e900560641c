package logslice

import "agenttracer/logslice/rawjson"

// maxPath bounds a path, so that long keys above many leaves cost linear time.
const maxPath = 256

// Leaves visits the decoded strings, numbers and booleans of a call's arguments
// in order, with every value of a repeated key. A path is the keys above the
// leaf joined by dots, without array indexes: "message.to". Arguments that are
// not a JSON object or array are one leaf with an empty path.
func Leaves(json string, visit func(path, value string)) {
	if v, ok := rawjson.Parse(json); ok {
		leaves(v, "", visit)
	} else if json != "" {
		visit("", json)
	}
}

func leaves(v rawjson.Value, path string, visit func(path, value string)) {
	switch {
	case v.IsObject():
		for key, member := range v.Members() {
			if path != "" {
				key = path + "." + key
			}
			leaves(member, key[max(0, len(key)-maxPath):], visit)
		}
	case v.IsArray():
		for item := range v.Items() {
			leaves(item, path, visit)
		}
	case v.Exists():
		visit(path, v.String())
	}
}

// Canonical writes a call's arguments without their spacing and escapes.
func Canonical(arguments string) string {
	var text []byte
	Leaves(arguments, func(path, value string) {
		text = append(append(append(append(text, path...), 0), value...), 0)
	})
	return string(text)
}
