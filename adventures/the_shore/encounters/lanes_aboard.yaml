# Quarrels in which the player takes a side, and two nights for a crew of one.

vars:
  # Whoever finds the sock.
  sock_finder: {type: character}

decks:
  lanes:
    cards:
      painted_dial:
        if: crew.ace and crew.echo
        once: true
        text: |
          Ace comes into the galley with the throttle dial in his mouth, and puts it down in the butter.

          "It's painted on," he says. "The red part. I've been flying in the red for a year. I've *told* people."

          "There's a block of wood under the lever," says Echo. "You get seven tenths. You've been very happy."

          "I outran a customs cutter!"

          "She was going somewhere else."

          He wants the block out, now, and the rest of the jump to see what the ship can do. Echo knows what it can do, having seen the welds.
        choices:
          dial_ace:
            label: Side with Ace, and take out the block (it may save a day, or harm the ship)
            test:
              task: Hold her in the lane at full throttle
              skill: [piloting]
              who: ace
              hindrance: true
              hindrance_label: he has never had the other three tenths
              success:
                text: The buoys run together into a line. Ace does not make a sound the whole way, and afterwards he fetches the block and puts it back himself. "I just wanted to know it was there," he says.
                add: {days: 1}
              failure:
                text: At nine tenths something leaves the ship. Echo names it, by ear, and then the next one just before it goes.
                hazard: {damage: 5D, vehicle: good_intent}
          dial_echo:
            label: Side with Echo, and let her fit a thicker one
            text: Ace flies the rest of the way like a hearse, signalling every turn. It saves a surprising amount of fuel. That night Echo gets out her paints, and gives him a little more red.
            add: {fuel: 1}

      bram_paper:
        if: crew.bram and crew.edda
        once: true
        text: |
          Bram has written something out in capitals, and needs a doctor to witness it. It says that if he is badly hit he is not to be gone back for, or put in a tank at the ship's expense. He has costed himself. He has allowed for selling the armour.

          "No," says Edda.

          "It's my say."

          "I have had one lot of people decide that I'd be better off going on without them. I wasn't asked then, either."

          He turns the paper round to face you. Any two of the ship's company will do, at a pinch.
        choices:
          paper_sign:
            label: Side with Bram, and sign (you get Cr300)
            text: |
              He thanks you, and that night he sleeps right through, which nobody has known him do. In the morning he puts his burial money in the common purse, since there will be no body.

              Edda files the paper with the ship's documents. You notice later that she has filed it under the leak.
            credits: 300
          paper_tear:
            label: Side with Edda, and ask whether he would obey it if it were hers
            test:
              skill: [psychology, command]
              situation: [purpose, read_people]
              success:
                text: '"That''s different," says Bram. Edda waits. He looks for the difference for most of a minute, like a man patting his pockets, and then he rolls up his sleeve and lets her see to the arm he has been hiding.'
                rest: true
              failure:
                label: He finds his own witnesses
                text: He gets it witnessed by a notary at the next lay-by, for a fee, and wears it round his neck. For the rest of the jump Edda calls him Mr Hullward.
                credits: -300

      duct_cricket:
        if: crew.edda and crew.echo
        once: true
        text: |
          A cricket has come aboard with the vegetables and got into the ducts. Echo has not slept for two nights. She knows the ship by its sounds, and it is like having a lamp swung in her face. She has just walked into a door.

          She has traced it to the pipe above Edda's bunk, where she has found a saucer, with a slice of cucumber.

          "We had them behind the stove," Edda says. "I thought they had all died, with everything else. It's the same *note*."

          "There's a pump going bad somewhere," says Echo, "and I can't hear which."
        choices:
          duct_out:
            label: Side with Echo, and board it out at the next buoy
            cost: 200
            text: Edda carries it across herself, in a pill box, and gives the keeper written instructions. Echo finds the pump in a minute. Some nights afterwards you hear the cricket again, and trace it to the engine room, where Echo is practising with a comb.
          duct_stay:
            label: Side with Edda, and hunt for the pump by hand
            test:
              skill: [mechanical, recon]
              situation: [repair, patience]
              hindrance: true
              hindrance_label: the cricket
              success:
                text: It is the last that you take apart. Echo moves her hammock to the airlock. Edda sleeps with her door open, and says something in the night, quite crossly, to a sister.
                rest: true
              failure:
                text: The pump announces itself at three in the morning, through the side of its casing. In the hush afterwards, the cricket starts up.
                credits: -600

      equipment:
        if: crew.tull and ace.bane.mistaken_for_property
        once: true
        text: |
          Ace wants his life insured, for Old Marrow's sake. Carrow has no table for Hounds. It will cover him tomorrow, however, as ship's equipment, and he has brought Tull the form. He has filled in *Make* and *Condition* himself.

          "I won't," says Tull. He is trembling. "It's a false statement. You are not a fitting."

          "I get called one for free. This way the kid gets ten thousand."

          "If I had the figures I could draw up a proper table. They'd have to look at it. One chance in three."

          "And if I fly into something while they're looking?"
        choices:
          equipment_sign:
            label: Side with Ace, and sign for him as ship's stores
            cost: 200
            text: A brass tag comes by the next relay, to be fixed to the item. Ace says it is rather smart. He wears it with the number turned inwards, and Tull, who has always called him Ace, begins calling him Mr Trueflight-Ember.
          equipment_table:
            label: Side with Tull, and lie by while he calls every Hound in range
            cost: {days: 1}
            test:
              skill: [research, bureaucracy, network]
              situation: [officialdom]
              success:
                text: Carrow accepts it, and pays the usual fee for a new table. It is headed *Lives*. Ace asks to see his own line, reads it, and goes off to call Marrow about nothing in particular.
                credits: 600
                add: {with_slate: 1}
              failure: {label: Carrow will not have it, text: "It comes back with a slip, redirecting it to Livestock. Tull begins a fair copy."}

      surplus:
        if: crew.pepper and crew.bram
        once: true
        text: |
          Bram has taken an inventory, and has had Pepper stand in front of it. Since she came aboard, the ship has lost sixty bolts, a door, and a girder about as long as a man.

          "Wasn't doing anything," says Pepper. "Ten years I've been taking these apart. They've all got that girder,
          and it's never touching at both ends." She has sold it all, a pocketful at a time, and put the money in a
          boot. It comes to Cr700. It was going to be a surprise.

          "In the line we shot people for that," Bram says. He wants it bought back. There is a scrap boat in the next lay-by.
        choices:
          surplus_keep:
            label: Side with Pepper, and take the boot (you get Cr700)
            credits: 700
            roll:
              task: Find out what the girder was for
              dice: 2D6
              at_least: 7
              success: {text: "The ship comes out of jump as sweetly as ever, and a little quicker. Bram strikes the girder off the inventory. He does ask for the door back, as it was the lavatory's."}
              failure:
                text: It touches at both ends when the ship comes out of jump. "Oh," says Pepper, over the noise, with real interest. "I only ever saw them stopped."
                hazard: {damage: 5D, vehicle: good_intent}
          surplus_back:
            label: Side with Bram, and buy it all back at a loss
            cost: 200
            text: He holds the girder while she bolts it. "On the gang, if you didn't bring something in, they swapped you," she says, to the bolt. Bram takes out the inventory, writes *Pepper, 1* at the bottom, and shows her.

      sock:
        if: own.here and not visited.own_oath and (crew.edda or crew.echo or crew.bram or crew.ace or newcomer_2.here)
        once: true
        steps:
          - branch:
              - {if: crew.ace, set: {sock_finder: ace}}
              - {if: crew.echo, set: {sock_finder: echo}}
              - {if: crew.bram, set: {sock_finder: bram}}
              - {if: crew.edda, set: {sock_finder: edda}}
              - {set: {sock_finder: newcomer_2}}
          - text: |
              {sock_finder} has been clearing the air filter, and has found a sock in it. In the sock are Cr400 in small notes and a timetable of the boats out of the Shallows, soft with folding. It is {own}'s sock.

              "I put in everything I had," says {sock_finder}. "I thought we all did. I sold my good blanket."

              "It's not for leaving," {own} says. "It's so that I could." {own.They} want{own.s} {own.goal}, and what {own.they} {own.has} is a share in a debt.

              The sock lies on the table between them. Supper is getting cold on either side of it.
            choices:
              sock_pool:
                label: Side with {sock_finder}, and put it in the purse (you get Cr400)
                text: "{own} counts it out, and asks for the timetable back. {own.They} {own.does} {own.their} work as well as ever. But at every port now there is a moment, at the foot of the ramp, when {own.they} read{own.s} the departures."
                credits: 400
              sock_keep:
                label: Side with {own}, and vote everyone a sock
                cost: 300
                text: It is minuted that anyone may leave, and has the fare. The ship feels larger at once. {sock_finder} spends the whole of it at the next lay-by, on a blanket.
                rest: true
              sock_back:
                label: Put it back in the filter, and serve the supper
                text: Neither of them mentions it again. When the filter is next cleared there is Cr420 in the sock, and {own} did not put in the twenty.

      notes:
        if: crew.size == 1
        once: true
        text: |
          There is a note on the kettle. It says *You have left the hold light on*, and you have.

          You are the only one aboard. You go through the ship with a wrench, and lie down with a headache. When you wake there is a note on your chest. *You did that yesterday.*

          There are more in the bin, dozens, smoothed flat. The writing gets larger as they go on. Whoever it is wants something very badly, and cannot think of the word for it. The last is stuck to the outer door of the airlock, beside the handle.

          *OPEN A WINDOW.*

          There is ink on your fingers.
        choices:
          notes_think:
            label: Sit down, and work out what you have been trying to tell yourself
            test:
              skill: [biology, chemistry, engineering, survival]
              situation: [diagnosis, sedation]
              success: {text: "Your nails are cherry pink. It is the galley heater, burning without enough air. You crawl to it and shut the cock, and when your head has cleared you write *Thank you*, and feel a fool, and leave it up."}
              failure:
                text: You come to yourself in the lock, in your underclothes, with the outer door a finger open and screaming. The cold clears your head. Afterwards you find the crack in the galley heater.
                hazard: {damage: 3D, max: 1}
          notes_call:
            label: Read the notes aloud on the open channel
            cost: {days: 1}
            text: '"Put your helmet on, my love," says a bargee at once. "Now, while I''m talking. It''s your heater." She stays on the comm all night while the ship airs, and makes you say the months backwards.'

      two_suppers:
        if: crew.size == 1
        once: true
        text: |
          A little tanker has been keeping level with you since morning. About six her master clears his throat on the comm. His name is Ferenc Bodnar, and he sees from your lights that you are single-handed too.

          "I don't want to dock. I'm no good at it, people. Only I generally have my supper about now, and if you were having yours, we might leave the channel open."

          He is going the slow way, by the outer buoys. You can hear him standing there with the plate.
        choices:
          suppers_stay:
            label: Go the slow way with him
            cost: {days: 1}
            text: |
              He has something that crunches. Once he says, "Pickle," and later on you say, "Beans." Afterwards he offers to watch both scopes, and you sleep the whole night through with another person's chair creaking in the room.

              Where the lane divides he floats a drum of fuel across. "I've talked your ear off," he says.
            add: {fuel: 1}
            rest: true
          suppers_draw:
            label: Keep your speed, and get him talking while he is in range
            test:
              skill: [psychology, network, charm]
              situation: [read_people]
              success: {text: "It comes out in a lump: his wife, the year, the make of the valve. Then he tells you which pump at the next port gives long measure. He is still talking when he fades.", add: {fuel: 1}}
              failure: {label: You frighten him off, text: '"Well," he says, at your second question. "It''s getting cold." The tanker drops astern, and puts her galley light out.'}
          suppers_decline:
            label: Tell him that you have eaten
            text: '"Of course," he says. "It is late." You have yours an hour afterwards, with the comm turned down, chewing quietly.'
