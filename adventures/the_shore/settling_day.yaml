scenes:
  bailiffs: {goto: quay}
  settling_day: {title: Settling Day, set: {last_act: true}, end: free_and_clear}
