# shellcheck shell=bash

_dclint_rules() {
    "$1" explain 2>/dev/null | awk '/^  / { print $1 }'
}

_dclint() {
    local typed=${COMP_LINE:0:COMP_POINT} current=$2 previous=$3 choices='' start=''
    # Bash breaks `--format=gcc` into three words.
    [[ $previous != = ]] || previous=${COMP_WORDS[COMP_CWORD - 2]}
    case $previous in
    --format) choices='pretty gcc json sarif github' ;;
    --color) choices='auto always never' ;;
    --fail-on) choices='error warning note' ;;
    --kind)
        choices='class baseclass race ability item spell monster special-ability
            rok-player rok-monster rok-trainer rok-ego rok-info nethack-monster unforgiven-roll'
        ;;
    --select | --enable | --disable)
        choices="all $(_dclint_rules "$1")"
        start=${current%"${current##*,}"}
        ;;
    --with-baseclass) ;;
    --baseline | --from | --write-baseline | --config | --design | --encoding | --stdin-filename) return ;;
    explain | help) choices=$(_dclint_rules "$1") ;;
    copy) choices='class baseclass race item spell monster' ;;
    rename) choices='class baseclass race item spell monster special-ability' ;;
    uses | unused) choices='class baseclass race ability item spell monster special-ability' ;;
    hook) choices=install ;;
    *)
        if [[ $current == -* ]]; then
            choices='--fix --unsafe-fixes --diff --enable --disable --fail-on --write-baseline
                --baseline --no-baseline --force --format --color --whole-design --design --config --encoding --kind
                --stdin-filename --from --with-baseclass --select --interactive --list --help --version'
        elif [[ $typed =~ ^[^\ ]+\ +[a-z]*$ ]]; then
            compopt -o filenames 2>/dev/null
            choices='check explain table show uses unused compare dump export copy rename accept join undo hook lsp help'
            mapfile -t COMPREPLY < <(compgen -f -W "$choices" -- "$current")
            return
        fi
        ;;
    esac
    mapfile -t COMPREPLY < <(compgen -P "$start" -W "$choices" -- "${current#"$start"}")
}

complete -o default -F _dclint dclint
