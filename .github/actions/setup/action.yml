name: Set up
description: Node, and on Linux what the scripts need to fetch an adapter, Deno and actionlint

inputs:
  node:
    description: The version of Node
    default: "20"

runs:
  using: composite
  steps:
    - uses: actions/setup-node@v4
      with:
        node-version: ${{ inputs.node }}
    # macOS has Metal and Windows has WARP, but an Ubuntu runner has no adapter.
    - if: runner.os == 'Linux'
      uses: mamba-org/setup-micromamba@v2
      with:
        micromamba-binary-path: ${{ runner.temp }}/micromamba/micromamba
        init-shell: none
    - if: runner.os == 'Linux'
      shell: bash
      run: |
        echo "$RUNNER_TEMP/micromamba" >> "$GITHUB_PATH"
        echo OPS_ADAPTER=lavapipe >> "$GITHUB_ENV"
