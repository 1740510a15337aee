# Save as .github/workflows/test.yml, with OWNER replaced by whoever hosts your copy of Umpire.
name: Test
on: [push, pull_request]
permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - name: Install Godot
        env:
          VERSION: 4.6.3-stable
        run: |
          cd "$RUNNER_TEMP"
          curl -fsSLo godot.zip "https://github.com/godotengine/godot/releases/download/$VERSION/Godot_v${VERSION}_linux.x86_64.zip"
          unzip -q godot.zip
          echo "GODOT_PATH=$PWD/Godot_v${VERSION}_linux.x86_64" >> "$GITHUB_ENV"
      - name: Install what tests with a window need
        run: sudo apt-get update -qq && sudo apt-get install -qq -y xvfb libgl1-mesa-dri
      # Earlier runs' times let the engines share the work evenly.
      - uses: actions/cache@v6
        with:
          path: .umpire
          key: umpire-state-${{ github.run_id }}
          restore-keys: umpire-state-
      - uses: OWNER/umpire@main
        with:
          arguments: --godot-version 4.6
