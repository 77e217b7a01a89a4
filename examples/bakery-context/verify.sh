#!/usr/bin/env bash
# The catalog and the references must list each other.
cd "$(dirname "$0")" || exit 2
if diff <(grep -o 'references/[a-z-]*\.md' SKILL.md | sort -u) <(ls references/*.md); then
  echo "[PASS] catalog matches references"
else
  echo "[FAIL] catalog and references differ"
  exit 1
fi
