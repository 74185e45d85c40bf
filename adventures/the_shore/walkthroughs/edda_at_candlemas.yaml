description: Edda hears the driver out
crew: [edda]
at: candlemas
set: {port: candlemas, bus: seen}
steps:
  - bus_find_driver
  - {choose: bus_listen, expect: bus == 'told' and bus_ready}
