name: Set up
description: Installs Node and Rust. The npm commands install whatever else they need.

inputs:
  targets:
    description: Rust targets beside the runner's own and the browser's
    default: ""

runs:
  using: composite
  steps:
    - uses: actions/setup-node@v5
      with:
        node-version: 22
    - shell: bash
      env:
        TARGETS: ${{ inputs.targets }}
      run: |
        rustup update stable --no-self-update
        rustup default stable
        rustup target add wasm32-unknown-unknown $TARGETS
