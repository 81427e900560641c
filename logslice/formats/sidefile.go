package formats

import "agenttracer/logslice"

// The files that agents keep beside their logs.
const (
	openClawSessions = "sessions.json"
	geminiRoot       = ".project_root"
	clineDisplay     = "ui_messages.json"
	vsCodeWorkspace  = "workspace.json"
)

func (pi) SideFiles() []string        { return []string{openClawSessions} }
func (gemini) SideFiles() []string    { return []string{geminiRoot} }
func (clineTask) SideFiles() []string { return []string{clineDisplay} }
func (vsCode) SideFiles() []string    { return []string{vsCodeWorkspace} }

func sideFile(path string) string { return logslice.SideFile(path) }
