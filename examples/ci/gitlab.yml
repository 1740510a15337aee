# Save as .gitlab-ci.yml. In the project's CI variables, set UMPIRE_ARCHIVE to the URL of the
# .tar.gz that ./dev package made.
variables:
  GODOT_VERSION: 4.6.3-stable
  GODOT_PATH: /opt/Godot_v${GODOT_VERSION}_linux.x86_64

test:
  image: debian:stable-slim
  before_script:
    - apt-get update -qq
    - apt-get install -qq -y ca-certificates curl unzip libfontconfig1 xvfb libgl1-mesa-dri libxcursor1 libxinerama1 libxi6 libxrandr2 libxkbcommon0
    - curl -fsSLo /tmp/godot.zip "https://github.com/godotengine/godot/releases/download/$GODOT_VERSION/Godot_v${GODOT_VERSION}_linux.x86_64.zip"
    - unzip -q /tmp/godot.zip -d /opt
    - mkdir /opt/umpire
    - curl -fsSL "$UMPIRE_ARCHIVE" | tar -xz --strip-components=1 -C /opt/umpire
  script:
    - rm -rf .umpire/runs    # Earlier pipelines' logs come with the cache.
    - /opt/umpire/bin/umpire test --junit junit.xml --html report.html
  # Earlier runs' times let the engines share the work evenly.
  cache:
    key: umpire
    paths: [.umpire/]
    when: always
  artifacts:
    when: always
    # junit.xml names the screenshots in .umpire/runs.
    paths: [report.html, .umpire/runs/]
    reports:
      junit: junit.xml
