packages:
  - apps/*
  - packages/*

# esbuild ships its binary in a platform package; its install script is only an optimisation.
ignoredBuiltDependencies:
  - esbuild
