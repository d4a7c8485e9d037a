packages:
  - packages/*
  - examples
  - scripts
verifyDepsBeforeRun: install
ignoredBuiltDependencies:
  - esbuild
