# The two things that can happen on any number of jumps, and the epilogue of all the lanes_ files.

decks:
  lanes:
    cards:
      quiet_jump:
        weight: 7
        text:
          - random:
              - An ore train goes by the other way, and takes most of the afternoon about it. On the last truck somebody has a greenhouse, and is in it, tying up tomatoes.
              - You find a pencil note behind the fuse panel, from some earlier owner. *If you are reading this it is the third one along. I am sorry.* It is the third one along.
              - A suit glove is travelling down the lane at very nearly your own speed, palm forward. It keeps you company for a day and a half, and you catch yourself saying good night to it.
              - The buoys on this stretch were paid for by subscription, and each has a name on it. *Alice Tench, who liked to see people home.* You pass her at four in the morning.
              - The gravity cuts out during supper. By the time it comes back you have nearly all the stew in the pan again, and are directly underneath the rest.
              - Two masters somewhere ahead are playing chess over the open channel, without a board. They have disagreed for some hours about where a bishop is, and other ships are taking sides.
              - A funeral passes, five small ships in line with their lamps hooded. You dip yours. The last of them signals *thank you*, and then, after a moment, *is this right for Hush*.
              - Frost grows on the inside of the aft port overnight, in ferns. One has reached the place where you lean your forehead, and gone round it.
              - For six minutes the scope shows a ship exactly your size, exactly astern. When you turn on the galley light, a light comes on in her. The handbook calls this a lane echo, and advises against waving.
              - A works outing overtakes you with a face at every port. They are holding up letters, one each, but have changed seats since it was arranged. You are wished a SAFE VOAGEY.
              - Nothing breaks. You go round twice with a lamp, looking for it, and then sit on the ladder in the warm draught from the drive and eat a whole tin of peaches.
              - The lane bends near a red star, and for an hour everything aboard is the colour of a good fire. The dented kettle looks like something that was left to you in a will.
              - In a lay-by a GANYMEDE tug is waiting beside a very old freighter, with her lines coiled ready. One window in the freighter is lit. Somebody inside is laying a table for one.
              - A woman's voice reads the lane forecast at midnight. Gravel, moderate, clearing later. You have never needed it, and you find that you have stayed up.

      worn_coil:
        if: coil == 'worn'
        weight: 8
        text:
          - sequence:
              - The second-hand coil drops a tone, and every spoon in the galley turns to point at it. The buoys, which have been flicking past, go by slowly enough to read. There is a smell of burnt hair.
              - The coil has begun to sweat. Bright beads of something run up it, gather at the top, and drip on to the ceiling. Scratched on the casing, in the hand of the *Patience*'s engineer, is *NOT AGAIN*.
              - You are woken by silence. The coil has stopped, and the wall of the lane is coming up on the left like a kerb. A kick starts it. It runs for a minute, and waits to be kicked.
              - "The coil is at it again: the spoons, and then the sweating, and then the sulk."
        choices:
          worn_shims:
            label: Hail the buoy tender, and buy new shims at her price
            cost: 700
            text: [{cycle: ['"Is that the one out of the *Patience*?" she says. "It put my eldest through college."', She has them ready in a bag with your name on it., She asks after it as you would after an invalid.]}]
          worn_nurse:
            label: Pack it with fuse wire, and nurse it
            cost: 400
            test:
              skill: [engineering, mechanical, electronics]
              situation: [repair, improvised]
              success: {text: [{cycle: ["{actor} finds the place, and leans on it with a broom until you are in.", "It eats the whole reel, and picks up.", "{actor} calls it something, quite quietly, and it catches."]}]}
              failure:
                text: [{cycle: [It spits the wire across the compartment and takes a bearing with it. You finish the jump at a walk., "There is a green flash. When you can see again, the ship has stopped and the wire is a puddle."]}]
                credits: -400
                add: {days: -1}
          worn_crawl:
            label: Throttle back, and lose a day
            text: [{cycle: [You are overtaken by a dredger., "It purrs, now that it has its own way."]}]
            add: {days: -1}

routines:
  remember_lanes:
    text:
      - if: gossamer_stayed
        text: Mr Anstey does not live to see the gossamers open again. His notebook goes to a library, where it is the only record. Under *Ships that waited* there is one name.
      - if: fever == 'left'
        text: The *Plain Dealing* is let into port after fifty days, with two thirds of her people. A list is posted. You never asked the boy's surname, and there are two Tobiases on it, one in each column.
      - if: fever == 'caught'
        text: Tobias off the *Plain Dealing* is dosed a day before the spots, and gets over it. His mother, who gave him her share as well, does not.
      - if: fever == 'taken' or fever == 'denied'
        text: Tobias grows up with an aunt, strong and cheerful. The spotted fever goes through the streets behind her house that season and kills twenty-six. It is never learned how it got ashore.
      - if: fever == 'owned'
        text: Dr Amankwah stops the spotted fever at one street, and three graves. She leaves the boy's name out of her report, so that he will not come across it when he can read.
      - if: sixty_end == 'moored'
        text: Eustace and Philippa keep their two buoys side by side, with washing between them, and after that there is a long dark gap. Pilots curse it, and send a card at the anniversary.
      - if: sixty_end == 'apart'
        text: Sixty-One and Sixty-Two keep their stations. Every night at ten both lights stutter for a quarter of an hour, and ships that can read lamp look the other way.
      - if: wishbone_end == 'cured'
        text: Mrs Adeyemi carries the mail until she is eighty. She has been heard to say that the Wishbone was better when she could not see it.
      - if: wishbone_end == 'reported'
        text: Mrs Adeyemi, late of the mail, has a room at Tollgate facing the field. She can tell every ship by its engines, and shuts the window for one of them.
      - if: wishbone_end == 'led'
        text: Mrs Adeyemi's mail is late all that season, and in the spring it does not come. They find the packet on the third rock of the Wishbone. The bags had been put out on a line beforehand, with a lamp on them.
      - if: scrivener == 'beaten'
        text: Miss Scrivener gets seven years, and by the second of them the warders are putting up their hands to leave the room.
      - if: scrivener == 'paid'
        text: Miss Scrivener is never caught. Desmond is thirty-four, and she thinks that he may be ready to leave next year.
      - if: adrift == 'left'
        text: Sool Vantongue is taken off his launch on the sixth day, alive, less four toes. He is charged for the tow, and stays with the firm.
      - if: adrift == 'saved' and not far_away
        text: A tin of very good biscuits follows you about the Shallows for a year, readdressed from port to port. There is no card from Sool Vantongue, but the tin has been rinsed.
      - if: stowaway == 'home'
        text: "Pim Brack never goes back to school. At fifteen she knows every pipe {lantern_dead: that is left of|in} the Lantern, and spells as she pleases."
      - if: stowaway == 'school'
        text: Pim Brack goes back after the holidays, and sticks it for eight years. She comes out a lawyer. Umbral, which paid for it, has cause to be sorry.
      - if: outside == 'in'
        text: Dunnock gets a place as a roofer. His daughter says he can manage a room now, if she is in it.
      - if: lamp_rod == 'saved'
        text: Mr Keogh, cook of the Middle Ground light, keeps both hands. His pastry is heavier than it was, and he will not have a chain in the kitchen, even on the plug.
      - if: lamp_rod == 'left'
        text: The Middle Ground light never went out. There is a plaque in it to Cornelius Keogh, cook, which gives the number of hours.
      - if: chainman == 'towed'
        text: Absalom Quill has a medal for going hand over hand from Tollgate to Hush. Mrs Quill keeps it polished, and has never been able to look at it.
      - if: chainman == 'told'
        text: Absalom Quill gives up the chain nine buoys short. He takes his wife round the Shallows by boat, and is astonished at how much there is on either side.
      - if: foretold_gave
        text: The Expectant settle on a moon beyond the chart. Your ship is in their scripture, much larger, and drawn by swans.
