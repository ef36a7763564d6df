//go:build unix && !linux

package child

import "os"

func executable() (string, error) { return os.Executable() }

// Here a descendant that leaves the command's process group is out of reach.

func adoptOrphans() {}
func killOrphans()  {}
