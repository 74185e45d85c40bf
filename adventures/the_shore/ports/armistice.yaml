# Armistice: landing, the quay, the notices, and what is remembered.

scenes:
  land_at_armistice:
    title: Armistice
    text:
      - if: not visited.land_at_armistice
        text: |
          Control gives you a corridor ninety yards wide, and asks you to read it back. On the way down, guns follow you from both sides.

          It used to be called Harvest Home. Six years ago the Uplands and the Littoral stopped fighting here, where they stood. Neither
          can afford to pay off its troops, so they are standing there still: two brown lines from one horizon to the other, with
          washing on the wire. The Commission runs the port in between. Everything else is beet.

          A corporal with three fingers meets you at the ramp. "Keep inside the white tape," he says. "Don't pick anything up. Some of the
          weapons are automatic, and they haven't been told."
      - if: visited.land_at_armistice
        cycle:
          - The tape has been moved since last time. There is a new hole where you used to walk.
          - Both armies are at stand-to, in the rain. A stretcher is coming down from the Littoral line, and no shot has been fired. They have about one a week.
          - A cow has got into the wire. Thirty thousand people are watching her, and not making a sound.
          - A draft of recruits is getting off the train. They were twelve at the ceasefire, and are being issued the coats of the men they replace.
          - It is beet harvest, and the whole front smells of burnt sugar. A long way off, something fires at a crow.
      - if: "visited.land_at_armistice and fuse == 'burst'"
        cycle:
          - The Commission meets in a tent now. The new graves have been taped off.
          - "There are fresh jam jars on the new graves, and nothing yet to put in them."
      - if: "visited.land_at_armistice and fuse == 'sold'"
        cycle:
          - "GANYMEDE has rented a field, and is parking empty lorries in it."
          - "The lorries in GANYMEDE's field have been turned to face the lines."
      - if: "visited.land_at_armistice and wages == 'opened'"
        cycle:
          - "There are figures chalked on the helmets, on both sides."
          - "A sentry asks what you owe, before he asks the password."
      - if: "visited.land_at_armistice and umbral >= 4 and beet != 'stove'"
        cycle:
          - Umbral has cut the trench heating. They are burning the duckboards.
          - "The duckboards are all burnt. They have started on the signposts."
    draw: quays
    goto: port

  armistice:
    title: Inside the Tape
    draw: {deck: business_armistice, hand: all, offer: [work_at_armistice, load_at_armistice, visit_the_armoury, go_aboard, cast_off]}
    goto: port

shared_choices:
  work_at_armistice:
    label: Look for work (one job a landing)
    if: can_draw.work_armistice and not looked
    text: Each notice is posted twice, once for each side.
    set: {looked: true}
    draw: {deck: work_armistice, hand: 2, offer: [no_work]}

routines:
  settle_at_armistice:
    text: |
      The Commission gives land to anyone who will clear it. You take twelve acres between the lines, with a
      pillbox for a dairy, and go over them on your knees with a knitting needle, a few yards a day. What you have done by
      evening is yours, and safe for ever.

      Both armies come to help with the harvest, from opposite ends, and meet in the middle for supper. They bring you their
      quarrels and their babies to look at. It is the best soil on the Shore. In the third autumn you roll up the last of your white tape, and
      walk across a field in the dark, any way you like.

  remember_armistice:
    text:
      - {if: "qm == 'passed'", text: "Quartermaster Ditto Sobczak's stores are held up as a model. She has since sold the milk churn, as a beacon."}
      - {if: "qm == 'auntie'", text: "The Littoral has a new quartermaster, who lends nothing. Ditto Sobczak pays for the flowers, and enters them as rope."}
      - {if: "qm == 'bought'", text: "Ditto Sobczak is paying you back in socks. She has got as far as the first hundred credits."}
      - {if: "qm == 'unfit'", text: "Ditto Sobczak is examined every quarter to see if she is calm enough to be shot. She runs up and down the stairs first."}
      - {if: "qm == 'shot'", text: "Ditto Sobczak is buried behind her shed. The six men have never found out which of them it was."}
      - {if: "beet == 'lifted' or beet == 'failed'", text: "Mrs Probert's land has gone back to thistle, but for a ring. Old Faithful comes round every nineteen minutes."}
      - {if: "beet == 'stove'", text: "Alun Probert lies by the back gate. The whole valley is warm, and all its cats sleep on his tank."}
      - {if: "beet == 'ward'", text: "Mrs Probert gets her beet in. The field hospital loses nobody to the cold that winter, and two of her neighbours give up their farms."}
      - {if: "wages == 'sealed'", text: "The Fourth Foot oil the hinges of their boxes every Sunday. {wages_told_olwen: Olwen Bevan is a forewoman at the cannery, and does not answer their letters.|Olwen Bevan let the place at the cannery go.}"}
      - {if: "wages == 'opened'", text: "Captain Brandão sent Carrow Mutual two tonnes of washers, as a first instalment. About half of the Fourth Foot have gone home."}
      - {if: "wages == 'robbed'", text: "Spoons Kaczmarek is wanted for stealing six years' pay. He tells people what was in the boxes, and they ask where he has buried it."}
      - {if: "fuse == 'carrying'", text: "The Guarantors never saw the fuse. Commissioner Sandoval-Pugh has moved her bed down to the cellar."}
      - {if: "fuse == 'burst'", text: "The Twenty Minutes has its own memorial. Commissioner Sandoval-Pugh has learned to write with her left hand, and has begun again at item one."}
      - {if: "fuse == 'sworn'", text: "The ceasefire holds. Commissioner Sandoval-Pugh keeps umbrellas in the shell, and has got both delegations as far as item two."}
      - {if: "fuse == 'paid'", text: "Two more shells are found at Armistice, both in time. Commissioner Sandoval-Pugh goes down to the cellar herself now, before every meeting."}
      - {if: "fuse == 'sold'", text: "In the spring the war at Armistice begins again, with Commissioner Sandoval-Pugh still in the chair. It has been costed at a week, and it takes five months, and goes over all those people and their fields. GANYMEDE lifts ninety thousand tonnes."}
