#!/bin/sh
# Runs the installed audit command. It never downloads one: a package name can be anybody's.
# With --hint it only says, as a SessionStart hook, when there is none.

hint="audit is not installed, so agent files are not checked. Install it with npm install --save-dev --allow-git=root git+<the URL of its repository>, or put it on your PATH."

project=${CLAUDE_PROJECT_DIR:-$(git rev-parse --show-toplevel 2>/dev/null || pwd)}
# The project's folder stays off the PATH, which would split at the colon of C:/.
audit=$project/node_modules/.bin/audit
[ -x "$audit" ] || audit=$(command -v audit)
# macOS and FreeBSD have an unrelated program of this name.
if [ "$audit" = /usr/sbin/audit ]; then audit=; fi

case "${1:-}" in
  --hint)
    [ -n "$audit" ] || printf '{"systemMessage":"%s"}\n' "$hint"
    ;;
  hook)
    # Exit code 2 would be an order to block.
    [ -z "$audit" ] || "$audit" hook || exit 1
    ;;
  *)
    [ -z "$audit" ] || exec "$audit" "$@"
    echo "$hint" >&2
    exit 127
    ;;
esac
