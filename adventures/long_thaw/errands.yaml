# Days of preparation. Each costs a segment of the ice and opens another way past the walker or the Receiver.

vars:
  days: {start: 0, max: 4}
  brief: {start: none, options: [none, dates, bees, reporter]}
  knows_field: false
  staked_the_spring: false

scenes:
  the_house:
    title: The House
    text:
      - if: days == 0
        text: The relay is jammed. The porter has not been seen since Rusk knocked. Berit cannot travel for two days. Each day that you spend here rots the ice, and the road may take one or two more.
      - if: days == 1
        text: The wind has gone round to the south. The walker spends the morning taking the woodshed apart and laying the boards in rows. Berit gets as far as the stairs.
      - if: days == 2
        text: Water stands ankle deep on the lake. The walker has started on the laundry roof. Berit has climbed the stairs twice, and she is ready when you are.
      - if: days == 3
        text: A crack runs from the island to the shore, wide enough to lose a sledge in. The laundry is gone to its footings. Above the cloud you can hear a tug holding station.
      - if: days == 4
        text: The whole lake is grey, and it moves. The walker is measuring the wall of the ward.
    branch:
      - {if: days == 4, text: The ice will not give you another day here., goto: breakfast}
      - choices:
          see_the_porter:
            label: Find the porter, and learn why he hid from Rusk (a day)
            if: days < 4
            once: true
            goto: boiler_room
          see_the_ship:
            label: Go down to the ship, for proof that Berit is crew (a day)
            if: days < 4
            once: true
            goto: the_marguerite
          see_the_gang:
            label: Go to the ice gang, who have explosives and know the lake (a day)
            if: days < 4
            once: true
            goto: ice_gang
          see_the_dispensary:
            label: Make a weapon in the dispensary (a day)
            if: days < 4
            once: true
            goto: dispensary
          use_the_relay:
            label: Get one call out past the jamming (a day)
            if: days < 4
            once: true
            goto: relay
          go_out:
            label: Go out and face the walker
            needs: days >= 2
            why: Berit cannot travel yet.
            goto: breakfast
    goto: breakfast

  breakfast:
    title: Five in the Morning
    text:
      - |
        The range is already lit. Berit has made porridge for sixty, the only quantity she knows, and she stands
        over you until you have eaten.
      - if: crew.edda
        text: She has salted it the old way. Edda stops with the spoon in her mouth. "My mother did that," she says.
      - if: crew.echo
        text: Echo is filing a pair of snow goggles down to slits. "All that white," she says. "I'll be half blind out there."
      - if: crew.bram and crew.echo
        text: '"Then keep a hand on my back," Bram says. "I''ll go where you can see me."'
      - if: crew.ace and crew.edda and sided != 'none'
        text: Ace and Edda have not spoken since the quarrel. She checks the straps of his vest anyway, and he lets her.
      - |
        "I'm scared of this Receiver," Berit says. "More than the gun. I failed my galley certificate the first
        time. I knew it all, and then there was a man looking at me."
    choices:
      rehearse_her:
        label: Question her as hard as he will (it may give her much nerve)
        test:
          task: Harden Berit for the court without breaking her
          skill: [bureaucracy, psychology, command, deceive]
          free_edge: word_to_berit == 'none'
          free_edge_label: never having promised her anything
          success:
            text: |
              {actor} asks her name, her rating, and by what right she stands there. The first time she whispers.
              The fourth time she hits the table with the ladle. "Because it's my ship," she says. "They're my
              people. I fed them."
            add: {nerve: 2}
            note: You rehearsed Berit for the hearing.
          failure:
            label: She comes to believe that she cannot do it
            text: '{actor} presses too hard. By the third question Berit is agreeing. "You''re right," she says. "It should have been someone else."'
            add: {nerve: -1}
      ask_about_home:
        label: Leave the court alone, and ask why she signed on (a little nerve, for certain)
        text: |
          "There was a poster with a field on it. We lived on level ninety, and Tam had bad lungs. I thought, he
          could breathe there. I didn't read the rest."

          You take her to the window and show her the south shore, where the snow is sinking. There will be grass
          on it in two years. She looks for a long time.
        set: {knows_field: true}
        add: {nerve: 1}
        note: Berit told you why she signed on.
    goto: the_yard

  day_done:
    add: {days: 1}
    tick: {ice: 1}
    goto: nightfall

  boiler_room:
    title: The Porter
    text:
      - |
        He is behind the boiler, in a gap half a metre wide. He has been there since the walker came. "Edwin
        Pemberly," he says. "Sister's brother. I was twenty-six years with GANYMEDE, and I missed a date. They
        don't kill you for that. They put you in a cot and take the number off it."
      - if: sool_fate == 'turned'
        text: You tell him that Sool Vantongue thinks he is dead, and turned witness for fear of the same. "Then he's braver than I was," Pemberly says.
      - if: sool_fate == 'partner' or sool_fate == 'at_large' or sool_fate == 'arrested'
        text: You name Sool Vantongue. "I trained him," Pemberly says. "Whatever he did at the Lantern, he had it from me."
      - |
        "I know that machine. I signed for it. And I know what her contract hides, which would count with a
        Receiver. But if my name is spoken in that court they'll have me in a week." Beside him the boiler
        knocks and leaks.
    choices:
      promise_pemberly:
        label: Promise to keep his name out of court
        text: |
          He draws it on the wall in soot. Rungs run up behind the left foreleg. At the top is a yellow handle
          that blows the lid, for getting dead drivers out. "And the twelve years is before board and lodging.
          Nobody has ever finished. I wrote that clause."
        set: {word_to_pemberly: true, knows_handle: true}
        note: You promised Edwin Pemberly that you would not name him. He told you about the yellow handle.
      mend_his_boiler:
        label: Promise nothing, and get him talking while you mend the boiler
        test:
          skill: [mechanical, network, psychology]
          situation: [reputation, repair]
          free_edge: paying_guest
          free_edge_label: six weeks as his neighbour
          success:
            text:
              - if: actor == 'echo'
                text: He has read the file on the Ninth Gallery. He watches Echo's hands for an hour before he passes her a spanner.
              - |
                By evening {actor} has the leak packed, and Pemberly has told it all with his face to the fire. A
                yellow handle above the walker's left foreleg blows the lid. The twelve years is before board and
                lodging, and nobody has ever finished.
            set: {knows_handle: true}
            note: Edwin Pemberly told you about the yellow handle, and what GANYMEDE's contract hides.
          failure:
            label: He tells you nothing, and the day is gone
            text: '"You''d use me," he tells {actor}. "I would, in your place." He works himself further into the gap and shuts his eyes.'
    goto: day_done

  the_marguerite:
    title: The Marguerite
    text:
      - |
        The shaft drops through eighteen metres of ice, and meltwater runs down the rope into your sleeves. At the
        bottom is a door. Inside, the cots are stacked six high, each with a green light. Some have a dry sprig
        tied on instead. The hull creaks as the lake shifts its grip.
      - if: crew.edda
        text: |
          The signs are in Edda's alphabet. She reads every one aloud. {crew.bram: Bram stays at her shoulder and does not hurry her.}
      - The crew list is in the purser's office, four decks down, in the dark and close to the waterline. There is also a dead terminal here by the door.
    steps:
      - choices:
          feel_the_way:
            label: Climb down through the dark decks for the crew list
            test:
              skill: [recon, survival]
              situation: [dark, tunnels]
              free_edge: anyone.gear.echolocation_rig or anyone.gear.hand_lamp
              free_edge_label: a rig or a lamp to find the way
              success:
                text: The ship lies on her side, so the corridors are wells. {actor} goes down them by the door frames, sounding each bulkhead for water. The ship's articles are in the top drawer, dry.
                give: [articles]
                note: You brought up the ship's articles, with Berit's name on them.
              failure:
                label: The lake gets in, and the crew list is lost
                text: "{actor} opens the wrong door, and the lake is behind it. The water throws {actor.them} the length of the corridor. By the time the door is dogged again the purser's office is under ten metres of water."
                note: You flooded the purser's office, and the crew list with it.
                hazard: {damage: 2D, max: 1}
          wake_the_ship:
            label: Power up the terminal, and print the crew list
            test:
              skill: [electronics, research, system_ops]
              situation: [old_world, power]
              free_edge: cell_charged
              free_edge_label: a full power cell
              success:
                text: "{actor} warms the board with bare hands until it will take a current. The screen comes up amber. It prints the ship's articles, with every signature, and goes out for good."
                give: [articles]
                note: You got the ship to print her articles, with Berit's name on them.
              failure:
                label: No crew list, and Rusk's lawyers learn what you are after
                text: The ship wakes and does what she was built to do. She broadcasts {actor}'s request on the distress band, three times, and burns out. Overhead the walker stops moving to listen.
                set: {lawyers_ready: true}
      - text: The shaft is filling, and you have ten minutes. Cot 290 is two tiers up. On the door frame, GANYMEDE's surveyors have left a tag.
        choices:
          look_at_tam:
            label: Climb up to see Tam, for Berit's nerve
            text: |
              He has her chin. He has been put in with one sock on. The light is green, and you watch it for a full
              minute to be sure. When you tell Berit about the sock she laughs, and then she has to sit down on the
              floor.
            add: {nerve: 1}
            note: You went to see Tam Oduya in his cot, and told his sister.
          count_the_lights:
            label: "Chip the surveyors' tag out of the ice, for the Receiver {brief != 'none': (you already have a point against the claim)}"
            text: It takes all ten minutes. Upstairs you hold it against the claim on the door. Rusk filed a month before anyone surveyed the ship. The law requires it the other way round.
            set: {brief: dates}
            note: You found a flaw in GANYMEDE's claim.
    goto: day_done

  ice_gang:
    title: The Ice Gang
    text:
      - if: not lantern_died
        text: |
          The ice gang are Sleepers who woke years ago and never went further than the shore. Each has someone
          still below. Their foreman, Mrs Achterberg, taught music once. The saw has bent her sideways.

          "My husband is number 301," she says. "That woman would have him up in a year. If we cross her and she
          wins, she'll turn us out on the ice. Tell me why we should."
      - if: lantern_died
        text: |
          The ice gang are the Lantern's over-sixties. Their foreman is a big man who wears a dressing gown under
          his oilskins. He has not spoken to you in six weeks.

          "Fifty-one years I lived behind one door," he says. "Now I have a bunk. If we cross GANYMEDE and it wins,
          I won't have that. And here you are again."
      - if: lantern_died and promise_broken
        text: '"You gave your word last time. We believed it."'
    steps:
      - choices:
          deliver_the_post:
            label: Break the seal on their post, and then ask for help
            if: has.post
            text: |
              He calls the names himself. One by one they lay down their saws and walk off across the ice to read.
              His own is two pages. He reads with his back to you, and his shoulders shake. "They're all alive," he
              says. "What do you need?"
            take: [post]
            set: {cutters_help: true}
            note: You delivered the Lantern's post.
          call_on_the_gang:
            label: Ask for help, as one of the gang
            if: gang_trusts and not has.post
            text: You do not make a speech. You have hauled and bled beside them, and you ask. The foreman looks round at the others, and nobody looks away.
            set: {cutters_help: true}
            note: The ice gang stood by you, because you had worked beside them.
          ask_the_gang:
            label: Stand on a sledge, and ask them to risk it
            if: not gang_trusts and not has.post
            test:
              task: Win the ice gang's vote
              skill: [command, charm, psychology]
              situation: [rally]
              free_edge: sawed_ice
              free_edge_label: having worked beside them
              hindrance: lantern_fate == 'sold' or (lantern_died and promise_broken)
              hindrance_label: their memory of the Lantern
              success:
                text: "{actor} has to shout over the wind. Nobody has asked the Sleepers what they want, and there is one upstairs who can be asked. The mittens go up slowly. It is carried by five."
                set: {cutters_help: true}
                note: The ice gang voted to help you.
              failure:
                label: They refuse
                text: They hear {actor} out. Then a saw starts, and another.
                set: {cutters_help: false}
                note: The ice gang would not take your side.
          sound_it_yourself:
            label: Keep them out of it, and stake out a trap on the thin ice yourself
            text: |
              You rope up and sound the lake with a pole until dusk. Left of the causeway, over the spring, the pole
              goes through at one push. You find a tongue of blue ice that runs out across the rot and will carry
              one person. You mark it with stakes.
            set: {knows_spring: true, knows_thaw: true, staked_the_spring: true}
            note: You staked a safe path across the rotten ice over the spring.
      - branch:
          - if: cutters_help
            text: |
              The foreman wants the walker on the grey acre left of the causeway, where the spring has eaten the ice. They
              will come out with you when you face the walker. They also have two blasting charges, the last on
              the island.
            set: {knows_spring: true}
            choices:
              keep_the_charges:
                label: Keep the charges for the walker
                text: '"They only bite on something that''s standing still," the foreman says. "Or put one down a hatch." You carry them indoors under your coat.'
                give: [ice_charge]
              cut_the_lake:
                label: Have them blow a relief channel (today costs no ice)
                text: They lay them at the outflow. The shots go off together, and a day's meltwater pours away down the gorge. All round the island the ice settles and goes quiet.
                add: {days: 1}
                note: The ice gang drained the meltwater, and bought you a day.
                goto: nightfall
    goto: day_done

  dispensary:
    title: The Dispensary
    text:
      - |
        It is a stone cell with frost on the inside of the door. There is a carboy of ether, which would put a
        driver to sleep. There is a heart starter with a cracked case, which could stall a machine long enough to
        set a charge on it. You have the daylight for one of them.
      - if: crew.edda
        text: '"There is a man in that cab," Edda says. "If it is ether, I measure the dose. I won''t have it guessed."'
    choices:
      bottle_the_ether:
        label: Bottle the ether, for the driver
        give: [ether]
        test:
          task: Fill the flasks without breathing it
          skill: [chemistry, survival]
          situation: [sedation]
          free_edge: paying_guest
          free_edge_label: the masks in Sister's stores
          success:
            text: "{actor} pours with the window open and the snow blowing in. Three flasks, sealed with wax. The walker draws its air through a grille in the heel."
            note: You bottled three flasks of ether.
          failure:
            label: You get the flasks, and a bad fall
            text: "{actor} seals the third flask, and the room slides sideways. The edge of the bench is stone."
            note: You bottled three flasks of ether, and were overcome by it.
            hazard: {damage: 2D, max: 1}
      rewire_the_starter:
        label: Rewire the heart starter, to stall the machine (only a demolition charge will finish it)
        give: [starter]
        test:
          task: Rewire it without taking the charge
          skill: [electronics, engineering, mechanical]
          situation: [improvised, power, repair]
          free_edge: cell_charged or paying_guest
          free_edge_label: proper parts to work with
          success:
            text: "{actor} strips out the limiter and winds a coil from a bedspring. The trial shot crosses the room and welds the door latch. It will stall the walker for a few seconds, and a stalled machine can be blown up."
            note: You turned a heart starter into a weapon.
          failure:
            label: You get the weapon, and the first shock
            text: It discharges through {actor}'s wet sleeve. There is a smell of burnt wool, and a gap in the afternoon. It will do the same to the walker, and a stalled machine can be blown up.
            note: You turned a heart starter into a weapon, and took its first shock.
            hazard: {damage: 2D, max: 1}
    goto: day_done

  relay:
    title: One Call
    text: You lie all day on the north slope of the roof, behind the chimney where the gun cannot pick out your heat, and move a wire a finger's width at a time. At dusk you find a hole in the jamming. It will last three minutes.
    choices:
      call_lisle:
        label: Call Perpetua Lisle at Umbral, for a point of law
        if: lantern_fate == 'saved'
        text: |
          "Say *animus revertendi*," says Lisle. "Nothing is abandoned while its keepers mean to come back. It was
          decided about bees, and it has never been overruled. And be careful. I've deposed Rusk. I had the
          windows locked afterwards."
        set: {brief: bees}
        note: Perpetua Lisle gave you a point of law.
      call_sool:
        label: Call Sool, for all that he has on Rusk and her claim
        if: lantern_fate == 'sold'
        text: |
          He whispers it. Rusk filed her claim a month before her survey. She has pledged her own person against
          this job, and there is a cot waiting for her. "They record these calls," he says. "I know that. I wanted
          to tell you anyway."
        set: {brief: dates, knows_deadline: true}
        note: Sool told you the flaw in GANYMEDE's claim.
      call_quaile:
        label: Sell Berit's story to Hesper Quaile, for a reporter in court (you get Cr1,000; Berit will hate it)
        if: lantern_fate == 'walked'
        text: |
          "I'll have a man in the gallery," Quaile says, "and the Receiver will know it. I want the brother, and I
          want her crying." Berit has been holding the foot of the ladder. She heard.
        credits: 1000
        set: {brief: reporter}
        add: {nerve: -1}
        note: You sold Berit's story to Hesper Quaile, who put a reporter in the court.
      call_a_lawyer:
        label: "Try to reach a lawyer who has beaten GANYMEDE {brief != 'none': (you already have a point against the claim)}"
        if: lantern_fate == 'unknown' or lantern_fate == 'lost'
        test:
          skill: [network, research, communications]
          situation: [current_affairs]
          success:
            text: There is one, and {actor} finds her with a minute left. "Ask when they filed," she says. "They always file before they survey. It's the only thing I ever caught them on, and it cost me my practice."
            set: {brief: dates}
            note: A lawyer told you the flaw in GANYMEDE's claim.
          failure:
            label: You reach GANYMEDE's lawyers, and they come to court ready
            text: '{actor} gets through, and sets out the whole case. The firm was bought last year. "GANYMEDE Legal," says the voice. "Thank you. That is very clear."'
            set: {lawyers_ready: true}
      call_the_wardens:
        label: "Call the wardens at Outfall, to hold the court door and vouch for you {wardens_warned: (they have already promised)}"
        text:
          - if: crew.bram
            text: Bram gives Iyo Steelshield's name, and the duty sergeant's voice changes.
          - You hold the handset out over the yard so that the sergeant can hear the walker working. "I can't come up there," she says. "I have four people and a sledge. Get to the town, and I'll see you into that court and tell him what I heard."
        set: {wardens_warned: true}
        note: The wardens at Outfall promised to see you into court.
      call_the_cab:
        label: "Call the walker's cab, and get to know the driver and his machine {knows_dunnock and knows_gait: (you already know his fear, and its step)}"
        text: |
          Dunnock has been sealed in since the causeway. "I can manage while the cameras work," he says. "It's like
          a window. If they went I'd have to get the lid off, I'd have to." He cannot stop the gun. He tells you to
          listen for a valve that knocks before each step. He begs you not to ring off, and then the hole closes.
        set: {knows_dunnock: true, knows_gait: true}
        note: Dunnock told you the walker's step, and that he cannot bear the cab without its cameras.
    goto: day_done
