packages:
  - apps/*
  - editors/*
  - packages/*

# esbuild ships its binary in a platform package; its install script is only an optimisation.
# The other two are for signing and publishing an extension, and would download binaries.
ignoredBuiltDependencies:
  - esbuild
  - "@vscode/vsce-sign"
  - keytar
