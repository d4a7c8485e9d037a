packages:
  - packages/*
  - examples
verifyDepsBeforeRun: install
ignoredBuiltDependencies:
  - esbuild
