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

host_release=$(sed -n 's/^VERSION_CODENAME=//p' /etc/os-release)

# debian_root RELEASE FOLDER PACKAGE...: a minimal Debian root, from the mirror that this machine's apt uses.
# A finished one is kept.
debian_root() {
  local release=$1 folder=$2 mirror option
  shift 2
  [[ ! -d $folder ]] || return 0
  # shellcheck disable=SC2016 # apt expands it
  mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Origin: Debian' "Codename: $host_release" 'Component: main' |
    sed -n 1p)
  [[ -n $mirror ]] || die "apt knows no source for Debian $host_release. Is this Debian, and has apt-get update run?"
  # mmdebstrap does not read this machine's apt settings.
  option=$(apt-config dump Acquire::Check-Valid-Until)
  rm -rf --one-file-system "$folder.part"
  mmdebstrap --variant=apt --include="$*" --dpkgopt=force-unsafe-io ${option:+"--aptopt=$option"} "$release" \
    "$folder.part" "$mirror"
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
  LLK_APP=$1/lianliankan LLK_CLI=$1/lianliankan-cli PYTHONPATH=$root/tests/server \
    /usr/bin/python3 "$root/tests/e2e/play_installed.py" -v
}

grant_sudo() { echo 'player ALL=(ALL) NOPASSWD: ALL' >system/etc/sudoers.d/player; }

# new_system RELEASE: makes ./system afresh, a minimal root whose one user has sudo.
new_system() {
  debian_root "$1" minimal passwd sudo
  rm -rf --one-file-system system
  cp -a minimal system
  chroot system useradd --create-home --shell /bin/bash player
  grant_sudo
  echo "127.0.0.1 localhost $(uname -n)" >system/etc/hosts
  mkdir -p downloads
}

# copy_source: gives the user the last commit. Files that have not changed keep their times, so are not built again.
copy_source() {
  local -x GIT_INDEX_FILE=$PWD/system/source.index GIT_WORK_TREE=$PWD/system/home/player/lianliankan
  mkdir -p "$GIT_WORK_TREE"
  git -C "$root" update-index -q --refresh
  git -C "$root" read-tree --reset -u HEAD
  chroot system chown -R player: /home/player
}

# inside COMMAND: becomes the user's shell, in the source folder. Its mounts and processes end with it.
inside() {
  # shellcheck disable=SC2016 # the inner shell expands it
  exec unshare --mount --pid --fork --kill-child sh -ec '
    mount --bind system system
    mount --bind downloads system/var/cache/apt/archives
    mount -t proc proc system/proc
    mount --rbind /dev system/dev
    exec chroot system su --login player --command "cd lianliankan && $1"' sh "$1"
}

# run_until_shown: runs build-aux/run inside, until its window shows.
# The X server is outside, so that the system needs only what build-aux/run installs.
run_until_shown() (
  read -r display < <(exec Xvfb -displayfd 1 -nolisten tcp -noreset)
  server=$!
  inside "DISPLAY=:$display build-aux/run" &
  game=$!
  trap 'kill "$server"; ! kill -KILL "$game" 2>/dev/null || wait "$game" 2>/dev/null || true' EXIT
  until DISPLAY=:$display xdotool search --onlyvisible --name '^Lianliankan$'; do
    kill -0 "$game" 2>/dev/null || die "build-aux/run ended without showing a window."
    sleep 1
  done
)
