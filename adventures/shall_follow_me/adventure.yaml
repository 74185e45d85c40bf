format: 1
id: shall_follow_me
title: Shall Follow Me
author: The Lantern project
summary: >-
  Carry your mother nine miles over the fell to be buried, by night, and do not answer her.
  A horror gamebook, with the deaths of mothers and children in it. About 45 minutes.
ifid: 34A2DE51-0D56-46B7-B950-7DC76FDDD83C
rules: none
start: 1
include: [rules.yaml, foes.yaml, road.yaml, yard.yaml, beck.yaml, scar.yaml, moss.yaml, gate.yaml, endings.yaml, journal.yaml]

# Sections are numbered out of order, as in a printed gamebook, but each file has them in the order of the road.
#
# The narrator never lies, and cannot hear or say her own name until the player types it. Until then the word
# appears only in labels, which are not in her voice.

promises:
  bread_never_overfills: {always: warmth <= full_warmth}
  the_frozen_go_no_further: {in_reach: [cold], if: warmth == 0}
  the_hem_can_be_read: {sometimes: hem_read == 4}

vars:
  your_name: {type: text}
  fly: {options: [home, following, dead]}
  hem_read: {max: 4}
  guesses: {max: 3}
  woken: {max: 2}  # how much harder the straps hold a bearer who lingers in their wood
  prompted: false
  asked_nan: false
  knows_sampler: false
  knows_kindness: false
  knows_mother: false
  knows_why: false
  knows_tup: false
  knows_wader: false
  knows_usher: false
  knows_tom: false
  knows_song: false
  knows_thorn: false

items:
  shears: {name: Mam's shears, description: Black iron. She slept with them under the bolster.}
  cap: {name: The baby's cap, description: It smells of her head.}
  bundle: {name: What lay under the thorn, description: It weighs about as much as a wet coat.}

achievements:
  two_in_the_sheet: {name: Cut for Two, description: Finish the carrying.}
  not_a_word: {name: Not a Word, description: Come to the gate without once answering her or asking for her help.}
  every_stitch: {name: Every Stitch, description: Read the whole hem.}
  first_asking: {name: At the First Asking, description: Give the sexton the name with no wrong guess and no help from him.}
  ferried: {name: Dry Shod, description: Carry the man at the ford to the other side., hidden: true}
  loosed: {name: Lowsing Time, description: Tell Tom Sunter that he can stop., hidden: true}
  seen: {name: Her Eyes, description: Look into the pool., hidden: true}
  good_dog: {name: That'll Do, description: Bring Fly all the way to the gate., hidden: true}
