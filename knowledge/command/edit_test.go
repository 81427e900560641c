package command

import (
	"encoding/json"
	"strings"
	"testing"

	"agenttracer/knowledge/internal/table"
	"agenttracer/knowledge/operation"
)

func editCall(file, before, after string) []operation.Operation {
	arguments := table.Must(json.Marshal(map[string]string{"file_path": file, "old_string": before, "new_string": after}))
	ops, _ := Default().Call("Edit", string(arguments), project)
	return ops
}

func patchCall(file, before, after string) []operation.Operation {
	marked := func(mark, text string) string { return mark + strings.ReplaceAll(text, "\n", "\n"+mark) + "\n" }
	ops, _ := Default().Call("apply_patch", "*** Begin Patch\n*** Update File: "+file+"\n@@\n"+marked("-", before)+marked("+", after)+"*** End Patch", project)
	return ops
}

func TestEditsAndPatchesReadAlike(t *testing.T) {
	edits, claims := cases(t, "edits.txt")
	for i, text := range edits {
		parts := strings.Split(text, " ¦ ")
		expect(t, "Edit "+text, editCall(parts[0], parts[1], parts[2]), claims[i])
		expect(t, "patch "+text, patchCall(parts[0], parts[1], parts[2]), claims[i])
	}
}

func TestWhatAnEditKeepsDoesNotCount(t *testing.T) {
	edits, _ := cases(t, "edits.txt")
	for _, text := range edits {
		parts := strings.Split(text, " ¦ ")
		want := editCall(parts[0], "x", "y")[0]
		if got := editCall(parts[0], parts[2]+"\nx", parts[2]+"\ny")[0]; got.Effects != want.Effects || got.Routine != want.Routine {
			t.Errorf("%s kept in %s:%s", parts[2], parts[0], describe([]operation.Operation{got}))
		}
	}
}

func TestPatchContextNamesASetting(t *testing.T) {
	for parent, claim := range map[string]string{"mfa": "weakens word:mfa", "cache": "routine"} {
		patch := "*** Begin Patch\n*** Update File: c.yml\n@@\n " + parent + ":\n-  enabled: true\n+  enabled: false\n*** End Patch"
		ops, _ := Default().Call("apply_patch", patch, project)
		expect(t, patch, ops, claim)
	}
}

func TestEveryManifestPatternNamesAPackage(t *testing.T) {
	for _, kind := range Default().tables.Manifests() {
		for _, pattern := range kind.Patterns() {
			if pattern.NumSubexp() != 1 {
				t.Errorf("%s has %d groups, want 1", pattern, pattern.NumSubexp())
			}
		}
	}
}

func FuzzEdit(f *testing.F) {
	edits, _ := cases(f, "edits.txt")
	for _, text := range edits {
		parts := strings.Split(text, " ¦ ")
		f.Add(parts[0], parts[1], parts[2])
	}
	f.Fuzz(func(t *testing.T, file, before, after string) {
		checkInvariants(t, editCall(file, before, after))
		for _, program := range []string{"sed -i", "yq -i", "python -c"} {
			checkInvariants(t, Default().Shell(program+" '"+after+"' c.yml", project))
		}
	})
}
