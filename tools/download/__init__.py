"""The parts of `tools/package.py`, which makes a download, and of the tools that try one."""
