# Offcut: landing, the quay, the notices, and what is remembered.

conditions:
  offcut_has_sleepers: ruling == 'signed'
  offcut_has_dunnock: ruling != 'none' and dunnock_fate == 'spared' and outside != 'in'
  # As your partner he was left the Lantern to break.
  offcut_has_sool: sool_fate == 'at_large'

scenes:
  land_at_offcut:
    title: Offcut
    text:
      - if: not visited.land_at_offcut
        text: |
          Offcut is a thousand dead ships on one chain. They go on at the dark end. At the other end are the
          torches, and past the torches there is a cloud of glitter with a barge under it.

          The town lives in whatever is next but one to be cut. This month that is a liner. The bar is in her
          swimming bath, and you can feel the saws through the stool. GANYMEDE pays the gangs by the tonne and charges
          them by the breath: everyone wears a meter at the collar, and nobody uses a long word, or a second name.

          A thin man called Shim carries your bag ten steps. By the time you have it back he has sold a list of what is in it.
      - if: not visited.land_at_offcut and offcut_has_sleepers
        text: Three hundred of the meters are new. You were there when Berit Oduya signed for them. A man who was a surveyor, before he slept, knows you, and spends a breath on spitting.
      - if: visited.land_at_offcut
        cycle:
          - The town has moved into a cattle boat. The bar is where the bar was, third on the left, and has a drain in the floor.
          - A man in the lock queue has run out of credit. His mates pass him one mask along the line, a breath each, and the clerk notes who gave.
          - A glove goes by outside, turning over. The tally clerk watches until he is sure it is empty.
          - Moving day. Children go along the chain on one rope, with the school clock. Behind them, light comes through the classroom wall.
          - "{unbolt == 'framed': There is a new Shim, who used to be a curate. He|Shim is at your berth before the clamps are. He} asks after a cough that you have mentioned to no one."
      - if: visited.land_at_offcut and ganymede >= 4
        cycle:
          - The newest hulks on the chain still have washing up.
          - "A ship that you berthed beside last month is going on at the dark end."
      - if: visited.land_at_offcut and ganymede < 4 and slate >= 4
        cycle:
          - The gangs have taken to chalking their air bills on their backs.
          - "Number Four gang is holding its breath for a minute in every hour, as a protest."
      - if: visited.land_at_offcut and offcut_has_sleepers
        cycle:
          - "{live_out: Berit has left a pie on your ramp.|The Sleepers' shift goes by, looking straight ahead.}"
          - "{live_out: Tam waves from the chain, with his whole arm.|One of the Sleepers is selling his boots for air.}"
      - if: visited.land_at_offcut and welcome_offcut and not offcut_has_sleepers
        cycle:
          - Somebody has paid your first hour of air.
          - "The lock-keeper taps your meter, and finds that it is not running."
    draw: quays
    goto: port

  offcut:
    title: The Chain at Offcut
    draw: {deck: business_offcut, hand: all, offer: [work_at_offcut, load_at_offcut, visit_the_yard, go_aboard, cast_off]}
    goto: port

shared_choices:
  work_at_offcut:
    label: Look for work (one job a landing)
    if: can_draw.work_offcut and not looked
    text: The notices are welded up.
    set: {looked: true}
    draw: {deck: work_offcut, hand: 2, offer: [no_work]}

routines:
  settle_at_offcut:
    text: |
      Mother Gault looks you over and gives you a yard name. It is short and unfair, and inside a month you turn
      round for nothing else. A boy shows you where to put the pin in your meter.

      You live in an admiral's cabin, then a chapel, then the first-class nursery of a ship that was the wonder of
      its age. You never have to mend anything. The work is hard and has an end, and when a keel parts under your
      torch the whole gang feels it in their feet.

      On pay night they buy a full bottle, crack the valve in a shut room, and sing every verse.

  remember_offcut:
    text:
      - if: unbolt == 'named'
        text: "Speck, the chart clerk, gets seven years in the tanks at Offcut. {grace_on_the_chart: Nobody goes down to tell her that it was for nothing.|The tugs have swept her square twice, by the figures that she left them, and found it empty.}"
      - if: unbolt == 'framed'
        text: Shim confesses to everything, and then to some other things. In the tanks at Offcut he informs on the rats.
      - if: (unbolt == 'blank' or unbolt == 'bought') and not grace_on_the_chart
        text: In the chart room at Offcut, Speck has put off one square until the spring.
      - if: live == 'whole' and not offcut_has_sleepers
        text: Lucky, whom you brought out of the *Remonstrance*, is still cutting. He has asked to be called something else.
      - if: live == 'lame' and not offcut_has_sleepers
        text: Lucky has a leg made from the rail of the *Remonstrance*. The company charges him for it by weight.
      - if: live_out and offcut_has_sleepers
        text: "Tam Oduya {live == 'lame': works in the stores now, sitting down|is back on the torches}. Berit has begun to speak of you without lowering her voice."
      - if: live == 'left'
        text: "{offcut_has_sleepers: Tam Oduya slept eight thousand years and was awake for one. His time has been added to Berit's.|Lucky's air is billed to his mother, up to the end of the hymn.}"
      - if: cricket == 'carrying'
        text: GANYMEDE sends somebody else to the *Mustn't Grumble*. Mrs Loame gives him supper.
      - if: cricket == 'done'
        text: The *Mustn't Grumble* makes a hundred and ninety tonnes. Old Loame sits in a hostel, telling anyone who will face him that he never felt a thing wrong with her.
      - if: cricket == 'dead'
        text: Mrs Loame believes that she ran from a sound ship and left her father to die in it. She still speaks of how kind you were that evening.
      - if: cricket == 'told'
        text: The *Mustn't Grumble* still carries the Slate's tin. Mrs Loame has had the alarm taken out, and goes by her father's feet.
      - if: cricket == 'turned'
        text: The master of the *Prompt Settlement* is the only GANYMEDE captain ever to have been salvaged. Mrs Loame sends him a dumpling on the anniversary.
      - if: pump == 'aboard' or pump == 'cracked'
        text: Feels-for-Leaks has made a bed ready at Hush for the new pump. She sweeps it every morning.
      - if: pump == 'lost'
        text: The pump that would have saved Hush makes six tonnes of mixed bronze. Mother Gault does not write home.
      - if: pump == 'fitted'
        text: For a week nobody at Hush can sleep, for want of the old pump's knock. A baby born that winter is called Asks-for-Gault.
