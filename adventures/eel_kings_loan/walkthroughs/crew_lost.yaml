description: Under Iron Man, one bad throw ends the life
steps:
  - pledge_mill
  - none
  - tell_tib
  - take_book
  - 'yes'
  - {choose: sailor, dice: [6, 6]}
  - {choose: keep_course, dice: [1, 1], see: the mill wheel stopped}
ending: crew_lost
