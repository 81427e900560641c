# Run through scripts/release.sh, which sets VERSION and fills build/.
version: 2
project_name: agenttracer

builds:
  - &build
    id: linux-amd64
    main: ./cmd/agenttracer
    env: [CGO_ENABLED=0]
    # Without a stamp from git, the binary gives the release that its source names.
    flags: [-trimpath, -buildvcs=false]
    ldflags: [-s -w]
    targets: [linux_amd64]
  - <<: *build
    id: others
    targets: [linux_arm64, darwin_amd64, darwin_arm64, windows_amd64, windows_arm64]
    skip: "{{ .Env.LINUX_AMD64_ONLY }}"

archives:
  - name_template: "{{ .ProjectName }}_{{ .Version }}_{{ .Os }}_{{ .Arch }}"
    wrap_in_directory: true
    format_overrides:
      - goos: windows
        formats: [zip]
    builds_info: &owner
      owner: root
      group: root
    files:
      - { src: "{README.md,CHANGELOG.md,CONTRIBUTING.md,LICENSE}", info: *owner }
      - { src: docs, info: *owner }
      - { src: testdata/release-page.jsonl, info: *owner }
      - { src: build/completions, dst: completions, info: *owner }
      - { src: build/man, dst: man, info: *owner }
      - { src: build/licenses, dst: licenses, info: *owner }

checksum:
  name_template: checksums.txt

snapshot:
  version_template: "{{ .Env.VERSION }}"

release:
  disable: true
