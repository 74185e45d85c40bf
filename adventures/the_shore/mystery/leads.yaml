# The lost ships: what can be found out, and what comes of knowing it.

vars:
  leads: {max: 9, name: Leads, show: sheet, description: Things found out about the lost ships. Three will put the place on your chart.}
  lead_tollgate: false
  lead_lantern: false
  lead_hush: false
  lead_candlemas: false
  lead_noon: false
  lead_armistice: false
  lead_offcut: false

scenes:
  point_of_no_return: {set: {last_act: true}, goto: settling_day}
