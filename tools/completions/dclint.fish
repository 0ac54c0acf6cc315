function __dclint_rules
    dclint explain 2>/dev/null | string replace -rf '^  (\S+) +\S+ +' '$1\t'
end

function __dclint_follows
    test (commandline -opc)[-1] = $argv[1]
end

complete -c dclint -n __fish_use_subcommand -a 'check explain table show uses unused compare dump export copy rename accept join undo hook lsp help'
complete -c dclint -n '__dclint_follows explain; or __dclint_follows help' -f -a '(__dclint_rules)'
complete -c dclint -n '__dclint_follows copy' -f -a 'class baseclass race item spell monster'
complete -c dclint -n '__dclint_follows rename' -f -a 'class baseclass race item spell monster special-ability'
complete -c dclint -n '__dclint_follows uses; or __dclint_follows unused' -f -a 'class baseclass race ability item spell monster special-ability'
complete -c dclint -n '__dclint_follows hook' -f -a install

complete -c dclint -l fix -d 'Write the safe fixes'
complete -c dclint -l interactive -d 'Ask about each fix'
complete -c dclint -l unsafe-fixes -d 'Also take the fixes that guess'
complete -c dclint -l diff -d 'Show what would change'
complete -c dclint -l list -d 'With undo: show the changes'
complete -c dclint -l select -x -a '(__fish_complete_list , __dclint_rules)' -d 'Report and fix these rules alone'
complete -c dclint -l enable -x -a 'all (__fish_complete_list , __dclint_rules)' -d 'Turn rules on'
complete -c dclint -l disable -x -a 'all (__fish_complete_list , __dclint_rules)' -d 'Turn rules off'
complete -c dclint -l fail-on -x -a 'error warning note' -d 'The lowest level that fails'
complete -c dclint -l write-baseline -r -d 'Accept the present findings'
complete -c dclint -l from -r -d 'With accept: only what this design has too'
complete -c dclint -l with-baseclass -x -d 'With copy class: copy its baseclass too, under this name'
complete -c dclint -l baseline -r -d 'Leave out accepted findings'
complete -c dclint -l force -d 'Let join drop records, or rename leave a name in levels'
complete -c dclint -l no-baseline -d 'Report and fix accepted findings too'
complete -c dclint -l format -x -a 'pretty gcc json sarif github' -d 'The kind of report'
complete -c dclint -l color -x -a 'auto always never' -d 'When to use colour'
complete -c dclint -l whole-design -d 'Check all of each design'
complete -c dclint -l design -x -a '(__fish_complete_directories)' -d 'Where the other databases are'
complete -c dclint -l config -r -d 'The settings'
complete -c dclint -l encoding -x -d 'The code page'
complete -c dclint -l kind -x -a 'class baseclass race ability item spell monster special-ability' -d 'What a file is'
complete -c dclint -l kind -x -a 'rok-player rok-monster rok-trainer rok-ego rok-info nethack-monster unforgiven-roll'
complete -c dclint -l stdin-filename -r -d 'The name of standard input'
complete -c dclint -s h -l help -d 'Show the help'
complete -c dclint -s V -l version -d 'Show the version'
