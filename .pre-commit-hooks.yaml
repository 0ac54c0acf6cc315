# pre-commit passes no deleted files, so both hooks always run, and `.` takes in every design.
# The files that it does pass add the databases that have names of their own.
- id: dclint
  name: dclint
  description: Check Dungeon Craft designs, building dclint on first use
  entry: tools/run-from-source --whole-design .
  language: script
  files: (?i)txt$
  always_run: true
  require_serial: true

- id: dclint-system
  name: dclint
  description: Check Dungeon Craft designs with the dclint that is installed
  entry: dclint --whole-design .
  language: system
  files: (?i)txt$
  always_run: true
  require_serial: true
