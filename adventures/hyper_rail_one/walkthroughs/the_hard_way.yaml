description: With the Alarm full and Zuzu gone, there is still a window and a slag heap.
at: ten_minutes
set: {alarm: 5, mars: 10, has.payroll: true, pargeters: partners, spare: dropped}
steps:
  - coffee
  - magpie
  - take_clapper
  - {not_offered: [pay_half]}
  - pay_all
  - walk_on
  - window
  - slag_heap
ending: small_change
