# shellcheck shell=bash
# Shared by run, test and lint, which set $root to the top of the source tree first.

: "${root:?}"

say() { printf '%s\n' "$*" >&2; }
have() { command -v "$1" >/dev/null; }

# packages MANAGER GROUP...: that manager's column of packages.txt.
packages() {
  local manager=$1 group
  local -A name
  shift
  while read -r group 'name[apt]' 'name[dnf]' 'name[pacman]'; do
    if [[ -n $group && " $* " == *" $group "* && ${name[$manager]} != - ]]; then
      echo "${name[$manager]}"
    fi
  done <"$root/build-aux/packages.txt"
}

# is_installed MANAGER PACKAGE: it, or a package that provides it.
is_installed() {
  case $1 in
    apt)
      dpkg-query -W -f '${db:Status-Status} ${Package}, ${Provides},\n' | grep '^installed ' |
        grep -F -e " $2," -e " $2 (" >/dev/null
      ;;
    dnf) rpm -q --whatprovides "$2" &>/dev/null ;;
    pacman) pacman -T "$2" &>/dev/null ;;
  esac
}

# install_missing GROUP...: touches nothing when all is there, or when LLK_NO_INSTALL is set. It fails rather than
# remove a package.
install_missing() {
  local manager package missing=() as_root=()

  if [[ -n ${LLK_NO_INSTALL:-} ]]; then
    return 0
  elif have apt-get && have dpkg-query; then
    manager=apt
  elif have dnf; then
    manager=dnf
  elif have pacman; then
    manager=pacman
  else
    say "Found none of apt, dnf and pacman. If the build fails, build-aux/packages.txt lists what it needs."
    return 0
  fi

  for package in $(packages "$manager" "$@"); do
    is_installed "$manager" "$package" || missing+=("$package")
  done
  ((${#missing[@]} > 0)) || return 0

  if [[ $(id -u) == 0 ]]; then
    say "Installing with $manager: ${missing[*]}"
  elif have sudo; then
    say "Installing with $manager, through sudo: ${missing[*]}"
    as_root=(sudo)
  else
    say "There is no sudo here. Install these as root with $manager, then try again: ${missing[*]}"
    return 1
  fi

  case $manager in
    apt)
      # One unreachable repository fails the update, yet the install may well work.
      "${as_root[@]}" apt-get update -q || true
      "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -qy --no-remove --no-install-recommends "${missing[@]}"
      ;;
    # Without --allowerasing, dnf stops at a conflict. It would still replace a package that another makes obsolete.
    dnf) "${as_root[@]}" dnf install -y --setopt=obsoletes=false "${missing[@]}" ;;
    # --noconfirm gives the default answer, which at a conflict is to remove nothing and stop.
    pacman) "${as_root[@]}" pacman -S --needed --noconfirm "${missing[@]}" ;;
  esac || {
    say "Installing failed. To build with what is here already, set LLK_NO_INSTALL=1."
    return 1
  }
}

# unpack FOLDER PACKAGE...: extracts there what apt would add to install the packages, and runs none of their scripts.
# It does nothing without apt, or when LLK_NO_INSTALL is set. The caller must have set -e.
unpack() {
  local folder=$1 wanted package versions

  if [[ -n ${LLK_NO_INSTALL:-} ]] || ! have apt-get || ! have dpkg-query; then
    return 0
  fi

  # Each is NAME=VERSION. The list changes with the system's libraries, and the folder is then made again.
  wanted=$(apt-get install --simulate --no-install-recommends --no-upgrade "${@:2}" |
    sed -n 's/^Inst \([^ ]*\) [^(]*(\([^ ]*\) .*/\1=\2/p')
  [[ ! -f $folder/wanted || $(<"$folder/wanted") != "$wanted" ]] || return 0

  rm -rf "$folder"
  mkdir -p "$folder"
  if [[ -n $wanted ]]; then
    mapfile -t versions <<<"$wanted"
    say "Unpacking in $folder: ${versions[*]%=*}"
    (cd "$folder" && apt-get download -qq "${versions[@]}")
    for package in "$folder"/*.deb; do
      dpkg-deb --extract "$package" "$folder"
      rm "$package"
    done
  fi
  echo "$wanted" >"$folder/wanted"
}

# configure FOLDER [OPTION...]: sets up a build folder, unless that has been done.
configure() {
  [[ -f $1/build.ninja ]] || meson setup "${@:2}" "$1" "$root"
}
