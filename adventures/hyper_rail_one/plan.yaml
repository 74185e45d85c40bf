# Three days at Lagrange Junction, and five things worth doing with them.

scenes:
  pawnshop:
    title: Sabato's Loans
    text: |
      Lom Sabato lays out the train on his counter in pickled eggs. "Steerage. Livestock. Saloon.
      Police. Vault. Engine." He eats the police.

      "Hyper-Rail One. Earth to Mars, thirty-one years, never robbed and never late. Mrs Crake owns
      it, and punches the tickets herself because she caught a conductor rounding down. Friday it
      comes through here with the payroll for all her mines. Ninety thousand, after my end."

      Behind him your pilot, Zuzu, is doing a crossword in pen.
    note: The vault is at the front of the train, past the police car. The payroll is worth $90,000.
    choices:
      ask_catch:
        label: Ask what happened to the last crew who tried
        once: true
        text: |
          "They're in mining now," says Lom. "It was the Marshal got them. Obuya. Lovely manners.
          He's twenty per cent slower than he was, so call him the fastest man you'll ever meet."
      ask_zuzu:
        label: Ask Zuzu how long she can keep up with it
        once: true
        text: |
          "Till the Phobos guns." She fills in a word. "Dawdle, and you'll want another way off.
          I would arrange one. I'm fond of you, but it's my ship."
      ask_more:
        label: Ask what else is aboard
        once: true
        text: |
          "Diamonds, on the passengers. Some paperwork I'd pay well for. And a cow." Lom lowers his
          voice. "A real one. Hundred per cent cow. There's a man on Ceres has wanted one all his life."
      take_job:
        label: Take the job
        text: Lom shakes on it, and passes you the engine. It is mostly vinegar.
        goto: junction

  junction:
    title: Lagrange Junction
    text:
      - if: days == 3
        text: |
          The Junction is a water tower, a signal box and two streets, bolted to the line where Earth's
          pull gives out. You have three days. Anything worth doing here takes one.
      - if: days == 3 and crew.tuesday
        text: Tuesday walks on the side of the street away from the signal box.
      - if: days == 2
        text: Two days left. The porters have started repainting the platform where Mrs Crake might look at it.
      - if: days == 1
        text: One day left. If you put your hand on the rail you can already feel it humming.
    choices:
      tickets:
        label: Talk the booking clerk out of first-class tickets
        once: true
        test:
          skill: tootin
          situation: [officials]
          minor:
            label: "{actor}'s face goes on a poster, for good"
            text: The clerk sketches customers to pass the time. He has a real gift for a likeness, and a cousin in the police.
            suffer: wanted
          major:
            text: The man behind {actor} in the queue is the very person whom {actor} is claiming to be. He sends for the police and a photographer.
            suffer: wanted
            tick: {alarm: 2}
          boon:
            text: Halfway through the lie, {actor} finds a way of holding the eyebrows that nobody could doubt.
            gain: honest_face
          success:
            text: |
              {actor} explains about the bishop, the fire and the other set of tickets. The clerk
              stamps the replacements and says that he hopes the bishop pulls through.
            give: tickets
          failure:
            label: No tickets, and the day is gone
            text: The clerk hears the whole story, then turns his sign round to CLOSED and goes on looking at you over it.
      drawings:
        label: Burgle the engineer's office for the drawings
        once: true
        test:
          skill: rootin
          situation: [locks]
          minor:
            label: the break-in is reported; Alarm +1
            text: The office has a parrot. By morning it is telling everyone what {actor} said about the filing.
            tick: {alarm: 1}
          boon:
            text: An hour among the catalogues of tripwire makers teaches {actor} more than the makers would like.
            gain: eye_for_traps
          success:
            text: The drawings are under T, for Train. They show a crawlway beneath the police car, and the bolt that holds steerage on.
            give: drawings
            note: There is a crawlway under the police car. One bolt holds steerage to the train.
          failure:
            label: No drawings, and the day is gone
            text: You get home with a fat roll of paper and spread it on the bed. It is the station lavatories.
      dynamite:
        label: Shoot against the ice miners for a stick of dynamite
        once: true
        test:
          skill: shootin
          minor:
            label: "{actor} is Deafened for the heist"
            text: Nobody mentions until afterwards that the miners keep the prizes behind the targets.
            suffer: deafened
          boon:
            text: '{actor} hits a bottle that had not yet been put up, and understands something about aiming.'
            gain: dead_eye
          success:
            text: Six bottles, six shots. The foreman hands over the last stick. "If it starts to sweat," he says, "so should you."
            give: dynamite
          failure:
            label: No dynamite, and the day is gone
            text: You come fourth, behind a boy of nine. Fourth prize is a look at the dynamite.
      pod:
        label: Crate up an escape pod and ship it as freight
        once: true
        test:
          skill: bootin
          situation: [hauling]
          minor:
            label: you owe Lom $15,000 for the crane
            text: The pod rolls, once, through Lom's crane. He comes out with a napkin in his collar and writes down a figure.
            set: {owes_lom: true}
          boon:
            text: A day of wrestling two tons in no gravity leaves {actor} knowing just where everything is about to be.
            gain: space_legs
          success:
            text: '{actor} heaves the crate on to the freight dock with a minute to spare. The label says PIANO, THIS WAY OUT.'
            set: {pod_aboard: true}
            note: Your escape pod is aboard, labelled as a piano. It has no room for livestock.
          failure:
            label: No pod, and the day is gone
            text: The freight dock shuts at five. At ten past, the crate is still wedged across the street, and people are hanging washing on it.
      steward:
        label: Buy drinks for a steward whom Mrs Crake sacked
        once: true
        text: |
          He was forty seconds late with an egg. "She's borrowed on it, you know," he says, round about
          the fifth glass. "Never late. It's in the bonds. One minute behind and the banks get the whole
          railway. And there's a brake cord in the cab, just hanging there. I used to dream about it."

          By the eighth he is crying about the Marshal. "Thinks he's nearly done. Never read his contract.
          It's in the tin box with all the others, under O."
        set: {knows_crake: true, knows_marshal: true}
        note: If the train is ever late, Mrs Crake loses it. The Marshal's own contract is in the vault.
    goto: nightfall

  nightfall:
    add: {days: -1}
    branch:
      - {if: days == 2, goto: water_tower}
      - {if: days > 0, goto: junction}
      - goto: chop_house
