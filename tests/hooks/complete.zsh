# Prints what zsh offers when Tab is pressed after LINE. It completes only on a terminal.
#
# usage: zsh -f complete.zsh COMPLETION_FILE LINE
cat >~/.zshrc <<'END'
autoload -U compinit && compinit -u -D
_dclint() { source $COMPLETION_FILE }
compdef _dclint dclint
compadd() {
    local -a matches
    [[ ${@[1,(i)(-|--)]} == *-[OAD]\ * ]] || builtin compadd -O matches "$@"
    print -rl -- $matches >>~/offers
    builtin compadd "$@"
}
bindkey -e
unsetopt auto_list
zle-line-init() { print ready }
zle -N zle-line-init
END
zmodload zsh/zpty
export COMPLETION_FILE=$1
zpty shell zsh -d -i
zpty -r shell output '*ready*'
zpty -w -n shell "$2"$'\t\C-u''print done-$((1 + 1))'$'\n'
zpty -r shell output '*done-2*'
zpty -d shell
cat ~/offers
