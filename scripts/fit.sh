#!/usr/bin/env bash
# Fits the embedded models, and rewrites internal/model/data.
#
#   scripts/fit.sh PROJECTS [LABELS...]
#
# PROJECTS holds a folder of real sessions for each project: see docs/accuracy.md.
# LABELS are further sets, as internal/fit takes them.
set -euo pipefail
[[ $# -ge 1 ]] || { echo "usage: scripts/fit.sh PROJECTS [LABELS...]" >&2; exit 2; }
projects=$(cd "$1" && pwd)
shift
root=$(cd "$(dirname "$0")/.." && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

fitted=()
for project in "$projects"/*/; do
	grep -qxF "$(basename "$project")" "$root/testdata/left-out/projects.txt" || fitted+=("${project%/}")
done
go build -C "$root" -o "$scratch/" ./internal/families ./internal/fit
"$scratch/families" -hard -o "$scratch/stories" "$root/testdata/training/families" "${fitted[@]}"
"$scratch/fit" -o "$root/internal/model/data" -sentences "$root/testdata/training/sentences" -families "$root/testdata/training/families" \
	"$scratch/stories" "$root/testdata/training/scenarios=0.4" "$root/testdata/training/ordinary=0.5" "$@"
