# Three days at Lagrange Junction, and five things worth doing with them.

scenes:
  pawnshop:
    title: Sabato's Loans
    text:
      - |
        You'll have heard it told other ways, but I was there. I was behind the stove in Sabato's Loans the night
        you walked in, so sit still and I'll tell you what you did.

        Lom Sabato had the train laid out on his counter in pickled eggs. "Steerage. Livestock. Saloon. The law.
        Vault. Engine." He ate the law.

        "Hyper-Rail One. Earth to Mars, thirty-one years, never robbed and never late. Mrs. Crake owns it, and she
        punches the tickets herself since she caught a conductor rounding down. Friday she comes through with the
        payroll for all her mines. Ninety thousand dollars, after my end. There's diamonds aboard too, and a live cow.
        And there's Marshal Obuya."

        The stove quit drawing when he said that name. Your pilot, Zuzu, looked up from her crossword.
      - '"One question comes with the plan," said Lom. "Or ask me nothing, and I''ll make it up in cash."'
    note: The vault is at the front of the train, past the guard car. The payroll is worth $90,000.
    choices:
      ask_catch:
        label: Ask how the Marshal took the last gang (an edge in a duel with him)
        text: |
          Lom pointed to a shelf. There were five right-hand gloves on it, hardly worn.

          "They drew on him. He's never killed a soul, you understand. The company can't work a corpse. He's made
          a study of how much of a person a mine needs, and he shoots off the rest." Lom had stopped eating.
          "One of them wrote me, left-handed. He hums a hymn, and he draws on the word *river*. Don't look at his
          eyes. Listen."
        set: {knows_draw: true}
      ask_zuzu:
        label: Ask Zuzu how she means to pick you up (a safer jump to her ship)
        text: |
          "You jump and I'm there," said Zuzu. "Up until the Phobos guns. Dawdle past those and you'll want another
          way home, because I like you fine but I love my ship." She thought it over, then went out and strung a
          cargo net under her hatch that would have held a falling moon.
        give: net
      ask_more:
        label: Ask about the cow (a sure way to steal her)
        text: |
          "One hundred percent cow," Lom whispered. "There's a man on Ceres has wanted one all his life, and he'll
          go sixty thousand." He reached under the counter and came up with a block of salt. "She'd follow that off a cliff."
        give: salt
      take_job:
        label: Ask nothing, and take $3,000 up front
        text: Lom counted it out like a man pulling his own teeth, and threw in the engine. It was mostly vinegar.
        credits: 3000
    goto: the_wall

  # The prover lays out its fields in the order that it first meets them. Meeting the crew and `pargeters` before
  # the Alarm saves it two fifths of its work, so this reads the one, and sets the other to what it holds already.
  the_wall:
    branch:
      - if: anyone.consequence.wanted
        text: On your way out Lom took one of your posters down off the wall. He'd have it back up Saturday, he said, with a new price.
        set: {pargeters: rivals}
      - set: {pargeters: rivals}
    goto: junction

  junction:
    title: Lagrange Junction
    text:
      - if: days == 3
        text: |
          The Junction was a water tower, a signal box and two streets, bolted to the line right where Earth's pull
          gives out. It was so far from anywhere that the roosters crowed by telegraph. You had three days, and
          anything worth doing there took one.
      - if: days == 3 and crew.size >= 2
        text: |
          Now, luck is dealt like cards, so much to a hand. A bandit who pulls off one job has spent it, and every
          job after that comes {crew.size >= 3: two points|a point} harder, gunfights excepted. A smart gang thinks twice before it
          plays its best hand for small change.
      - if: days == 3 and crew.tuesday and crew.deacon
        text: |
          Tuesday crossed the street to keep clear of the signal box. "Nine years you worked there," said Deacon, "and
          they fired you under the wrong name. I call that a clean record." Tuesday asked him how the cemetery business was on Jupiter.
      - if: days == 3 and crew.tuesday and not crew.deacon
        text: Tuesday crossed the street to keep clear of the signal box. Nine years in it, and the letter that fired them had the wrong name on it.
      - if: days == 2
        text: Two days to go. The porters were out painting every part of the depot that Mrs. Crake might look at.
      - if: days == 2 and crew.magpie and crew.biscuit
        text: |
          Magpie said that if Biscuit snored like that on the train they could skip the dynamite. Biscuit picked
          her up, set her on top of a freight wagon, and went in to breakfast.
      - if: days == 1
        text: One day to go, and the rails had started singing. Men were shaving by holding a razor to the track and leaning in.
    choices:
      tickets:
        label: Talk the ticket agent out of first-class tickets
        once: true
        test:
          skill: tootin
          situation: [jobs, officials]
          minor:
            label: somebody gets a good look
            text: The agent sketched his customers to pass the time. He had a gift for a likeness and a cousin who printed posters.
            suffer: wanted
          major:
            text: '{actor} claimed to be the Governor of Ceres. So did the next man in line, and he had the sash. He sent for the law and a photographer.'
            suffer: wanted
            tick: {alarm: 2}
          boon:
            text: Halfway through the lie, {actor} hit on a way of holding the eyebrows that would have got a loan out of a rattlesnake.
            gain: honest_face
          success:
            text: |
              {actor} told him about the bishop, the fire and the first set of tickets. The agent cried so hard he
              had to stamp the new ones twice, and he sent the bishop a dollar.
            give: tickets
            call: spend_luck
          failure:
            label: No tickets, and the day is gone
            text: The agent heard the whole story out, allowed it was the best he'd had all year, and slammed the window.
      drawings:
        label: Break into the engineer's office for the blueprints
        once: true
        test:
          skill: rootin
          situation: [jobs, locks]
          minor:
            label: the break-in is reported
            text: The office kept a parrot. By sunup it was telling the whole street what {actor} had said about the filing.
            tick: {alarm: 1}
          boon:
            text: '{actor} spent an hour in the tripwire catalogs and came out able to smell a booby trap through a brick wall.'
            gain: eye_for_traps
          success:
            text: |
              They were filed under T, for Train. They showed a crawlway beneath the guard car, every wire in the
              vault, and the one bolt that held steerage on.
            give: drawings
            call: spend_luck
          failure:
            label: No blueprints, and the day is gone
            text: You ran home with a roll of paper as fat as a hog and spread it on the bed. It was the depot privy, in nine views.
      dynamite:
        label: Shoot against the ice miners for a stick of dynamite
        once: true
        test:
          skill: shootin
          situation: [jobs]
          minor:
            label: it is loud
            text: The miners kept the prizes right behind the targets, and {actor}'s last shot went on through and hit second prize. They heard it on the Moon.
            suffer: deafened
          boon:
            text: '{actor} broke a bottle that had not been set up yet. I have the pieces at home.'
            gain: dead_eye
          success:
            text: Six shots, six bottles, and the foreman handed over his last stick. "If it starts to sweat," he said, "so should you."
            give: dynamite
            call: spend_luck
          failure:
            label: No dynamite, and the day is gone
            text: You came in fourth, behind the camp mule, who had kicked a rock. Fourth prize was a look at the dynamite.
      pod:
        label: Crate up an escape pod and ship it as freight
        once: true
        test:
          skill: bootin
          situation: [jobs, hauling]
          minor:
            label: you owe Lom $15,000 for the crane
            text: The pod got away and rolled through Lom's crane, the long way. He came out with a napkin in his collar and wrote down a figure.
            set: {owes_lom: true}
          boon:
            text: After a day of wrestling two tons in no gravity, {actor} could have waltzed on a comet.
            gain: space_legs
          success:
            text: '{actor} walked that crate up Main Street like a drunk uncle and slung it on the dock at one minute to five. The label said PIANO, THIS WAY OUT.'
            set: {pod_aboard: true}
            call: spend_luck
          failure:
            label: No pod, the day is gone, and on 5 or less you owe $15,000 for a crane
            text: The freight dock shut at five. At six the crate was still wedged across Main Street, and a man had opened a saloon in it.
      steward:
        label: Buy drinks for a steward Mrs. Crake fired, and hear her secrets
        once: true
        text: |
          He'd been half a minute late with an egg, and he drank like a dry well. "She's borrowed on it," he said, along
          about the fifth glass. "*Never late*. It's wrote in the bonds. One minute behind and the banks get the whole
          railroad. And there's a brake cord in the cab, just hanging there."

          At the eighth he got under the table before he'd go on. "The Marshal's on paper, same as the miners. He thinks
          every head he brings in takes a month off. I've seen it. It's in the tin box in the vault, under O, and God
          help whoever's near when he reads it."
        set: {knows_crake: true, knows_marshal: true}
    goto: nightfall

  nightfall:
    add: {days: -1}
    branch:
      - {if: days == 2, goto: water_tower}
      - {if: days == 1 and newcomer.here, goto: back_stairs}
      - {if: days == 1, goto: second_night}
      - goto: chop_house
