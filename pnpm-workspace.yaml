packages:
  - packages/*
  - tools/*

onlyBuiltDependencies:
  - esbuild
  - webgpu
