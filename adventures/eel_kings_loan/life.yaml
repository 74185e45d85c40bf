# At each moment of the life, the first event that fits and has not been told is told. So the order matters.
scenes:
  life:
    title: A Life
    life:
      terms: 7
      iron_man: true
      events:
        growing_up: {at: youth, steps: [{call: growing_up}, {call: the_dare}, {call: leaving}]}

        join_soldiers:
          at: enlistment
          career: soldier
          text: The Margrave's paymaster looks at your teeth, spells your name wrong, and tells you that is how it is spelt now.
        join_sailors:
          at: enlistment
          career: sailor
          text: You reason that an eel will not follow you into salt water. The cook of the *Patient Ox* tells you where eels go to breed, but by then the land is out of sight.
        join_scholars:
          at: enlistment
          career: scholar
          text: The College at Ombrey has nine thousand books and one stove. You are given a gown that somebody died in, and a place a long way from the stove.
        join_traders:
          at: enlistment
          career: trader
          text: The salt road runs six hundred miles, and a sack doubles in price along it. The house of Sabet takes you on to find out where the rest of the sack goes.
        join_rogues:
          at: enlistment
          career: rogue
          text: In Vash you lift a purse from a woman buying onions. It holds a note, with an address and a time. She is called Mother Quince, and she hires no other way.
        join_barbarians:
          at: enlistment
          career: barbarian
          text: You walk uphill until the rivers are too small to hold an eel. The Karrow find you there, argue about you for two days, and give you some goats to be responsible for.
        sent_back:
          at: draft
          if: actor.returned
          text: Nobody will have you for anything else. You cross two borders, change your hair, and take up the old trade among people who do it all slightly wrong. News from the old life follows you, and so in time do most of the people.
        drafted_soldier:
          at: draft
          career: soldier
          text: Turned away, you drink on it. There is a coin at the bottom of the pot, and the man who bought the round explains that you have accepted it on behalf of the Margrave.
        drafted_sailor:
          at: draft
          career: sailor
          text: Turned away, you sleep on some sacks on a quay. The sacks are loaded in the night. The ship is the *Patient Ox*, and her master charges you for the passage in years.
        drafted_scholar:
          at: draft
          career: scholar
          text: Turned away, you shelter from the rain in the College at Ombrey, in what proves to be an examination. The other candidate faints.
        drafted_trader:
          at: draft
          career: trader
          text: Turned away, you agree to hold a man's mule. He does not come back. The mule has debts, and the house of Sabet sets you to work them off along the salt road.
        drafted_rogue:
          at: draft
          career: rogue
          text: Turned away, you go four days in Vash without eating. On the fifth a woman called Mother Quince buys you a pie, waits until you have finished, and tells you what it cost.
        drafted_barbarian:
          at: draft
          career: barbarian
          text: Turned away, you take the hill road home, and the Karrow take you off it. No ransom comes. After a year they stop tying you up at night and start complaining about your cooking.

        the_ford: {at: term, career: soldier, call: the_ford}
        overboard: {at: term, career: sailor, call: overboard}
        the_blot: {at: term, career: scholar, call: the_blot}
        short_weight: {at: term, career: trader, call: short_weight}
        the_outfall: {at: term, career: rogue, call: the_outfall}
        the_white_winter: {at: term, career: barbarian, call: the_white_winter}

        the_cistern: {at: term, career: soldier, call: the_cistern}
        the_passenger: {at: term, career: sailor, call: the_passenger}
        the_shut_stack: {at: term, career: scholar, call: the_shut_stack}
        the_estate_sale: {at: term, career: trader, call: the_estate_sale}
        the_notcher: {at: term, career: rogue, call: the_notcher}
        the_tarn: {at: term, career: barbarian, call: the_tarn}

        the_bellfounder: {at: term, if: actor.age >= 22, call: the_bellfounder}

        the_granary: {at: term, career: soldier, call: the_granary}
        the_lee_shore: {at: term, career: sailor, call: the_lee_shore}
        the_horoscope: {at: term, career: scholar, call: the_horoscope}
        the_famine_price: {at: term, career: trader, call: the_famine_price}
        the_idol: {at: term, career: rogue, call: the_idol}
        the_road: {at: term, career: barbarian, call: the_road}

        a_visit: {at: term, call: a_visit}
        the_daughter: {at: term, if: wed, call: the_daughter}
        the_other_debtor: {at: term, call: the_other_debtor}
        the_pupil: {at: term, call: the_pupil}
        the_dry_year: {at: term, call: the_dry_year}

        soldier_rises:
          at: promotion
          career: soldier
          text: They make you {actor.rank_name} in a turnip field. The sash has a hole in it, level with the heart, neatly darned.
        sailor_rises:
          at: promotion
          career: sailor
          text: You are rated {actor.rank_name}, and get a longer shelf to sleep on. For the first time at sea you straighten your legs.
        scholar_rises:
          at: promotion
          career: scholar
          text: You are elected {actor.rank_name} by two factions, each to spite the other. Your desk is carried eleven feet nearer the stove.
        trader_rises:
          at: promotion
          career: trader
          text: The ledgers now call you {actor.rank_name}. Innkeepers who used to rob you carelessly begin to take trouble over it.
        rogue_rises:
          at: promotion
          career: rogue
          text: Mother Quince calls you her {actor.rank_name} in front of the others, and has you taste her soup. It is meant as an honour.
        barbarian_rises:
          at: promotion
          career: barbarian
          text: The Karrow name you {actor.rank_name} and prick a blue line across your cheek. It is done with a thorn, by an aunt, slowly.
        passed_over: {at: promotion, call: passed_over}
        the_jokes:
          at: promotion
          if: actor.rank >= 4
          text: Now that you are {actor.rank_name}, people laugh at your jokes. You try a bad one, as a test, and lie awake afterwards.
        the_top:
          at: promotion
          if: actor.rank == 6
          text: '{actor.rank_name}. You had always supposed that somebody at this height knew what was going on.'

        maimed: {at: calamity, if: actor.calamity == 'maimed', call: maimed}
        fevered: {at: calamity, if: actor.calamity == 'fevered', call: fevered}
        imprisoned: {at: calamity, if: actor.calamity == 'imprisoned', call: imprisoned}
        disgraced: {at: calamity, if: actor.calamity == 'disgraced', call: disgraced}
        betrayed: {at: calamity, if: actor.calamity == 'betrayed', call: betrayed}
        cast_adrift: {at: calamity, if: actor.calamity == 'cast_adrift', call: cast_adrift}
        twice:
          at: calamity
          text: It happens again, in nearly the same way. This time you have a bag packed.

        magic_late:
          at: magic
          if: mustered
          text: With nothing to do for the first time in your life, you stare at a bucket. The water in it leans towards you. You think back over a number of things that you had put down to luck.
        magic_found: {at: magic, call: magic_found}

        first_grey:
          at: ageing
          text: You get up from a low stool and hear someone grunt. There is nobody else in the room.
        the_tooth: {at: ageing, call: the_tooth}
        the_stairs:
          at: ageing
          text: You have taken to stopping half way up stairs to look at the view. Some of these stairs have no window.
        the_face:
          at: ageing
          text: Bending over a horse trough, you see your mother. She looks as if she could do with a rest.

        not_wanted:
          at: dismissal
          text: You say that you are willing to stay on. There is a pause, and someone asks whether you have ever thought of keeping geese.

        out_young:
          at: mustering_out
          if: actor.terms <= 1
          text: Everything you own goes into one bag, with room left for lunch. You had expected the whole thing to take longer.
          set: {mustered: true}
        out_ruined:
          at: mustering_out
          if: actor.calamity != 'none'
          text: You add up what the years have left you, and write to everyone who owes you anything. You are surprised by which of them answer.
          set: {mustered: true}
        out_old:
          at: mustering_out
          text: You hand back what was issued and collect what is owed. By noon someone else has your place, and is being told that you never did it that way.
          set: {mustered: true}
    goto: afterwards

  afterwards:
    branch:
      - {if: actor.age < 28 and not wed, goto: slack_year}
      - goto: summons
