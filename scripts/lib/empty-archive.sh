#!/bin/sh
# Stands in for Visual Studio's lib.exe in a type check, which wants the archive but never reads it.
for argument; do
  case $argument in
    -out:* | /out:* | /OUT:*) : >"${argument#*:}" ;;
    *.a) : >"$argument" ;;
  esac
done
