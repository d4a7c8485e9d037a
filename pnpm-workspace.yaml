packages:
  - packages/*
  - examples
  - gate
  - scripts
  - site
verifyDepsBeforeRun: install
ignoredBuiltDependencies:
  - esbuild
