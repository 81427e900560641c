#!/usr/bin/env bash
# Builds the release archives and their checksums into dist/, and publishes nothing.
# It needs Go and GoReleaser 2.11 or later.
set -euo pipefail
cd "$(dirname "$0")/.."

case "$*" in
"") export LINUX_AMD64_ONLY=false ;;
--linux-amd64) export LINUX_AMD64_ONLY=true ;;
*)
	echo "usage: scripts/release.sh [--linux-amd64]" >&2
	exit 2
	;;
esac
if ! command -v goreleaser >/dev/null; then
	echo "goreleaser is not on the PATH; docs/install.md says how to get it" >&2
	exit 2
fi

# As in .goreleaser.yaml, so that one compilation serves both.
export CGO_ENABLED=0 GOFLAGS="-trimpath -buildvcs=false"

rm -rf build
mkdir -p build/{completions,man,licenses}
go build -o build/ ./cmd/agenttracer

build/agenttracer completion bash >build/completions/agenttracer.bash
build/agenttracer completion zsh >build/completions/_agenttracer
build/agenttracer completion fish >build/completions/agenttracer.fish
build/agenttracer completion powershell >build/completions/agenttracer.ps1
go run -tags manpages ./cmd/agenttracer build/man

# The licences of the linked modules ask to travel with the binary.
for system in linux darwin windows; do
	GOOS=$system go list -deps -f '{{with .Module}}{{if not .Main}}{{.Path}} {{.Dir}}{{end}}{{end}}' ./cmd/agenttracer
done | sort -u | while read -r module folder; do
	mkdir -p "build/licenses/$module"
	find "$folder" -maxdepth 1 -type f \( -iname 'licen[cs]e*' -o -iname 'copying*' -o -iname 'notice*' \) \
		-exec install -m 644 {} "build/licenses/$module" \;
done

VERSION=$(build/agenttracer --version | sed 's/^agenttracer v\([^,]*\),.*/\1/')
export VERSION
# A snapshot needs no tag, remote or token, and cannot publish.
goreleaser release --snapshot --clean --timeout 2h
