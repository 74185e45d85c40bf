# Imre Tull: the cupboard at Tollgate, the carbons at the Lantern, and the Committee.

vars:
  tull_tale: {start: unmet, options: [unmet, refused, spurned, aboard, summoned, lied, stammered, truthful, desk]}
  tull_rehearsed: false

decks:
  business_tollgate:
    cards:
      tull_card: {label: "Meet an actuary who wants to join the crew", if: tull_tale == 'unmet', goto: tull_cupboard}
      tull_hearing: {label: "Tull: face the Committee", if: crew.tull and tull_tale == 'summoned' and not tale_early, goto: tull_corridor}
  business_lantern:
    cards:
      tull_carbons: {label: "Tull: look for the bank's old carbons", cost: {days: 1}, if: crew.tull and tull_tale == 'aboard', goto: tull_lagging}
  quays:
    cards:
      tull_assessor:
        if: port != 'tollgate' and (tull_tale == 'unmet' or tull_tale == 'refused') and (missed > 0 or days <= 44)
        once: true
        weight: 12
        text: |
          A young man in an old man's overcoat is sitting on a suitcase at your berth. He has been sick on three ships to get here.

          "Imre Tull{tull_tale == 'refused': , from the cupboard}. Carrow has sent me to value you, {missed > 0: as you have missed a payment|as a spot check}.
          I wrote a paper about the lost ships, you see, and since then I'm sent to places. They gave me a single
          ticket." He looks up at the hull. "I can bargain, and fill in any form there is. I should cost Cr60 a
          day. I've put you down as *fair*, in any case."
        choices:
          tull_take_late: {label: Take him aboard (Cr60 a day), call: tull_joins}
          tull_late_decline: {label: Sign his valuation and leave him there, text: "He thanks you. He is still on the suitcase when the lamps are lit.", set: {tull_tale: spurned}}

journal:
  tull_paper:
    kind: promise
    if: tull_tale != 'unmet' and tull_tale != 'refused' and tull_tale != 'spurned'
    text: "{tull_tale == 'aboard': Take Tull to the Lantern, where the bank's old carbons went for lagging.|Tull has found his carbons.}"
    kept: tull_tale != 'aboard'
    broken: tull.lost
  tull_summons:
    kind: promise
    if: visited.tull_sorting
    text: "{tull_tale == 'summoned': Take Tull back to Tollgate, to answer the Committee before it blames Enid Cole.|Tull has answered the Committee.} {tale_early: It sits in {tale_wait} {tale_wait: day|days}.}"
    kept: tull_tale != 'summoned'
    broken: tull.lost
  tull_two_behind:
    kind: evidence
    name: Two instalments behind
    if: visited.tull_sorting
    text: >-
      Every lost ship was exactly two instalments behind on the day she vanished. Only the bank knew that, so somebody inside it is choosing them. {not knows_pargeter: Tull does not know who.}

routines:
  tull_joins:
    text: |
      He has his stone in one pocket and a sandwich in the other. At the top of the ramp he tells you the odds of
      dying aboard a vessel of this age, takes a breath, and steps over the sill.

      "If we should ever pass the Lantern," he says. "The files that I need were sold there as waste. Miss Cole, in
      Disposals, let me see the docket. She wasn't supposed to."
    join: [tull]
    set: {tull_tale: aboard}
    note: Imre Tull, actuary, joined the crew.

  remember_tull:
    branch:
      - if: tull.lost
        text: Imre Tull had worked out the chance of it, and came anyway. His stone was posted back to Carrow. Miss Cole, in Disposals, entered it as destroyed, and keeps it on her windowsill.
      - if: crew.tull and far_away
        text: Tull has no tables for where you are now. Asked the odds, he has been heard to say that he supposes you will find out.
      - if: tull_tale == 'desk' and carrow_fell
        text: Tull has had his window for a month when the bank falls. He and Miss Cole stay on unpaid, and see that every saver is sent the right figure.
      - if: tull_tale == 'summoned' and carrow_fell
        text: The bank falls before its Committee can sit on Tull. He goes to the empty room on the day, all the same, and Enid Cole brings sandwiches.
      - if: tull_tale == 'lied'
        text: Tull is struck off, and has told four more lies since, all of which he has written down. Enid Cole keeps her character. He sends her a card from wherever he is, to say that the weather is fine.
      - if: tull_tale == 'stammered'
        text: Tull is struck off, and Enid Cole sells tickets at the baths. She has kept the transcript, and sometimes reads the page where he tried.
      - if: tull_tale == 'truthful'
        text: Tull's word is taken in every port of the Shallows, and people bring him their accounts to be told the worst. He sends a third of what he earns to a Miss Cole, who sends it back.
      - if: tull_tale == 'desk'
        text: Tull has a window now, and eats his sandwich with Miss Cole. When a ship lifts from the field he stops in the middle of a column, and has to begin it again.
      - if: tull_tale == 'summoned'
        text: The Committee sits without Tull, and dismisses Enid Cole. He has begun a letter to her many times, but cannot find anything to say that is both kind and true.
      - if: tull_tale == 'aboard'
        text: Tull never finishes his paper on the lost ships. He has been outdoors for as much as an afternoon, and has a freckle, which he is monitoring.

scenes:
  tull_cupboard:
    title: The Cupboard
    text:
      - |
        The card on the field noticeboard gives a room number, and the room has mops in it. Behind them a young man
        in an old man's overcoat is working at a shelf.

        "Imre Tull. I wrote a paper. Of our very worst borrowers, one in three ought to default, and it's only one
        in five. The rest vanish and become punctual. I thought that people would be interested." He moves a bucket
        so that you can come in. "I was moved here on the Monday.

        "I should like to go and look. I can bargain, and I know what officials are afraid of. I can't fight, or
        lift things, or tell lies; I've tried, and I get a nosebleed. I should cost Cr60 a day, like anybody."
      - {if: crew.ace, text: '"We do need somebody who can talk to people," says Ace. "I can, but they look round for my owner."'}
    choices:
      tull_take: {label: "Take him on (Cr60 a day; he brings Bureaucracy, Negotiate and Charm)", call: tull_joins, goto: port}
      tull_ask_odds:
        label: Ask him what your chances are
        once: true
        text: '"Of paying? One in six, if you take work as it comes. Much better if you look at the chart first, and find jobs that end where the next begins. And pay at the counter when you can. There''s a discount, and the interest is only on what''s left."'
      tull_decline: {label: Tell him that you cannot feed another, text: '"No, that''s sound," he says. "I''d have advised it." He holds the mops back for you.', set: {tull_tale: refused}, goto: port}

  tull_lagging:
    title: Waste Paper
    text:
      - |
        Carrow's old carbons were sold by the tonne, and the Lantern stuffed them between her inner and outer skins.
        {lantern_dead: The breakers have not got to that part yet.|You may have any that you like, if you put back something as warm.}
        The gap is eighteen inches wide and furred with frost. Somewhere in there, in bales, is what he needs for Table Five.

        Tull looks into it for a while. "I'd know them by the ruling," he says. "Anybody else would have to bring out all of it."
      - {if: crew.pepper, text: '"I''m not going in there," says Pepper, "and I''m brave. Tie it round his middle, he''s got no shoulders."'}
    steps:
      - choices:
          tull_goes_in:
            label: "{tull.maimed: Push Tull in on a tray, splints and all|Tie a rope to Tull, and let him go in}"
            test:
              skill: [research, recon]
              who: tull
              situation: [cold, tunnels]
              success:
                text: The rope pays out for three hours. He comes back feet first with his overcoat full of paper and ice in his eyebrows. "I was frightened the entire time," he says happily.
              failure:
                label: He is frostbitten
                text: The rope stops moving. You haul him out blue, with a bundle that you cannot get out of his hands until they have been thawed.
                hazard: {damage: 3D, who: tull, max: 1}
          tull_hire_hands:
            label: Hire a gang to bring out all of it
            cost: 600
            text: It fills a corridor. He walks along the top of the bales in his socks, and stoops, and stoops again.
          tull_call_moose:
            label: Have Echo ask Moose Trueyoke-Ember how a foreman would have stacked it
            if: echo.contact.moose_trueyoke_ember
            cost: 200
            text: '"Oldest furthest from the hatch, and the last load just thrown in," says Moose, who has walked over from his own job and would like it made up to his gang. "Try left." It is an arm''s length to the left.'
    goto: tull_sorting

  tull_sorting:
    text: |
      He lays twenty-three carbons on the galley table, and goes along them with a ruler.

      "Two instalments behind. Two. Two. On the day she vanished, every one. At one behind you still have hopes, and
      at three we've taken the ship." He sits down. "Accidents can't read. Nobody sees these figures but the bank.
      {knows_pargeter: I did hope that she had made it up. She knitted me a muffler.|Somebody that I've held the door for is *picking* them, and there are sixty that it could be.}"

      He has signed for the carbons, naturally. The relay brings the answer before supper. He is to attend the
      Committee at Tollgate{tale_early: , which sits in {tale_wait} {tale_wait: day|days}}, and say who told him where to look.
    set: {tull_tale: summoned}
    add: {leads: 1}
    goto: port

  tull_corridor:
    title: The Committee
    text:
      - |
        Enid Cole is on the bench outside the committee room, in her best hat. She has nineteen years in Disposals
        and a father in bed. "You're to say whatever's right, Mr Tull," she says. "I shouldn't like you to have one
        of your nosebleeds."

        He takes you along the corridor. "They'll ask if she showed me the docket. If I say nothing, that's an answer. I
        could tell them that I stole it, and they'd strike me off and leave her be.
        {tull.bane.cannot_tell_a_lie: It's five words. I've never got further than two.|I've told lies since I came aboard, but never to anyone who taught me.}"
    choices:
      tull_rehearse:
        label: Get a day's adjournment, and rehearse him
        cost: {days: 1}
        text: "{crew.ace: Ace starts him on *I have already eaten*.|You start him on *I have already eaten*.} By midnight he has been an admiral, and has run out of handkerchiefs."
        set: {tull_rehearsed: true}
        goto: tull_committee
      tull_call_iyo:
        label: Have Bram ask Warden-Captain Steelshield what gives a liar away
        if: bram.contact.warden_captain_iyo_steelshield
        cost: 200
        text: '"Detail," she says. "The honest ones are boring. Tell him to be boring." Tull thinks that he could manage that.'
        set: {tull_rehearsed: true}
        goto: tull_committee
      tull_go_in: {label: Go straight in, goto: tull_committee}

  tull_committee:
    text: |
      Three Fellows sit behind three agate stones. Old Mr Lamb, in the middle, taught Tull his logarithms.

      "You write that we have overcharged your ship by Cr2,000. I've never had to check a figure of yours, Imre, and
      if you leave this room with your character I shall sign for it. But I must ask who showed you that docket."

      He uncaps his pen. "Or give up the paper and come home. A desk with a window, Cr2,500 to your friends for the
      loss of you, and no questions for anybody."

      Tull looks round at you.
    steps:
      - choices:
          tull_lie:
            label: Let him say that he stole it (he is struck off, and there is no refund)
            test:
              task: Lie to Mr Lamb
              skill: bureaucracy
              who: tull
              situation: [deceive]
              free_edge: tull_rehearsed
              free_edge_label: he has been coached
              success:
                text: |
                  "Nobody did. I stole it." He waits, with his head a little back. Nothing drips. "With a crowbar," he
                  adds, and you cough.

                  They strike him off, and he puts his stone on the table. Outside, Miss Cole asks whether it was
                  very dreadful. "Not at all," says Tull, and that is two.
                set: {tull_tale: lied}
                lose_bane: {who: tull, bane: cannot_tell_a_lie}
              failure:
                label: They are both dismissed
                text: |
                  "Nobody did," he says, and a drop the size of a coin falls on the blotter. He goes on to
                  the end, through his fingers, and says it all again when Mr Lamb asks him to stop.

                  They are both dismissed. On the steps Miss Cole tips his head back, and holds her cold stone to his neck.
                set: {tull_tale: stammered}
          tull_truth:
            label: Let him tell the truth (you get Cr2,000, and Miss Cole is dismissed)
            text: |
              "Miss Cole did, because I asked her." Mr Lamb signs the refund without reading it. By the time you come
              out, the bench is empty.

              "If I'd say it for her, I might say it for anyone," says Tull. "Then what would Table Five be worth?"
              He asks you again that night.
            set: {tull_tale: truthful}
            credits: 2000
          tull_take_desk:
            label: Tell him to take the desk (you get Cr2,500, Miss Cole is safe, and he leaves the crew)
            if: crew.size > 1
            text: He comes down to the field to fetch his suitcase, and leaves you the carbons in the bread bin. "I was outdoors for quite a long time, wasn't I?" he says. You tell him that he was.
            set: {tull_tale: desk}
            credits: 2500
            leave: [tull]
            goto: port
      - xp: {amount: 3, who: tull}
    goto: port
