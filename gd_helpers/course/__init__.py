"""The `gd-course` command, and the tools that build the chapters."""
