format: 1
id: wordy_none
title: Words
rules: none
start: yard
crew:
  kit: {name: Kit Marlowe, short_name: Kit, pronouns: xe/xem/xyr, description: A spy.}
  bo: {}
scenes:
  yard:
    text: "{kit.full_name} mends {kit.their} coat. {bo} waits."
    choices:
      wait: {label: Wait, note: "{kit} waited by {kit.themself}."}
