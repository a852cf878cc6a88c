# shellcheck shell=bash
# Shared by the proofs, which set $root to the top of the source tree first.

# shellcheck source=build-aux/common.sh
. "${root:?}/build-aux/common.sh"

step() { printf '\n== %s (at %d s)\n' "$1" "$SECONDS"; }

die() {
  say "$@"
  exit 1
}

need() {
  local program
  for program; do
    have "$program" || die "This needs $program, which is not installed."
  done
}

# debian_root FOLDER PACKAGE...: a minimal root of this machine's Debian release, from its own apt sources.
# A finished one is kept.
debian_root() {
  local folder=$1 release source
  shift
  [[ ! -d $folder ]] || return 0
  release=$(sed -n 's/^VERSION_CODENAME=//p' /etc/os-release)
  # shellcheck disable=SC2016 # apt expands these
  source=$(apt-get indextargets --format 'deb $(REPO_URI) $(RELEASE) main' \
    'Origin: Debian' "Codename: $release" 'Component: main' | sed -n 1p)
  [[ -n $source ]] || die "apt knows no source for Debian $release. Is this Debian, and has apt-get update run?"
  rm -rf --one-file-system "$folder.part"
  mmdebstrap --variant=apt --include="$*" --dpkgopt=force-unsafe-io "$release" "$folder.part" "$source"
  mv "$folder.part" "$folder"
}

# enter_work_folder FOLDER: where a proof keeps everything that it makes.
enter_work_folder() {
  (($# == 1)) || die "Usage: $0 FOLDER"
  mkdir -p "$1"
  cd "$1" || exit 1
}

# play FOLDER: plays the game that FOLDER/lianliankan starts, with FOLDER/lianliankan-cli to find the moves.
play() {
  LLK_APP=$1/lianliankan LLK_CLI=$1/lianliankan-cli /usr/bin/python3 "$root/tests/e2e/play_installed.py" -v
}
