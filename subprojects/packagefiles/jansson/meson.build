project('jansson', 'c', version: '2.14', license: 'MIT', default_options: ['c_std=gnu11', 'warning_level=0', 'werror=false'])

configure_file(
  input: 'src/jansson_config.h.in',
  output: 'jansson_config.h',
  configuration: {
    'var': 'var', # in a comment
    'json_inline': 'inline',
    'json_have_long_long': 1,
    'json_have_localeconv': 1,
    'json_have_atomic_builtins': 1,
    'json_have_sync_builtins': 1,
  },
)

sources = []
foreach name : [
  'dump', 'error', 'hashtable', 'hashtable_seed', 'load', 'memory', 'pack_unpack', 'strbuffer',
  'strconv', 'utf', 'value', 'version',
]
  sources += 'src/@0@.c'.format(name)
endforeach

features = configuration_data()
foreach name : ['ATOMIC_BUILTINS', 'CLOSE', 'FCNTL_H', 'OPEN', 'READ', 'STDINT_H', 'UNISTD_H']
  features.set('HAVE_' + name, 1)
endforeach
features.set(host_machine.system() == 'windows' ? 'USE_WINDOWS_CRYPTOAPI' : 'USE_URANDOM', 1)
configure_file(output: 'jansson_private_config.h', configuration: features)

jansson_dep = declare_dependency(
  link_with: static_library('jansson', sources, c_args: '-DHAVE_CONFIG_H', include_directories: 'src'),
  include_directories: ['.', 'src'],
)
