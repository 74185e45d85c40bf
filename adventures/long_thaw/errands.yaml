# Days of preparation. Each costs a segment of the ice and opens another way past the walker or the Receiver.

vars:
  days: {start: 0, max: 4}
  brief: {start: none, options: [none, dates, bees, reporter]}
  knows_field: false

scenes:
  the_house:
    title: The House
    text:
      - if: days == 0
        text: The walker's lamps follow you from window to window. The relay is jammed, and the porter has not been seen since Rusk knocked. Berit can't be moved for two days. Each day is a day off the ice, and you will need some left for the road.
      - if: days == 1
        text: The icicles come off the south gutter all together, in the night. Berit gets as far as the door.
      - if: days == 2
        text: There is water standing on the lake. Berit has been up and down the stairs twice, and says that she is ready when you are.
      - if: days == 3
        text: A crack has run from the island to the shore. Above the clouds, a tug has started keeping station.
      - if: days == 4
        text: Sister has put your boots by the door, with sandwiches in them.
    choices:
      see_the_porter:
        label: Ask the porter why he hid when Rusk came (a day)
        if: days < 4
        once: true
        goto: boiler_room
      see_the_ship:
        label: Go down to the ship, for proof that Berit is crew (a day)
        if: days < 4
        once: true
        goto: the_marguerite
      see_the_gang:
        label: Ask the ice gang what the lake will bear (a day)
        if: days < 4
        once: true
        goto: ice_gang
      see_the_dispensary:
        label: See what can be made out of the dispensary (a day)
        if: days < 4
        once: true
        goto: dispensary
      use_the_relay:
        label: Get a call out past Rusk's jamming, for advice (a day)
        if: days < 4
        once: true
        goto: relay
      go_out:
        label: Go out and face the walker
        needs: days >= 2
        why: Berit can't be moved yet.
        goto: breakfast

  breakfast:
    title: Breakfast
    text:
      - |
        You come down at five and find the range lit. Berit has done porridge for sixty, because that is the
        only amount she knows. She stands over you while you eat it.
      - if: crew.edda
        text: It has salt in it, the old way. Edda eats with her eyes on the bowl, and asks for more.
      - if: crew.echo
        text: Echo has been filing a pair of snow goggles down to slits. There will be a lot of sky out there.
      - |
        "This Receiver," Berit says. "What's he going to ask me? Because I failed my galley certificate, the
        first time. I knew it all, and then there was a man looking at me."
    choices:
      rehearse_her:
        label: Put a colander on your head, and be the Receiver
        test:
          skill: [bureaucracy, psychology, command, deceive]
          success:
            text: |
              {actor} asks her name, her rating, and by what right she stands there. The first time Berit
              whispers. The fourth time she says, "Because it's my ship, and take that off, I need it," and
              looks astonished.
            set: {berit_steady: true}
            note: You rehearsed Berit for the hearing.
          failure:
            text: |
              {actor} turns out to have a gift for it. By the third question Berit has admitted that she is
              probably not the right person, and has gone to scrape the pan.
      ask_about_home:
        label: Ask her why she signed on
        text: |
          "There was a poster. It had a field on it." She scrapes the pan. "We lived on level ninety, and Tam
          had a chest. I thought, he can run about in that. I didn't read the rest."

          You tell her that there will be fields here, in a year or two. She makes you show her where.
        set: {knows_field: true}
        note: Berit told you why she signed on.
    goto: the_yard

  day_done:
    add: {days: 1}
    tick: {ice: 1}
    goto: the_house

  boiler_room:
    title: The Porter
    text:
      - |
        He is behind the boiler, on a camp bed. "Pemberly," he says. "Edwin. I was half my life with GANYMEDE,
        and I missed a date. They were sending someone to talk to me about it, so I came to live with my
        sister."
      - if: sool_fate == 'turned'
        text: You tell him that Sool Vantongue thinks he is dead, and turned witness for fear of the same. "Poor Sool," he says. "I did leave a card."
      - if: sool_fate == 'partner' or sool_fate == 'at_large' or sool_fate == 'arrested'
        text: You mention Sool Vantongue. "I trained him," he says. "The tea was my idea. I'm very sorry."
      - |
        "I know that machine. I signed for it. And I know what's in the contract she'll offer, which would
        interest a Receiver. But if my name is said in that court, they'll have me by the weekend."
    choices:
      promise_pemberly:
        label: Promise to keep his name out of it
        text: |
          He draws it on the wall in soot. Behind the left knee there is a ladder, and at the top a yellow
          handle, for getting dead drivers out. "And the twelve years is before board and lodging. Nobody has
          ever finished. You didn't have that from me."
        set: {word_to_pemberly: true, knows_handle: true}
        note: You promised Edwin Pemberly that you would not name him. He told you about the yellow handle.
      mend_his_boiler:
        label: Promise nothing, and get him talking over the boiler
        test:
          skill: [mechanical, network, psychology]
          situation: [reputation]
          success:
            text:
              - if: actor == 'echo'
                text: He has read about the pumps that Echo once signed off, and watches her hands for an hour before he passes her a spanner.
              - |
                By evening {actor} has the thing drawing properly and Pemberly has told it all to the firebox.
                There is a yellow handle above the walker's left knee that throws the lid open. The twelve
                years is before board and lodging, and nobody has ever finished.
            set: {knows_handle: true}
            note: Edwin Pemberly told you about the yellow handle, and what GANYMEDE's contract hides.
          failure:
            text: '"I''ve heard about you," he tells {actor}. "I used to write the files." He lies down again, facing the pipes.'
    goto: day_done

  the_marguerite:
    title: The Marguerite
    text:
      - |
        The shaft goes down through thirty metres of ice, running with water, and ends at a door. Inside, the
        cots are stacked six high. Each has a green light, and here and there one has a sprig of something
        tied to it instead.
      - if: crew.edda
        text: The signs are in Edda's alphabet. She had forgotten that they used to say *please*.
      - The crew list will be in the purser's office, four decks down, where there has been no light since the landing.
    steps:
      - choices:
          feel_the_way:
            label: Go down through the dark decks
            test:
              skill: [recon, survival]
              situation: [dark, tunnels]
              success:
                text: The ship is lying on her side, so that the corridors are wells. {actor} finds the office by knocking. The articles are in the top drawer, under a packet of mints.
                give: [articles]
                note: You brought up the ship's articles, with Berit's name on them.
              failure:
                text: "{actor} opens the wrong door, and the lake is behind it. You get it shut. The purser's office is on the other side."
                note: You flooded the purser's office, and the crew list with it.
          wake_the_ship:
            label: Coax the ship's own records out of a wall panel
            test:
              skill: [electronics, research, system_ops]
              situation: [old_world]
              success:
                text: It wishes {actor} good morning, and apologises for the delay. Then it prints the articles, signatures and all, on paper that is still white.
                give: [articles]
                note: You got the ship to print her articles, with Berit's name on them.
              failure:
                text: It plays the arrival announcement, with the children's choir, on every deck. {actor} can't find how to stop it, and after the third time you can't stay.
      - text: On the way back you pass the two-hundreds. It would be a short climb to 290.
        choices:
          look_at_tam:
            label: Go and look
            text: |
              He has a scab on his chin, and has been put in with one sock on. The light is green. You watch
              it for a while to be sure. When you tell Berit about the sock she laughs, and then holds on to
              the table.
            set: {berit_steady: true}
            note: You went to see Tam Oduya in his cot, and told his sister.
          count_the_lights:
            label: Count the green lights instead, for the Receiver
            text: You count twice, and it is one fewer than Sister has. She goes to the geranium. You check the figure against the claim on the door, and notice the date. Rusk filed it a month before her own survey.
            set: {brief: dates}
            note: You counted the Sleepers, and found a flaw in GANYMEDE's claim.
    goto: day_done

  ice_gang:
    title: The Ice Gang
    text:
      - if: not lantern_died
        text: |
          The ice gang are Sleepers, woken years ago, who never went further than the shore. Each has someone
          still below. Their foreman is a former professor of music called Mrs Achterberg.

          "Some of us think that woman has a point," she says. "My husband is number 301. Tell us why we
          should help you keep him waiting."
      - if: lantern_died
        text: |
          The ice gang are the Lantern's over-sixties. Their foreman is a very large man with a dressing gown
          under his oilskins, who has so far managed not to speak to you.

          "Fifty-one years I had, behind one door," he says. "Now I've got used to a bunk, and here you are
          again, and here's GANYMEDE."
      - if: lantern_died and promise_broken
        text: '"You gave your word, last time. People remember it quite well."'
    steps:
      - choices:
          deliver_the_post:
            label: Fetch the sack, which is out of quarantine at last
            if: has.post
            text: |
              He calls the names himself. The saws are put down one by one, and people walk off a little way
              across the ice to read. He has a drawing from a granddaughter. "That's meant to be me," he says.
              "What was it you wanted?"
            take: [post]
            set: {cutters_help: true}
            note: You delivered the Lantern's post.
          ask_the_gang:
            label: Stand on a sledge, and ask them to fight for the house
            test:
              skill: [command, charm, psychology]
              situation: [rally]
              edge: sawed_ice
              edge_label: having sawn beside them
              hindrance: lantern_fate == 'sold' or (lantern_died and promise_broken)
              hindrance_label: their memory of the Lantern
              success:
                text: "{actor} doesn't tell them that it will come out right, only that nobody has asked the Sleepers, and that there is one upstairs who could be asked. There is a show of mittens. It is carried by five."
                set: {cutters_help: true}
                note: The ice gang voted to help you.
              failure:
                text: They hear {actor} out, and go back to sawing. They won't hinder you.
                set: {cutters_help: false}
                note: The ice gang would not take your side.
          sound_it_yourself:
            label: Borrow a pole, and sound the ice for yourself
            if: not knows_spring
            text: It takes until dusk. To the left of the causeway, over the hot spring, the pole goes through as if into cake. You mark the place with a bedpan.
            set: {knows_spring: true}
            note: You marked the rotten ice over the spring.
      - branch:
          - if: cutters_help
            text: |
              That night two ice charges are left outside your door, in a pudding cloth. The note says that
              they only work on things that keep still, and that left of the causeway the lake wouldn't hold a
              goat.
            set: {knows_spring: true}
            give: [ice_charge]
    goto: day_done

  dispensary:
    title: The Dispensary
    text: |
      Sister unlocks it and stands in the door with her back turned, so as not to have seen. There is a carboy
      of ether, from before the house could afford anything better. There is a heart starter with a cracked
      case. A walker is only a driver and a lot of wiring, and you have time to prepare something for one or
      the other.
    choices:
      bottle_the_ether:
        label: Bottle the ether, to put the driver to sleep
        give: [ether]
        test:
          skill: [chemistry, survival]
          situation: [sedation]
          success:
            text: The room swims, and {actor} goes on pouring. You have three flasks, stoppered with wax, and have worked out where on a walker the air goes in.
            note: You bottled three flasks of ether.
          failure:
            text: "{actor} fills three flasks, remarks on how easy it is, and meets the edge of the bench on the way down."
            note: You bottled three flasks of ether, and breathed a fourth.
            hazard: {damage: 2D, max: 1}
      rewire_the_starter:
        label: Rewire the heart starter to stall a machine
        give: [starter]
        test:
          skill: [electronics, engineering, mechanical]
          situation: [improvised]
          success:
            text: "{actor} fits it with a bedspring and a funnel. The trial shot stops every clock in the house. While the walker is stalled, a demolition charge would treat it as a building."
            note: You turned a heart starter into a weapon.
          failure:
            text: It works, as {actor} finds out while holding both ends. It should do the same to a walker, and a stalled walker can be blown up like a shed.
            note: You turned a heart starter into a weapon, and were its first patient.
            hazard: {damage: 2D, max: 1}
    goto: day_done

  relay:
    title: One Call
    text: You spend the day on the roof with a length of wire, looking for a hole in the jamming. At dusk there is one, about three minutes wide.
    choices:
      call_lisle:
        label: Call Perpetua Lisle at Umbral, who has the name of your ship
        if: lantern_fate == 'saved'
        text: |
          "I'm suing them for the Lantern, so anything that upsets them is billable. Say *animus revertendi*.
          It means that the crew always meant to come back. It's really about bees, but he won't have heard it
          for years and he'll be touched." She bites something. "You now owe me two."
        set: {brief: bees}
        note: Perpetua Lisle gave you a point of law, and put it on your account.
      call_sool:
        label: Call Sool, and ask what Rusk is afraid of
        if: lantern_fate == 'sold'
        text: |
          "I couldn't possibly," says Sool. "I certainly couldn't say that she has pledged her own house
          against this, or that the claim was filed before the survey, which is irregular." A cup rattles. "I
          dream about that table, you know."
        set: {brief: dates, knows_deadline: true}
        note: Sool told you the flaw in GANYMEDE's claim.
      call_quaile:
        label: Call Hesper Quaile, and offer her the story (Cr1,000)
        if: lantern_fate == 'walked'
        text: |
          "Frozen children," says Quaile, over the sound of taps. "Oh, that's lovely. I'll have a man in the
          public gallery, and I'll see that the Receiver knows he's there. Do try to have somebody cry."
        credits: 1000
        set: {brief: reporter}
        note: You sold Berit's story to Hesper Quaile, who put a reporter in the court.
      call_a_lawyer:
        label: Try to find someone who has beaten GANYMEDE in court
        test:
          skill: [network, research, communications]
          situation: [current_affairs]
          success:
            text: There is one, and {actor} gets her out of the bath. "Ask when they filed," she says. "They always file before they've surveyed. It's the only thing I ever caught them on."
            set: {brief: dates}
            note: A lawyer told you the flaw in GANYMEDE's claim.
          failure:
            text: The firm that {actor} has heard well of was bought some years ago. "GANYMEDE Legal," says a voice. "Who's calling?"
      call_the_cab:
        label: Call the walker's cab, and keep the driver company
        text: |
          Dunnock has been in there since breakfast on the day they came. He isn't allowed to open the lid.
          "It's all right if the cameras are working," he says. "It's like having a window. If they went I
          don't know what I'd do." He thanks you for ringing.
        set: {knows_dunnock: true}
        note: Dunnock told you that he could not bear the cab without its cameras.
    goto: day_done
