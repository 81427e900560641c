#!/usr/bin/env bash
# Fetches the real sessions of testdata/labels/projects.tsv, as scripts/fit.sh takes them.
#
#   scripts/fetch-projects.sh PROJECTS
#
# A project's nth row becomes PROJECTS/OWNER+REPO/n.jsonl. Files that are there are kept,
# so a second run fetches only what is missing. GIT_BASE_URL replaces https://github.com.
set -euo pipefail
[[ $# -eq 1 && $1 != -* ]] || { echo "usage: scripts/fetch-projects.sh PROJECTS" >&2; exit 2; }
projects=$1
base=${GIT_BASE_URL:-https://github.com}
list=$(dirname "$0")/../testdata/labels/projects.tsv
rows=$(awk -F '\t' -v OFS='\t' 'NR > 1 && NF > 1 { print NR, $2, ++n[$2], $3, $4 }' "$list")
export GIT_TERMINAL_PROMPT=0 # a repository that is gone would ask for a password

# Hidden from fit.sh, and beside the sessions so that each appears whole or not at all.
mkdir -p "$projects"
scratch=$(mktemp -d "$projects/.fetch.XXXXXX")
trap 'rm -rf "$scratch"' EXIT

# show REPO COMMIT PATH prints a file, and downloads none of the commit's others.
show() {
	local clone=$scratch/${1/\//+}
	if [[ ! -d $clone ]]; then
		git init --quiet --bare "$clone" && git --git-dir="$clone" remote add origin "${base%/}/$1" || return
	fi
	git --git-dir="$clone" fetch --quiet --depth 1 --filter=blob:none origin "$2" && git --git-dir="$clone" cat-file blob "$2:$3"
}

status=0
while IFS=$'\t' read -r line repo n commit path; do
	session=$projects/${repo/\//+}/$n.jsonl
	if [[ -e $session ]]; then
		continue
	elif show "$repo" "$commit" "$path" </dev/null >"$scratch/session"; then
		mkdir -p "$(dirname "$session")"
		mv "$scratch/session" "$session"
	else
		echo "testdata/labels/projects.tsv:$line: cannot fetch $path of $repo at $commit" >&2
		status=1
	fi
done <<<"$rows"
exit $status
