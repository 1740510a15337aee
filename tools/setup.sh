# shellcheck shell=bash
# What ./dev needs, each found or else installed. Downloads go to the user's cache folder.

cache=${XDG_CACHE_HOME:-$HOME/.cache}/umpire-dev

fail() {
  printf 'dev: %s\n' "$@" >&2
  exit 2
}

as_root() {
  if [[ $EUID == 0 ]]; then "$@"; else sudo "$@"; fi
}

refresh_apt() {
  [[ -n ${apt_is_fresh:-} ]] || as_root apt-get update -qq >&2
  apt_is_fresh=1
}

need_packages() {
  command -v apt-get >/dev/null || return 0
  local package missing=()
  for package; do
    [[ $(dpkg-query -W -f '${Status}' "$package" 2>/dev/null) == *' installed' ]] || missing+=("$package")
  done
  ((${#missing[@]})) || return 0
  echo "Installing ${missing[*]}" >&2
  refresh_apt
  as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qq -y --no-install-recommends "${missing[@]}" >/dev/null
}

need_java() {
  local home on_path
  on_path=$(readlink -f "$(command -v javac)" 2>/dev/null || true)
  for home in "${JAVA_HOME:-}" "${on_path%/bin/javac}" /usr/lib/jvm/* /Library/Java/JavaVirtualMachines/*/Contents/Home "$cache/jdk/lib/jvm"; do
    if [[ -x $home/bin/javac ]] && grep -qs '^JAVA_VERSION="25' "$home/release"; then
      export JAVA_HOME=$home PATH=$home/bin:$PATH
      return
    fi
  done
  [[ -z ${1:-} ]] || fail "The JDK that was installed is not version 25."
  if command -v micromamba >/dev/null; then
    micromamba create -q -y -p "$cache/jdk" -c conda-forge openjdk=25 >&2
  elif command -v apt-get >/dev/null; then
    need_packages openjdk-25-jdk-headless
  else
    fail "No JDK 25 was found." "Install one and set JAVA_HOME."
  fi
  need_java installed
}

need_maven() {
  command -v mvn >/dev/null || need_packages maven
  command -v mvn >/dev/null || fail "Maven was not found." "Install it and put mvn on the PATH."
}

need_godot() {
  [[ -z ${GODOT_PATH:-} ]] || return 0
  local installed=${XDG_CACHE_HOME:-$HOME/.cache}/godot-debian
  if [[ $(godot --version 2>/dev/null) =~ ^4\.([5-9]|[1-9][0-9]) ]]; then
    GODOT_PATH=$(command -v godot)
  elif command -v apt-get >/dev/null; then
    if [[ ! -f $installed/.complete ]]; then
      echo "Installing Godot in $installed" >&2
      refresh_apt
    fi
    GODOT_PATH=$(tools/install-godot "$installed")
  else
    fail "Godot 4.5 or later was not found." "Install it and set GODOT_PATH."
  fi
  export GODOT_PATH
}

# A folder of the addon cache, and the GitHub repository and tag that it comes from.
addons=(
  "gdUnit4-6.0.3 MikeSchulze/gdUnit4 v6.0.3"
  "gdUnit4-6.1.3 MikeSchulze/gdUnit4 v6.1.3"
  "gdUnit4-6.2.0 MikeSchulze/gdUnit4 v6.2.0"
  "gut-9.4.0 bitwes/Gut v9.4.0"
  "gut-9.5.0 bitwes/Gut v9.5.0"
  "gut-9.6.0 bitwes/Gut v9.6.0"
  "gut-9.7.0 bitwes/Gut v9.7.0"
)

need_addons() {
  local entry folder repository tag clone
  for entry in "${addons[@]}"; do
    read -r folder repository tag <<<"$entry"
    [[ ! -d $cache/addons/$folder/addons/${folder%-*} ]] || continue
    clone=$(mktemp -d)
    if GIT_TERMINAL_PROMPT=0 timeout 120 git clone -q --depth 1 --branch "$tag" "https://github.com/$repository" "$clone" 2>/dev/null; then
      mkdir -p "$cache/addons/$folder/addons"
      rm -rf "$clone/addons/${folder%-*}/test"
      mv "$clone/addons/${folder%-*}" "$cache/addons/$folder/addons/"
    fi
    rm -rf "$clone"
  done
}

# Debian's is too old, so without conda-forge the one test that needs Gradle is skipped.
need_gradle() {
  if ! command -v gradle >/dev/null && command -v micromamba >/dev/null; then
    [[ -x $cache/gradle/bin/gradle ]] || micromamba create -q -y -p "$cache/gradle" -c conda-forge gradle >&2
    PATH=$PATH:$cache/gradle/bin
  fi
}

# Says how many tests were skipped. Fails if a framework is in the cache and none of its tests ran.
report_skipped_tests() {
  local reports=runner/target/failsafe-reports entry folder skipped framework class status=0
  for entry in "${addons[@]}"; do
    folder=${entry%% *}
    skipped=$(cat "$reports"/TEST-*.xml 2>/dev/null | grep -c "<skipped.*$folder is not in the addon cache" || true)
    ((skipped == 0)) || echo "$skipped tests were SKIPPED: $folder is not in $cache/addons"
  done
  for entry in "gdUnit4 GdUnitIT" "gut GutIT"; do
    read -r framework class <<<"$entry"
    if compgen -G "$cache/addons/$framework-*/addons/$framework" >/dev/null &&
      ! awk -F'[:,] *' '/^Tests run:/ { ran = $2 - $8 } END { exit ran < 1 }' "$reports"/*."$class".txt 2>/dev/null; then
      echo "No test of $framework ran, although $cache/addons has it."
      status=1
    fi
  done
  cat ./*/target/{surefire,failsafe}-reports/*.txt 2>/dev/null |
    awk -F'[:,] *' '/^Tests run:/ { all += $2; failed += $4 + $6; skipped += $8 }
      END { printf "%d passed, %d failed, %d skipped\n", all - failed - skipped, failed, skipped }'
  return "$status"
}
