#compdef dclint

local -a kinds rules state
kinds=(class baseclass race ability item spell monster special-ability
    rok-player rok-monster rok-trainer rok-ego rok-info nethack-monster unforgiven-roll)
rules=(${(f)"$(${~words[1]} explain 2>/dev/null | awk '/^  / { print $1 }')"})

_arguments -S \
    '--fix[write the safe fixes]' \
    '--interactive[ask about each fix]' \
    '--unsafe-fixes[also take the fixes that guess]' \
    '--diff[show what would change]' \
    '--list[with undo: show the changes]' \
    "*--select=[report and fix these rules alone]:rule:_values -s , rule $rules" \
    "*--enable=[turn rules on]:rule:_values -s , rule all $rules" \
    "*--disable=[turn rules off]:rule:_values -s , rule all $rules" \
    '--fail-on=[the lowest level that fails]:level:(error warning note)' \
    '--write-baseline=[accept the present findings]:file:_files' \
    '--from=[with accept: only what this design has too]:design:_files' \
    '--with-baseclass=[with copy class: copy its baseclass too]:name:' \
    '--baseline=[leave out accepted findings]:file:_files' \
    '--force[let join drop records, or rename leave a name in levels]' \
    '--no-baseline[report and fix accepted findings too]' \
    '--format=[the kind of report]:format:(pretty gcc json sarif github)' \
    '--color=[when to use colour]:when:(auto always never)' \
    '--whole-design[check all of each design]' \
    '--design=[where the other databases are]:folder:_files -/' \
    '--config=[the settings]:file:_files' \
    '--encoding=[the code page]:name:' \
    "--kind=[what a file is]:kind:($kinds)" \
    '--stdin-filename=[the name of standard input]:file:_files' \
    '--help[show the help]' \
    '--version[show the version]' \
    '*:: :->word' && return
[[ $state == word ]] || return

case $CURRENT:$words[1] in
1:*) _alternative 'commands:command:(check explain table show uses unused compare dump export copy rename accept join undo hook lsp help)' 'files:path:_files' ;;
2:explain | 2:help) compadd -a rules ;;
2:copy) compadd class baseclass race item spell monster ;;
2:rename) compadd class baseclass race item spell monster special-ability ;;
2:uses | 2:unused) compadd class baseclass race ability item spell monster special-ability ;;
2:hook) compadd install ;;
*) _files ;;
esac
