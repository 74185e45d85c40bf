# Tollgate: landing, the quay, the notices, and what is remembered.

scenes:
  land_at_tollgate:
    title: Tollgate
    text:
      # The game opens here without landing, so the first landing is a return.
      - if: not visited.land_at_tollgate
        text: |
          Last time you were too busy breaking down to look. Tollgate is a plain of grey gravel with one hill on it.
          The bank has the top, and the staff live down the sides in nine terraces, by salary. Grade Nine faces the
          wind. Each rise moves a family a little further round towards the lee, where there is said to be a lilac.

          It is five o'clock, and the clerks are coming down the steps, all leaning at the same angle. Each carries
          the stone that he was issued on joining, to keep his papers on his desk.

          The field officer takes your name. "*Good Intent*," he says, and has your balance before you have the ramp down.
      - if: visited.land_at_tollgate
        cycle:
          - Somebody has been promoted. His family are carrying the furniture four doors to the left, and the neighbours have drawn their curtains.
          - A window has blown in at Correspondence. You land through a flurry of final demands, with juniors running after them.
          - The wind drops for nearly a minute. All over the field, people fall down.
          - A man of seventy is being retired. He hands in his stone at the gate, and walks down the steps holding on to his hat with both hands.
          - It is night, and quarter's end. Every window of the bank is lit, and children are climbing the steps with covered plates.
      - if: visited.land_at_tollgate and slate >= 4
        cycle:
          - The bank's doors have been scrubbed, and you can still read the chalk.
          - "The bank has put a man on the steps with a wet sponge."
      - if: visited.land_at_tollgate and slate < 4 and umbral >= 4
        cycle:
          - Umbral has turned down everything below Grade Six. They are wearing blotting paper under their shirts.
          - "Grade Nine is burning old prospectuses."
      - if: visited.land_at_tollgate and steam == 'run'
        cycle:
          - A line of old women stands outside Savings, holding passbooks.
          - "The old women outside Savings have brought stools, and keep each other's places."
      - if: visited.land_at_tollgate and steam != 'run' and box == 'supper'
        cycle:
          - The girl raking your berth has new boots.
          - "Dot Finch has raked your ship's initials in the gravel."
    draw: quays
    goto: port

  tollgate:
    title: The Field at Tollgate
    draw: {deck: business_tollgate, hand: all, offer: [work_at_tollgate, load_at_tollgate, visit_the_bank, visit_the_chandler, go_aboard, cast_off]}
    goto: port

shared_choices:
  work_at_tollgate:
    label: Look for work (one job a landing)
    if: can_draw.work_tollgate and not looked
    text: The notices are under glass, out of the wind.
    set: {looked: true}
    draw: {deck: work_tollgate, hand: 2, offer: [no_work]}

routines:
  settle_at_tollgate:
    text: |
      Somebody has put in a word, and you are taken on at Grade Seven, in Marine Claims, where they have never had
      anyone who has been in a ship. You are issued a stone. It fits the hand.

      The house has a door that shuts and a stair that creaks in the same place every night. Money arrives on
      Fridays whether or not you have been shot at. You read other people's disasters until five, pass more of them
      than you should, and go to the baths. {box == 'supper': On Sundays there is supper at Mr Hebden's.}

      In the sixth year you are moved three doors round the hill. One evening in spring you open the back window,
      and can smell the lilac.

  remember_tollgate:
    text:
      - if: box == 'supper' and not grace_on_the_chart
        text: At Tollgate, Dot Finch has Mr Hebden's back bedroom. She has grown into the cardigan.
      - if: box == 'told' and not grace_on_the_chart
        text: Mr Hebden, the night porter, leaves no more suppers, and the girl who rakes the field gets thinner.
      - if: box == 'lied' and not grace_on_the_chart
        text: Mr Hebden goes on leaving his wife's supper in the porch of the bank. Since you told him how well she looked, he has added a pudding.
      - if: box == 'missed' and not grace_on_the_chart
        text: Mr Hebden never learns who ate the suppers. On his last night at the bank he leaves his door key under the plate.
      - if: box != 'open' and grace_on_the_chart
        text: "Win Hebden of the *Marigold* comes up the hill at Tollgate on an ordinary weekday, with a bag. {box == 'supper': The door is opened by Dot Finch, wearing Win's cardigan.|Her husband has only got enough in for one, and cannot stop apologising.}"
      - if: repo == 'carrying' and not carrow_fell
        text: The writ on the *Small Mercy* is never served. Ann Rudd is still aboard, behind her picket, being an example.
      - if: repo == 'taken'
        text: Ann Rudd of the *Small Mercy* works days in the Offcut laundry, and sleeps all night. Her mother has not spoken to her since, or forgotten the name of your ship.
      - if: repo == 'swapped'
        text: A lighter with no name works the far side of Hush, with a very old master. Ann Rudd, her daughter, has learned to sleep through a take-off.
      - if: repo == 'caught'
        text: The men who fetched the *Small Mercy* broke old Mrs Rudd's wrist to get her off it. It has set crooked, and she will not weld again.
      - if: repo == 'torn' or repo == 'beaten'
        text: The Slate has a song about the *Small Mercy* and how she was held. Ann Rudd is asked to stand up whenever it is sung.
      - if: strake == 'carrying'
        text: Mr Strake never keeps his appointment. No certificate having been issued, he is re-elected to two boards.
      - if: strake == 'alive'
        text: Mr Strake's widow has the whole house painted yellow, except for his dressing room, where she still goes to tell him things.
      - if: strake == 'dead'
        text: The Strake money warms some poor corridors for a winter. Mrs Strake lives in two rooms, and dines out every night on the story.
      - if: strake == 'sold'
        text: There is a Strake Memorial Boiler at Hush. His widow, who is a paid companion now, is not asked to the lighting.
      - if: steam != 'open'
        text: >-
          {steam == 'run': Hesper Quaile buys the bathhouse. The Widows' Fund pays sixty in the hundred, to those at the front of the queue.}
          {steam == 'told': Hesper Quaile does well out of Carrow's war loans, and has the boiler painted.}
          {steam == 'hushed': Hesper Quaile has lost money on one tip in her life, and remembers who brought it.}
          {steam_left: Sir Giles Platt survives the hot room, and has his food cut up for him.}
