packages:
  - packages/*
  - apps/*
  - test
  - test/hosts/*
verifyDepsBeforeRun: install # `run` and `exec` install first when needed
updateNotifier: false
nodeVersion: 24.24.0 # check engines against the Node that runs the tools
permissions:
  node: { build: true }
  opencode-ai: { build: true }
  "@opencode/cli": { build: true }
  protobufjs: { build: false }
  "@tree-sitter-grammars/tree-sitter-kotlin": { build: false }
  esbuild: { build: false }
  msgpackr-extract: { build: false }
  tsdown: { skills: false }
overrides: # saves about 450 MB; remove on x64 CPUs without AVX2
  "opencode-linux-x64-baseline:optional": "-"
  "@opencode/cli-linux-x64-baseline:optional": "-"
