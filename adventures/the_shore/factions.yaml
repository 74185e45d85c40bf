# Three powers. calendar.yaml moves their clocks, prices.yaml reads them, and news of each stage meets the crew on a quay.

clocks:
  ganymede:
    name: GANYMEDE
    size: 6
    description: The salvage company is closing its hand on the lanes. From 3 it takes a toll on every jump. It gains one every ten days.
  umbral:
    name: Umbral
    size: 6
    description: The heat company is giving up on the poorer ports. Each segment adds Cr30 to the price of fuel. It gains one every eleven days.
  slate:
    name: The Slate
    size: 6
    description: The debtors' union is working up to a strike. Each segment frightens Carrow into taking two points off your interest. It gains one every fifteen days.

vars:
  with_ganymede: {start: 0, min: -3, max: 3, name: Standing with GANYMEDE, show: sheet, description: At 2 you pay no tolls and its yard is cheap. At -2 the yard is dear.}
  with_umbral: {start: 0, min: -3, max: 3, name: Standing with Umbral, show: sheet, description: At 2 you buy fuel at the old price.}
  with_slate: {start: 0, min: -3, max: 3, name: Standing with the Slate, show: sheet, description: At 2 its members will stand between you and the bailiffs.}

decks:
  quays:
    cards:
      quiet_quay: {weight: 3}
  lanes:
    cards:
      quiet_jump: {text: The jump is quiet.}
  calls:
    cards:
      call_home: {label: Call home, once: true}
