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
          text: So you went for a soldier. The Margrave gave you a pike and a coat and a place by the fire, and you chose the place that was farthest from the bucket.
        join_sailors:
          at: enlistment
          career: sailor
          text: So you went for a sailor in the *Patient Ox*, for you thought that no eel would follow you into the salt. But the first night out you looked over the side, and there they were in their thousands, going the same way.
        join_scholars:
          at: enlistment
          career: scholar
          text: So you went for a scholar, to the College at Ombrey, where there are nine thousand books and one fire. And you were glad of the dust, for it was dry.
        join_traders:
          at: enlistment
          career: trader
          text: So you went for a trader with the house of Sabet, on the salt road, where it is seven days from well to well. And at every well you let another draw.
        join_rogues:
          at: enlistment
          career: rogue
          text: So you went for a thief, in the city of Vash. The first purse you cut was Mother Quince's, and she caught your wrist and turned it over. "That's a cold hand," she said. "I can use a cold hand."
        join_barbarians:
          at: enlistment
          career: barbarian
          text: So you walked uphill until the rivers were brooks, and the brooks were rills, and the rills were too thin to hide an elver. There the Karrow found you, and gave you a goatskin and a name.
        sent_back:
          at: draft
          if: actor.returned
          text: But no other trade would have you. So you crossed two borders and took up the old one under a new master, and by ones and twos the old faces came after you.
        drafted_soldier:
          at: draft
          career: soldier
          text: They shut the door on you, and you went to the alehouse. And at the bottom of the pot lay the Margrave's penny, and whoever drinks down to that must march.
        drafted_sailor:
          at: draft
          career: sailor
          text: They shut the door on you, and you lay down on some sacks on a quay. And when you woke the sacks were in the *Patient Ox*, and the *Patient Ox* was out of sight of land.
        drafted_scholar:
          at: draft
          career: scholar
          text: They shut the door on you, and it came on to rain, and you ran from the rain into the College at Ombrey. And the rule there is that whoever comes in wet must stay and learn.
        drafted_trader:
          at: draft
          career: trader
          text: They shut the door on you, and a stranger gave you his mule to hold, and never came back. Now whoever holds the mule holds the debt, and so the house of Sabet had you for the salt road.
        drafted_rogue:
          at: draft
          career: rogue
          text: They shut the door on you, and you went three days hungry in the city of Vash. On the fourth day Mother Quince gave you a pie. And whoever eats her bread must steal her dinner.
        drafted_barbarian:
          at: draft
          career: barbarian
          text: They shut the door on you, and you took the hill road, and the Karrow came down and carried you off it. The first year they tied you, and the second year they watched you, and after that you were one of their own.

        the_ford: {at: term, career: soldier, call: the_ford}
        overboard: {at: term, career: sailor, call: overboard}
        the_blot: {at: term, career: scholar, call: the_blot}
        short_weight: {at: term, career: trader, call: short_weight}
        the_outfall: {at: term, career: rogue, call: the_outfall}
        the_white_winter: {at: term, career: barbarian, call: the_white_winter}

        # Two careers offer each of these helps, and nobody is offered the one that they have.
        the_cistern: {at: term, career: soldier, if: not has.ash, call: the_cistern}
        the_passenger: {at: term, career: sailor, if: not has.false_tally, call: the_passenger}
        the_shut_stack: {at: term, career: scholar, if: not has.precedent, call: the_shut_stack}
        the_estate_sale: {at: term, career: trader, if: not has.precedent, call: the_estate_sale}
        the_notcher: {at: term, career: rogue, if: not has.false_tally, call: the_notcher}
        the_tarn: {at: term, career: barbarian, if: not has.ash, call: the_tarn}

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
          text: They made you {actor.rank_name} on the field, with the crows looking on, and the sash was still warm from the last that wore it.
        sailor_rises:
          at: promotion
          career: sailor
          text: They made you {actor.rank_name}, and poured a cup over the side for luck. And the sea drank it, and lay looking at you.
        scholar_rises:
          at: promotion
          career: scholar
          text: They made you {actor.rank_name}, with a bell and a candle, and carried your desk three paces nearer to the fire.
        trader_rises:
          at: promotion
          career: trader
          text: They made you {actor.rank_name}, and hung a key at your belt, and your name went up the salt road ahead of you.
        rogue_rises:
          at: promotion
          career: rogue
          text: Mother Quince called you her {actor.rank_name} before them all, and fed you from her own spoon.
        barbarian_rises:
          at: promotion
          career: barbarian
          text: The Karrow named you {actor.rank_name}, and the oldest aunt pricked a blue line across your cheek with a thorn.
        passed_over: {at: promotion, call: passed_over}
        the_jokes:
          at: promotion
          if: actor.rank >= 4
          text: Now you were {actor.rank_name}, and folk stood up when you came in. But the higher the heron, the longer the shadow on the water.
        the_top:
          at: promotion
          if: actor.rank == 6
          text: And so you were {actor.rank_name}, and there is no rung above that. You had a bed with curtains, and you lay in it and listened to the rain.

        maimed: {at: calamity, if: actor.calamity == 'maimed', call: maimed}
        fevered: {at: calamity, if: actor.calamity == 'fevered', call: fevered}
        imprisoned: {at: calamity, if: actor.calamity == 'imprisoned', call: imprisoned}
        disgraced: {at: calamity, if: actor.calamity == 'disgraced', call: disgraced}
        betrayed: {at: calamity, if: actor.calamity == 'betrayed', call: betrayed}
        cast_adrift: {at: calamity, if: actor.calamity == 'cast_adrift', call: cast_adrift}
        twice:
          at: calamity
          text: Trouble knows the road to a house where it has been fed. It came again by the same door, and this time you had your bundle tied.

        magic_late:
          at: magic
          if: mustered
          text: And now that your hands were idle, you sat and looked at a pail. And the water in the pail leaned toward you, like a dog that has been waiting all day to be noticed.
        magic_found: {at: magic, call: magic_found}

        first_grey:
          at: ageing
          text: That was the year you found the first white hair. You dropped it in the brook, and it swam away against the stream.
        the_tooth: {at: ageing, call: the_tooth}
        the_stairs:
          at: ageing
          text: The hills grew steeper, and the needle's eye grew smaller, and the winters came round before you had done with the last.
        the_face:
          at: ageing
          text: You bent to drink at a trough, and your mother's face looked up at you. And under that face there was another, and it was smiling.

        not_wanted:
          at: dismissal
          text: You would have stayed, but they would not have you. The young reed comes up through the old.

        out_young:
          at: mustering_out
          if: actor.terms <= 1
          text: So that was soon over. All you had went into one bundle, and the bundle went on one shoulder.
          set: {mustered: true}
        out_ruined:
          at: mustering_out
          if: actor.calamity != 'none'
          text: So you gathered up what the bad years had left you, as folk do after a flood, a pot here and a stool there.
          set: {mustered: true}
        out_old:
          at: mustering_out
          text: So you gave back what was theirs and took up what was yours, and by noon there was another in your place.
          set: {mustered: true}
    goto: afterwards

  afterwards:
    branch:
      - {if: actor.age < 28 and not wed, goto: slack_year}
      - goto: summons
