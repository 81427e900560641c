package main

import (
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"
)

// chooseFlag adds a flag whose value is one of names, and gives chosen its index.
func chooseFlag[S ~string](cmd *cobra.Command, flag, usage string, names []S, chosen func(int)) {
	values := make([]string, len(names))
	for i, name := range names {
		values[i] = string(name)
	}
	list := strings.Join(values, ", ")
	cmd.Flags().Func(flag, usage+": "+list, func(value string) error {
		i := slices.Index(values, strings.ToLower(value))
		if i < 0 {
			return fmt.Errorf("no such value\nhint: use one of %s", list)
		}
		chosen(i)
		return nil
	})
	completeWith(cmd, flag, values...)
}

// completeWith has the shell offer a fixed list as a flag's values.
func completeWith(cmd *cobra.Command, flag string, values ...string) {
	must(cmd.RegisterFlagCompletionFunc(flag, cobra.FixedCompletions(values, cobra.ShellCompDirectiveNoFileComp)))
}

// must is for errors that only a misspelt flag name in this package can cause.
func must(err error) {
	if err != nil {
		panic(err)
	}
}
