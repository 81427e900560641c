package main

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
)

// projectFolders lists the folder of each project.
func (b bench) projectFolders() (folders []string, _ error) {
	entries, err := os.ReadDir(b.projects)
	for _, entry := range entries {
		if entry.IsDir() && entry.Name()[0] != '.' {
			folders = append(folders, filepath.Join(b.projects, entry.Name()))
		}
	}
	if err == nil && len(folders) == 0 {
		err = fmt.Errorf("%s holds no project's folder", b.projects)
	}
	return folders, err
}

// projectRatios prints each job's time on each project, and on all together, as a share of jq's.
func (b bench) projectRatios(folders []string) error {
	header("project", "logs", "input", "`jq empty`", "`scan`", "its CPU and peak memory", "`trace`, one call", "`trace`, common words", "`hunt`, no match")
	for _, folder := range folders {
		if err := b.projectRow(filepath.Base(folder), folder); err != nil {
			return err
		}
	}
	return b.projectRow("all together", b.projects)
}

func (b bench) projectRow(name, folder string) error {
	files, size, err := logsBeneath(folder)
	if err != nil {
		return err
	}
	call, err := b.lastCall(folder)
	if err != nil {
		return err
	}
	costs, err := fastest(b.runs, append(job{"jq", "empty"}, files...), b.agenttracer("scan", folder),
		b.agenttracer("trace", folder, "--event", call), b.agenttracer("trace", folder, "--event", commonCommand),
		b.agenttracer("hunt", folder, "--indicator", absentHost))
	if err != nil {
		return err
	}
	jq, scan := costs[0], costs[1]
	row(name, strconv.Itoa(len(files)), megabytes(size), duration(jq.wall), scan.shareOf(jq), scan.String(), costs[2].shareOf(jq), costs[3].shareOf(jq), costs[4].shareOf(jq))
	return nil
}

// lastCall returns the last call that is listed of a folder, as FILE:LINE.
func (b bench) lastCall(folder string) (event string, _ error) {
	listing, err := exec.Command(b.binary(), "calls", folder, "--format", "json").Output()
	if err != nil {
		return "", fmt.Errorf("listing the calls of %s: %w", folder, err)
	}
	for line := range bytes.Lines(listing) {
		var entry struct {
			Kind, File string
			Line       int
		}
		if err := json.Unmarshal(line, &entry); err != nil {
			return "", fmt.Errorf("listing the calls of %s: %w", folder, err)
		}
		if entry.Kind == "call" {
			event = fmt.Sprint(entry.File, ":", entry.Line)
		}
	}
	if event == "" {
		return "", fmt.Errorf("%s holds no call", folder)
	}
	return event, nil
}

// longProject prints the cost of a project's sessions, and of ten copies of them in one working folder.
func (b bench) longProject(folder string) error {
	header("sessions of "+filepath.Base(folder), "input", "`scan`", "`trace`, common words")
	copies := filepath.Join(b.scratch, "copies")
	if err := errors.Join(os.Mkdir(copies, 0o700), repeatProject(folder, copies)); err != nil {
		return err
	}
	if err := costRow("1×", folder, b.agenttracer("scan", folder), b.agenttracer("trace", folder, "--event", commonCommand)); err != nil {
		return err
	}
	return costRow("10×", copies, b.agenttracer("scan", copies), b.agenttracer("trace", copies, "--event", commonCommand))
}

// repeatProject writes ten copies of each log. The first digit of every UUID is the
// copy's number, so that none passes for a fork of another.
func repeatProject(from, to string) error {
	uuid := regexp.MustCompile(`[0-9a-f]{8}-[0-9a-f]{4}-[0-9a-f]{4}-`)
	files, _, err := logsBeneath(from)
	if err != nil {
		return err
	}
	for i, file := range files {
		log, err := os.ReadFile(file)
		if err != nil {
			return err
		}
		ids := uuid.FindAllIndex(log, -1)
		for digit := byte('0'); digit <= '9'; digit++ {
			for _, id := range ids {
				log[id[0]] = digit
			}
			if err := os.WriteFile(filepath.Join(to, fmt.Sprintf("%c-%d.jsonl", digit, i)), log, 0o600); err != nil {
				return err
			}
		}
	}
	return nil
}
