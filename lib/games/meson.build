games_dep = declare_dependency()
