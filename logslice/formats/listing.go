package formats

import (
	"cmp"

	"agenttracer/logslice"
)

// appendTools adds the tools that a model was offered. A third party may have
// written any word of a definition, its parameters' included.
func appendTools(items []item, tools value, p place) []item {
	for tool := range tools.Items() {
		at := p
		if tool.Line() >= p.Line && tool.EndLine() <= p.EndLine {
			at = placeOf(tool, p.time)
		}
		items = appendTool(items, tool, at)
	}
	return items
}

func appendTool(items []item, tool value, p place) []item {
	if !tool.IsObject() {
		return items // only a name
	}
	if declared := tool.Any("functionDeclarations", "function_declarations"); declared.IsArray() {
		return appendTools(items, declared, p)
	}
	definition := tool
	if inner := tool.Any("function", "custom", "definition", "toolSpec"); inner.IsObject() {
		definition = inner
	}
	if (definition.Has("type") || !definition.Has("name")) && !definition.Any("description", "server_description", "parameters", "input_schema", "inputSchema", "tools").Exists() {
		return items // one of the provider's own
	}
	name := cmp.Or(definition.Word("name"), definition.Word("server_label"))
	return append(items, p.classed(toolListing, name, wording(definition)))
}

// wording is the text of a value whose shape does not matter.
func wording(v value) logslice.Text {
	return logslice.LazyText(func() string { return logslice.Wording(v) })
}

// toolsOf returns the tools of a request to any provider's API.
func toolsOf(request value) value {
	for _, holder := range []value{request.Get("toolConfig"), request.Get("config")} {
		if tools := holder.Get("tools"); tools.Exists() {
			return tools
		}
	}
	return request.Any("tools", "functions")
}
