packages:
  - packages/*
  - packages/core/test
  - tools/*

onlyBuiltDependencies:
  - esbuild
  - webgpu

# The versions of what several packages use. A package names them as "catalog:".
catalog:
  fast-check: ^4.11.1
  tsup: ^8.5.0
  typescript: ~5.9.3
  vite: ^7.1.0
  vitest: ^4.1.12
  webgpu: 0.6.2
