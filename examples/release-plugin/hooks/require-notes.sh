#!/bin/sh
# Nothing is published before the notes exist.
[ -s RELEASE_NOTES.md ] && exit 0
echo "Draft the release notes first." >&2
exit 2
