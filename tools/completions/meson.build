install_data('dclint.bash', rename: 'dclint', install_dir: get_option('datadir') / 'bash-completion/completions')
install_data('dclint.fish', install_dir: get_option('datadir') / 'fish/vendor_completions.d')
install_data('dclint.zsh', rename: '_dclint', install_dir: get_option('datadir') / 'zsh/site-functions')
