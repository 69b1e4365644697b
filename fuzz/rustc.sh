#!/bin/sh
# Cargo runs this in place of rustc for the workspace's own crates, so libraries are built as usual.
# Its arguments are rustc and that program's own.

checks="-Cdebug-assertions=on -Coverflow-checks=on -Cdebuginfo=line-tables-only"
coverage="-Cpasses=sancov-module -Cllvm-args=-sanitizer-coverage-level=3
  -Cllvm-args=-sanitizer-coverage-inline-8bit-counters -Cllvm-args=-sanitizer-coverage-pc-table"

case "$3" in
  # Of these large crates the targets use a few small parsers, or nothing.
  skerry_scene | skerry_frame) flags="-Copt-level=0" ;;
  skerry_app | skerry_hub | skerry_lockstep | skerry_net) flags="-Copt-level=0 $coverage" ;;
  skerry_*) flags="-Copt-level=2 $checks $coverage" ;;
  *) flags="" ;;
esac
# shellcheck disable=SC2086
exec "$@" $flags
